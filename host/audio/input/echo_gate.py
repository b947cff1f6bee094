"""Keeps the host's own voice from being heard as a player, and opens again as early as it safely can.

The gate is shut while the host's sound is in the air, judged by capture time. After that the room still rings,
but a ringing room only gets quieter: the gate opens when the echo has died, or as soon as something rises above it.
"""

from collections import deque
from dataclasses import dataclass
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray

from host.audio.input.microphone import decibels
from host.audio.stream import Block

_EARLY_MARGIN = 0.06
_MARGIN = 0.02
_BLUETOOTH_DELAY = 0.25
_LONGEST_ECHO = 0.6
_NEAR_THE_FLOOR_DB = 3
_ONSET_DB = 9
_ECHO_FALL_DB = 10
_LAST_WORD = 0.5
_BEFORE_AN_ONSET = 0.14  # a soft consonant may lie under the echo

_STEP = 0.02
_LONGEST_DELAY = 0.7
_COMPARED_SECONDS = 4.0
_SHORTEST_COMPARED = 0.5
_FAIR_LIKENESS = 0.6
_CLEAR_LIKENESS = 0.8
_RANGE_DB = 30


@dataclass(frozen=True, slots=True)
class Opening:
    at: float
    trough: float
    """The quietest that the echo got, in decibels."""
    talked_over: bool
    """The sound did not fall when the host stopped, so somebody was already speaking."""


class EchoGate:
    def __init__(self, bluetooth: bool = False) -> None:
        self.delay = self._assumed_delay = _BLUETOOTH_DELAY if bluetooth else 0.0
        """How much later than the driver says the host's voice reaches the microphone. It is measured as we go."""
        self.opening: Opening | None = None
        self.is_open = True
        self.floor = -100.0
        self._played: deque[tuple[float, float]] = deque(maxlen=round(_COMPARED_SECONDS / _STEP))
        self._heard: deque[tuple[float, float]] = deque(maxlen=round(2 * _COMPARED_SECONDS / _STEP))
        self._room: deque[float] = deque(maxlen=200)
        self._sounds: deque[tuple[float, float]] = deque(maxlen=1000)
        self._sound_end = -np.inf
        self._likely_delays: deque[float] = deque(maxlen=6)
        self._measured = True
        self._held: list[Block] = []
        self._trough, self._peak = np.inf, -np.inf

    @property
    def echo_end(self) -> float:
        """When the last of the host's direct sound reached the microphone."""
        return self._sound_end + self.delay

    def played(self, block: Block) -> None:
        end = block.at + len(block.samples) / block.rate
        self._played.append((block.at, decibels(block.samples)))
        self._sounds.append((block.at, end))

    def admit(self, block: Block) -> list[Block]:
        """The blocks that may be heard now: none, this one, or this one and a few that were held back."""
        level = decibels(block.samples)
        self._heard.append((block.at, level))
        while self._sounds and self._sounds[0][0] - _EARLY_MARGIN <= block.at + len(block.samples) / block.rate:
            self._sound_end, self._measured = self._sounds.popleft()[1], False
        if not self._measured and block.at > self._sound_end + _MARGIN:
            self._measured = True
            self._measure_delay()
        if block.at <= self.echo_end + _MARGIN:
            if self.is_open and self._room:
                self.floor = float(np.percentile(self._room, 10))
            self.is_open, self._held, self._trough, self._peak = False, [], np.inf, -np.inf
            return []
        if self.is_open:
            self._room.append(level)
            return [block]
        self._held = [held for held in self._held if held.at >= block.at - _BEFORE_AN_ONSET] + [block]
        self._trough = min(self._trough, level)
        onset = level > self._trough + _ONSET_DB
        if not onset:
            self._peak = max(self._peak, level)
        if onset or level <= self.floor + _NEAR_THE_FLOOR_DB or block.at > self.echo_end + _LONGEST_ECHO:
            self.is_open, self.opening = True, Opening(block.at, self._trough, self._was_talked_over())
            return [*dropwhile(self._is_ringing, self._held[:-1]), block] if onset else [block]
        return []

    def _was_talked_over(self) -> bool:
        before = [level for at, level in self._heard if 0 < self.echo_end - at < _LAST_WORD]
        return self._peak > max(self.floor + _ONSET_DB, max(before, default=-np.inf) - _ECHO_FALL_DB)

    def _is_ringing(self, block: Block) -> bool:
        return decibels(block.samples) > self._trough + _ONSET_DB / 2

    def _measure_delay(self) -> None:
        """Slides the syllables that were played along those that were heard."""
        played_at, played = np.array(self._played).T
        heard_at, heard = np.array(self._heard).T
        times = np.arange(max(heard_at[-1] - _COMPARED_SECONDS, heard_at[0], played_at[0] - 0.5), heard_at[-1], _STEP)
        if np.sum(played_at >= heard_at[-1] - _COMPARED_SECONDS) * _STEP < _SHORTEST_COMPARED or len(times) < 25:
            return
        delays = np.arange(0, _LONGEST_DELAY, _STEP)
        wanted = times - delays[:, None]
        nearest = np.searchsorted(played_at, wanted - _STEP / 2).clip(max=len(played) - 1)
        expected = _rises(np.where(np.abs(played_at[nearest] - wanted) < 1.5 * _STEP, played[nearest], -np.inf))
        found = _rises(np.interp(times, heard_at, heard))
        likeness = expected @ found / (np.linalg.norm(expected, axis=1) * np.linalg.norm(found) + 1e-6)
        self._weigh(float(delays[likeness.argmax()]), float(likeness.max()) if found.max() >= _ONSET_DB else 0)

    def _weigh(self, delay: float, likeness: float) -> None:
        """A player's words can match the host's by chance, and too long a delay makes us deaf to prompt answers."""
        confirmed = any(abs(delay - earlier) < 2.5 * _STEP for earlier in self._likely_delays)
        self._likely_delays.append(delay if likeness > _FAIR_LIKENESS else np.inf)
        if likeness > _CLEAR_LIKENESS or (likeness > _FAIR_LIKENESS and confirmed):
            self.delay = delay
        elif min(self._likely_delays) == np.inf:
            self.delay = self._assumed_delay


def _rises(levels: NDArray[np.float64]) -> NDArray[np.float64]:
    """How steeply the sound grows at each step. A room smears the ends of syllables, but not their starts."""
    levels = np.maximum(levels, max(levels.max() - _RANGE_DB, -100))
    rises = np.maximum(levels[..., 3:] - levels[..., :-3], 0)
    return np.asarray(rises - rises.mean(axis=-1, keepdims=True))
