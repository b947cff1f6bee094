"""Changes that the table asks for outside the play of a round."""

from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.kinds import kind_of
from host.rules.kinds.base import SOURCE_PHASES
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting


def change(ruling: Ruling, action: a.Change) -> None:
    match action:
        case a.Adjust(seat, amount):
            _adjust(ruling, seat, amount)
        case a.GiveTurn(seat):
            _give_turn(ruling, seat)
        case a.Skip():
            _skip(ruling)
        case _:
            assert_never(action)


def _adjust(ruling: Ruling, seat: int, amount: int) -> None:
    player = ruling.state.players[seat]
    if ruling.state.expecting is Expecting.OPENING:
        raise Refusal("owes_opening")
    if player.money + amount < 0:
        raise Refusal("has_less", name=player.name, money=player.money)
    ruling.add(e.MoneyMoved(seat, amount, "dispute"))


def _give_turn(ruling: Ruling, seat: int) -> None:
    state, kind = ruling.state, kind_of(ruling.state)
    if state.expecting is Expecting.OPENING:
        kind.open(ruling, 1, seat)
        return
    if state.expecting in SOURCE_PHASES:
        raise Refusal(f"owes_{state.expecting}")
    if seat not in state.guessers:
        raise Refusal("not_guessing", name=state.players[seat].name)
    ruling.add(e.TurnPassed(seat))
    kind.offer_choice(ruling)


def _skip(ruling: Ruling) -> None:
    state = ruling.state
    if state.expecting in (Expecting.OPENING, Expecting.CARD, Expecting.SECRET):
        raise Refusal("nothing_to_skip")
    if not schedule.has_puzzle(state):
        raise Refusal("no_other_puzzle")
    kind_of(state).open(ruling, state.round.number, state.round.starter)
