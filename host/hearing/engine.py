"""The interface of a speech engine, which knows sound and text, and nothing of intents or the game."""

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
    """The chances of what a sound is, taken as one word. They are quicker to get than a transcript."""

    chances: Mapping[str, float]
    """Of each letter, of each other word that the engine listens for, and of OTHER."""
    overlap: float = 0.0
    """The chance that a second voice speaks over it."""

    @property
    def letters(self) -> Floats:
        return np.array([self.chances[letter] for letter in ascii_uppercase], np.float32)


class Evidence(Protocol):
    """What an engine can say about one utterance. Nothing is worked out until it is asked for."""

    @property
    def one_word(self) -> OneWord | None:
        """None if the sound is too long for that."""

    @property
    def transcripts(self) -> list[Transcript]:
        """Best first, and at least one."""

    def transcripts_after(self, context: str) -> list[Transcript]:
        """Return transcripts that expect no move, and follow on from `context`, so that its names are known."""

    def scores(self, texts: Sequence[str]) -> list[float]:
        """Return a score for each text, on the scale of the transcripts' scores."""

    def expectations(self, texts: Sequence[str]) -> list[float]:
        """Return the scores that it would give without hearing anything."""

    @property
    def as_spelled(self) -> "Evidence":
        """The evidence of the same sound, heard as a row of letters."""

    def letters_after(self, text: str) -> Floats:
        """Return the score of A to Z coming next, if the utterance starts with these words."""

    def word_after(self, text: str) -> OneWord | None:
        """Return the chances of the sound that is left after these words, taken as one word."""


class Engine(Protocol):
    def listen(self, audio: Audio, thorough: bool = False) -> Evidence:
        """Return the evidence. If `thorough`, expect any words and not only a game's, which is slower."""
