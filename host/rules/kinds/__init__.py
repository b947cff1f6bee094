"""The kinds of round. Each states its phases, the moves allowed in each, and how it scores and ends."""

from host.rules.kinds.base import GameKind, RoundKind
from host.rules.kinds.bonus import Bonus
from host.rules.kinds.final_spin import FinalSpin
from host.rules.kinds.hangman import Hangman
from host.rules.kinds.toss_up import TossUp
from host.rules.kinds.wheel import Wheel
from host.rules.state import State

GAMES: dict[str, GameKind] = {"wheel": Wheel(), "hangman": Hangman()}
"""Each game's regular round."""
TELEVISION: dict[str, RoundKind] = {kind.name: kind for kind in (TossUp(), FinalSpin(), Bonus())}


def kind_named(game: str, round_kind: str) -> RoundKind:
    return TELEVISION.get(round_kind) or GAMES[game]


def kind_of(state: State) -> RoundKind:
    return kind_named(state.rules.game, state.round.kind)
