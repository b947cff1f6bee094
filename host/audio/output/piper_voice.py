"""The natural voice: Piper, when it is installed."""

import atexit
import importlib.util
import json
import logging
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, wait
from itertools import accumulate
from pathlib import Path

import numpy as np

from host import native
from host.audio import onnx
from host.audio.output.clips import Clip, VoiceError
from host.background import in_background
from host.errors import UserError

TIME_LIMIT = 10.0

_LONGEST_PATH = 140
_SHORT_PHRASE = 18  # phonemes: the model rushes "No B." unless it is slowed
_SHORT_PHRASE_STRETCH = 1.2
_LETTER_F = re.compile(r"(?<!\S)ˈɛf(?!\w)")  # noqa: RUF001


def piper_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


class PiperVoice:
    def __init__(self, model: Path, rate: float = 1.0) -> None:
        self.name = f"Piper, {model.stem}"
        self.rate = rate
        self._running: set[Future[Clip]] = set()
        logging.getLogger("piper").setLevel(logging.CRITICAL)
        try:
            onnx.runtime()
            import piper
        except Exception as error:
            raise UserError(native.load_failure(error)) from None
        if not (espeak_data := short_path(Path(piper.__file__).with_name("espeak-ng-data"))):
            raise UserError("It cannot run from a folder with an accent in its path. Move wofhost to one without.")
        try:
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
            session = onnx.session(model, keeps_memory=False)
        except Exception as error:
            raise VoiceError(f"{model.name} or its .json file will not load") from error
        self._piper = piper.PiperVoice(session=session, config=config, espeak_data_dir=espeak_data)
        self._style: Callable[[float], piper.SynthesisConfig] = lambda stretch: piper.SynthesisConfig(
            length_scale=config.length_scale / self.rate * stretch
        )

    def speak(self, words: str) -> Clip:
        job = in_background(lambda: self._synthesize(words))
        self._running.add(job)
        job.add_done_callback(self._running.discard)
        try:
            return job.result(TIME_LIMIT)
        except TimeoutError:
            raise VoiceError("it hung") from None
        except Exception as error:
            raise VoiceError(f"it failed with {type(error).__name__}") from None

    def _synthesize(self, words: str) -> Clip:
        phonemes = _padded([phoneme for sentence in self._piper.phonemize(words) for phoneme in (" ", *sentence)])
        style = self._style(_SHORT_PHRASE_STRETCH if len(phonemes) <= _SHORT_PHRASE else 1)
        samples = self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(phonemes), style)
        native.release_memory()
        return Clip(np.asarray(samples, np.float32), self._piper.config.sample_rate)

    def close(self) -> None:
        wait(self._running.copy(), timeout=3)  # onnxruntime aborts a process that exits in mid-sentence


def short_path(folder: Path) -> Path | None:
    """Return a path to the folder that Piper's eSpeak can use: under 160 bytes and, on Windows, with no accent."""
    if sys.platform == "win32" or len(os.fsencode(folder)) <= _LONGEST_PATH:
        return native.ascii_path(folder)
    link = Path(tempfile.mkdtemp(prefix="wofhost-"), folder.name)
    atexit.register(shutil.rmtree, link.parent, ignore_errors=True)
    link.symlink_to(folder)
    return link


def _padded(phonemes: list[str]) -> list[str]:
    """Return the phonemes with pauses around them, and a breath after the letter F.

    Without those, the model garbles its first and last sounds, and says F as S.
    A phoneme may be several characters, in a voice that merges vowels.
    """
    breaths = {letter.end() for letter in _LETTER_F.finditer("".join(phonemes))}
    ends = zip(phonemes, accumulate(map(len, phonemes)), strict=True)
    return [*(each for phoneme, end in ends for each in [phoneme, *"h" * (end in breaths)]), " ", " "]
