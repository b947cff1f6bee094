"""Everything that is true of a game at one moment, the answer included. Others see it through `view`."""

from dataclasses import dataclass, field
from enum import StrEnum

from host.rules.evening import EveningSoFar
from host.rules.layout import Board
from host.rules.puzzle import Puzzle

BANKRUPT = "bankrupt"
LOSE_TURN = "lose a turn"
FREE_SPIN = "free spin"
FREE_PLAY = "free play"
WILD_CARD = "wild card"
MOST_PLAYERS = 8
LONGEST_NAME = 24
MOST_ROUNDS = 100
MOST_MINUTES = 600
ALL_ROUNDS = 1_000_000
"""As many rounds as there are puzzles."""
OLDEST_CHILD = 7
EVERYONE = "Everyone"
LEVELS = ("easy", "medium", "hard")

REGULAR, TOSS_UP, FINAL_SPIN, BONUS = "regular", "toss_up", "final_spin", "bonus"
GIVEN_UP, ABANDONED = "given_up", "abandoned"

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
    BUZZ = "buzz"
    SPIN = "spin"
    SOLVE_OR_PASS = "solve_or_pass"
    PICKS = "picks"


@dataclass(frozen=True)
class Rules:
    """What the table has agreed."""

    game: str = "wheel"
    answers: str = "pack"
    rounds: int = 4
    """Regular rounds in this game."""
    rounds_wanted: int = 4
    """How many it would have if the puzzles lasted."""
    rounds_asked: int | None = None
    """The number that the table gave, which later games have too. None leaves it to the game and the config."""
    teams: bool = False
    category: str | None = None
    level: str | None = None
    pack: str | None = None
    """A built-in pack that has been asked for, in place of the one that the game began with."""
    clock: str = "nudge"
    vowel_cost: int = 250
    minimum_win: int = 500
    spin_first: bool = False
    amounts: tuple[int, ...] = ()
    """The wheel's amounts. Empty if any multiple of 25 up to 10,000 may be."""
    sit_out_after_looking: bool = True
    booklet_holder: bool = False
    """Someone who is not playing holds the booklet, so a solver never sees the answer."""
    has_wheel: bool = True
    drawing: str = "gallows"
    drawing_asked: str | None = None
    """None leaves it to the config, or to there being a child."""
    parts: tuple[str, ...] = ()
    board: Board = field(default_factory=Board)
    show: bool = False
    bonus: bool = False
    """A bonus round follows the last regular one."""
    toss_up_prize: int = 1000
    final_spin_extra: int = 1000
    wedge_value: int = 500
    """What a consonant pays on Free Play or Wild Card."""
    bonus_prizes: tuple[int, ...] = (5000,)
    bankrupts: bool = True
    """If not, the Bankrupt wedge costs only the turn."""
    currency: str = "dollars"
    minutes: int | None = None
    """The time limit. The rules keep no time, so they are told when the game is to end."""
    rival: str | None = None
    """How well the host plays, while it has a seat."""

    @property
    def is_wheel(self) -> bool:
        return self.game == "wheel"

    @property
    def looker_sits_out(self) -> bool:
        """Return True if a wrong solver in a booklet game has seen the answer, and sits out the round."""
        return self.sit_out_after_looking and not self.booklet_holder

    @property
    def host_is_a_side(self) -> bool:
        """Return True if Hangman has to be in teams, or the host would help the table to guess the host's own word."""
        return bool(self.rival) and not self.is_wheel and self.answers != "setter"


@dataclass(frozen=True)
class Player:
    """A seat, and what has been won in it."""

    name: str
    lenient: bool = False
    money: int = 0
    bank: int = 0
    tokens: int = 0
    wins: int = 0
    wild_cards: int = 0
    left: bool = False
    """A leaver keeps their seat's number and their score, in case they come back."""
    host: bool = False
    """The host's own seat."""
    person: str = ""
    """The id of the evening's person who sits here, if it does not follow from the name."""
    child: bool = False
    """Under eight, and so lenient too."""
    everyone: bool = False
    """One seat for the whole room."""
    skips_turn: bool = False
    """The next turn passes them over."""

    @property
    def id(self) -> str:
        return self.person or self.name.casefold()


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
    kind: str = REGULAR
    contenders: tuple[int, ...] = ()
    """The only seats that play, if not all do."""
    place_in_deck: int | None = None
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
    clue: str = ""
    """Once it has been given."""
    tried: tuple[str, ...] = field(default=(), repr=False)
    """The wrong solutions, as `comparable` gives them."""
    uncovered: tuple[int, ...] = ()
    """Blanks shown one by one, in that order."""
    value: int = 0
    """What every consonant pays after the final spin."""
    picks: str = ""
    prize: int = field(default=0, repr=False)

    @property
    def begun(self) -> bool:
        """Return True if anyone has had a go at the puzzle."""
        return bool(self.picks if self.kind == BONUS else self.called or self.uncovered or self.tried)


@dataclass(frozen=True)
class Result:
    """How a round ended."""

    board: str | None
    winners: tuple[int, ...]
    amount: int = 0
    parts: tuple[str, ...] = ()
    kind: str = REGULAR
    ending: str = ""
    """GIVEN_UP or ABANDONED, if it was not played out."""
    prize: int = 0
    """What a bonus round was played for."""
    definition: str = ""
    example: str = ""
    talk: str = ""
    in_teams: bool = False
    """Then a word that nobody solved is nobody's, not the host's."""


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
    dealt: tuple[Puzzle, ...] = ()
    """Every puzzle that this game has taken from a deck."""
    seed: int = 0
    earlier: EveningSoFar = field(default_factory=EveningSoFar)
    """The evening without this game."""
    told: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """Answers that other games have had since this one began. They are dealt last."""
    expecting: Expecting = Expecting.OPENING
    previous: Expecting = Expecting.OPENING
    """The phase before this one, to which cancel returns."""
    turn: int = 0
    opening: tuple[tuple[int, int | None], ...] = ()
    """Who is still spinning to start, with what each has spun."""
    round: Round = Round()
    finished: Round | None = None
    """The last round that ended."""
    wedge: Wedge | None = None
    """The wedge in play, until its letter is settled."""
    last_amount: int = 0
    """The last one spun in this turn."""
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
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.left)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who are present, without the host's."""
        return tuple(seat for seat in self.present if not self.players[seat].host)

    @property
    def has_child(self) -> bool:
        return any(self.players[seat].child for seat in self.people)

    @property
    def everyone(self) -> bool:
        """Return True if the whole room plays as one seat."""
        return all(self.players[seat].everyone for seat in self.people)

    @property
    def guessers(self) -> tuple[int, ...]:
        now = self.round
        away = now.sitting_out | {now.setter}
        return tuple(seat for seat in self.present if seat not in away and seat in (now.contenders or self.present))

    @property
    def seats_to_come(self) -> list[int]:
        """The guessers in the order of their next turns."""
        return sorted(self.guessers, key=lambda seat: (seat <= self.turn, seat))

    @property
    def next_seat(self) -> int:
        seats = self.seats_to_come
        return next((seat for seat in seats if not self.players[seat].skips_turn), seats[0])

    @property
    def places_left(self) -> list[int]:
        """The places in the deck that have yet to be played, in the order that they will be."""
        places = (place for place in range(len(self.deck)) if place not in self.used)
        return sorted(places, key=lambda place: self.deck[place].text in self.told)

    @property
    def rounds_played(self) -> int:
        return sum(result.kind in (REGULAR, FINAL_SPIN) for result in self.results)

    def seat_after(self, seat: int) -> int:
        return next((other for other in self.present if other > seat), self.present[0])

    def seat_before(self, seat: int) -> int:
        return next((other for other in reversed(self.present) if other < seat), self.present[-1])
