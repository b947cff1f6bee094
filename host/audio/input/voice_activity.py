"""Says of each 32 ms of sound whether someone is speaking.

Silero alone misses one lone letter in twenty, and most quiet ones, so a clear pitch counts as speech too.
It sleeps while nothing rises above the room's own noise.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.files import RATE, Audio
from host.audio.input.silero import Silero

FRAME = 512

_FFT = 2048
_HERTZ = np.fft.rfftfreq(_FFT, 1 / RATE)
_BANDS = np.array([(_HERTZ >= 90) & (_HERTZ < 1200), (_HERTZ >= 1200) & (_HERTZ < 7500)], np.float32)
_SPAN = 768  # a frame and a half: three periods of a deep voice
_WINDOW = np.hanning(_SPAN).astype(np.float32)
_PERIODS = slice(RATE // 600, RATE // 70)
_WINDOW_OVERLAP = np.correlate(_WINDOW, _WINDOW, "full")[_SPAN - 1 :][_PERIODS] / (_WINDOW @ _WINDOW)

_FLOOR_FRAMES = 80
_SETTLING_FRAMES = 16
_ASSUMED_FLOOR_DB = -65.0
_LOWEST_FLOOR_DB = -85.0
_AUDIBLE_DB = 7
_VOICED_DB = 11
_CLEAR_PITCH = 0.52
_PURE_PITCH = 0.72
_LIKELY_SPEECH = 0.35
_AWAKE_FRAMES = 3
_COMFORTABLE_DB = -22


@dataclass(frozen=True, slots=True)
class Frame:
    level: float
    """In dB below full scale."""
    audible: bool
    """Above the room's noise, like the hiss that ends an S."""
    speech: bool


class VoiceActivityDetector:
    def __init__(self) -> None:
        self._silero = Silero()
        self._levels: deque[Audio] = deque(maxlen=_FLOOR_FRAMES)
        self._previous = np.zeros(FRAME, np.float32)
        self._awake = 0
        self._loudest = _LOWEST_FLOOR_DB

    def interrupt(self) -> None:
        """Note that the next frame will not follow the last. The room's noise level is kept."""
        self._previous = np.zeros(FRAME, np.float32)
        self._awake = 0

    def judge(self, samples: Audio) -> Frame:
        power = _power(np.concatenate([self._previous, samples])[-_SPAN:])
        energies = (_BANDS * power).sum(axis=1) * (2 / _FFT / (_WINDOW @ _WINDOW)) + 1e-12
        levels = 10 * np.log10(energies)
        level = float(10 * np.log10(energies.sum()))
        self._levels.append(levels)
        floor = np.maximum(np.min(self._levels, axis=0), _LOWEST_FLOOR_DB)
        needed = _CLEAR_PITCH if levels[0] - floor[0] > _VOICED_DB else _PURE_PITCH
        # A recording may begin in mid-word, before there is any quiet to measure.
        rise = levels - (np.minimum(floor, _ASSUMED_FLOOR_DB) if len(self._levels) < _SETTLING_FRAMES else floor)
        audible = bool(rise.max() > _AUDIBLE_DB)
        likely = self._ask_silero(samples, level, audible) > _LIKELY_SPEECH
        self._previous = samples
        voiced = rise[0] > _VOICED_DB and levels[0] > levels[1] - 12 and _pitch_clarity(power) > needed
        return Frame(level, audible, audible and (likely or bool(voiced)))

    def _ask_silero(self, samples: Audio, level: float, audible: bool) -> float:
        waking = audible and not self._awake
        self._awake = _AWAKE_FRAMES if audible else max(0, self._awake - 1)
        if not self._awake:
            return 0.0
        self._loudest = level if waking else max(level, self._loudest - 0.1)
        gain = 10 ** (min(max(_COMFORTABLE_DB - self._loudest, 0), 30) / 20)
        if waking:
            self._silero.reset()
            self._silero.chance_of_speech(self._previous * gain)
        return self._silero.chance_of_speech(samples * gain)


def voiced_seconds(audio: Audio) -> float:
    """Return for how long the sound is loud and has a clear pitch, as a vowel does. Silero also passes a rustle."""
    powers = [_power(audio[start : start + _SPAN]) for start in range(0, len(audio) - _SPAN + 1, FRAME // 2)]
    loud = max((power.sum() for power in powers), default=0) / 10
    voiced = sum(bool(power @ _BANDS[0] > loud and _pitch_clarity(power) > _CLEAR_PITCH) for power in powers)
    return voiced * (FRAME // 2) / RATE


def _power(span: Audio) -> Audio:
    return np.asarray(np.abs(np.fft.rfft((span - span.mean()) * _WINDOW, _FFT)) ** 2)


def _pitch_clarity(power: Audio) -> float:
    """Return how nearly the low band repeats itself at the period of a voice, from 0 to about 1."""
    # The root flattens the spectrum, so that one resonance of a cup or a fan does not pass for harmonics.
    likeness = np.fft.irfft(power**0.7 * _BANDS[0])
    return float((likeness[_PERIODS] / np.sqrt(_WINDOW_OVERLAP)).max() / likeness[0])
