"""Players who join, leave or change their name."""

from collections.abc import Sequence
from itertools import chain, count
from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.drawing import redrawn
from host.rules.kinds import kind_of
from host.rules.kinds.wheel import Wheel
from host.rules.ruling import Refusal, Ruling
from host.rules.scores import evening_so_far
from host.rules.sources import SOURCES
from host.rules.state import ABANDONED, FINAL_SPIN, LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, REGULAR, Expecting, State


def change(ruling: Ruling, action: a.RosterChange) -> None:
    match action:
        case a.AddPlayer(name, lenient):
            _add(ruling, name, lenient)
        case a.SeatHost(name, level):
            _seat_host(ruling, name, level)
        case a.RemovePlayer(seat):
            _remove(ruling, seat)
        case a.Rename(seat, name):
            _rename(ruling, seat, name)
        case a.GoEasy(seat):
            ruling.add(e.MadeLenient(seat))
        case a.MakeChild(seat):
            if ruling.state.players[seat].host:
                raise Refusal("host_is_no_child")
            ruling.add(e.MadeLenient(seat, child=True))
        case a.SeatEveryone(name):
            _seat_everyone(ruling, name)
        case _:
            assert_never(action)
    rules = ruling.state.rules
    if ruling.state.has_child and not rules.drawing_asked and rules.drawing != "snowman":
        ruling.change_rules("child", drawing="snowman", parts=redrawn(rules.parts, rules.drawing, "snowman"))


def _seat_of(state: State, name: str) -> int:
    """Return the seat that has this name, or else a new one."""
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    return [*map(str.casefold, state.names), name.casefold()].index(name.casefold())


def _add(ruling: Ruling, name: str, lenient: bool = False, host: bool = False) -> None:
    state = ruling.state
    seat = _seat_of(state, name)
    if seat in state.present:
        raise Refusal("already_playing", name=state.names[seat])
    if len(state.present) >= MOST_PLAYERS:
        raise Refusal("table_is_full", most=MOST_PLAYERS)
    person = evening_so_far(state).person_called(name)
    ruling.add(e.PlayerJoined(seat, name, host, "" if host else person.ids[0]))
    if not host and (lenient or person.lenient) and not ruling.state.players[seat].lenient:
        ruling.add(e.MadeLenient(seat, person.child))
    if state.players[seat:] and state.players[seat].bank:  # a leader may have come back
        schedule.follow_the_lead(ruling)
    if _awaits_usual_starter(state):
        _choose_starter_again(ruling)


def _awaits_usual_starter(state: State) -> bool:
    """Return True if a later round has yet to have its first move, and the table has not said who starts it."""
    now = state.round
    waiting = (Expecting.CARD, Expecting.SECRET, *([] if now.setter is not None else [kind_of(state).choosing]))
    is_fresh = now.kind == REGULAR and not now.begun and not state.has_spun and state.expecting in waiting
    return bool(
        is_fresh and state.finished and state.turn == now.starter == schedule.starter_after(state, state.finished)
    )


def _choose_starter_again(ruling: Ruling) -> None:
    state = ruling.state
    assert state.finished
    if (starter := schedule.starter_after(state, state.finished)) == state.turn:
        return
    if state.round.setter is None:
        ruling.add(e.StarterChosen(starter), e.TurnPassed(starter))
    else:
        ruling.withdraw_round()
        kind_of(state).open(ruling, state.round.number, starter)


def _rename(ruling: Ruling, seat: int, name: str) -> None:
    state = ruling.state
    if _seat_of(state, name) not in (seat, len(state.players)):
        raise Refusal("name_taken", name=name)
    # Someone who was taken for two people has an empty seat too.
    ruling.add(*(e.PlayerRenamed(each, name) for each, had in enumerate(state.names) if had == state.names[seat]))


def _seat_everyone(ruling: Ruling, name: str) -> None:
    state = ruling.state
    if state.everyone:
        raise Refusal("already_together")
    if not state.rules.rival and any(SOURCES[each].has_setter for each in (state.round.answers, state.rules.answers)):
        raise Refusal("setter_needs_two")
    seat = _seat_of(state, name)
    if state.players[seat:] and state.players[seat].host:
        raise Refusal("name_taken", name=name)
    person = evening_so_far(state).person_called(name)
    ruling.add(e.EveryoneSeated(seat, name, person.ids[0], state.rules.teams or state.rules.is_wheel))
    if state.expecting is Expecting.OPENING:
        kind_of(state).open(ruling, 1, seat)
    elif ruling.state.round.setter == ruling.state.turn and state.expecting is not Expecting.OVER:
        ruling.require(Expecting.SECRET, Expecting.LETTER, Expecting.MOVE)
        ruling.move_turn_on()  # the room has the secret, so only the host guesses
    if state.rules.teams and not state.rules.rival:
        ruling.change_rules("everyone", teams=False)
    is_settled = state.expecting is Expecting.OVER or state.round.contenders or state.round.kind == FINAL_SPIN
    if not (is_settled or state.rules.rounds_asked or state.rules.show):
        ruling.change_rules("endless", rounds=schedule.rounds_possible(ruling.state, MOST_ROUNDS))


def _seat_host(ruling: Ruling, name: str, level: str) -> None:
    state = ruling.state
    if level == state.rules.rival:
        raise Refusal("host_is_playing")
    if not state.rules.rival:
        had = next((player.name for player in state.players if player.host), None)
        _add(ruling, had or name_for_host(name, state.names), host=True)
    ruling.change_rules("rival", rival=level)
    if ruling.state.rules.host_is_a_side and not state.rules.teams:
        ruling.change_rules("rival_side", teams=True)


def name_for_host(name: str, taken: Sequence[str]) -> str:
    """Return the name of the host's seat: its own, unless a player has that."""
    names = chain((name, "The host"), (f"Host {number}" for number in count(2)))
    return next(name for name in names if name and name.casefold() not in map(str.casefold, taken))


def _remove(ruling: Ruling, seat: int) -> None:
    before, kind = ruling.state, kind_of(ruling.state)
    now, expecting = before.round, before.expecting
    if before.players[seat].left:
        raise Refusal("has_left", name=before.names[seat])
    if before.people == (seat,):
        raise Refusal("last_player")
    if len(before.present) == 2 and any(SOURCES[name].has_setter for name in (now.answers, before.rules.answers)):
        raise Refusal("setter_needs_two")
    if expecting in (Expecting.POSITIONS, Expecting.VERDICT) and seat == before.turn:
        raise Refusal(f"owes_{expecting}")
    ruling.add(e.PlayerLeft(seat))
    if before.players[seat].host:
        ruling.change_rules("rival", rival=None)
    if expecting is Expecting.OVER or schedule.follow_the_lead(ruling):
        return
    if expecting is Expecting.OPENING and isinstance(kind, Wheel):
        kind.settle_opening(ruling)
    elif not ruling.state.guessers:
        kind.end(ruling, (), ending=ABANDONED)
    elif (seat == now.setter and now.puzzle is None) or (
        seat == before.turn and expecting in (Expecting.CARD, Expecting.SECRET)
    ):  # the answer goes with them
        kind.reopen(ruling)
    elif seat == before.turn:
        if seat == now.starter and not now.begun:  # so that the next round starts one seat further on
            ruling.add(e.StarterChosen(ruling.state.next_seat))
        kind.pass_turn(ruling)
