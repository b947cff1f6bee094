"""Going back to an unfinished game: what has changed at the table since is brought into it, as one step."""

from host.dialogue import stock
from host.dialogue.stock import Library
from host.rules import actions as a
from host.rules import events as e
from host.rules.changes.roster import name_for_host
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.kinds import kind_of
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting, State


def step_on_return(state: State, tonight: State, library: Library) -> Step | None:
    """Return the step that brings a game up to date, or None if it is. `tonight` is the game that is being left."""
    ruling = Ruling(state)
    _bring_names(ruling)
    seated = {ruling.state.names[seat] for seat in state.people}
    # Another group's game keeps its own seats.
    if tonight.everyone or seated & {player.name for player in tonight.players if not player.host}:
        _bring_people(ruling, tonight, library)
    _bring_needs(ruling, tonight, library)
    line = "the change of players" if ruling.events else "the change of puzzles"
    _try(ruling, *stock.without_told(ruling.state, library))
    return Step(line, tuple(ruling.events)) if ruling.events else None


def _bring_names(ruling: Ruling) -> None:
    state = ruling.state
    people = [None if player.host else state.earlier.with_id(player.id) for player in state.players]
    names = [person.name if person else player.name for person, player in zip(people, state.players, strict=True)]
    for seat, player in enumerate(state.players):
        name = name_for_host(player.name, names[:seat] + names[seat + 1 :]) if player.host else names[seat]
        if name != player.name:
            ruling.add(e.PlayerRenamed(seat, name))
        # Two seats that have turned out to be one person's: the first takes the score.
        if (first := ruling.state.names.index(name)) < seat and not player.host:
            if player.bank:
                ruling.add(e.BankMoved(seat, -player.bank), e.BankMoved(first, player.bank))
            if player.wins:
                ruling.add(e.PointsGiven(seat, -player.wins), e.PointsGiven(first, player.wins))


def _bring_people(ruling: Ruling, tonight: State, library: Library) -> None:
    wanted = [tonight.names[seat] for seat in tonight.people]
    if tonight.everyone:
        _try(ruling, *stock.seat_everyone(ruling.state, library, wanted[0]))
    # Each is seated as soon as there is room, and the player whose turn it is goes last, so that it passes only once.
    for seat in sorted(ruling.state.people, key=lambda seat: seat == ruling.state.turn):
        for name in wanted:
            _try(ruling, a.AddPlayer(name))
        name = ruling.state.names[seat]
        if name not in wanted or ruling.state.names.index(name) != seat:
            _remove(ruling, seat)
    for name in wanted:
        _try(ruling, a.AddPlayer(name))


def _remove(ruling: Ruling, seat: int) -> None:
    """Takes a player out even while their letter is being looked up, or their solution awaits its verdict."""
    state = ruling.state
    if seat == state.turn and state.expecting in (Expecting.POSITIONS, Expecting.VERDICT):
        ruling.move_turn_on()
        if state.expecting is Expecting.VERDICT:
            kind_of(state).offer_choice(ruling)
    _try(ruling, a.RemovePlayer(seat))


def _bring_needs(ruling: Ruling, tonight: State, library: Library) -> None:
    for seat in ruling.state.people:
        player = ruling.state.players[seat]
        person = ruling.state.earlier.with_name(player.name)
        if person and person.child and not player.child:
            _try(ruling, *stock.make_child(ruling.state, library, seat))
        elif person and person.lenient and not player.lenient:
            _try(ruling, a.GoEasy(seat))
    if tonight.rules.has_wheel != ruling.state.rules.has_wheel:
        _try(ruling, a.SetWheel(tonight.rules.has_wheel))
    if tonight.rules.booklet_holder != ruling.state.rules.booklet_holder:
        _try(ruling, a.SetBookletHolder(tonight.rules.booklet_holder))


def _try(ruling: Ruling, *actions: a.Action) -> None:
    """Carries out those of the actions that the rules allow."""
    for action in actions:
        if not isinstance(events := decide(ruling.state, action), Refusal):
            ruling.add(*events)
