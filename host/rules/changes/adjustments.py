"""Money, points and turns that the table hands out itself."""

from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.kinds import kind_of
from host.rules.kinds.base import SOURCE_PHASES
from host.rules.kinds.wheel import Wheel
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting

LARGEST_GIFT = 1_000_000
MOST_POINTS_GIVEN = 100


def change(ruling: Ruling, action: a.Adjustment) -> None:
    over = ruling.state.expecting is Expecting.OVER
    player = ruling.state.players[action.seat]
    match action:
        case a.Adjust(amount=amount) if abs(amount) > LARGEST_GIFT:
            raise Refusal("gift_too_large", amount=LARGEST_GIFT)
        case a.GivePoints(points=points) if abs(points) > MOST_POINTS_GIVEN:
            raise Refusal("too_many_points", most=MOST_POINTS_GIVEN)
        case a.Adjust(seat, amount, in_bank) if in_bank or over or player.left:
            if player.bank + amount < 0:
                raise Refusal("has_less_banked", name=player.name, bank=player.bank)
            ruling.add(e.BankMoved(seat, amount))
        case a.Adjust(seat, amount):
            if ruling.state.expecting is Expecting.OPENING:
                raise Refusal("owes_opening")
            if player.money + amount < 0:
                raise Refusal("has_less", name=player.name, money=player.money)
            ruling.add(e.MoneyMoved(seat, amount, "dispute"))
        case a.GivePoints(seat, points):
            if player.wins + points < 0:
                raise Refusal("has_fewer_points", name=player.name)
            ruling.add(e.PointsGiven(seat, points))
        case _ if over:
            raise Refusal("owes_over")
        case _ if player.left:
            raise Refusal("has_left", name=player.name)
        case a.SkipTurn(seat):
            _skip_turn(ruling, seat)
        case a.LetBackIn(seat):
            if seat not in ruling.state.round.sitting_out:
                raise Refusal("not_sitting_out", name=player.name)
            ruling.add(e.LetBackIn(seat))
        case a.GiveTurn(seat):
            _give_turn(ruling, seat)
        case a.ChooseStarter(seat):
            _choose_starter(ruling, seat)
        case a.ChooseSetter(seat):
            _choose_setter(ruling, seat)
        case _:
            assert_never(action)
    if over:
        schedule.end_game(ruling)
    schedule.follow_the_lead(ruling)


def _give_turn(ruling: Ruling, seat: int) -> None:
    state, kind = ruling.state, kind_of(ruling.state)
    if state.expecting is Expecting.OPENING:
        kind.open(ruling, 1, seat)
        return
    if state.expecting in SOURCE_PHASES or state.expecting is Expecting.BUZZ:
        raise Refusal(f"owes_{state.expecting}")
    if seat not in state.guessers:
        raise Refusal("not_guessing", name=state.players[seat].name)
    ruling.add(e.TurnPassed(seat))
    kind.offer_choice(ruling)


def _skip_turn(ruling: Ruling, seat: int) -> None:
    state, kind = ruling.state, kind_of(ruling.state)
    if state.guessers == (seat,):
        raise Refusal("nobody_else_to_play")
    is_theirs = seat == state.turn and state.expecting is not Expecting.BUZZ
    if is_theirs and state.expecting in (Expecting.POSITIONS, Expecting.VERDICT):
        raise Refusal(f"owes_{state.expecting}")
    ruling.add(e.SkipAsked(seat))
    if state.expecting is Expecting.OPENING and isinstance(kind, Wheel):
        kind.settle_opening(ruling)
    elif is_theirs:
        ruling.move_turn_on()
        if state.expecting not in SOURCE_PHASES:
            kind.offer_choice(ruling)


def _choose_setter(ruling: Ruling, seat: int) -> None:
    """Makes this seat the setter, who always sits just before the player who starts."""
    state, kind = ruling.state, kind_of(ruling.state)
    if state.round.begun or kind.own_source:
        ruling.add(e.StarterChosen(seat))
    else:
        ruling.withdraw_round()
        kind.open(ruling, state.round.number, state.seat_after(seat))


def _choose_starter(ruling: Ruling, seat: int) -> None:
    """Has this seat start the round. Later rounds follow on from it."""
    state = ruling.state
    if state.expecting in (Expecting.OPENING, Expecting.CARD, Expecting.SECRET):
        kind_of(state).open(ruling, state.round.number, seat)
    else:
        ruling.add(e.StarterChosen(seat))
        _give_turn(ruling, seat)
