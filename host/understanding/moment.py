"""The public facts that may shape how words are understood. Nothing here depends on the answer."""

from dataclasses import dataclass, field
from functools import cache

from host.requests import Intent, Kind
from host.rules.actions import Action, Correction
from host.rules.kinds import kind_named
from host.rules.puzzle import VOWELS
from host.rules.sources import SOURCES
from host.rules.state import REGULAR, Expecting

HOST_NAME = "Wanda"

_OPEN_TO_A_BLURT = ("move", "letter", "solve_or_pass", "consonant", "vowel", "buzz")
_YES_NO = frozenset({Kind.YES, Kind.NO})
_MENDING_NAMES = frozenset({Kind.REMOVE, Kind.RENAME})
_HOST_HAS_ASKED = frozenset(
    {"token", "verdict", "solution", "positions", "resume", "game", "players", "card", "secret", "buzz", "picks"}
)
_OUTSIDE_A_ROUND: dict[str, frozenset[Kind]] = {
    "resume": _YES_NO | {Kind.RESUME},
    "game": frozenset({Kind.GAME}),
    "players": frozenset({Kind.NUMBERS, Kind.NAMES}),
    "over": _YES_NO | {Kind.REMATCH, Kind.NEW_GAME, Kind.QUIT},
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
    waiting: bool = False
    """The host is waiting for the table to say that it is ready."""
    host_name: str = HOST_NAME
    by_name: bool = False
    """Spoken moves need the host's name. Answers to its questions do not."""
    round_kind: str = REGULAR
    after_letter: bool = False
    """The last move called a letter, which may yet be corrected."""
    earlier: str = ""
    """While one letter's places are awaited, the letters that were called before it."""
    last_answer: str = ""
    """The last round's answer, if the table was told it."""
    # These change what is likely, and not what words mean. Moments that differ only here share their caches.
    called: str = field(default="", compare=False)
    board: str | None = field(default=None, compare=False)
    offered: str | None = field(default=None, compare=False)
    """The letter that the host has asked about."""
    has_y: bool = field(init=False)
    """Y has been called, so a spoken "why" is a question."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "has_y", "Y" in self.called)

    @property
    def has_rival(self) -> bool:
        return bool(self.game) and self.host_name in self.players

    def is_foul(self, intent: Intent) -> bool:
        """Return True if the move calls a letter that has been called or, in Wheel, one of the wrong sort."""
        if not intent.letter or intent.kind not in (Kind.LETTER, Kind.AMOUNT, Kind.BUY):
            return False
        if self.expecting in ("letter", "solve_or_pass", "picks"):
            return intent.letter in self.called
        if intent.kind is Kind.BUY or self.expecting == "vowel":
            return intent.letter in self.called or intent.letter not in VOWELS
        owes_consonant = intent.kind is Kind.AMOUNT or self.expecting == "consonant"
        return intent.letter in self.called or (owes_consonant and intent.letter in VOWELS)

    @property
    def needs_host_name(self) -> bool:
        answering = self.asking or self.about_letter or self.wants_word or self.expecting in _HOST_HAS_ASKED
        return self.by_name and not (self.asking if self.paused else answering)

    @property
    def takes_a_blurt(self) -> bool:
        return self.expecting in _OPEN_TO_A_BLURT and not self.wants_word and not self.paused

    @property
    def awaited(self) -> frozenset[Kind]:
        """What the table is most likely to say next."""
        if self.paused:
            return frozenset({Kind.RESUME, Kind.READY}) | (_YES_NO if self.asking else frozenset())
        kinds = _OUTSIDE_A_ROUND.get(self.expecting) or _awaited_in(self.game, self.round_kind, self.expecting)
        if self.asking:
            kinds |= _YES_NO
        elif self.waiting:
            kinds |= {Kind.YES}
        if self.about_letter or self.wants_word:
            kinds |= {Kind.LETTER}
        elif self.after_letter and kinds & {Kind.LETTER, Kind.AMOUNT, Kind.NUMBERS}:
            kinds |= {Kind.CORRECT}  # or "I said S" would call one more letter, and "I said 400" be one more spin
        return kinds

    @property
    def understood(self) -> frozenset[Kind]:
        """Everything that gets a reply now, if only a refusal."""
        if not self.game:
            return self.awaited | _understood_in("lobby") | (_MENDING_NAMES if self.players else frozenset())
        kinds = self.awaited | _understood_in(self.game, self.round_kind) | _told_to(self.answers)
        return kinds | {Kind.CORRECT} if self.after_letter else kinds


def _making(moves: tuple[type[Action | Correction], ...]) -> frozenset[Kind]:
    return frozenset(kind for kind in Kind if not set(moves).isdisjoint(kind.row.awaited_as))


@cache
def _told_to(answers: str) -> frozenset[Kind]:
    return _making(SOURCES[answers].extras) - {Kind.NUMBERS}  # a bare number could be any of them


@cache
def _awaited_in(game: str, round_kind: str, expecting: str) -> frozenset[Kind]:
    kind = kind_named(game, round_kind)
    phase = kind.phases.get(Expecting(expecting))
    return _making(phase.awaited if phase else ()) | ({Kind.READY} if expecting == kind.choosing else set())


@cache
def _understood_in(*places: str) -> frozenset[Kind]:
    return frozenset(kind for kind in Kind if not set(places).isdisjoint(kind.row.where.split()))
