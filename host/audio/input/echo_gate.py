"""Keeps the host's own voice from being heard as a player, and opens again as early as it safely can.

The gate is shut while the host's sound is in the air, judged by capture time. After that the room still rings,
but a ringing room only gets quieter: the gate opens when the echo has died, or as soon as something rises above it.
"""

from collections import deque
from dataclasses import dataclass
from itertools import dropwhile

import numpy as np
import soxr

from host.audio.files import RATE
from host.audio.input.likeness import echo_delay
from host.audio.input.microphone import decibels
from host.audio.input.voice_activity import voiced_seconds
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
_PHRASES_REMEMBERED = 12
_COMPARED_BLOCKS = 100  # two seconds of the speaker's


@dataclass(frozen=True, slots=True)
class Opening:
    at: float
    trough: float
    """The quietest that the echo got, in decibels, or minus infinity if it sank into the room's noise."""
    stayed_loud: bool
    """The sound did not fall when the host stopped, as an echo does."""
    talked_over: bool
    """What stayed loud was a voice, and not a knock or a rustle."""


class EchoGate:
    def __init__(self, bluetooth: bool = False) -> None:
        self.delay = self._assumed_delay = _BLUETOOTH_DELAY if bluetooth else 0.0
        """How much later than the driver says the host's voice reaches the microphone. It is measured as we go."""
        self.opening: Opening | None = None
        self.is_open = True
        self.floor = -100.0
        self._phrase: deque[Block] = deque(maxlen=_COMPARED_BLOCKS)
        self._heard: deque[Block] = deque(maxlen=_COMPARED_BLOCKS)
        self._room: deque[float] = deque(maxlen=200)
        self._unplayed: deque[Block] = deque(maxlen=1000)
        self._sound_end = -np.inf
        self._delays: deque[float | None] = deque(maxlen=_PHRASES_REMEMBERED)
        self._held: list[Block] = []
        self._trough, self._peak = np.inf, -np.inf

    @property
    def echo_end(self) -> float:
        """Return when the last of the host's direct sound reached the microphone."""
        return self._sound_end + self.delay

    def played(self, block: Block) -> None:
        self._unplayed.append(block)

    def admit(self, block: Block) -> list[Block]:
        """Return the blocks that may be heard now: none, this one, or this one and a few that were held back."""
        level = decibels(block.samples)
        self._heard.append(block)
        while self._unplayed and self._unplayed[0].at - _EARLY_MARGIN <= block.end:
            if self._unplayed[0].at > self._sound_end + _EARLY_MARGIN:
                self._phrase.clear()
            self._phrase.append(self._unplayed.popleft())
            self._sound_end = self._phrase[-1].end
        if self._phrase and block.at > self._sound_end + _MARGIN:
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
            self.is_open, self.opening = True, self._opening_at(block.at)
            return [*dropwhile(self._is_ringing, self._held[:-1]), block] if onset else [block]
        return []

    def _opening_at(self, at: float) -> Opening:
        before = [decibels(block.samples) for block in self._heard if 0 < self.echo_end - block.at < _LAST_WORD]
        too_loud = max(self.floor + _ONSET_DB, max(before, default=-np.inf) - _ECHO_FALL_DB)
        after = [block.samples for block in self._heard if block.at > self.echo_end]
        stayed_loud = self._peak > too_loud
        trough = self._trough if self._trough > self.floor + _NEAR_THE_FLOOR_DB else -np.inf
        return Opening(at, trough, stayed_loud, stayed_loud and voiced_seconds(np.concatenate(after)) > 0)

    def _is_ringing(self, block: Block) -> bool:
        return decibels(block.samples) > self._trough + _ONSET_DB / 2

    def _measure_delay(self) -> None:
        """Look for the phrase that has just ended in what was heard. The latest phrase that was found decides."""
        played = soxr.resample(np.concatenate([block.samples for block in self._phrase]), self._phrase[0].rate, RATE)
        start = self._sound_end - len(played) / RATE
        heard = [block for block in self._heard if block.end > start - _EARLY_MARGIN]
        self._phrase.clear()
        into = echo_delay(played, np.concatenate([block.samples for block in heard]))
        self._delays.appendleft(None if into is None else max(0.0, heard[0].at + into - start))
        self.delay = next((delay for delay in self._delays if delay is not None), self._assumed_delay)
