"""Whisper base.en as it comes, on CTranslate2: a 30 s window, and a greedy transcript."""

import tempfile
from pathlib import Path

import ctranslate2

from host.audio.files import Audio
from host.hearing.whisper.model import log_mel
from host.storage.downloads import fetch
from host.storage.manifest import manifest
from host.storage.whisper_conversion import convert_whole

_FOLDER = Path("build/stock-whisper-en")
_PROMPT = ["<|startoftranscript|>", "<|notimestamps|>"]


class StockWhisper:
    """It is fetched the first time, because a game keeps only the parts that it loads."""

    def __init__(self) -> None:
        if not (_FOLDER / "vocabulary.json").exists():
            with tempfile.TemporaryDirectory() as fetched:
                print("Fetching stock Whisper base.en")
                fetch(manifest()["whisper"], Path(fetched))
                convert_whole(Path(fetched), _FOLDER)
        self._model = ctranslate2.models.Whisper(str(_FOLDER), compute_type="int8", intra_threads=2)

    def transcribe(self, audio: Audio) -> list[int]:
        mel = ctranslate2.StorageView.from_array(log_mel(audio, 30)[None])
        return list(self._model.generate(mel, [_PROMPT], beam_size=1)[0].sequences_ids[0])
