"""Whisper on CTranslate2: sound in; encoder frames, transcripts and the scores of given texts out."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from host.errors import UserError

Floats = NDArray[np.float32]

FRAMES_PER_SECOND = 50
"""Of the encoder's output."""
FULL_WINDOW = 30.0
END = 50257
PROMPT = (50258, 50259, 50359, 50363)
"""Start, English, transcribe, no timestamps."""

_RATE = 16_000
_FFT = 400
_HOP = 160
_MELS = 80


def log_mel(audio: Floats, window: float) -> Floats:
    """Whisper's input, [80, 100 * window]: the audio at the start of `window` seconds of silence."""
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


@cache
def _mel_filters() -> Floats:
    """Slaney's mel scale: linear up to 1 kHz, which is 15 mels, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(_RATE / 2 / 1000) / step, _MELS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    bins = np.fft.rfftfreq(_FFT, 1 / _RATE)
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    triangles = np.maximum(0, np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle)))
    return np.asarray(triangles * 2 / (high - low), np.float32)


def damaged(folder: Path) -> UserError:
    return UserError(f"The whisper model is damaged. Delete {folder} and run `wofhost models get whisper`.")


class Whisper:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        self.folder = folder
        threadpool_limits(1, "blas")  # NumPy's threads would compete with CTranslate2's
        self._threads = threads
        self._encoder = self._load(folder / "encoder")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception:  # tokenizers raises nothing narrower
            raise damaged(folder) from None

    @cached_property
    def _model(self) -> "ctranslate2.models.Whisper":
        """Whisper as it comes, for comparison. A game never loads it: see decoder.py."""
        return self._load(self.folder)

    def _load(self, folder: Path) -> "ctranslate2.models.Whisper":
        try:
            return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=self._threads)
        except (RuntimeError, ValueError, MemoryError):
            raise damaged(self.folder) from None

    def encode(self, audio: Floats, window: float) -> Floats:
        """Encoder frames, [50 * window, 512]. The time taken grows with the window."""
        return self.encode_mels(log_mel(audio, window)[None])[0]  # type: ignore[no-any-return]

    def encode_mels(self, mels: Floats) -> Floats:
        """A batch: [n, 80, 100 * window] to [n, 50 * window, 512]."""
        return np.array(self._encoder.encode(_view(mels)))

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def transcribe(self, frames: Floats, most_tokens: int = 48) -> str:
        """The greedy transcript. Below a 5 s window it tends to repeat itself."""
        length = 2 * (most_tokens + len(PROMPT))
        (result,) = self._model.generate(_view(frames[None]), [list(PROMPT)], beam_size=1, max_length=length)
        return self.text(result.sequences_ids[0][:most_tokens]).strip()

    def score(self, frames: Floats, texts: Sequence[str]) -> Floats:
        """The log-probability that the transcript starts with each text, exactly as it is written."""
        batch = _view(np.repeat(frames[None], len(texts), axis=0))
        results = self._model.align(batch, list(PROMPT[:-1]), [self.tokens(f" {t}") for t in texts], 2 * len(frames))
        return np.array([np.log(np.maximum(r.text_token_probs, 1e-30)).sum() for r in results], np.float32)


def _view(array: Floats) -> "ctranslate2.StorageView":
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array, np.float32))
