"""Silero's speech detector, on one thread of ONNX Runtime."""

from functools import cache
from typing import Any

import numpy as np

from host.audio import onnx
from host.audio.files import RATE, Audio
from host.storage import paths

_CONTEXT = 64


class Silero:
    def __init__(self) -> None:
        self._session = _session()
        self.reset()

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._sound = np.zeros(_CONTEXT, np.float32)

    def chance_of_speech(self, frame: Audio) -> float:
        """Return the chance of speech in the next 512 samples."""
        self._sound = np.concatenate([self._sound[-_CONTEXT:], frame], dtype=np.float32)
        inputs = {"input": self._sound[None], "state": self._state, "sr": np.array(RATE, np.int64)}
        chance, self._state = self._session.run(None, inputs)
        return float(chance[0, 0])


@cache
def _session() -> Any:
    return onnx.session(paths.bundled("models") / "silero_vad.onnx")
