"""The short sounds, made from sine waves."""

from functools import cache

import numpy as np

from host.audio.files import Audio
from host.audio.output.clips import Clip
from host.audio.output.tunes import TUNES

_RATE = 22_050
_PEAK = 0.45


@cache
def sound(name: str) -> Clip:
    notes = [np.pad(_note(*shape), (round(start * _RATE), 0)) for start, *shape in TUNES[name]]
    mix = np.zeros(max(map(len, notes)), np.float32)
    for note in notes:
        mix[: len(note)] += note
    return Clip(mix * np.float32(_PEAK / np.abs(mix).max()), _RATE)


def hum(seconds: float) -> Clip:
    """A soft tone for a sleeping speaker to swallow in place of the first word."""
    time = np.arange(round(seconds * _RATE)) / _RATE
    swell = np.minimum(1, 20 * np.minimum(time, seconds - time))
    return Clip((0.008 * swell * np.sin(2 * np.pi * 110 * time)).astype(np.float32), _RATE)


def _note(length: float, pitch: float, final_pitch: float) -> Audio:
    time = np.arange(round(length * _RATE)) / _RATE
    phase = 2 * np.pi * np.cumsum(np.geomspace(pitch, final_pitch, len(time))) / _RATE
    struck = np.minimum(1, time / 0.004) * (1 - time / length) ** 1.5
    return np.asarray(struck * (np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase)), np.float32)
