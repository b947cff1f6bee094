"""What has happened. Each event carries its own results, so a change to a rule cannot change a saved game.

Saved games hold these by class and field name: renaming either needs a new journal version.
"""

from dataclasses import dataclass

from host.rules.puzzle import Puzzle
from host.rules.state import Expecting, Find, Result, Wedge


@dataclass(frozen=True)
class OpeningCalled:
    """These seats spin to see who starts: everyone, or those who tied."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Spun:
    seat: int
    wedge: Wedge
    stop: int | None = None


@dataclass(frozen=True)
class RoundOpened:
    number: int
    starter: int
    setter: int | None = None


@dataclass(frozen=True)
class PuzzleSet:
    puzzle: Puzzle
    shape: str
    windows: tuple[int, ...] = ()
    place_in_deck: int | None = None


@dataclass(frozen=True)
class PuzzleDescribed:
    shape: str | None = None
    category: str = ""
    card: int | None = None


@dataclass(frozen=True)
class Awaited:
    expecting: Expecting


@dataclass(frozen=True)
class TurnPassed:
    seat: int


@dataclass(frozen=True)
class LetterCalled:
    letter: str


@dataclass(frozen=True)
class LetterResolved:
    find: Find


@dataclass(frozen=True)
class MoneyMoved:
    seat: int
    amount: int
    reason: str
    """`earned`, `vowel`, `bankrupt` or `dispute`."""


@dataclass(frozen=True)
class TokenMoved:
    seat: int
    change: int


@dataclass(frozen=True)
class Slipped:
    reason: str
    """`repeated`, `unbought_vowel`, `wrong_solution` or `too_slow`."""
    letter: str = ""


@dataclass(frozen=True)
class SolutionOffered:
    text: str


@dataclass(frozen=True)
class SatOut:
    seat: int


@dataclass(frozen=True)
class PartDrawn:
    part: str


@dataclass(frozen=True)
class RanOut:
    letters: str
    """`vowels` or `consonants`."""


@dataclass(frozen=True)
class RoundEnded:
    result: Result


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    OpeningCalled
    | Spun
    | RoundOpened
    | PuzzleSet
    | PuzzleDescribed
    | Awaited
    | TurnPassed
    | LetterCalled
    | LetterResolved
    | MoneyMoved
    | TokenMoved
    | Slipped
    | SolutionOffered
    | SatOut
    | PartDrawn
    | RanOut
    | RoundEnded
    | GameEnded
)
