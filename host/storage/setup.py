"""How a game was set up: all that a save needs to stand alone if the pack or the config later changes."""

from dataclasses import dataclass, field

from host.rules.evening import EveningSoFar
from host.rules.puzzle import Puzzle
from host.rules.state import Player, Rules, State, Wedge


@dataclass(frozen=True)
class Setup:
    rules: Rules
    players: tuple[Player, ...]
    deck: tuple[Puzzle, ...]
    seed: int
    wheel: tuple[Wedge, ...]
    letter_seconds: float
    solve_seconds: float
    toss_up_seconds: float = 2
    bonus_seconds: float = 10
    cards: tuple[Puzzle, ...] = ()
    # Where more puzzles are found.
    pack: str | None = None
    first_in_order: int | None = None
    earlier: EveningSoFar = field(default_factory=EveningSoFar)
    """The evening's people and their wins when the game last came to the table."""
    follows: str | None = None
    """The file of the game before. Only in saves from before evenings had files."""

    @property
    def state(self) -> State:
        return State(self.rules, self.players, self.deck, self.cards, seed=self.seed, earlier=self.earlier)
