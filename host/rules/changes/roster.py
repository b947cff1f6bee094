"""Players who join, leave or change their name."""

from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules.kinds import kind_of
from host.rules.kinds.wheel import Wheel
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES
from host.rules.state import ABANDONED, LONGEST_NAME, Expecting, State


def change(ruling: Ruling, action: a.RosterChange) -> None:
    match action:
        case a.AddPlayer(name, lenient):
            _add(ruling, name, lenient)
        case a.RemovePlayer(seat):
            _remove(ruling, seat)
        case a.Rename(seat, name):
            if _seat_of(ruling.state, name) not in (seat, len(ruling.state.players)):
                raise Refusal("name_taken", name=name)
            ruling.add(e.PlayerRenamed(seat, name))
        case a.GoEasy(seat):
            ruling.add(e.MadeLenient(seat))
        case _:
            assert_never(action)


def _seat_of(state: State, name: str) -> int:
    """The seat that has this name, or else a new one."""
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    return [*map(str.casefold, state.names), name.casefold()].index(name.casefold())


def _add(ruling: Ruling, name: str, lenient: bool) -> None:
    state = ruling.state
    seat = _seat_of(state, name)
    if seat in state.present:
        raise Refusal("already_playing", name=state.names[seat])
    if len(state.present) >= state.rules.most_players:
        raise Refusal("table_is_full", most=state.rules.most_players)
    ruling.add(e.PlayerJoined(seat, name), *([e.MadeLenient(seat)] if lenient else []))


def _remove(ruling: Ruling, seat: int) -> None:
    before, kind = ruling.state, kind_of(ruling.state)
    now, expecting = before.round, before.expecting
    if before.players[seat].left:
        raise Refusal("has_left", name=before.names[seat])
    if len(before.present) == 1:
        raise Refusal("last_player")
    if len(before.present) == 2 and any(SOURCES[name].has_setter for name in (now.answers, before.rules.answers)):
        raise Refusal("setter_needs_two")
    if expecting in (Expecting.POSITIONS, Expecting.VERDICT) and seat == before.turn:
        raise Refusal(f"owes_{expecting}")
    ruling.add(e.PlayerLeft(seat))
    if expecting is Expecting.OVER:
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
        kind.pass_turn(ruling)
