"""Whisper as an engine: the letter model for one word, and the decoder for all else."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from host.audio.files import RATE, Audio
from host.bundled import bundled
from host.hearing.engine import Floats, OneWord, Transcript
from host.hearing.whisper import search
from host.hearing.whisper.decoder import Decoder, Memory, Tree
from host.hearing.whisper.letter_window import decoder_input
from host.hearing.whisper.letters import SHIPPED_LETTERS, LetterModel, LetterWeights
from host.hearing.whisper.model import FRAMES_PER_SECOND, Whisper
from host.native import release_memory
from host.understanding.phonetics import named_letter

ADAPTER = bundled("models") / "adapter.npz"

_TOKENS_PER_SECOND = 6
_ONSET_HOPS = 30  # a letter may begin this many hundredths of a second before Whisper's attention settles on it


class WhisperEngine:
    def __init__(self, letter_weights: Path | None = None, threads: int = min(2, os.cpu_count() or 1)) -> None:
        weights = LetterWeights(letter_weights or Path(os.environ.get("WOFHOST_LETTERS") or SHIPPED_LETTERS))
        self.whisper = Whisper(threads)
        self.letters = LetterModel(self.whisper, weights)
        with np.load(ADAPTER) as adapter:
            self.decoder = Decoder(self.whisper, adapter)
        names = [named_letter(piece) for piece in self.decoder.pieces]
        self.letter_tokens = [[token for token, name in enumerate(names) if name == c] for c in ascii_uppercase]
        release_memory()

    def listen(self, audio: Audio, thorough: bool = False) -> "WhisperEvidence":
        return WhisperEvidence(self, audio, thorough)


class WhisperEvidence:
    def __init__(self, engine: WhisperEngine, audio: Audio, thorough: bool) -> None:
        self._engine, self._audio, self._thorough = engine, audio, thorough

    @cached_property
    def one_word(self) -> OneWord | None:
        return self._engine.letters.hear(self._audio)

    @cached_property
    def transcripts(self) -> list[Transcript]:
        return self._search(self._tree, insist=self._thorough)

    def transcripts_after(self, context: str) -> list[Transcript]:
        return self._search(Tree(self._engine.decoder, self._memory, context=context), insist=False)

    def scores(self, texts: Sequence[str]) -> list[float]:
        return search.scores(self._tree, texts)

    def expectations(self, texts: Sequence[str]) -> list[float]:
        return search.scores(Tree(self._engine.decoder, self._engine.decoder.silence), texts)

    def letters_after(self, text: str) -> Floats:
        after = self._tree.after([self._node(text)])[0]
        return np.array([np.logaddexp.reduce(after[tokens]) for tokens in self._engine.letter_tokens], np.float32)

    def word_after(self, text: str) -> OneWord | None:
        """The sound is cut at its quietest shortly before the place that Whisper attends to next."""
        hop, audio = RATE // 100, self._input[0]
        power = (audio[: len(audio) // hop * hop].reshape(-1, hop) ** 2).sum(axis=1)
        attention = np.convolve(self._tree.attention(self._node(text)), np.ones(3), "same")
        peak = min(int(attention.argmax()) * 100 // FRAMES_PER_SECOND, len(power) - 1)
        first = max(0, peak - _ONSET_HOPS)
        onset = first + int(np.convolve(power, np.ones(3), "same")[first : peak + 1].argmin())
        return self._engine.letters.hear(audio[onset * hop :], again_in_doubt=False)

    @cached_property
    def as_spelled(self) -> "WhisperEvidence":
        return WhisperEvidence(self._engine, self._audio, thorough=False)

    @cached_property
    def _tree(self) -> Tree:
        return Tree(self._engine.decoder, self._memory, adapted=not self._thorough)

    @cached_property
    def _memory(self) -> Memory:
        return self._engine.decoder.memory(self._engine.whisper.encode(self._input[1]))

    @cached_property
    def _input(self) -> tuple[Audio, Floats]:
        return decoder_input(self._audio)

    def _search(self, tree: Tree, insist: bool) -> list[Transcript]:
        return search.search(tree, round(_TOKENS_PER_SECOND * (1 + len(self._audio) / RATE)), insist)

    def _node(self, text: str) -> int:
        # Straight after a number Whisper expects a unit, as in 500g.
        written = f" {text}," if text[-1:].isdigit() else f" {text}".rstrip()
        return self._tree.path(self._tree.tokens(written))[-1]
