"""What a voice returns."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
import soxr

from host.audio.files import Audio

PEAK = 0.8


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    samples: Audio
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> Audio:
        """Return the samples at another rate."""
        return self.samples if rate == self.rate else np.asarray(soxr.resample(self.samples, self.rate, rate))

    def trimmed(self) -> "Clip":
        """Return the clip at a standard loudness with no silence around it, so that its start and end are known."""
        size = np.abs(self.samples)
        if not len(size) or not size.max() > 1e-3:
            return Clip(self.samples[:0], self.rate)
        sound = np.flatnonzero(size > size.max() / 200)
        margin = self.rate // 100
        samples = self.samples[max(0, sound[0] - margin) : sound[-1] + margin] * np.float32(PEAK / size.max())
        return Clip(samples, self.rate)


def amplified(samples: Audio, volume: float) -> Audio:
    """Return the samples at this volume. Above 1 their peaks are rounded off, since clipping would sound harsh."""
    scaled = samples * np.float32(volume)
    return np.asarray(np.tanh(scaled) if volume > 1 else scaled.clip(-1, 1), np.float32)


class VoiceError(Exception):
    """A voice gave no speech. The message says why, in a few words that never quote the text."""


class Synthesizer(Protocol):
    name: str
    rate: float

    def speak(self, words: str) -> Clip:
        """Return the sound of these words, or raise VoiceError. This never hangs."""

    def close(self) -> None: ...
