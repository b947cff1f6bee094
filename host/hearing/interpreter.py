"""Turns any engine's evidence and the public facts into the chance of each thing that a player may have meant.

The letter model alone says how likely a lone letter is. The transcripts share out whatever chance is left.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from host.hearing import prior
from host.hearing.candidates import SURE, Candidate, from_one_word, from_transcripts, prompted_transcripts
from host.hearing.engine import Evidence
from host.hearing.weights import Weights, weighed
from host.requests import Intent, Kind
from host.understanding import attention, phonetics
from host.understanding.decency import decent
from host.understanding.moment import Moment
from host.understanding.parser import near_miss, parse
from host.understanding.readings import Hearing, Reading

WORTH_TRANSCRIBING = 0.1
"""Transcripts take five times as long as the letter model, so they are skipped when less chance than this is left."""

_WITH_A_WORD = re.compile(" (for|as in) ")  # the letter of "N for nose" is seldom written rightly, and need not be
_WORTH_A_CAPTION = 0.3
_NEGLIGIBLE = 0.001
_MOST_LAG = 2.0  # transcripts further behind the best are mostly cut short, and a bare "Wanda" reads as a greeting


class Meaning(NamedTuple):
    intent: Intent | None
    text: str
    offset: float
    """The log-odds that come from the prior, and from which letter it is."""


def interpret(evidence: Evidence, faintness: float, moment: Moment, weights: Weights) -> Hearing:
    word = evidence.one_word if moment.expecting != "solution" else None
    found, left, hearing = [], 1.0, Hearing()
    if word:
        (left, _), *found = chances(from_one_word(evidence, word, moment), weights.one_word, weights, moment)
    if left >= WORTH_TRANSCRIBING:
        prompted = prompted_transcripts(evidence, moment)
        candidates = from_transcripts(evidence, prompted, word, faintness, moment)
        found += [(left * chance, each) for chance, each in chances(candidates, weights.transcripts, weights, moment)]
        # Loose requests are read from the prompted transcript, unless that is only a noise.
        best = prompted[0] if prompted[0].text else evidence.transcripts[0]
        close = (each for each in prompted[1:3] if each.score > best.score - _MOST_LAG)
        written = dict.fromkeys(decent(text) for text, _ in (best, evidence.transcripts[0], *close) if text)
        hearing = Hearing(caption=decent(best.text), transcripts=(*written,) * bool(best.text), score=best.score)
    totals, texts = defaultdict[Intent, float](float), dict[Intent, str]()
    for chance, (intent, text, _) in sorted(found, key=lambda pair: -pair[0]):
        if intent:
            intent = replace(intent, text=decent(intent.text)) if intent.text else intent
            totals[intent] += chance
            texts.setdefault(intent, text)
    ranked = sorted((Reading(*pair) for pair in totals.items() if pair[1] > _NEGLIGIBLE), key=lambda r: -r.probability)
    if not ranked or (sum(totals.values()) <= _WORTH_A_CAPTION and left >= WORTH_TRANSCRIBING):
        return replace(hearing, readings=tuple(ranked), garbled=near_miss(hearing.caption, moment))
    caption = decent(texts[ranked[0].intent])
    # One player's several words can pass for two voices, so only a single word is doubted.
    is_overlapped = bool(word and word.overlap > 0.5 and " " not in caption)
    best_reading = ranked[0].intent
    is_doubtful = (
        is_overlapped
        or _may_be_a_remark(best_reading, caption, hearing.transcripts, evidence, moment)
        or _goes_against_its_word(best_reading, hearing.transcripts, moment)
    )
    return replace(hearing, readings=tuple(ranked), caption=caption, doubtful=is_doubtful)


def _may_be_a_remark(best: Intent, caption: str, written: tuple[str, ...], evidence: Evidence, moment: Moment) -> bool:
    """Return True if the move may only be how a remark sounds, as N is of "and", or "all right, E" of "all righty"."""
    if " " in caption:
        is_talk = not any(parse(text, moment, True) for text in written[:2])
        return best.kind.changes_game and is_talk and not _WITH_A_WORD.search(caption)
    if best.kind is Kind.LETTER and prior.remark_rate(caption, moment):
        return True
    if caption not in attention.weights().remarks and not (caption == "S" and moment.asking):  # "yes"
        return False
    if not written and evidence.one_word and evidence.one_word.letters.sum() < SURE:  # the adapter leans to letters
        written = (prompted_transcripts(evidence, moment)[0].text,)
    return not all(map(phonetics.named_letter, (evidence.transcripts[0].text, *written[:1])))


def _goes_against_its_word(best: Intent, transcripts: tuple[str, ...], moment: Moment) -> bool:
    """Return True for the E of "E for boy", if both transcripts have it so. The parser puts the word's B first."""
    parsed = [parse(text, moment, True) for text in transcripts[:2]]
    return bool(best.letter and parsed) and all(best in each[1:] and each[0].letter for each in parsed)


def chances(
    candidates: list[Candidate], own: Mapping[str, float], weights: Weights, moment: Moment
) -> list[tuple[float, Meaning]]:
    """Return each meaning of the candidates, in their order, with its share of the chance."""
    scored = [
        (weighed(candidate.features, own) + meaning.offset, meaning)
        for candidate in candidates
        for meaning in meanings(candidate, weights.letters, moment)
    ]
    whole = float(np.logaddexp.reduce([score for score, _ in scored]))
    return [(math.exp(score - whole), meaning) for score, meaning in scored]


def meanings(candidate: Candidate, letter_weights: Mapping[str, float], moment: Moment) -> Iterator[Meaning]:
    """Yield the candidate's meaning, or one for each letter. Any that sounds just like a remark is also that remark."""
    intent = candidate.intent
    if intent is None or "any words" in candidate.features:
        yield Meaning(intent, candidate.text, prior.log_rate_of_any_words(intent, moment))
        return
    spread = [(intent, candidate.text, 0.0)]
    if candidate.letters:
        scores = sum(letter_weights.get(name, 0) * values for name, values in candidate.letters.items())
        spread, written = [], re.fullmatch(rf"(.*)\b{intent.letter}\b(.*)", candidate.text)
        for letter, share in zip(ascii_uppercase, (scores - np.logaddexp.reduce(scores)).tolist(), strict=True):
            each = replace(intent, letter=letter)
            text = f"{written[1]}{letter}{written[2]}" if written else candidate.text * (each == intent)
            spread.append((each, text or each.line, share))
    rates, move_rate = prior.letter_rates(intent, moment) if intent.letter else {}, prior.log_rate(intent, moment)
    for each, text, share in spread:
        yield Meaning(each, text, share + move_rate + math.log(rates.get(each.letter or "", 1)))
        if intent.kind is Kind.LETTER and (rate := prior.remark_rate(candidate.text or text, moment)):
            yield Meaning(None, text, share + math.log(rate))
