"""What a recognizer made of one utterance, and what the host then understood by it."""

from dataclasses import dataclass
from enum import Enum, auto

from host.requests import Intent, Kind


@dataclass(frozen=True, slots=True)
class Reading:
    intent: Intent
    probability: float


@dataclass(frozen=True, slots=True)
class Hearing:
    readings: tuple[Reading, ...] = ()
    """Best first."""
    caption: str = ""
    """What to show as heard. Always fit for children."""
    doubtful: bool = False
    """Never act unasked, however likely the best reading: two voices at once, a clipped word, or "oh" for O."""
    garbled: bool = False
    """It sounded like a move and was not understood."""
    clear: bool = False
    """It is a solution whose words were plain and fit the board, so they are worth reading back."""
    match: float | None = None
    """The judge's log-odds that it is the answer, if it was judged. Never to be shown."""
    solved: bool = False
    """The judge has accepted it as the answer."""
    transcripts: tuple[str, ...] = ()
    """Best first, and then other ways to write it. None for a noise, or for one word that was plain at once."""
    score: float = 0.0
    """The log-probability of the best of them."""
    fitting_words: str = ""
    """Words that fit the board, and sound nearly as likely as the transcript."""

    @property
    def talk(self) -> float:
        """The chance that it was not meant for the host."""
        return max(0.0, 1 - sum(reading.probability for reading in self.readings))


class Wording(Enum):
    PLAIN = auto()
    """It fits a template."""
    LOOSE = auto()
    """The classifier has read it."""
    BLURT = auto()
    """Undeclared words that fit the board."""


@dataclass(frozen=True, slots=True)
class Understanding:
    readings: tuple[Reading, ...] = ()
    """Best first, with their chances if it is for the host. What is left over is a request that it cannot make out."""
    wording: Wording = Wording.PLAIN
    for_host: float = 1.0
    """The chance that it was meant for the host, all things considered."""
    heard: float = 1.0
    """The chance that it is for the host, going by its sound or its words alone."""
    named: bool = False
    insisted: bool = False
    """It has been said again, after the host's silence."""
    is_speech: bool = True
    may_object: bool = False
    """It may have been meant to stop an echo."""
    one_of_several: bool = False
    """It is the last of a list of guesses."""
    # As in Hearing
    doubtful: bool = False
    clear: bool = False
    solved: bool = False

    @property
    def best(self) -> Intent | None:
        return self.readings[0].intent if self.readings else None

    @property
    def lead(self) -> float:
        """The chance of the best reading."""
        return self.readings[0].probability if self.readings else 0.0

    @property
    def is_only_the_name(self) -> bool:
        return self.named and self.best == Intent(Kind.HELLO)

    @property
    def must_be_answered(self) -> bool:
        return self.named or self.insisted
