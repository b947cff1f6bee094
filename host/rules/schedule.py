"""A game as a sequence of rounds: which comes first, and what follows each."""

from host.rules import events as e
from host.rules.kinds import GAMES
from host.rules.ruling import Ruling
from host.rules.sources import SOURCES
from host.rules.state import Expecting, State


def open_game(ruling: Ruling, first: int | None) -> None:
    rules, seats = ruling.state.rules, len(ruling.state.players)
    game = GAMES[rules.game]
    if first is None and Expecting.OPENING in game.phases and seats > 1:
        ruling.add(e.OpeningCalled(tuple(range(seats))))
    else:
        after_setter = 1 % seats if SOURCES[rules.answers].has_setter else 0
        game.open(ruling, 1, after_setter if first is None else first)


def advance(ruling: Ruling) -> None:
    """Opens whatever follows the round that has just ended, or ends the game."""
    state = ruling.state
    game, now = GAMES[state.rules.game], state.round
    if now.number < state.rules.rounds and has_puzzle(state):
        game.open(ruling, now.number + 1, (now.starter + 1) % len(state.players))
    else:
        ruling.add(e.GameEnded(game.winners(state)))


def has_puzzle(state: State) -> bool:
    return SOURCES[state.rules.answers].puzzles_left(state) != 0
