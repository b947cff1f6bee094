"""Vosk as an engine. A grammar forces any speech onto itself, so every text is scored beside the free transcript.

Its English accuracy is unmeasured, so it is put on Whisper's scale by cautious rules, and not by fitting.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Protocol

import numpy as np

from host.audio.files import Audio
from host.errors import UserError
from host.hearing.engine import OTHER, Floats, OneWord, Transcript
from host.hearing.vosk.model import FIX, VoskModel
from host.storage import models
from host.storage.settings import Settings
from host.understanding import phonetics

_ORDINARY_SCORE = -2.5  # of Whisper's best transcript. Vosk's scores say only how far apart two texts are.
_MORE_LETTERS = 6  # a table says letters more often than Vosk expects, which writes D as "the"
_UNHEARD = -30.0  # hopeless, to the judge
_RHYME = 0.03  # one acoustic model gives every score, so its being sure of B says little against D
_RHYMES = ("BDPTVEGCZ", "AKJH", "FSX", "MNL", "IYR", "QU", "OL")
_ESSENTIAL = (*ascii_lowercase, "yes", "no", "hundred", "solve", "buy", "undo")
_MOST_WAYS = 4


class GrammarDecoder(Protocol):
    def knows(self, word: str) -> bool: ...

    def decode(self, audio: Audio, grammar: Sequence[str] | None = None) -> list[Transcript]: ...


def load_vosk(settings: Settings) -> "VoskEngine":
    folder = Path(settings.vosk_model).expanduser() if settings.vosk_model else models.ensure("vosk")
    model = VoskModel(folder)
    if missing := [word for word in _ESSENTIAL if not model.knows(word)]:
        raise UserError(f'The Vosk model in {folder} is not English: it lacks the word "{missing[-1]}". {FIX}')
    if settings.listening == "name" and not all(map(model.knows, settings.host_name.lower().split())):
        raise UserError(f'The Vosk model does not know the name "{settings.host_name}". Choose another host_name.')
    return VoskEngine(model)


class VoskEngine:
    def __init__(self, model: GrammarDecoder) -> None:
        self._model = model

    def listen(self, audio: Audio, thorough: bool = False) -> "VoskEvidence":
        return VoskEvidence(self._model, audio)


class VoskEvidence:
    def __init__(self, model: GrammarDecoder, audio: Audio) -> None:
        self._model, self._audio = model, audio

    @cached_property
    def one_word(self) -> OneWord | None:
        heard = self._free[0].text
        if len(heard.split()) > 2:
            return None
        letters = np.exp(self.letters_after(""))
        other = 1e-3 if phonetics.named_letter(heard) else math.exp(_ORDINARY_SCORE) / letters.sum() / _MORE_LETTERS
        chances = dict(zip(ascii_uppercase, (letters / letters.sum() / (1 + other)).tolist(), strict=True))
        return OneWord(chances | {OTHER: other / (1 + other)})

    @property
    def transcripts(self) -> list[Transcript]:
        return self._free

    def transcripts_after(self, context: str) -> list[Transcript]:
        """Return the same transcripts, since Vosk takes no context."""
        return self.transcripts

    def scores(self, texts: Sequence[str]) -> list[float]:
        ways = [self._ways_to_say(text) for text in texts]
        heard = self._free[0].text.lower()
        grammar = list(dict.fromkeys([heard or "[unk]", *(way for each in ways for way in each)]))
        found = dict(reversed(self._model.decode(self._audio, grammar))) if texts else {}
        level = found.get(grammar[0], max(found.values(), default=0)) - _ORDINARY_SCORE
        return [min(max((found[w] - level for w in each if w in found), default=_UNHEARD), 0) for each in ways]

    def expectations(self, texts: Sequence[str]) -> list[float]:
        """Return zeros, since within a grammar Vosk favours no text."""
        return [0.0] * len(texts)

    @property
    def as_spelled(self) -> "VoskEvidence":
        return self

    def letters_after(self, text: str) -> Floats:
        """Return each letter's score after this text. What follows the letter is taken from the free transcript."""
        rest = self._free[0].text.split()[len(self._ways_to_say(text, known=False)[0].split()) + 1 :]
        chances = np.exp(self.scores([" ".join([text, letter, *rest]) for letter in ascii_uppercase]))
        rhymes = [
            [any(a in group and b in group for group in _RHYMES) for a in ascii_uppercase] for b in ascii_uppercase
        ]
        return np.asarray(np.log(chances + _RHYME * (np.array(rhymes) @ chances)), np.float32)

    def word_after(self, text: str) -> None:
        """Return None, since Vosk has no letter model for part of an utterance."""

    @cached_property
    def _free(self) -> list[Transcript]:
        found = self._model.decode(self._audio) or [Transcript("", 0.0)]
        return [Transcript(_as_written(text), score - found[0].score + _ORDINARY_SCORE) for text, score in found]

    def _ways_to_say(self, text: str, known: bool = True) -> list[str]:
        ways = map(" ".join, product(*(phonetics.said_aloud(w)[:_MOST_WAYS] for w in phonetics.spoken_words(text))))
        return [way for way in ways if not known or all(map(self._model.knows, way.split()))]


def _as_written(text: str) -> str:
    """Return a lone letter as a capital, since the parser takes a small "a" for a word."""
    return text.upper() if len(text) == 1 else text
