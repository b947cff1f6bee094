"""Players who join, leave or change their name."""

from collections.abc import Sequence
from itertools import chain, count
from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.kinds import kind_of
from host.rules.kinds.wheel import Wheel
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES
from host.rules.state import ABANDONED, LONGEST_NAME, MOST_PLAYERS, Expecting, State


def change(ruling: Ruling, action: a.RosterChange) -> None:
    match action:
        case a.AddPlayer(name, lenient):
            _add(ruling, name, lenient)
        case a.SeatHost(name, level):
            _seat_host(ruling, name, level)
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


def _add(ruling: Ruling, name: str, lenient: bool = False, host: bool = False) -> None:
    state = ruling.state
    seat = _seat_of(state, name)
    if seat in state.present:
        raise Refusal("already_playing", name=state.names[seat])
    if len(state.present) >= MOST_PLAYERS:
        raise Refusal("table_is_full", most=MOST_PLAYERS)
    ruling.add(e.PlayerJoined(seat, name, host), *([e.MadeLenient(seat)] if lenient else []))
    if state.players[seat:] and state.players[seat].bank:  # a leader may have come back
        schedule.follow_the_lead(ruling)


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
    """Its own, unless a player has that."""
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
