"""Keeps the host's own voice from being heard as a player, and opens again as early as it safely can.

The gate is shut while the host's sound is in the air, judged by capture time. After that the room still rings,
but a ringing room only gets quieter: the gate opens when the echo has died, or as soon as something rises above it.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.line import Block
from host.audio.microphone import decibels

_MARGIN = 0.03
_BLUETOOTH_DELAY = 0.25
_LONGEST_ECHO = 0.6
_NEAR_THE_FLOOR_DB = 6
_ONSET_DB = 9
_BEFORE_AN_ONSET = 0.14  # a soft consonant may lie under the echo

_STEP = 0.02
_LONGEST_DELAY = 0.7
_COMPARED_SECONDS = 4.0
_SHORTEST_COMPARED = 0.5
_CLEAR_LIKENESS = 0.6
_RANGE_DB = 30


@dataclass(frozen=True, slots=True)
class Opening:
    at: float
    level: float
    """The quietest that it got beforehand, in decibels. If that is loud, somebody was already speaking."""


class EchoGate:
    def __init__(self, bluetooth: bool = False) -> None:
        self.delay = _BLUETOOTH_DELAY if bluetooth else 0.0
        """How much later than the driver says the host's voice reaches the microphone. It is measured as we go."""
        self.opening: Opening | None = None
        self.is_open = True
        self.floor = -100.0
        self._played: deque[tuple[float, float]] = deque(maxlen=round(_COMPARED_SECONDS / _STEP))
        self._heard: deque[tuple[float, float]] = deque(maxlen=round(2 * _COMPARED_SECONDS / _STEP))
        self._room: deque[float] = deque(maxlen=100)
        self._sounds: deque[tuple[float, float]] = deque(maxlen=1000)
        self._sound_end = -np.inf
        self._measured = True
        self._held: list[Block] = []
        self._trough = np.inf

    @property
    def echo_end(self) -> float:
        """When the last of the host's direct sound reached the microphone."""
        return self._sound_end + self.delay

    def played(self, block: Block) -> None:
        if not block.sounding:
            return
        end = block.at + len(block.samples) / block.rate
        self._played.append((block.at, decibels(block.samples)))
        self._sounds.append((block.at, end))

    def admit(self, block: Block) -> list[Block]:
        """The blocks that may be heard now: none, this one, or this one and a few that were held back."""
        level = decibels(block.samples)
        self._heard.append((block.at, level))
        while self._sounds and self._sounds[0][0] - _MARGIN <= block.at + len(block.samples) / block.rate:
            self._sound_end, self._measured = self._sounds.popleft()[1], False
        if not self._measured and block.at > self._sound_end + _MARGIN:
            self._measured = True
            self._measure_delay()
        if block.at <= self.echo_end + _MARGIN:
            if self.is_open and self._room:
                self.floor = float(np.percentile(self._room, 20))
            self.is_open, self._held, self._trough = False, [], np.inf
            return []
        if self.is_open:
            self._room.append(level)
            return [block]
        self._held = [held for held in self._held if held.at >= block.at - _BEFORE_AN_ONSET] + [block]
        self._trough = min(self._trough, level)
        onset = level > self._trough + _ONSET_DB
        if onset or level <= self.floor + _NEAR_THE_FLOOR_DB or block.at > self.echo_end + _LONGEST_ECHO:
            self.is_open, self.opening = True, Opening(block.at, self._trough)
            return self._held if onset else [block]
        return []

    def _measure_delay(self) -> None:
        """Slides the loudness of what was played along the loudness of what was heard."""
        played_at, played = np.array(self._played).T
        heard_at, heard = np.array(self._heard).T
        times = np.arange(max(heard_at[-1] - _COMPARED_SECONDS, heard_at[0], played_at[0] - 0.5), heard_at[-1], _STEP)
        if np.sum(played_at >= heard_at[-1] - _COMPARED_SECONDS) * _STEP < _SHORTEST_COMPARED or len(times) < 25:
            return
        heard = np.interp(times, heard_at, heard)
        heard = np.maximum(heard, heard.max() - _RANGE_DB)
        if heard.std() < 3:
            return
        delays = np.arange(0, _LONGEST_DELAY, _STEP)
        wanted = times - delays[:, None]
        nearest = np.searchsorted(played_at, wanted - _STEP / 2).clip(max=len(played) - 1)
        expected = np.where(np.abs(played_at[nearest] - wanted) < 1.5 * _STEP, played[nearest], -np.inf)
        expected = np.maximum(expected, played.max() - _RANGE_DB)
        expected -= expected.mean(axis=1, keepdims=True)
        likeness = expected @ (heard - heard.mean()) / (len(times) * heard.std() * (expected.std(axis=1) + 1e-6))
        if likeness.max() > _CLEAR_LIKENESS:
            self.delay = float(delays[likeness.argmax()])
