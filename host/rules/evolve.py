"""Applies an event to a state. No rule is decided here."""

from dataclasses import replace
from typing import Any, assert_never

from host.rules import events as e
from host.rules.state import Expecting, Result, Round, State


def evolve(state: State, event: e.Event) -> State:
    now = state.round
    match event:
        case e.OpeningCalled(seats):
            state = _with_round(state, answers=state.rules.answers)
            return replace(state, opening=tuple((seat, None) for seat in seats), turn=seats[0])
        case e.Spun():
            return _spun(state, event)
        case e.RoundOpened(number, starter, setter):
            players = tuple(replace(player, money=0) for player in state.players)
            fresh = replace(
                state, players=players, opening=(), round=Round(number, starter, setter, state.rules.answers)
            )
            return evolve(fresh, e.TurnPassed(starter))
        case e.PuzzleSet(puzzle, shape, windows, place):
            if now.answers == "card":
                state = replace(state, cards_played=state.cards_played | {puzzle.number})
            elif place is not None:
                state = replace(state, used=state.used | {place})
            known = {"category": puzzle.category or now.category, "card": puzzle.number}
            return _with_round(state, puzzle=puzzle, shape=shape, windows=windows, **known)
        case e.PuzzleDescribed(shape, category, card):
            return _with_round(
                state, shape=shape or now.shape, category=category or now.category, card=card or now.card
            )
        case e.Awaited(expecting):
            stake = state.stake if expecting in (Expecting.CONSONANT, Expecting.POSITIONS) else 0
            return replace(state, expecting=expecting, stake=stake)
        case e.TurnPassed(seat):
            return replace(state, turn=seat, stake=0, has_spun=False, spent_token=False, attempt="")
        case e.LetterCalled(letter):
            return _with_round(state, called=now.called + letter)
        case e.LetterResolved(find):
            return _with_round(state, finds=(*now.finds, find))
        case e.MoneyMoved(seat, amount):
            return _with_player(state, seat, money=state.players[seat].money + amount)
        case e.TokenMoved(seat, change):
            state = replace(state, spent_token=change < 0)
            return _with_player(state, seat, tokens=state.players[seat].tokens + change)
        case e.Slipped():
            return replace(state, attempt="")
        case e.SolutionOffered(text):
            return replace(state, attempt=text)
        case e.SatOut(seat):
            return _with_round(state, sitting_out=now.sitting_out | {seat})
        case e.PartDrawn(part):
            return _with_round(state, parts=(*now.parts, part))
        case e.RanOut(letters):
            return _with_round(state, ran_out=now.ran_out | {letters})
        case e.RoundEnded(result):
            return _settled(state, result)
        case e.GameEnded(winners):
            return replace(state, expecting=Expecting.OVER, winners=winners, stake=0, attempt="")
    assert_never(event)


def _spun(state: State, spun: e.Spun) -> State:
    amount = spun.wedge if isinstance(spun.wedge, int) else None
    if spun.stop is not None:
        state = replace(state, own_spins=(*state.own_spins, spun.stop))
    if state.expecting is Expecting.OPENING:
        return replace(
            state, opening=tuple((seat, amount if seat == spun.seat else had) for seat, had in state.opening)
        )
    return replace(state, stake=amount or 0, has_spun=True, spent_token=False)


def _settled(state: State, result: Result) -> State:
    players = tuple(
        replace(player, money=0, bank=player.bank + result.amount, wins=player.wins + 1)
        if seat in result.winners
        else replace(player, money=0)
        for seat, player in enumerate(state.players)
    )
    return replace(state, players=players, results=(*state.results, result))


def _with_round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _with_player(state: State, seat: int, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))
