"""The part of an utterance that the letter model looks at."""

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.whisper import Floats, Whisper

WINDOW = 1.2
"""Seconds. Even a drawn-out W fits."""

_ENCODER_MEL_FRAMES = 240  # the encoder does better with silence after the window
_HOP = 160
_LEAD_HOPS = 25
_LOUD_DB = 16
_LEVEL = 0.1


def focus(audio: Audio) -> tuple[Audio, float]:
    """A window from just before the speech, at a standard level, and the share of the energy that it holds."""
    if len(audio) < _HOP:
        return np.zeros(_HOP, np.float32), 0.0
    hops = audio[: len(audio) // _HOP * _HOP].reshape(-1, _HOP)
    # Averaged over 50 ms, so that a click does not count as the loudest moment.
    power = np.convolve(hops.var(axis=1), np.full(5, 0.2))[2:-2]
    if power.max() < 1e-12:
        return np.zeros(_HOP, np.float32), 0.0
    loud = power >= power.max() * 10 ** (-_LOUD_DB / 10)
    start = max(0, int(loud.argmax()) - _LEAD_HOPS)
    end = start + round(WINDOW * RATE / _HOP)
    window = audio[start * _HOP : end * _HOP]
    share = (power * loud)[start:end].sum() / (power * loud).sum()
    return ((window - window.mean()) * (_LEVEL / np.sqrt(power.max()))).astype(np.float32), float(share)


def spectrogram_input(mels: Floats) -> Floats:
    """From a batch of Whisper's log-mels, the top 70 dB of each, from -1 to 1."""
    return np.asarray(np.maximum((mels - mels.max(axis=(1, 2), keepdims=True)) / 0.875 + 1, -1), np.float32)


def encoder_input(mels: Floats, whisper: Whisper) -> Floats:
    """From the same batch, Whisper's encoder frames averaged in pairs: [n, 512, 30]."""
    count, bands, frames = mels.shape
    silence = np.broadcast_to(mels.max(axis=(1, 2), keepdims=True) - 2, (count, bands, _ENCODER_MEL_FRAMES - frames))
    encoded = whisper.encode_mels(np.concatenate([mels, silence], axis=2))[:, : frames // 2]
    return np.asarray(encoded.reshape(count, frames // 4, 2, -1).mean(axis=2).transpose(0, 2, 1), np.float32)
