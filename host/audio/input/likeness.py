"""Finds the host's own sound in what the microphone heard."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from host.audio.files import RATE, Audio

_LONGEST_DELAY = 0.7
_SPREAD = RATE // 100  # walls and movement spread an echo over this many samples
_CLEAR_ECHO = 2.2  # 1,000 pairs of unrelated phrases all stayed under 2
_CLEAR_PEAK = 36  # in 600 such pairs, no single delay reached 25
_WINDOW, _HOP = 1024, 128
_HARMONIC_BINS = slice(6, 200)  # 90 to 3100 Hz
_SMOOTHED_BINS = 17
_SAME_VOICE = 0.45  # 98% of simulated echoes are more alike than this


def echo_delay(played: Audio, heard: Audio) -> float | None:
    """Return how many seconds into `heard` the echo of `played` begins, or None if there is no clear echo."""
    fit = np.convolve(_match(played, heard), np.ones(_SPREAD) / _SPREAD, "valid")
    return float(fit.argmax() / RATE) if fit.max() > _CLEAR_ECHO else None


def has_steady_echo(played: Audio, heard: Audio) -> bool:
    """Return True if `heard` holds a copy of `played` at one exact delay, which is what a canceller can remove."""
    return bool(_match(played, heard).max() > _CLEAR_PEAK)


def is_same_voice(played: Audio, heard: Audio) -> bool:
    """Return True if the harmonics of `heard` follow those of some stretch of `played`, which is longer.

    Echo that gets past a canceller has lost its waveform, but it keeps the host's pitch.
    """
    wanted = _harmonics(heard)
    stretches = sliding_window_view(_harmonics(played), wanted.shape).reshape(-1, wanted.size)
    likeness = stretches @ wanted.ravel() / (np.linalg.norm(stretches, axis=1) * np.linalg.norm(wanted) + 1e-9)
    return bool(likeness.max() > _SAME_VOICE)


def _match(played: Audio, heard: Audio) -> Audio:
    """Return the squared correlation at each delay. By chance it averages 1.

    Both sounds are whitened and cut to one bit, so that no loud pitch or click can make them match.
    """
    size = 1 << (len(played) + len(heard)).bit_length()
    cross = np.fft.rfft(_whitened(heard), size) * np.fft.rfft(_whitened(played), size).conj()
    return np.asarray(np.fft.irfft(cross)[: round(_LONGEST_DELAY * RATE)] ** 2 / len(played))


def _whitened(audio: Audio) -> Audio:
    spectrum = np.fft.rfft(audio)
    return np.asarray(np.sign(np.fft.irfft(spectrum / (np.abs(spectrum) + 1e-12))), np.float32)


def _harmonics(audio: Audio) -> Audio:
    """Return the spectrogram without its smooth outline."""
    frames = sliding_window_view(audio, _WINDOW)[::_HOP] * np.hanning(_WINDOW).astype(np.float32)
    sizes, edge = np.sqrt(np.abs(np.fft.rfft(frames))[:, _HARMONIC_BINS]), _SMOOTHED_BINS // 2
    return np.asarray(sizes[:, edge:-edge] - sliding_window_view(sizes, _SMOOTHED_BINS, axis=1).mean(axis=2))
