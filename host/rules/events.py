"""What has happened. Each event carries its own results, so a change to a rule cannot change a saved game.

Saved games hold these by class and field name: renaming either needs a new journal version.
"""

from dataclasses import dataclass, field

from host.rules.puzzle import Puzzle
from host.rules.state import REGULAR, Expecting, Find, Result, Rules, Wedge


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
    kind: str = REGULAR
    contenders: tuple[int, ...] = ()
    answers: str | None = None
    """Its answer source, if that is not the table's."""
    keeps_money: bool = False
    """It goes on from a puzzle that was spoiled."""


@dataclass(frozen=True)
class RoundWithdrawn:
    """A round that nobody had begun is put away, and its puzzle goes back in the deck."""


@dataclass(frozen=True)
class StarterChosen:
    seat: int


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
    text: str = field(default="", repr=False)
    """A wrong solution."""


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
class PartErased:
    """Found only in saves from before version 3."""

    part: str


@dataclass(frozen=True)
class LetterMended:
    """It takes the place of what was found before. Found only in saves from before version 3."""

    find: Find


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


@dataclass(frozen=True)
class ClueGiven:
    clue: str


@dataclass(frozen=True)
class LetterGiven:
    """The host uncovers a letter that nobody called."""

    find: Find


@dataclass(frozen=True)
class BankMoved:
    seat: int
    amount: int


@dataclass(frozen=True)
class PointsGiven:
    seat: int
    points: int


@dataclass(frozen=True)
class PlayerJoined:
    """At a new seat, or back at their own."""

    seat: int
    name: str
    host: bool = False


@dataclass(frozen=True)
class PlayerLeft:
    seat: int


@dataclass(frozen=True)
class PlayerRenamed:
    seat: int
    name: str


@dataclass(frozen=True)
class MadeLenient:
    seat: int


@dataclass(frozen=True)
class RulesChanged:
    rules: Rules
    rule: str
    """What was asked for, or `puzzles` if there are too few for the rounds."""


@dataclass(frozen=True)
class DeckDealt:
    puzzles: tuple[Puzzle, ...]
    as_cards: bool = False


@dataclass(frozen=True)
class PreferenceChanged:
    """No part of the game, but a step like any other so that undo takes it back."""

    name: str
    was: bool | float | str


@dataclass(frozen=True)
class StakeSet:
    amount: int


@dataclass(frozen=True)
class WildCardMoved:
    seat: int
    change: int


@dataclass(frozen=True)
class BlankUncovered:
    position: int


@dataclass(frozen=True)
class Buzzed:
    seat: int


@dataclass(frozen=True)
class FinalSpinCalled:
    pass


@dataclass(frozen=True)
class ValueSet:
    amount: int


@dataclass(frozen=True)
class PrizeDrawn:
    amount: int


@dataclass(frozen=True)
class LetterPicked:
    letter: str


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
    | PartErased
    | LetterMended
    | RanOut
    | RoundEnded
    | GameEnded
    | RoundWithdrawn
    | StarterChosen
    | ClueGiven
    | LetterGiven
    | BankMoved
    | PointsGiven
    | PlayerJoined
    | PlayerLeft
    | PlayerRenamed
    | MadeLenient
    | RulesChanged
    | DeckDealt
    | PreferenceChanged
    | StakeSet
    | WildCardMoved
    | BlankUncovered
    | Buzzed
    | FinalSpinCalled
    | ValueSet
    | PrizeDrawn
    | LetterPicked
)
