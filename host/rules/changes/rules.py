"""Changing the way to play, and the puzzles to come."""

from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.drawing import redrawn
from host.rules.kinds import kind_of
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES
from host.rules.state import MOST_MINUTES, MOST_ROUNDS, Expecting, State


def change(ruling: Ruling, action: a.RuleChange) -> None:
    state = ruling.state
    match action:
        case a.Restock(puzzles, as_cards):
            ruling.add(e.DeckDealt(puzzles, as_cards))
        case a.ChoosePuzzles(level, category, rule, redeal, pack):
            ruling.change_rules(rule, level=level, category=category, pack=pack or state.rules.pack)
            if redeal and _is_fresh(state) and state.round.answers == "pack":
                kind_of(state).reopen(ruling)
                schedule.fit_rounds(ruling)
        case a.SetAnswers(answers):
            _set_answers(ruling, answers)
        case a.SetTeams(teams):
            if teams and len(state.present) < 2:
                raise Refusal("teams_need_two")
            if not teams and state.rules.host_is_a_side:
                raise Refusal("host_is_a_side")
            ruling.change_rules("teams", teams=teams)
        case a.SetClock(clock):
            ruling.change_rules("clock", clock=clock)
        case a.SetDrawing(drawing):
            parts = redrawn(state.rules.parts, state.rules.drawing, drawing)
            ruling.change_rules("drawing", drawing=drawing, drawing_asked=drawing, parts=parts)
        case a.SetWheel(has_wheel):
            ruling.change_rules("has_wheel", has_wheel=has_wheel)
        case a.SetBookletHolder(held):
            ruling.change_rules("booklet_holder", booklet_holder=held)
        case a.SetBankrupts(bankrupts):
            ruling.change_rules("bankrupts", bankrupts=bankrupts)
        case a.SetCurrency(currency):
            ruling.change_rules("currency", currency=currency)
        case a.SetMinutes(minutes):
            _set_minutes(ruling, minutes)
        case _:
            assert_never(action)


def _is_fresh(state: State) -> bool:
    return state.expecting not in (Expecting.OPENING, Expecting.OVER) and not state.round.begun


def _set_minutes(ruling: Ruling, minutes: int | None) -> None:
    """Sets the time limit. A game of one round goes on for as long as it has a time limit."""
    state, rounds = ruling.state, ruling.state.rules.rounds
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise Refusal("minutes_out_of_range", most=MOST_MINUTES)
    if state.rules.rounds_wanted == 1 and state.expecting is not Expecting.OVER and not state.everyone:
        if minutes and rounds == 1:
            rounds = schedule.rounds_possible(state, MOST_ROUNDS)
        elif state.rules.minutes and not minutes:
            rounds = state.round.number
    ruling.change_rules("minutes", minutes=minutes, rounds=rounds)


def _set_answers(ruling: Ruling, answers: str) -> None:
    state, kind = ruling.state, kind_of(ruling.state)
    if answers == state.rules.answers:
        raise Refusal("playing_that_way")
    if SOURCES[answers].has_setter and len(state.present) < 2:
        raise Refusal("setter_needs_two")
    ruling.change_rules("answers", answers=answers)
    if ruling.state.rules.host_is_a_side and not state.rules.teams:
        ruling.change_rules("rival_side", teams=True)
    if not SOURCES[answers].puzzles_left(ruling.state, 1):
        raise Refusal("no_other_puzzle")
    if _is_fresh(state) and not kind.own_source:
        ruling.withdraw_round()
        kind.open(ruling, state.round.number, state.seat_after(state.round.starter - 1))
    schedule.fit_rounds(ruling)
