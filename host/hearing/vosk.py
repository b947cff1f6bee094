"""The light engine: Vosk with a grammar for the moment, checked against a free decoding.

Its English accuracy is unmeasured, so the probabilities here are cautious rules, not calibrated figures.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import Protocol

from host.audio.files import Audio
from host.errors import UserError
from host.hearing.vosk_model import FIX, Transcript, VoskModel
from host.language.decency import decent
from host.language.grammar import UNKNOWN, grammar
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.numbers import in_words
from host.language.parser import attempts, doubtful_letters, near_miss, parse
from host.language.phrases import nato_word
from host.language.readings import Hearing, Reading
from host.language.tokens import words_of
from host.storage import models
from host.storage.settings import Settings

_BOTH_AGREE = 0.97
_WORTH_A_QUESTION = 0.6
_FREE_TEXT = 0.65
_FORCED_CHATTER = 0.1
_A_RHYME = 0.05
_NEARLY_THE_SAME_WORDS = 0.85
_NEARLY_THE_SAME_WORD = 0.6
_A_TIE = 1.0  # log-likelihood

_CONFUSABLE = ("BDPTVEGCZ", "AKJH", "FSX", "MNL", "IYR", "QU", "OL")
_ESSENTIAL = (*ascii_lowercase, "yes", "no", "hundred", "solve", "buy", "undo")
_SAME_SOUND = (
    (r"\b[kg]n", "n"),
    (r"\bwr", "r"),
    (r"wh", "w"),
    (r"ph", "f"),
    (r"gh|(?<=m)b\b", ""),
    (r"c(?=[eiy])|z", "s"),
    (r"ck?|q", "k"),
    (r"(?<=\w)e\b| ", ""),
    (r"[aeiouy]+w?", "a"),
    (r"(.)\1+", r"\1"),
)


class Decoder(Protocol):
    def knows(self, word: str) -> bool: ...

    def decode(self, audio: Audio, grammar: Sequence[str] | None = None) -> list[Transcript]: ...


def load_vosk(settings: Settings) -> "VoskRecognizer":
    folder = Path(settings.vosk_model).expanduser() if settings.vosk_model else models.ensure("vosk")
    model = VoskModel(folder)
    if missing := [word for word in _ESSENTIAL if not model.knows(word)]:
        raise UserError(f'The Vosk model in {folder} is not English: it lacks the word "{missing[-1]}". {FIX}')
    if settings.listening == "name" and not all(map(model.knows, settings.host_name.lower().split())):
        raise UserError(f'The Vosk model does not know the name "{settings.host_name}". Choose another host_name.')
    return VoskRecognizer(model)


class VoskRecognizer:
    def __init__(self, model: Decoder) -> None:
        self._model = model
        self._grammar = lru_cache(64)(lambda moment: tuple(grammar(moment, model.knows)))

    def hear(self, audio: Audio, moment: Moment) -> Hearing:
        free = self._transcribe(audio)
        # Whose turn it is barely changes what can be said, and each new grammar has to be compiled.
        bound = self._model.decode(audio, self._grammar(replace(moment, turn=None)))
        forced = bound[0].text if bound else ""
        freely = parse(free, moment, spoken=True)
        chances = _weighed(_shares(bound, moment), freely, _sound_alike(forced, free))
        if not chances:
            return Hearing(caption=decent(free), garbled=near_miss(free, moment))
        best = max(chances, key=chances.__getitem__)
        if best.letter and not moment.wants_word and not _has_a_word_for(best.letter, f"{forced} {free}"):
            chances = _with_rhymes(chances, best, best.letter)
        ranked = sorted(chances.items(), key=lambda item: -item[1])
        chatter = chances[best] <= _FORCED_CHATTER
        alone = best.kind is Kind.LETTER and len(words_of(forced)) == 1 and len(forced) == 1
        return Hearing(
            tuple(Reading(intent, chance) for intent, chance in ranked),
            caption=decent(free if chatter or best in freely else forced),
            doubtful=alone and best.letter in doubtful_letters(moment),
            garbled=chatter and near_miss(free, moment),
        )

    def is_answer(self, audio: Audio, answer: str, moment: Moment) -> bool:
        """A grammar would force a near miss onto the answer, so the free decoding must find it unaided."""
        free = self._transcribe(audio)
        wanted = _spelled_out(answer)
        for attempt in attempts(free, moment):
            heard = _spelled_out(attempt)
            if heard.replace(" ", "") == wanted.replace(" ", ""):
                return True
            if _sound_of(heard) == _sound_of(wanted) and self._ties(audio, free, free.replace(attempt, wanted)):
                return True
        return False

    def learn(self, player: str, audio: Audio, letter: str) -> None:
        """Vosk has no way to adapt to a voice."""

    def _transcribe(self, audio: Audio) -> str:
        return next((transcript.text for transcript in self._model.decode(audio)), "")

    def _ties(self, audio: Audio, heard: str, wanted: str) -> bool:
        """Two spellings of one sound, such as KNIGHT and NIGHT, fit the audio equally well."""
        if not all(map(self._model.knows, wanted.split())):
            return False
        scores = dict(reversed(self._model.decode(audio, (heard, wanted))))
        return heard in scores and wanted in scores and abs(scores[heard] - scores[wanted]) <= _A_TIE


def _shares(transcripts: list[Transcript], moment: Moment) -> dict[Intent, float]:
    """Each meaning's share of the grammar's decodings, which include sequences that were never listed."""
    top = max((transcript.score for transcript in transcripts), default=0.0)
    weights = [math.exp(transcript.score - top) for transcript in transcripts]
    shares: dict[Intent, float] = defaultdict(float)
    for transcript, weight in zip(transcripts, weights, strict=True):
        intents = () if UNKNOWN in transcript.text else parse(transcript.text, moment, spoken=True)
        for intent in intents:
            if intent.text is None:  # free text cannot come from a grammar
                shares[intent] += weight / sum(weights) / len(intents)
    return shares


def _weighed(shares: dict[Intent, float], freely: tuple[Intent, ...], alike: bool) -> dict[Intent, float]:
    if shares and freely == (max(shares, key=shares.__getitem__),):
        return {intent: share * _BOTH_AGREE for intent, share in shares.items()}
    if not freely:
        trust = _WORTH_A_QUESTION if alike else _FORCED_CHATTER
        return {intent: share * trust for intent, share in shares.items()}
    # Only the free decoding can hold a solution, a name or a word that the grammar lacks.
    for_free = _FREE_TEXT if freely[0].text or not alike or not shares else _WORTH_A_QUESTION / 2
    chances = {
        intent: share * (_WORTH_A_QUESTION if for_free < _FREE_TEXT else 0.2) for intent, share in shares.items()
    }
    for intent in freely:
        chances[intent] = min(chances.get(intent, 0.0) + for_free / len(freely), _FREE_TEXT)
    return chances


def _sound_alike(forced: str, free: str) -> bool:
    """Whether the free decoding could be a mishearing of the move: it often gives "the" for D."""
    if len(forced) == 1 and len(free) <= 4:
        return True
    enough = _NEARLY_THE_SAME_WORDS if " " in forced else _NEARLY_THE_SAME_WORD
    return SequenceMatcher(None, forced, free).ratio() >= enough


def _has_a_word_for(letter: str, text: str) -> bool:
    nato = nato_word(letter).replace("-", " ")
    return bool(re.search(rf"\b{nato}\b|\b(as in|for) {letter.lower()}\w\w", text))


def _with_rhymes(chances: dict[Intent, float], best: Intent, letter: str) -> dict[Intent, float]:
    """Both decodings share one acoustic model, so their agreeing on B says little against D."""
    group = next((group for group in _CONFUSABLE if letter in group), "")
    if not group or chances[best] <= _FORCED_CHATTER:
        return chances
    scale = min(1.0, _WORTH_A_QUESTION / chances[best])
    capped = {intent: chance * scale for intent, chance in chances.items()}
    nearest = sorted(group.replace(letter, ""), key=lambda other: abs(group.index(other) - group.index(letter)))
    spare = min(_A_RHYME, (1 - sum(capped.values())) / 2, capped[best] / 2)
    for other in nearest[:2] if best.kind is not Kind.BUY else ():
        capped.setdefault(replace(best, letter=other), spare)
    return capped


def _spelled_out(text: str) -> str:
    return " ".join(in_words(int(word)) if word.isdecimal() else word for word in words_of(text))


def _sound_of(text: str) -> str:
    for spelling, sound in _SAME_SOUND:
        text = re.sub(spelling, sound, text)
    return text
