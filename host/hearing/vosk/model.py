"""Wraps the Vosk library, which turns audio into transcripts."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from host.audio.files import RATE, Audio
from host.errors import UserError
from host.hearing.engine import Transcript
from host.native import ascii_path

FIX = (
    "Set vosk_model to the unzipped folder of a small English model, or leave it empty and run: wofhost models get vosk"
)
_ALTERNATIVES = 10
_ALTERNATIVES_IN_A_GRAMMAR = 200  # most are runs of its words that it never listed, and would push the rest out
_LATTICE_BEAM = 8
_GRAMMARS_KEPT = 12


class VoskModel:
    def __init__(self, folder: Path) -> None:
        _check(folder)
        import vosk

        vosk.SetLogLevel(-2)  # not even warnings, which could quote a word of the answer
        try:
            with _with_a_wider_beam(folder) as copy:
                self._model = vosk.Model(model_path=str(ascii_path(copy) or ascii_path(folder) or copy))
        except Exception as error:  # the library raises nothing more exact
            hint = "" if str(folder).isascii() else " On Windows its path must have no accented letters."
            raise UserError(f"Vosk could not load the model in {folder}.{hint} {FIX}") from error
        self._library = vosk
        self._free = self._new_recognizer(None)
        self._bound = lru_cache(_GRAMMARS_KEPT)(self._new_recognizer)

    def knows(self, word: str) -> bool:
        """Return True if the model has this word. Vosk drops any other from a grammar without an error."""
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def decode(self, audio: Audio, grammar: Sequence[str] | None = None) -> list[Transcript]:
        """Return transcripts, best first, with log-likelihoods that compare only within one decoding."""
        if grammar is not None and not any(self.knows(word) for sentence in grammar for word in sentence.split()):
            return []  # a grammar with no known word crashes the library
        recognizer = self._free if grammar is None else self._bound(tuple(grammar))
        recognizer.AcceptWaveform((np.clip(audio, -1, 1) * 32767).astype("<i2").tobytes())
        found = json.loads(recognizer.FinalResult()).get("alternatives", [])
        return [Transcript(entry["text"].strip(), float(entry["confidence"])) for entry in found]

    def _new_recognizer(self, grammar: tuple[str, ...] | None) -> Any:
        listed = [] if grammar is None else [json.dumps(grammar, ensure_ascii=False)]
        recognizer = self._library.KaldiRecognizer(self._model, RATE, *listed)
        recognizer.SetMaxAlternatives(_ALTERNATIVES if grammar is None else _ALTERNATIVES_IN_A_GRAMMAR)
        return recognizer


@contextmanager
def _with_a_wider_beam(folder: Path) -> Iterator[Path]:
    """Yield a copy of the model with a wider beam. Small models prune the alternatives that we score."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = shutil.copytree(folder, Path(scratch, "model"), copy_function=shutil.copyfile)
        if (options := copy / "conf" / "model.conf").exists():  # older models have none, and prune less
            options.write_bytes(options.read_bytes() + f"\n--lattice-beam={_LATTICE_BEAM}\n".encode())
        yield copy


def _check(folder: Path) -> None:
    def holds(subfolder: str, name: str) -> bool:
        return (folder / subfolder / name).is_file() or (folder / name).is_file()  # older models are flat

    if not folder.is_dir():
        raise UserError(f"The Vosk model {folder} is not a folder. {FIX}")
    if not holds("am", "final.mdl"):
        raise UserError(f"{folder} is not a Vosk model: it has no am/final.mdl. {FIX}")
    if not (holds("graph", "HCLr.fst") and holds("graph", "Gr.fst")):
        raise UserError(f"The Vosk model in {folder} cannot take a grammar: it lacks HCLr.fst or Gr.fst. {FIX}")
