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
from pathlib import Path

import numpy as np

from host.audio.background import in_background
from host.audio.clips import Clip, VoiceError
from host.memory import release_memory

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
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        logging.getLogger("piper").setLevel(logging.CRITICAL)
        try:
            import onnxruntime
            import piper

            onnxruntime.disable_telemetry_events()
            options = onnxruntime.SessionOptions()
            options.log_severity_level = 4
            # One thread leaves a core for hearing, and no pool spins while we are quiet.
            options.intra_op_num_threads = options.inter_op_num_threads = 1
            # The arena would keep the longest sentence's memory for good.
            options.enable_cpu_mem_arena = options.enable_mem_pattern = False
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
            session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
            espeak_data = short_path(Path(piper.__file__).with_name("espeak-ng-data"))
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
        phonemes = _padded(" ".join("".join(sentence) for sentence in self._piper.phonemize(words)))
        style = self._style(_SHORT_PHRASE_STRETCH if len(phonemes) <= _SHORT_PHRASE else 1)
        samples = self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(list(phonemes)), style)
        release_memory()
        return Clip(np.asarray(samples, np.float32), self._piper.config.sample_rate)

    def close(self) -> None:
        wait(self._running.copy(), timeout=3)  # onnxruntime aborts a process that exits in mid-sentence


def short_path(folder: Path) -> Path:
    """eSpeak, which spells for Piper, fails if the path to its data reaches 160 bytes."""
    if sys.platform == "win32" or len(os.fsencode(folder)) <= _LONGEST_PATH:
        return folder
    link = Path(tempfile.mkdtemp(prefix="wofhost-"), folder.name)
    atexit.register(shutil.rmtree, link.parent, ignore_errors=True)
    link.symlink_to(folder)
    return link


def _padded(phonemes: str) -> str:
    """The model garbles its first and last sounds unless they have room, and says F as S unless a breath follows."""
    return f" {_LETTER_F.sub(lambda letter: letter[0] + 'h', phonemes)}  "
