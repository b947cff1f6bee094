"""The part of an utterance that the letter model looks at."""

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.engine import Floats
from host.hearing.loudness import vowel_power
from host.hearing.whisper.model import Whisper, log_mel, padded_mel

WINDOW = 1.2
"""Seconds. Even a drawn-out W fits."""

_ENCODER_MEL_FRAMES = 240  # the encoder does better with silence after the window
_HOP = 160
_LEAD_HOPS = 28  # the hiss of a C comes before its vowel
_LONGEST_RISE_HOPS = 60
_LOUD_DB = 14
_LEVEL = 0.1
_ALL, _MOST_LEFT_OUT = 0.999, 0.3  # an utterance comes with more quiet than this around it
_PADDING = 1.2  # seconds. More is slower, and gains next to nothing


def focus(audio: Audio) -> tuple[Audio, float]:
    """Return a window from just before the loudest word, at a standard level, and its share of the speech."""
    power = vowel_power(audio)
    loud = power >= power.max() * 10 ** (-_LOUD_DB / 10)
    earliest = max(0, int(power.argmax()) - _LONGEST_RISE_HOPS)
    start = max(0, earliest + int(loud[earliest:].argmax()) - _LEAD_HOPS)
    end = start + round(WINDOW * RATE / _HOP)
    window = np.pad(audio[start * _HOP : end * _HOP], (0, 1))
    share = (power * loud)[start:end].sum() / (power * loud).sum()
    return ((window - window.mean()) * (_LEVEL / np.sqrt(power.max()))).astype(np.float32), float(share)


def spectrogram_input(mels: Floats) -> Floats:
    """Return the top 70 dB of each of a batch of log-mels, scaled from -1 to 1."""
    return np.asarray(np.maximum((mels - mels.max(axis=(1, 2), keepdims=True)) / 0.875 + 1, -1), np.float32)


def encoder_input(mels: Floats, whisper: Whisper) -> Floats:
    """Return Whisper's encoder frames for such a batch, averaged in pairs: [n, 512, 30]."""
    encoded = np.stack([whisper.encode(_then_silence(mel))[: mel.shape[1] // 2] for mel in mels])
    pairs = encoded.reshape(len(mels), mels.shape[2] // 4, 2, -1)
    return np.asarray(pairs.mean(axis=2).transpose(0, 2, 1), np.float32)


def decoder_input(audio: Audio) -> tuple[Audio, Floats]:
    """Return the sound to transcribe, and its log-mel. For a lone word that is the window, so it is encoded once."""
    window, share = focus(audio)
    if share > _ALL and len(audio) <= (WINDOW + _MOST_LEFT_OUT) * RATE:
        return window, _then_silence(log_mel(window, WINDOW))
    return audio, padded_mel(audio, _PADDING)


def _then_silence(mel: Floats) -> Floats:
    return np.pad(mel, ((0, 0), (0, _ENCODER_MEL_FRAMES - mel.shape[1])), constant_values=mel.max() - 2)
