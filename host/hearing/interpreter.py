"""From any engine's evidence and the public facts to the chance of each thing that a player may have meant."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from host.hearing import prior
from host.hearing.candidates import Candidate, at_first_hearing, from_transcripts
from host.hearing.engine import Evidence, OneWord
from host.hearing.weights import Weights, weighed
from host.requests import Intent, Kind
from host.understanding.decency import decent
from host.understanding.moment import Moment
from host.understanding.parser import near_miss
from host.understanding.readings import Hearing, Reading

# Transcripts take five times as long as the first hearing, and are skipped when they could hardly change it.
_SURELY_ONE_WORD, _FAIRLY_SURE = 0.97, 0.9
_WORTH_A_CAPTION = 0.3
_NEGLIGIBLE = 0.001
_ANY_WORDS_WHEN_OWED = math.log(10)
_SECOND_READING = math.log(0.25)  # by rule, the word of "D as in boy" outweighs the letter. Few clips show that


class Meaning(NamedTuple):
    intent: Intent | None
    text: str
    offset: float
    """The log-odds that come from the prior, and from which letter it is."""


def interpret(evidence: Evidence, faintness: float, moment: Moment, weights: Weights, seconds: float = 0) -> Hearing:
    word = evidence.one_word if moment.expecting != "solution" else None
    hearing = settled_at_first_hearing(word, faintness, moment, weights) if word else None
    if hearing is None:
        candidates = from_transcripts(evidence, word, faintness, seconds, moment)
        text, score = evidence.transcripts[0]
        hearing = _hearing(candidates, weights.transcripts, weights, moment)
        hearing = replace(hearing, transcripts=(decent(text),) * bool(text), score=score)
    # One player's several words can pass for two voices, so only a single word is doubted.
    is_overlapped = bool(word and word.overlap > 0.5 and " " not in hearing.caption)
    is_a_letter = bool(hearing.caption) and hearing.readings[0].intent.kind is Kind.LETTER
    hearing = replace(
        hearing, doubtful=is_overlapped or (is_a_letter and prior.remark_rate(hearing.caption, moment) > 0)
    )
    if hearing.caption:
        return hearing
    text = evidence.transcripts[0].text
    return replace(hearing, caption=decent(text), garbled=near_miss(text, moment))


def settled_at_first_hearing(word: OneWord, faintness: float, moment: Moment, weights: Weights) -> Hearing | None:
    hearing = _hearing(at_first_hearing(word, faintness, moment), weights.first_hearing, weights, moment)
    is_sure = hearing.talk < 1 - _SURELY_ONE_WORD and hearing.readings[0].probability > _FAIRLY_SURE
    # A yes may be a "yeah", and the letter model takes "and" for N, "um" for M and "lapel" for "hotel".
    is_a_letter = len(hearing.caption) == 1 and hearing.caption not in "MN"
    return hearing if is_sure and (is_a_letter or hearing.readings[0].intent.kind is Kind.NO) else None


def meanings(candidate: Candidate, letter_weights: Mapping[str, float], moment: Moment) -> Iterator[Meaning]:
    """One, or one for each letter; and beside any that sounds just like a remark, that remark."""
    intent = candidate.intent
    if intent is None or "any words" in candidate.features:
        owed = intent is not None and intent.kind in moment.awaited
        yield Meaning(intent, candidate.text, prior.log_rate(None, moment) + _ANY_WORDS_WHEN_OWED * owed)
        return
    spread = [(intent, candidate.text, 0.0)]
    if candidate.letters:
        scores = sum(letter_weights.get(name, 0) * values for name, values in candidate.letters.items())
        pairs = zip(ascii_uppercase, (scores - np.logaddexp.reduce(scores)).tolist(), strict=True)
        spread = [(replace(intent, letter=letter), candidate.text or letter, share) for letter, share in pairs]
    rates = prior.letter_rates(intent, moment) if intent.letter else {}
    move_rate = prior.log_rate(intent, moment) + _SECOND_READING * candidate.features.get("second reading", 0)
    for each, text, share in spread:
        yield Meaning(each, text, share + move_rate + math.log(rates.get(each.letter or "", 1)))
        if intent.kind is Kind.LETTER and (rate := prior.remark_rate(text, moment)):
            yield Meaning(None, text, share + math.log(rate))


def _hearing(candidates: list[Candidate], own: Mapping[str, float], weights: Weights, moment: Moment) -> Hearing:
    scored = [
        (weighed(candidate.features, own) + meaning.offset, meaning, candidate)
        for candidate in candidates
        for meaning in meanings(candidate, weights.letters, moment)
    ]
    whole = float(np.logaddexp.reduce([score for score, _, _ in scored]))
    chances, texts = defaultdict[Intent, float](float), dict[Intent, str]()
    for score, (intent, text, _), candidate in sorted(scored, key=lambda entry: -entry[0]):
        if intent:
            intent = replace(intent, text=decent(intent.text)) if intent.text else intent
            chances[intent] += math.exp(score - whole)
            rewritten = candidate.letters and candidate.intent and intent.letter != candidate.intent.letter
            texts.setdefault(intent, intent.line if rewritten else text)
    ranked = sorted((Reading(*pair) for pair in chances.items() if pair[1] > _NEGLIGIBLE), key=lambda r: -r.probability)
    worth_showing = sum(chances.values()) > _WORTH_A_CAPTION and ranked
    return Hearing(tuple(ranked), decent(texts[ranked[0].intent]) if worth_showing else "")
