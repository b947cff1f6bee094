"""How loud speech is from moment to moment, and how far it stands out of the room's noise."""

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.engine import Floats

_HOP = RATE // 100
_VOWEL_HERTZ = 150, 2500  # a clink of crockery lies above
_PLAIN_DB, _HOPELESS_DB = 20, 8


def vowel_power(audio: Audio) -> Floats:
    """Return the power in the band of vowels for each 10 ms, averaged over 70 ms so that a knock counts for little."""
    hops = np.pad(audio, (0, -len(audio) % _HOP + _HOP))
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(hops, _HOP // 2), 2 * _HOP)[::_HOP]
    hertz = np.fft.rfftfreq(2 * _HOP, 1 / RATE)
    band = np.fft.rfft(frames * np.hanning(2 * _HOP))[:, (hertz >= _VOWEL_HERTZ[0]) & (hertz <= _VOWEL_HERTZ[1])]
    power = (np.abs(band) ** 2).sum(axis=1) / (0.75 * _HOP**2)
    return np.asarray(np.convolve(power, np.full(7, 1 / 7))[3:-3] + 1e-12, np.float32)


def faintness(audio: Audio) -> float:
    """Return 0 for a voice at the table, and up to 1 for a swell in the background."""
    levels = 10 * np.log10(vowel_power(audio))[3:-5]
    if not len(levels):
        return 1.0
    rise = levels.max() - min(np.percentile(levels, 10), levels.min() + 3)
    return float(np.clip((_PLAIN_DB - rise) / (_PLAIN_DB - _HOPELESS_DB), 0, 1))
