"""A game as a sequence of rounds: which comes first, and what follows each."""

from host.rules import events as e
from host.rules.kinds import GAMES, TELEVISION, kind_of
from host.rules.ruling import Ruling
from host.rules.sources import SOURCES
from host.rules.state import BONUS, TOSS_UP, Expecting, Round, State


def open_game(ruling: Ruling, first: int | None) -> None:
    state = ruling.state
    game, seats = GAMES[state.rules.game], state.present
    by_default = state.seat_after(seats[0]) if SOURCES[state.rules.answers].has_setter else seats[0]
    starter = by_default if first is None else first
    if state.rules.show:
        TELEVISION[TOSS_UP].open(ruling, 1, starter)
    elif first is None and Expecting.OPENING in game.phases and len(seats) > 1:
        ruling.add(e.OpeningCalled(seats))
    else:
        game.open(ruling, 1, starter)


def advance(ruling: Ruling) -> None:
    """Opens whatever follows the last round that ended, or ends the game."""
    state = ruling.state
    game, last = GAMES[state.rules.game], state.round
    leaders = game.leaders(state, state.present)
    if state.rounds_played < state.rules.rounds and SOURCES[state.rules.answers].puzzles_left(state, 1):
        game.open(ruling, state.rounds_played + 1, starter_after(state, last))
    elif not bonus_is_to_come(state) or not SOURCES["pack"].puzzles_left(state, 1):
        end_game(ruling)
    elif len(leaders) == 1:
        TELEVISION[BONUS].open(ruling, last.number, leaders[0], leaders)
    elif not last.contenders:
        TELEVISION[TOSS_UP].open(ruling, last.number, leaders[0], leaders)
    else:
        end_game(ruling)


def follow_the_lead(ruling: Ruling) -> bool:
    """Opens a round for the leaders afresh if, before it has begun, they change. Returns whether they have."""
    state = ruling.state
    now = state.round
    if not now.contenders or now.begun or state.expecting is Expecting.OVER:
        return False
    if now.contenders == GAMES[state.rules.game].leaders(state, state.present):
        return False
    ruling.withdraw_round()
    advance(ruling)
    return True


def end_game(ruling: Ruling) -> None:
    ruling.add(e.GameEnded(GAMES[ruling.state.rules.game].winners(ruling.state)))


def bonus_is_to_come(state: State) -> bool:
    return state.rules.bonus and not has_had_bonus(state)


def has_had_bonus(state: State) -> bool:
    return BONUS in (state.round.kind, *(result.kind for result in state.results))


def rounds_possible(state: State, wanted: int) -> int:
    """Return as many of the rounds wanted as there are puzzles for."""
    in_play = state.expecting not in (Expecting.OPENING, Expecting.CARD, Expecting.OVER)
    has_its_puzzle = in_play and kind_of(state).is_numbered
    kept_back = state.rules.answers == "pack" and bonus_is_to_come(state)
    left = SOURCES[state.rules.answers].puzzles_left(state, wanted + kept_back) - kept_back
    return max(1, min(wanted, state.rounds_played + has_its_puzzle + max(left, 0)))


def fit_rounds(ruling: Ruling) -> None:
    """Shortens the game if the puzzles will not last."""
    rounds = rounds_possible(ruling.state, ruling.state.rules.rounds)
    if rounds < ruling.state.rules.rounds:
        ruling.change_rules("puzzles", rounds=rounds)


def starter_after(state: State, last: Round) -> int:
    """Return the seat that starts the round after `last`, among those who are present."""
    if last.kind != TOSS_UP:
        return state.seat_after(last.starter)
    return state.seat_after((*state.results[-1].winners, last.starter)[0] - 1)
