"""Notices a player speaking over the host, once WebRTC's echo canceller has taken the host's voice out."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from host.audio.files import RATE, Audio
from host.audio.input.likeness import has_steady_echo, is_same_voice
from host.audio.input.microphone import Resampler, decibels
from host.audio.input.voice_activity import FRAME, VoiceActivityDetector, voiced_seconds
from host.audio.stream import Block

_HOP = RATE // 100  # the canceller works in steps of 10 ms
_CUSHION = 3 * FRAME  # the two devices call back unevenly
_HELD_BACK = 4 * FRAME  # the canceller must be shown a sound before its echo
_DRIFT_BLOCKS = 100
_LEARNING_SECONDS = 3.0
_RELEARNING_SECONDS = 2.0
_SPEECH_FRAMES = 3
_ABOVE_THE_ROOM_DB = 14
_BELOW_THE_ECHO_DB = 18
_LEAD_FRAMES = 18
_COMPARED_FRAMES = 6
_SHORTEST_VOWEL = 0.06


class Interruption:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(sample_rate=RATE)
        self._resampler = Resampler()
        self._frames = VoiceActivityDetector()
        self._far = np.zeros(0, np.float32)
        self._history = np.zeros((2, 2 * RATE), np.float32)
        """The last two seconds that the canceller was given: what was played, and what was heard."""
        self._near = np.zeros(_HELD_BACK, np.float32)
        self._cleaned = np.zeros(0, np.float32)
        self._surplus: deque[int] = deque(maxlen=_DRIFT_BLOCKS)
        self._raw_levels: deque[float] = deque(maxlen=30)
        self._speech: deque[bool] = deque(maxlen=_SPEECH_FRAMES + 1)
        self._recent: deque[Block] = deque(maxlen=_LEAD_FRAMES)
        self._still_to_learn = _LEARNING_SECONDS

    @property
    def recent(self) -> list[Block]:
        """Return the last half second, without the host's voice."""
        return list(self._recent)

    @property
    def noticed(self) -> bool:
        """Return True if somebody other than the host is speaking."""
        return self._still_to_learn <= 0 and sum(self._speech) >= _SPEECH_FRAMES

    def played(self, block: Block) -> None:
        """Take every block that goes to the speaker, silent ones too."""
        if block.after_gap:
            self._relearn()
        self._far = np.concatenate([self._far[-RATE:], self._resampler.convert(block).samples])

    def captured(self, block: Block, floor: float) -> list[Block]:
        """Return the same sound without the host's voice, a little later. `floor` is the room's noise in decibels."""
        self._raw_levels.append(decibels(block.samples))
        if block.after_gap:
            self._relearn()
        self._near = np.concatenate([self._near, block.samples])
        count = (len(self._near) - _HELD_BACK) // _HOP * _HOP
        if count:
            far = self._take_far(count)
            self._history = np.hstack([self._history, [far, self._near[:count]]])[:, count:]
            self._still_to_learn -= count / RATE * bool(np.abs(far).max() > 0.01)
            self._cleaned = np.concatenate([self._cleaned, self._canceller.process(self._near[:count], far)])
            self._near = self._near[count:]
        cleaned = []
        while len(self._cleaned) >= FRAME:
            at = block.at + (len(block.samples) - len(self._near) - len(self._cleaned)) / RATE
            samples, self._cleaned = self._cleaned[:FRAME], self._cleaned[FRAME:]
            frame = self._frames.judge(samples)
            loud_enough = max(floor + _ABOVE_THE_ROOM_DB, max(self._raw_levels) - _BELOW_THE_ECHO_DB)
            self._speech.append(frame.speech and frame.level > loud_enough)
            cleaned.append(Block(samples, RATE, at))
        self._recent.extend(cleaned)
        if self.noticed and not self._is_a_player(floor):
            self._speech.clear()
        return cleaned

    def _is_a_player(self, floor: float) -> bool:
        """Return False for a rustle, and for echo that gets past the canceller when the laptop moves or distorts."""
        played, heard = self._history
        latest = np.concatenate([block.samples for block in self.recent[-_COMPARED_FRAMES:]])
        if voiced_seconds(latest) < _SHORTEST_VOWEL or is_same_voice(played[-RATE:], latest):
            return False
        # A microphone that processes its sound can leave a loud echo that is no copy of anything played.
        is_loud = np.median([*map(decibels, heard.reshape(-1, _HOP))]) > floor + _ABOVE_THE_ROOM_DB
        return not is_loud or has_steady_echo(played, heard)

    def _take_far(self, count: int) -> Audio:
        """Return the speaker's samples in step with the microphone's. A stall or a drifting clock upsets that."""
        self._surplus.append(len(self._far) - count)
        if len(self._far) < count:
            self._far = np.pad(self._far, (count + _CUSHION - len(self._far), 0))
            self._relearn()
        elif len(self._surplus) == _DRIFT_BLOCKS and min(self._surplus) > _CUSHION + FRAME:
            self._far = self._far[min(self._surplus) - _CUSHION // 2 :]
            self._relearn()
        far, self._far = self._far[:count], self._far[count:]
        return far

    def _relearn(self) -> None:
        self._surplus.clear()
        self._still_to_learn = max(self._still_to_learn, _RELEARNING_SECONDS)
