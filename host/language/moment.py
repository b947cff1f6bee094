"""The public facts that may shape how words are understood. Nothing here depends on the answer."""

from dataclasses import dataclass, field

from host.language.intents import Intent, Kind
from host.rules.puzzle import VOWELS

_QUESTIONS = frozenset(
    {Kind.REPEAT, Kind.BOARD, Kind.LETTERS, Kind.SCORE, Kind.HELP, Kind.WHERE, Kind.CALLED, Kind.WHOSE_TURN, Kind.MONEY}
)
_TABLE = frozenset({Kind.UNDO, Kind.PAUSE, Kind.RESUME, Kind.QUIT, Kind.TURN, Kind.SKIP, Kind.REMATCH})
_WEDGES = frozenset({Kind.AMOUNT, Kind.BANKRUPT, Kind.LOSE_TURN, Kind.FREE_SPIN, Kind.SPIN_FOR_ME})
_YES_NO = frozenset({Kind.YES, Kind.NO})
_ANY_GAME = _QUESTIONS | _TABLE | _YES_NO | {Kind.LETTER, Kind.SOLVE, Kind.PASS, Kind.CANCEL, Kind.READY}
_WHEEL_ONLY = _WEDGES | {Kind.BUY, Kind.USE_TOKEN, Kind.GIVE, Kind.TAKE}
_BY_SOURCE = {
    "pack": frozenset[Kind](),
    "card": frozenset({Kind.CARD}),
    "booklet": frozenset({Kind.CARD, Kind.LENGTHS, Kind.CATEGORY}),
    "setter": frozenset({Kind.LENGTHS, Kind.CATEGORY}),
}
_BEFORE_A_GAME = frozenset({"resume", "game", "players"})

_AWAITED: dict[str, frozenset[Kind]] = {
    "resume": _YES_NO | {Kind.RESUME},
    "game": frozenset({Kind.WHEEL, Kind.HANGMAN}),
    "players": frozenset({Kind.NUMBERS, Kind.NAMES}),
    "opening": _WEDGES,
    "move": _WEDGES | {Kind.BUY, Kind.SOLVE, Kind.PASS, Kind.READY},
    "consonant": frozenset({Kind.LETTER}),
    "vowel": frozenset({Kind.LETTER, Kind.BUY, Kind.CANCEL}),
    "solution": frozenset({Kind.SOLVE, Kind.CANCEL}),
    "token": _YES_NO | {Kind.USE_TOKEN},
    "letter": frozenset({Kind.LETTER, Kind.SOLVE, Kind.READY}),
    "positions": frozenset({Kind.NUMBERS, Kind.PLACES, Kind.NONE, Kind.COUNT, Kind.NO}),
    "verdict": _YES_NO,
    "card": frozenset({Kind.CARD, Kind.NUMBERS}),
    "secret": frozenset({Kind.IN_MY_HEAD, Kind.LENGTHS, Kind.NUMBERS}),
    "over": _YES_NO | {Kind.REMATCH, Kind.QUIT},
}


@dataclass(frozen=True, slots=True)
class Moment:
    game: str
    """`wheel`, `hangman`, or empty before a game."""
    expecting: str
    """As in the JSON state or, before a game, `resume`, `game` or `players`."""
    answers: str = "pack"
    players: tuple[str, ...] = ()
    turn: str | None = None
    amounts: tuple[int, ...] = ()
    """The amounts on this table's wheel. Empty if any multiple of 25 may be."""
    asking: bool = False
    """The host has asked a question that yes or no answers."""
    about_letter: bool = False
    """That question is about a letter, so the letter may come again."""
    wants_word: bool = False
    """The host has asked for a word that starts with the letter, so any one word is a letter."""
    paused: bool = False
    host_name: str | None = None
    """Set when spoken moves must begin with the host's name. Answers to its questions need not."""
    # These two change what is likely, and not what words mean. Moments that differ only here share their caches.
    called: str = field(default="", compare=False)
    board: str | None = field(default=None, compare=False)

    def is_foul(self, intent: Intent) -> bool:
        """Whether the move calls a letter that has been called or, in Wheel, one of the wrong sort."""
        if not intent.letter or intent.kind not in (Kind.LETTER, Kind.AMOUNT, Kind.BUY):
            return False
        if intent.kind is Kind.BUY or self.expecting == "vowel":
            return intent.letter in self.called or intent.letter not in VOWELS
        owes_consonant = intent.kind is Kind.AMOUNT or self.expecting == "consonant"
        return intent.letter in self.called or (owes_consonant and intent.letter in VOWELS)

    @property
    def awaited(self) -> frozenset[Kind]:
        """What the table is most likely to say next."""
        if self.paused:
            return frozenset({Kind.RESUME, Kind.READY})
        kinds = _AWAITED[self.expecting]
        if self.asking:
            kinds |= _YES_NO
        if self.about_letter or self.wants_word:
            kinds |= {Kind.LETTER}
        return kinds

    @property
    def understood(self) -> frozenset[Kind]:
        """Everything that gets a reply now, if only a refusal."""
        if self.expecting in _BEFORE_A_GAME:
            return self.awaited | {Kind.HELP, Kind.REPEAT, Kind.QUIT, Kind.UNDO}
        kinds = self.awaited | _ANY_GAME | _BY_SOURCE[self.answers]
        return kinds | _WHEEL_ONLY if self.game == "wheel" else kinds
