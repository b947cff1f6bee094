"""How a game was set up: all that a save needs to stand alone if the pack or the config later changes."""

from dataclasses import dataclass

from host.rules.puzzle import Puzzle
from host.rules.state import Player, Rules, State, Wedge


@dataclass(frozen=True)
class Setup:
    rules: Rules
    players: tuple[Player, ...]
    deck: tuple[Puzzle, ...]
    seed: int
    wheel: tuple[Wedge, ...]
    clock: str
    letter_seconds: float
    solve_seconds: float
    currency: str
    rounds_wanted: int
    # Where a rematch finds its puzzles.
    pack: str | None = None
    category: str | None = None
    level: str | None = None
    first_in_order: int | None = None

    @property
    def state(self) -> State:
        if self.rules.answers == "card":
            return State(self.rules, self.players, cards=self.deck)
        return State(self.rules, self.players, self.deck)
