"""The part of an utterance that the letter model looks at."""

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.engine import Floats
from host.hearing.loudness import vowel_power
from host.hearing.whisper.model import Whisper

WINDOW = 1.2
"""Seconds. Even a drawn-out W fits."""

_ENCODER_MEL_FRAMES = 240  # the encoder does better with silence after the window
_HOP = 160
_LEAD_HOPS = 28  # the hiss of a C comes before its vowel
_LONGEST_RISE_HOPS = 60
_LOUD_DB = 14
_LEVEL = 0.1


def focus(audio: Audio) -> tuple[Audio, float]:
    """A window from just before the loudest word, at a standard level, and the share of the speech that it holds."""
    power = vowel_power(audio)
    loud = power >= power.max() * 10 ** (-_LOUD_DB / 10)
    earliest = max(0, int(power.argmax()) - _LONGEST_RISE_HOPS)
    start = max(0, earliest + int(loud[earliest:].argmax()) - _LEAD_HOPS)
    end = start + round(WINDOW * RATE / _HOP)
    window = np.pad(audio[start * _HOP : end * _HOP], (0, 1))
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
