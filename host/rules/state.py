"""Everything that is true of a game at one moment, the answer included. Others see it through `view`."""

from dataclasses import dataclass
from enum import StrEnum

from host.rules.layout import Board
from host.rules.puzzle import Puzzle

BANKRUPT = "bankrupt"
LOSE_TURN = "lose a turn"
FREE_SPIN = "free spin"
MOST_PLAYERS = 6

Wedge = int | str


class Expecting(StrEnum):
    OPENING = "opening"
    MOVE = "move"
    CONSONANT = "consonant"
    VOWEL = "vowel"
    SOLUTION = "solution"
    TOKEN = "token"
    LETTER = "letter"
    POSITIONS = "positions"
    VERDICT = "verdict"
    CARD = "card"
    SECRET = "secret"
    OVER = "over"


@dataclass(frozen=True)
class Rules:
    """What the table agreed before it started."""

    game: str = "wheel"
    answers: str = "pack"
    rounds: int = 4
    vowel_cost: int = 250
    minimum_win: int = 500
    spin_first: bool = False
    amounts: tuple[int, ...] = ()
    """The wheel's amounts. Empty if any multiple of 25 up to 10,000 may be."""
    sit_out_after_looking: bool = True
    drawing: str = "gallows"
    parts: tuple[str, ...] = ()
    board: Board = Board()  # noqa: RUF009 - frozen

    @property
    def is_wheel(self) -> bool:
        return self.game == "wheel"


@dataclass(frozen=True)
class Player:
    name: str
    lenient: bool = False
    money: int = 0
    bank: int = 0
    tokens: int = 0
    wins: int = 0


@dataclass(frozen=True)
class Find:
    """What a called letter turned up."""

    letter: str
    count: int
    positions: tuple[int, ...] = ()
    """Windows in a booklet game, else blanks counted from 1 through the whole puzzle. Empty if only counted."""


@dataclass(frozen=True)
class Round:
    number: int = 1
    starter: int = 0
    setter: int | None = None
    answers: str = "pack"
    puzzle: Puzzle | None = None
    """None while only a booklet or a setter's head holds the answer."""
    category: str = ""
    card: int | None = None
    shape: str | None = None
    """The board before any letter is called."""
    windows: tuple[int, ...] = ()
    """On a card, the window of each character of the shape but the spaces."""
    called: str = ""
    finds: tuple[Find, ...] = ()
    parts: tuple[str, ...] = ()
    ran_out: frozenset[str] = frozenset()
    sitting_out: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Result:
    """How a round ended."""

    board: str | None
    winners: tuple[int, ...]
    amount: int = 0
    parts: tuple[str, ...] = ()


@dataclass(frozen=True)
class State:
    rules: Rules
    players: tuple[Player, ...]
    deck: tuple[Puzzle, ...] = ()
    """The puzzles to deal, in order."""
    cards: tuple[Puzzle, ...] = ()
    """The numbered cards to choose from."""
    cards_played: frozenset[int | None] = frozenset()
    used: frozenset[int] = frozenset()
    """Places in the deck that have been played."""
    expecting: Expecting = Expecting.OPENING
    turn: int = 0
    opening: tuple[tuple[int, int | None], ...] = ()
    """Who is still spinning to start, with what each has spun."""
    round: Round = Round()
    stake: int = 0
    """What each copy of the owed consonant pays."""
    has_spun: bool = False
    spent_token: bool = False
    attempt: str = ""
    """A solution that awaits its verdict."""
    own_spins: tuple[int, ...] = ()
    """Where the host's own wheel has stopped, spin by spin."""
    results: tuple[Result, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def guessers(self) -> tuple[int, ...]:
        away = self.round.sitting_out | {self.round.setter}
        return tuple(seat for seat in range(len(self.players)) if seat not in away)

    @property
    def next_seat(self) -> int:
        return next((seat for seat in self.guessers if seat > self.turn), self.guessers[0])
