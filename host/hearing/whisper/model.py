"""Whisper's encoder on CTranslate2, and its tokenizer."""

from collections.abc import Sequence
from functools import cache, lru_cache

import ctranslate2
import numpy as np
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from host.errors import UserError
from host.hearing.engine import Floats
from host.storage import models

FRAMES_PER_SECOND = 50
"""Of the encoder's output."""
WINDOW_FRAMES = 30 * FRAMES_PER_SECOND

_RATE = 16_000
_FFT = 400
_HOP = 160
_MELS = 80
_LONGEST_WINDOW = 16
_PEAK = 0.5
_KEPT = 4


def log_mel(audio: Floats, window: float) -> Floats:
    """Return Whisper's input, [80, 100 * window]: the audio at the start of `window` seconds of silence."""
    frames = round(window * FRAMES_PER_SECOND) * 2
    audio = audio[: frames * _HOP]
    sounding = min(frames, len(audio) // _HOP + 3)
    padded = np.pad(np.pad(audio, (0, 2 * _FFT + _HOP)), (_FFT // 2, 0), mode="reflect")
    slices = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][:sounding]
    power = np.abs(np.fft.rfft(slices * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
    mel = np.full((_MELS, frames), -10, np.float32)
    mel[:, :sounding] = np.log10(np.maximum(_mel_filters() @ power.T, 1e-10))
    scaled: Floats = (np.maximum(mel, mel.max() - 8) + 4) / 4
    return scaled


def padded_mel(audio: Floats, padding_seconds: float) -> Floats:
    """Return the log-mel of the audio at a standard level, followed by silence. Both add to the time to encode it."""
    level = _PEAK / max(float(np.abs(audio).max(initial=0)), 1e-4)
    return log_mel(audio * level, min(len(audio) / _RATE + padding_seconds, _LONGEST_WINDOW))


@cache
def _mel_filters() -> Floats:
    """Return filters on Slaney's mel scale: linear up to 1 kHz, which is 15 mels, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(_RATE / 2 / 1000) / step, _MELS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    bins = np.fft.rfftfreq(_FFT, 1 / _RATE)
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    triangles = np.maximum(0, np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle)))
    return np.asarray(triangles * 2 / (high - low), np.float32)


class Whisper:
    def __init__(self, threads: int = 2) -> None:
        """Load the model, and fetch it first if it is not here."""
        self.folder = folder = models.ensure("whisper")
        threadpool_limits(1, "blas")  # NumPy's threads would compete with CTranslate2's
        self.threads = threads
        self._encoded = lru_cache(_KEPT)(self._encode)
        try:
            self._encoder = ctranslate2.models.Whisper(
                str(folder / "encoder"), compute_type="int8", intra_threads=threads
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception:  # tokenizers raises nothing narrower
            raise self.damaged() from None

    def damaged(self) -> UserError:
        return UserError(f"The whisper model is damaged. Delete {self.folder} and run `wofhost models get whisper`.")

    def encode(self, mel: Floats) -> Floats:
        """Return the frames, [50 a second, 512], of a log-mel, [80, 100 a second]. The latest few are cached."""
        return self._encoded(mel.astype(np.float32).tobytes())

    def _encode(self, mel: bytes) -> Floats:
        batch = np.frombuffer(mel, np.float32).reshape(1, _MELS, -1).copy()
        return np.array(self._encoder.encode(ctranslate2.StorageView.from_array(batch)))[0]  # type: ignore[no-any-return]

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))
