"""What has happened. Each event carries its own results, so a change to a rule cannot change a saved game.

Saved games hold these by class and field name: renaming either needs a new journal version.
"""

from dataclasses import field

from host.rules.frozen import frozen
from host.rules.puzzle import Puzzle
from host.rules.state import REGULAR, Expecting, Find, Result, Rules, Wedge


@frozen
class OpeningCalled:
    """These seats spin to see who starts: everyone, or those who tied."""

    seats: tuple[int, ...]


@frozen
class Spun:
    seat: int
    wedge: Wedge
    stop: int | None = None


@frozen
class RoundOpened:
    number: int
    starter: int
    setter: int | None = None
    kind: str = REGULAR
    contenders: tuple[int, ...] = ()
    answers: str | None = None
    """Its answer source, if that is not the table's."""


@frozen
class RoundWithdrawn:
    """A round that nobody had begun is put away, and its puzzle goes back in the deck."""


@frozen
class StarterChosen:
    seat: int


@frozen
class PuzzleSet:
    puzzle: Puzzle
    shape: str
    windows: tuple[int, ...] = ()
    place_in_deck: int | None = None


@frozen
class PuzzleDescribed:
    shape: str | None = None
    category: str = ""
    card: int | None = None


@frozen
class Awaited:
    expecting: Expecting


@frozen
class TurnPassed:
    seat: int


@frozen
class LetterCalled:
    letter: str


@frozen
class LetterResolved:
    find: Find


@frozen
class MoneyMoved:
    seat: int
    amount: int
    reason: str
    """`earned`, `vowel`, `bankrupt` or `dispute`."""


@frozen
class TokenMoved:
    seat: int
    change: int


@frozen
class Slipped:
    reason: str
    """`repeated`, `unbought_vowel`, `wrong_solution` or `too_slow`."""
    letter: str = ""
    text: str = field(default="", repr=False)
    """A wrong solution."""


@frozen
class SolutionOffered:
    text: str


@frozen
class SatOut:
    seat: int


@frozen
class PartDrawn:
    part: str


@frozen
class PartErased:
    part: str


@frozen
class LetterMended:
    """It takes the place of what was found before."""

    find: Find


@frozen
class RanOut:
    letters: str
    """`vowels` or `consonants`."""


@frozen
class RoundEnded:
    result: Result


@frozen
class GameEnded:
    winners: tuple[int, ...]


@frozen
class ClueGiven:
    clue: str


@frozen
class LetterGiven:
    """The host uncovers a letter that nobody called."""

    find: Find


@frozen
class BankMoved:
    seat: int
    amount: int


@frozen
class PointsGiven:
    seat: int
    points: int


@frozen
class PlayerJoined:
    """At a new seat, or back at their own."""

    seat: int
    name: str


@frozen
class PlayerLeft:
    seat: int


@frozen
class PlayerRenamed:
    seat: int
    name: str


@frozen
class MadeLenient:
    seat: int


@frozen
class RulesChanged:
    rules: Rules
    rule: str
    """What was asked for, or `puzzles` if there are too few for the rounds."""


@frozen
class DeckDealt:
    puzzles: tuple[Puzzle, ...]
    as_cards: bool = False


@frozen
class PreferenceChanged:
    """No part of the game, but a step like any other so that undo takes it back."""

    name: str
    was: float | str


@frozen
class StakeSet:
    amount: int


@frozen
class WildCardMoved:
    seat: int
    change: int


@frozen
class BlankUncovered:
    position: int


@frozen
class Buzzed:
    seat: int


@frozen
class FinalSpinCalled:
    pass


@frozen
class ValueSet:
    amount: int


@frozen
class PrizeDrawn:
    amount: int


@frozen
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
