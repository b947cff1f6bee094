"""What every engine gives. It knows sound and text: no intents, no thresholds, and nothing of the game."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from host.audio.files import Audio

Floats = NDArray[np.float32]

OTHER = ""


class Transcript(NamedTuple):
    text: str
    """Empty for a noise."""
    score: float
    """A log-probability."""


class OneWord(NamedTuple):
    """A quick opinion of a sound, taken as one word."""

    chances: Mapping[str, float]
    """Of each letter, of each other word that the engine listens for, and of OTHER."""
    overlap: float = 0.0
    """The chance that a second voice speaks over it."""

    @property
    def letters(self) -> Floats:
        return np.array([self.chances[letter] for letter in ascii_uppercase], np.float32)


class Evidence(Protocol):
    """About one utterance. Nothing is worked out until it is asked for."""

    @property
    def one_word(self) -> OneWord | None:
        """None if the sound is too long for that."""

    @property
    def transcripts(self) -> list[Transcript]:
        """Best first, and at least one."""

    def transcripts_after(self, context: str) -> list[Transcript]:
        """By a listener who expects no move, and has just heard these words. So it knows the names among them."""

    def scores(self, texts: Sequence[str]) -> list[float]:
        """On the scale of the transcripts' scores."""

    def expectations(self, texts: Sequence[str]) -> list[float]:
        """The scores that it would give without hearing anything."""

    @property
    def as_spelled(self) -> "Evidence":
        """Of the same sound, heard as a row of letters."""

    def letters_after(self, text: str) -> Floats:
        """The score of A to Z coming next, if the utterance starts with these words."""

    def word_after(self, text: str) -> OneWord | None:
        """An opinion of the sound that is left after these words."""


class Engine(Protocol):
    def listen(self, audio: Audio, thorough: bool = False) -> Evidence:
        """A thorough hearing is slower, and expects any words where the other expects what is said in a game."""
