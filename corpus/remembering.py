"""An engine and a speech detector that remember their work, so that one sound can be heard at many moments."""

import hashlib
import pickle
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from host.audio.files import Audio
from host.audio.input.endpointing import Utterance, utterances_in
from host.hearing.engine import Evidence, Floats, OneWord, Transcript
from host.hearing.whisper.engine import WhisperEngine
from host.hearing.whisper.letters import LetterModel, LetterWeights


class Memory:
    """A cache, kept in the file if one is given. Delete that after a change to the engine or the speech detector."""

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self._known: dict[Any, Any] = pickle.loads(file.read_bytes()) if file and file.exists() else {}

    def recall(self, key: object, work: Callable[[], Any]) -> Any:
        if key not in self._known:
            self._known[key] = work()
        return self._known[key]

    def utterances(self, audio: Audio, closing: float) -> list[Utterance]:
        return list(self.recall((_fingerprint(audio), closing), lambda: utterances_in(audio, closing)))

    def save(self) -> None:
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(pickle.dumps(self._known))


class RememberingEngine:
    def __init__(self, engine: WhisperEngine, memory: Memory, letter_weights: Path) -> None:
        self._engine, self._memory = engine, memory
        self._letters = LetterModel(engine.whisper, LetterWeights(letter_weights))
        self._model = _digest(letter_weights.read_bytes())
        self._latest: _Remembered | None = None

    def listen(self, audio: Audio, thorough: bool = False) -> Evidence:
        sound = (_fingerprint(audio), thorough)
        if not self._latest or self._latest.sound != sound:
            self._latest = _Remembered(self._memory, sound, self._model, partial(self._listen, audio))
        return self._latest

    def _listen(self, audio: Audio, thorough: bool) -> Evidence:
        self._engine.letters = self._letters
        return self._engine.listen(audio, thorough)


class _Remembered:
    def __init__(self, memory: Memory, sound: tuple[str, bool], model: str, listen: Callable[[bool], Evidence]) -> None:
        self.sound, self._memory, self._model, self._listen = sound, memory, model, listen

    @cached_property
    def _real(self) -> Evidence:
        return self._listen(self.sound[1])

    @property
    def one_word(self) -> OneWord | None:
        word: OneWord | None = self._memory.recall((self.sound, self._model), lambda: self._real.one_word)
        return word

    @property
    def transcripts(self) -> list[Transcript]:
        return list(self._memory.recall((self.sound, "transcripts"), lambda: self._real.transcripts))

    def transcripts_after(self, context: str) -> list[Transcript]:
        return list(
            self._memory.recall((self.sound[0], "after", context), lambda: self._real.transcripts_after(context))
        )

    def scores(self, texts: Sequence[str]) -> list[float]:
        known: dict[str, float] = self._memory.recall((self.sound, "scores"), dict)
        if fresh := [text for text in texts if text not in known]:
            known.update(zip(fresh, self._real.scores(fresh), strict=True))
        return [known[text] for text in texts]

    def expectations(self, texts: Sequence[str]) -> list[float]:
        return list(self._memory.recall(("expectations", *texts), lambda: self._real.expectations(texts)))

    @cached_property
    def as_spelled(self) -> Evidence:
        return _Remembered(self._memory, (self.sound[0], False), self._model, self._listen)

    def letters_after(self, text: str) -> Floats:
        scores: Floats = self._memory.recall((self.sound, "letters", text), lambda: self._real.letters_after(text))
        return scores

    def word_after(self, text: str) -> OneWord | None:
        word: OneWord | None = self._memory.recall((self.sound, self._model, text), lambda: self._real.word_after(text))
        return word


def _fingerprint(audio: Audio) -> str:
    """Return a digest that is not upset by the last bits, in which one computer's arithmetic differs from another's."""
    return f"{len(audio)} {_digest((audio[::97] * 1e4).round().astype(int).tobytes())}"


def _digest(data: bytes) -> str:
    return hashlib.sha1(data).hexdigest()
