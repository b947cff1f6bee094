"""Plays clips in turn, and knows when each was in the air."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from host.audio.files import Audio
from host.audio.output.clips import Clip, amplified
from host.audio.stream import Block, DeviceStream
from host.storage.settings import Settings

BLOCK_SECONDS = 0.02

_BUFFER_SECONDS = 0.04
_SAFEST_BUFFER_SECONDS = 0.16
_TOLERATED_GLITCHES = 12
# One bit of noise, which nobody hears: many speakers go to sleep on exact silence, and wake up late.
_KEEP_AWAKE = np.random.default_rng(0).integers(-1, 2, (16_384, 1)).astype(np.float32) / 32_768


@dataclass(slots=True)
class _Queued:
    samples: Audio
    rate: int
    gap: float
    patience: float = 0.0
    played: int = 0


class Speaker(DeviceStream):
    def __init__(self, settings: Settings, on_news: Callable[[str], None]) -> None:
        buffer = _SAFEST_BUFFER_SECONDS if settings.bluetooth_speaker else _BUFFER_SECONDS
        super().__init__("output", settings.output_device, BLOCK_SECONDS, buffer)
        self.busy_until = time.monotonic()
        self.someone_is_speaking: Callable[[], bool] = lambda: False
        self.tap: Callable[[Block], None] | None = None
        """Given each block of sound that is played, on PortAudio's thread."""
        self._taps_silence = settings.interrupt_by_voice  # only an echo canceller needs it
        self.volume = settings.volume
        self._on_news = on_news
        self._lock = threading.Lock()
        self._queue: deque[_Queued] = deque()
        self._quiet = np.inf
        self._glitches = self._rate = 0

    @property
    def playing(self) -> bool:
        return bool(self._queue) or time.monotonic() < self.busy_until

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def play(self, clip: Clip, gap: float = 0.0) -> None:
        """Queues a clip to start no sooner than `gap` seconds after the last sound."""
        if not self.lost and (rate := self._rate):  # the stream itself may be away for a moment, in a rescan
            self._add(_Queued(amplified(clip.at(rate), self.volume), rate, gap))

    def pause(self, seconds: float, patience: float) -> None:
        """Queues a silence. If somebody is speaking when it would end, it lasts up to `patience` seconds longer."""
        if not self.lost:
            self._add(_Queued(np.zeros(0, np.float32), 0, seconds, patience))

    def stop(self) -> None:
        with self._lock:
            self._queue.clear()
            self._quiet = np.inf

    def _add(self, item: _Queued) -> None:
        with self._lock:
            self._queue.append(item)

    def transfer(self, block: Audio, rate: int, delay: float, glitch: bool) -> None:
        now, seconds = time.monotonic(), len(block) / rate
        self._rate = rate
        block[:] = _KEEP_AWAKE[: len(block)]
        with self._lock:
            if self._queue:
                self.busy_until = now + delay + seconds
            samples = self._next_samples(len(block), rate)
            self._quiet = 0.0 if len(samples) else self._quiet + seconds
        if len(samples):
            block[: len(samples)] = samples[:, None]
            self._glitches += glitch
        if (len(samples) or self._taps_silence) and (tap := self.tap):
            tap(Block(block[:, 0].copy(), rate, now + delay, glitch, sounding=bool(len(samples))))

    def _next_samples(self, count: int, rate: int) -> Audio:
        while self._queue:
            item = self._queue[0]
            if not item.played and self._quiet < item.gap:
                break
            if item.patience > 0 and self.someone_is_speaking():
                item.patience -= count / rate
                break
            samples = item.samples[item.played : item.played + count]
            item.played += count
            if item.played >= len(item.samples) or item.rate != rate:
                self._queue.popleft()
            if len(samples) and item.rate == rate:
                return samples
        return np.zeros(0, np.float32)

    def on_tick(self) -> None:
        if self.lost:
            self.stop()
        crackling = self._glitches > _TOLERATED_GLITCHES and self.buffer_seconds < _SAFEST_BUFFER_SECONDS
        if crackling and not self.playing:  # a slow computer is better heard late
            self._glitches = 0
            self.buffer_seconds *= 2
            self.restart()

    def on_lost(self, why: str) -> None:
        self._on_news(f"I have no speaker, so for now my words are shown only. {why}")

    def on_back(self) -> None:
        self._on_news("The speaker is back.")

    def in_use(self) -> bool:
        return self.playing

    def may_be_misrouted(self) -> bool:
        return "PULSE_SINK" in os.environ  # otherwise the server's new choice is the right one
