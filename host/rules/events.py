"""What has happened. Each event carries its own results, so a change to a rule cannot change a saved game.

Saved games hold these by class and field name: renaming either needs a new journal version.
"""

from msgspec import Struct

from host.rules.puzzle import Puzzle
from host.rules.state import REGULAR, Expecting, Find, Result, Rules, Wedge


class OpeningCalled(Struct, frozen=True):
    """These seats spin to see who starts: everyone, or those who tied."""

    seats: tuple[int, ...]


class Spun(Struct, frozen=True):
    seat: int
    wedge: Wedge
    stop: int | None = None


class RoundOpened(Struct, frozen=True):
    number: int
    starter: int
    setter: int | None = None
    kind: str = REGULAR
    contenders: tuple[int, ...] = ()
    answers: str | None = None
    """Its answer source, if that is not the table's."""
    keeps_money: bool = False
    """It goes on from a puzzle that was spoiled."""


class RoundWithdrawn(Struct, frozen=True):
    """A round that nobody had begun is put away, and its puzzle goes back in the deck."""

    spent: bool = False
    """Its clue has been told, so it does not go back."""


class StarterChosen(Struct, frozen=True):
    seat: int


class PuzzleSet(Struct, frozen=True):
    puzzle: Puzzle
    shape: str
    windows: tuple[int, ...] = ()
    place_in_deck: int | None = None


class PuzzleDescribed(Struct, frozen=True):
    shape: str | None = None
    category: str = ""
    card: int | None = None


class Awaited(Struct, frozen=True):
    expecting: Expecting


class TurnPassed(Struct, frozen=True):
    seat: int
    skipped: tuple[int, ...] = ()
    """The seats that were passed over because the table had asked."""


class SkipAsked(Struct, frozen=True):
    """This seat is to miss one turn, or the opening spin if that is still to come."""

    seat: int


class LetterCalled(Struct, frozen=True):
    letter: str


class LetterResolved(Struct, frozen=True):
    find: Find


class MoneyMoved(Struct, frozen=True):
    seat: int
    amount: int
    reason: str
    """`earned`, `vowel`, `bankrupt` or `dispute`."""


class TokenMoved(Struct, frozen=True):
    seat: int
    change: int


class Slipped(Struct, frozen=True):
    reason: str
    """`repeated`, `unbought_vowel`, `wrong_solution` or `too_slow`."""
    letter: str = ""
    text: str = ""
    """A wrong solution."""

    def __repr__(self) -> str:
        return f"Slipped({self.reason!r}, {self.letter!r})"


class SolutionOffered(Struct, frozen=True):
    text: str


class SatOut(Struct, frozen=True):
    seat: int


class LetBackIn(Struct, frozen=True):
    seat: int


class PartDrawn(Struct, frozen=True):
    part: str


class PartErased(Struct, frozen=True):
    """Found only in saves from before version 3."""

    part: str


class LetterMended(Struct, frozen=True):
    """It takes the place of what was found before. Found only in saves from before version 3."""

    find: Find


class RanOut(Struct, frozen=True):
    letters: str
    """`vowels` or `consonants`."""


class RoundEnded(Struct, frozen=True):
    result: Result


class GameEnded(Struct, frozen=True):
    winners: tuple[int, ...]


class ClueGiven(Struct, frozen=True):
    clue: str


class LetterGiven(Struct, frozen=True):
    """The host uncovers a letter that nobody called."""

    find: Find


class BankMoved(Struct, frozen=True):
    seat: int
    amount: int


class PointsGiven(Struct, frozen=True):
    seat: int
    points: int


class PlayerJoined(Struct, frozen=True):
    """At a new seat, or back at their own."""

    seat: int
    name: str
    host: bool = False
    person: str = ""


class EveryoneSeated(Struct, frozen=True):
    """One seat takes the place of every person's, with all that they had."""

    seat: int
    name: str
    person: str
    points_add_up: bool = True
    """False if they were one side already, and each had a point for the same words."""


class PlayerLeft(Struct, frozen=True):
    seat: int


class PlayerRenamed(Struct, frozen=True):
    seat: int
    name: str


class MadeLenient(Struct, frozen=True):
    seat: int
    child: bool = False


class RulesChanged(Struct, frozen=True):
    rules: Rules
    rule: str
    """What was asked for, or `puzzles` if there are too few for the rounds."""


class DeckDealt(Struct, frozen=True):
    puzzles: tuple[Puzzle, ...]
    as_cards: bool = False


class PreferenceChanged(Struct, frozen=True):
    """No part of the game, but a step like any other so that undo takes it back."""

    name: str
    was: bool | float | str


class StakeSet(Struct, frozen=True):
    amount: int


class WildCardMoved(Struct, frozen=True):
    seat: int
    change: int


class BlankUncovered(Struct, frozen=True):
    position: int


class Buzzed(Struct, frozen=True):
    seat: int


class FinalSpinCalled(Struct, frozen=True):
    pass


class ValueSet(Struct, frozen=True):
    amount: int


class PrizeDrawn(Struct, frozen=True):
    amount: int


class LetterPicked(Struct, frozen=True):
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
    | SkipAsked
    | LetBackIn
    | EveryoneSeated
)
