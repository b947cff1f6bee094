"""From the likely transcripts of an utterance to the chance of each thing that it may mean."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

from host.hearing.grammar import plain_words
from host.hearing.search import Transcript, is_speech
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.parser import parse

# Whisper expects everyday talk, so what can be said to the host starts ahead of it by these log-odds.
_AWAITED = 3.0
_UNDERSTOOD = 1.5
_UNASKED_ANSWER = -1.5
_EACH_FURTHER_WORD = 0.5
_MOST_WORDS_COUNTED = 4
_ODD_AMOUNT = -2.5
_SECOND_READING = -2.5
"""Of a transcript such as "D as in boy", whose word is likelier to be right than its letter."""
_SHARPNESS = 1.0


@dataclass(frozen=True, slots=True)
class Meaning:
    intent: Intent
    probability: float
    transcript: Transcript
    """The likeliest that has this meaning."""


def meanings(transcripts: list[Transcript], moment: Moment) -> list[Meaning]:
    """Best first. What their probabilities leave of 1 is the chance of table talk."""
    weights, likeliest, rival = _weights(transcripts, moment)
    total = rival**_SHARPNESS + sum(weight**_SHARPNESS for weight in weights.values())
    found = [Meaning(likeliest[k][0], weight**_SHARPNESS / total, likeliest[k][1]) for k, weight in weights.items()]
    return sorted(found, key=lambda meaning: -meaning.probability)


def strongest_odds(transcripts: list[Transcript], moment: Moment) -> float:
    """The log-weight of the best meaning or of table talk, on the scale of a transcript's score."""
    weights, _, rival = _weights(transcripts, moment)
    return math.log(max([rival, *weights.values(), 1e-30]))


def _weights(
    transcripts: list[Transcript], moment: Moment
) -> tuple[dict[Intent, float], dict[Intent, tuple[Intent, Transcript]], float]:
    talk = defaultdict[tuple[str, ...], float](float)
    weights = defaultdict[Intent, float](float)
    likeliest: dict[Intent, tuple[Intent, Transcript]] = {}
    for transcript in transcripts:
        intents = parse(transcript.text, moment, True) if is_speech(transcript.text) else ()
        if not intents:
            talk[tuple(plain_words(transcript.text))] += math.exp(transcript.score)
        for rank, intent in enumerate(intents):
            # However its words are spelled, a solution is one meaning.
            key = replace(intent, text="") if intent.text else intent
            odds = transcript.score + _head_start(intent, transcript.text, moment) + _SECOND_READING * bool(rank)
            weights[key] += math.exp(odds)
            likeliest.setdefault(key, (intent, transcript))
    # Only the best rival counts: the rest are mostly misspellings of whatever was said.
    return weights, likeliest, max(talk.values(), default=0.0)


def _head_start(intent: Intent, text: str, moment: Moment) -> float:
    words = len(plain_words(text)) - len(plain_words(intent.text or ""))
    if not words:
        return 0.0
    if intent.kind in (Kind.YES, Kind.NO) and intent.kind not in moment.awaited:
        return _UNASKED_ANSWER
    odds = _AWAITED if intent.kind in moment.awaited else _UNDERSTOOD
    if intent.kind is Kind.AMOUNT and intent.amount and not moment.amounts and not _is_usual(intent.amount):
        odds += _ODD_AMOUNT
    return odds + _EACH_FURTHER_WORD * (min(words, _MOST_WORDS_COUNTED) - 1)


def _is_usual(amount: int) -> bool:
    return amount >= 100 and amount % (50 if amount <= 1000 else 500) == 0
