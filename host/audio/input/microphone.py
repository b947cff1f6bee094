"""The microphone: blocks of sound with the time of their capture, and news when it is lost or silent."""

import math
import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from host.audio.downmix import Downmixer
from host.audio.files import RATE, Audio
from host.audio.input.quality import Silences
from host.audio.input.voice_activity import FRAME
from host.audio.stream import Block, DeviceStream

BLOCK_SECONDS = FRAME / RATE
SILENCE_SECONDS = 10.0
SILENCE_FIX = "Check that it is not muted" + (
    ", and that this terminal may use it (System Settings, Privacy & Security, Microphone)."
    if sys.platform == "darwin"
    else ", or choose another with --input-device."
)

_CLOCK_BLOCKS = 16
_SUSPICIOUS_SECONDS = 1.5
_LONGEST_THOUGHT = 180.0  # behind a noise gate, a quiet table is dead silent too


@dataclass(frozen=True, slots=True)
class News:
    """A fault or its end, as a plain sentence for the table."""

    text: str
    aloud: bool = True
    """False when somebody is probably speaking, so it should only be shown."""


class Microphone(DeviceStream):
    def __init__(
        self,
        wanted: str,
        on_block: Callable[[Block], None],
        on_news: Callable[[News], None],
        someone_is_speaking: Callable[[], bool] = lambda: False,
        host_is_speaking: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__("input", wanted, BLOCK_SECONDS, 3 * BLOCK_SECONDS)
        self._on_block, self._on_news = on_block, on_news
        self._someone_is_speaking, self._host_is_speaking = someone_is_speaking, host_is_speaking
        self._downmixer = Downmixer()
        self._captured = 0.0
        self._clock_offsets: deque[float] = deque(maxlen=_CLOCK_BLOCKS)
        self.silences = Silences()
        self._listened_to_silence = 0.0
        self._told_of_silence = False

    def transfer(self, block: Audio, rate: int, delay: float, glitch: bool) -> None:
        gap, self.renewed = glitch or self.renewed, False
        if gap:
            self._clock_offsets.clear()
        # A callback can only be late, so the earliest of the recent ones tells the time best.
        self._clock_offsets.append(time.monotonic() - delay - self._captured)
        at, seconds = self._captured + min(self._clock_offsets), len(block) / rate
        self._captured += seconds
        samples = self._downmixer.mono(block)
        peak = np.abs(samples).max()
        if not peak <= 1:  # NaN too
            samples = np.nan_to_num(samples).clip(-1, 1)
        host_is_speaking = self._host_is_speaking()
        self.silences.add(peak, seconds, host_is_speaking or self._someone_is_speaking())
        if not self.silences.seconds:
            self._listened_to_silence = 0.0
        elif not host_is_speaking:
            self._listened_to_silence += seconds
        self._on_block(Block(samples, rate, at, after_gap=gap and not self.silences.seconds))

    def on_tick(self) -> None:
        patience = _LONGEST_THOUGHT if self.silences.bursts else SILENCE_SECONDS
        if self._told_of_silence and self.silences.seconds < _SUSPICIOUS_SECONDS:
            self._told_of_silence = False
            self._on_news(News("I can hear you again.", aloud=False))
        elif not self._told_of_silence and not self.lost and self._listened_to_silence >= patience:
            self._told_of_silence = True
            self.restart()  # a stream can come back dead from the computer's sleep
            self._on_news(News(f"The microphone is silent. {SILENCE_FIX} Meanwhile you can type."))

    def on_lost(self, why: str) -> None:
        self._on_news(News(f"I have no microphone. {why} Meanwhile you can type."))

    def on_back(self) -> None:
        self._listened_to_silence = 0.0
        self._on_news(News("The microphone is back."))

    def in_use(self) -> bool:
        return self._someone_is_speaking()

    def may_be_misrouted(self) -> bool:
        return self.silences.seconds >= _SUSPICIOUS_SECONDS


class Resampler:
    """Brings a device's blocks to 16 kHz, keeping their times."""

    def __init__(self) -> None:
        self._rate = RATE
        self._resampler: soxr.ResampleStream | None = None
        self._owed = 0.0

    def convert(self, block: Block) -> Block:
        if block.rate != self._rate:
            self._rate, self._owed = block.rate, 0.0
            self._resampler = soxr.ResampleStream(block.rate, RATE, 1) if block.rate != RATE else None
        samples = block.samples
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        at = block.at - self._owed
        self._owed += len(block.samples) / block.rate - len(samples) / RATE
        return Block(samples, RATE, at, block.after_gap)


def decibels(samples: Audio) -> float:
    """Return the level in dB below full scale, whatever constant offset the microphone adds."""
    mean = float(samples.sum()) / len(samples)
    return 10 * math.log10(max(float(samples @ samples) / len(samples) - mean**2, 1e-10))


def meter(level: float) -> float:
    """Return a level in decibels as a bar that runs from 0 to 1."""
    return min(1.0, max(0.0, (level + 65) / 55))
