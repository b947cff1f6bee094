"""Hearing each speaker with a letter model that was trained without them."""

from pathlib import Path

import numpy as np

from corpus.recordings import Clip
from corpus.remembering import Memory, RememberingEngine
from host.hearing.engine import Engine
from host.hearing.whisper.engine import WhisperEngine

FOLDS = Path(__file__).with_name("folds")


class Strangers:
    def __init__(self, clips: list[Clip], memory: Memory, folder: Path = FOLDS) -> None:
        files = sorted(folder.glob("fold*.npz"))
        engine = WhisperEngine(files[0], threads=1)
        folds = [(RememberingEngine(engine, memory, file), set(np.load(file)["speakers"].tolist())) for file in files]
        self._any = folds[0][0]
        self._folds = {clip.speaker: fold for clip in clips for fold, known in folds[::-1] if clip.speaker not in known}
        in_turn = set.union(*(known for _, known in folds)) & self._folds.keys()
        self.clips = [clip for clip in clips if clip.part == "fit" or clip.speaker in in_turn]
        """Those that may be fitted on."""

    def engine_for(self, speaker: str) -> Engine:
        return self._folds.get(speaker, self._any)
