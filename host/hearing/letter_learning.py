"""What the letter model has learnt of one player, kept in memory as summaries of sounds and never as audio."""

from collections import deque

import numpy as np

from host.hearing.letter_network import LETTERS
from host.hearing.whisper import Floats

_REMEMBERED = 100
_REACH = 0.05
"""In cosine distance. Only a near twin of a confirmed sound is moved: a wider reach harmed the other letters."""
_STRENGTH = 6.0
_DOUBT = 0.3


class Voice:
    """A kernel regression on the model's errors for the letters that this player has confirmed."""

    def __init__(self) -> None:
        self._examples: deque[tuple[Floats, Floats]] = deque(maxlen=_REMEMBERED)

    def confirm(self, summary: Floats, heard: Floats, letter: int) -> None:
        """`summary` is of unit length, and `heard` is the probability that the model gave each letter."""
        self._examples.append((summary, np.eye(LETTERS, dtype=np.float32)[letter] - heard))

    def correction(self, summary: Floats) -> Floats:
        """What to add to the score of each letter."""
        summaries, errors = (np.stack(column) for column in zip(*self._examples, strict=True))
        alike = np.exp((summaries @ summaries.T - 1) / _REACH) + _DOUBT * np.eye(len(summaries))
        nearness = np.exp((summaries @ summary - 1) / _REACH)
        return np.asarray(_STRENGTH * nearness @ np.linalg.solve(alike, errors), np.float32)
