"""Changing which rounds the game has."""

from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.kinds import GAMES, TELEVISION, kind_of
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES
from host.rules.state import ABANDONED, BONUS, FINAL_SPIN, REGULAR, TOSS_UP, Expecting


def change(ruling: Ruling, action: a.ScheduleChange) -> None:
    state = ruling.state
    if state.expecting is Expecting.OVER and not isinstance(action, a.CallRound):
        raise Refusal("owes_over")
    match action:
        case a.Skip(keeps_money):
            if state.expecting in (Expecting.OPENING, Expecting.CARD, Expecting.SECRET):
                raise Refusal("nothing_to_skip")
            kind_of(state).reopen(ruling, keeps_money)
            if keeps_money and state.turn != ruling.state.turn and state.turn in ruling.state.guessers:
                ruling.add(e.TurnPassed(state.turn), e.Awaited(ruling.state.expecting))
            schedule.fit_rounds(ruling)
        case a.SetRounds(rounds):
            _set_rounds(ruling, rounds)
        case a.LastRound():
            ruling.change_rules("last_round", rounds=state.round.number)
        case a.EndGame():
            _close_round(ruling)
            schedule.end_game(ruling)
        case a.CallRound(kind):
            {TOSS_UP: _toss_up, FINAL_SPIN: _final_spin, BONUS: _bonus}[kind](ruling)
        case _:
            assert_never(action)


def _close_round(ruling: Ruling) -> None:
    if ruling.state.round.begun:
        kind_of(ruling.state).end(ruling, (), ending=ABANDONED)
    else:
        ruling.withdraw_round()


def _set_rounds(ruling: Ruling, rounds: int) -> None:
    state = ruling.state
    if state.round.contenders or state.round.kind == FINAL_SPIN:
        raise Refusal("rounds_are_settled")
    if rounds < max(1, state.rounds_played + state.round.begun):
        raise Refusal("past_that_round", number=state.round.number)
    possible = schedule.rounds_possible(state, rounds)
    ruling.change_rules("rounds", rounds=possible, rounds_wanted=rounds, rounds_asked=rounds)
    if rounds == state.rounds_played:
        _close_round(ruling)
        schedule.advance(ruling)


def _toss_up(ruling: Ruling) -> None:
    """Opens a toss-up before a round that nobody has begun, or to settle a tie."""
    state = ruling.state
    now = state.round
    if state.expecting is Expecting.OVER:
        tied = tuple(seat for seat in state.winners if seat in state.present)
        if len(tied) < 2:
            raise Refusal("no_tie")
        ruling.change_rules("tie_break", rounds=state.rounds_played, bonus=False)  # it may have been ended early
        TELEVISION[TOSS_UP].open(ruling, now.number, tied[0], tied)
    elif now.begun or now.kind != REGULAR:
        raise Refusal("toss_up_between_rounds")
    else:
        ruling.withdraw_round()
        TELEVISION[TOSS_UP].open(ruling, now.number, state.seat_after(now.starter - 1))
        schedule.fit_rounds(ruling)


def _final_spin(ruling: Ruling) -> None:
    if ruling.state.round.kind == FINAL_SPIN:
        raise Refusal("final_spin_is_on")
    ruling.require(Expecting.MOVE)
    ruling.change_rules("final_spin", rounds=ruling.state.round.number)
    ruling.add(e.FinalSpinCalled())
    TELEVISION[FINAL_SPIN].begin(ruling)


def _bonus(ruling: Ruling) -> None:
    """Opens the bonus round at once when the game is over or between two rounds, and otherwise after the last."""
    state = ruling.state
    if schedule.has_had_bonus(state):
        raise Refusal("one_bonus_round")
    over = state.expecting is Expecting.OVER
    if not over and (state.round.begun or state.round.contenders or not state.rounds_played):
        ruling.change_rules("bonus", bonus=True)
        schedule.fit_rounds(ruling)
        return
    ruling.change_rules("bonus_now", bonus=True, rounds=state.rounds_played)
    if not over:
        ruling.withdraw_round()
    if not SOURCES["pack"].puzzles_left(ruling.state, 1):
        raise Refusal("no_other_puzzle")
    if len(GAMES[state.rules.game].leaders(state, state.present)) > 1 and ruling.state.round.contenders:
        raise Refusal("no_leader")
    schedule.advance(ruling)
