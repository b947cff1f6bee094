"""The kinds of round. Each states its phases, the moves allowed in each, and how it scores and ends."""

from host.rules.kinds.base import GameKind, RoundKind
from host.rules.kinds.hangman import Hangman
from host.rules.kinds.wheel import Wheel
from host.rules.state import State

GAMES: dict[str, GameKind] = {"wheel": Wheel(), "hangman": Hangman()}
"""Each game's regular round."""


def kind_of(state: State) -> RoundKind:
    return GAMES[state.rules.game]
