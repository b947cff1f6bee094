"""Fits the interpreter: which letter was said, whether a sound is a lone letter, and then the transcripts."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

import msgspec
import numpy as np

from corpus.cases import Case
from host.hearing import interpreter, prior
from host.hearing.candidates import Candidate, from_one_word, from_transcripts, prompted_transcripts
from host.hearing.loudness import faintness
from host.hearing.weights import Weights
from host.requests import Intent
from training.fit_hearing.material import Material
from training.fit_hearing.regression import Choice, Option, fit

_AT_A_TABLE = {
    **{"letter": 25, "nato": 3, "letter-word": 8, "letter-line": 10, "joined sentence": 4, "yesno": 8},
    **{"amount": 8, "amount-letter": 4, "joined": 2, "move": 8, "request": 2},
    **{"talk": 16, "talk line": 10, "remark": 20, "phrase": 3, "child-phrase": 2, "conversation": 3},
    **{"near-call": 5, "household": 1, "background": 3},
}
"""How much of what is heard at a table is of each sort, in proportion."""
_SURELY_A_LETTER = 0.995


class Example(NamedTuple):
    group: str
    name: str
    case: Case
    as_one_word: list[Candidate]
    as_transcribed: list[Candidate]


def gather(material: Material) -> list[Example]:
    examples = []
    for group, name, audio, engine, case in material.utterances():
        if group in _AT_A_TABLE and (case.meant or group != "request"):
            evidence, faint = engine.listen(audio), faintness(audio)
            word = evidence.one_word
            first = from_one_word(evidence, word, case.moment) if word else []
            is_settled = word and word.letters.sum() > _SURELY_A_LETTER
            rest = (
                []
                if is_settled
                else from_transcripts(evidence, prompted_transcripts(evidence, case.moment), word, faint, case.moment)
            )
            examples.append(Example(group, name, case, first, rest))
    return examples


def fit_interpreter(examples: list[Example], weights: Weights) -> Weights:
    totals = defaultdict[str, float](float)
    for each in examples:
        totals[each.group] += each.case.weight
    examples = [each._replace(case=each.case._replace(weight=_importance(each, totals))) for each in examples]
    weights = msgspec.structs.replace(weights, letters=fit(list(_which_letter(examples))))
    # A letter in a sentence is not the letter model's to claim.
    first = [
        _which_meaning(
            each.case if each.group in ("letter", "yesno") else each.case._replace(meant=None), found, weights
        )
        for each in examples
        if len(found := each.as_one_word) > 1
    ]
    weights = msgspec.structs.replace(weights, one_word=fit(first))
    rest = [
        _which_meaning(each.case, each.as_transcribed, weights)
        for each in examples
        if each.as_transcribed and each.group != "letter" and _is_transcribed(each, weights)
    ]
    return msgspec.structs.replace(weights, transcripts=fit(rest))


def _is_transcribed(example: Example, weights: Weights) -> bool:
    if not example.as_one_word:
        return True
    (left, _), *_ = interpreter.chances(example.as_one_word, weights.one_word, weights, example.case.moment)
    return left >= interpreter.WORTH_TRANSCRIBING


def _importance(example: Example, totals: dict[str, float]) -> float:
    case = example.case
    rate = math.exp(prior.log_rate_of_any_words(None, case.moment)) if case.meant is None else 1
    return case.weight * rate * _AT_A_TABLE[example.group] / totals[example.group]


def _which_letter(examples: list[Example]) -> Iterator[Choice]:
    for example in examples:
        moment, meant, _ = example.case
        for intent, _, _, letters in example.as_one_word if example.group == "letter" else example.as_transcribed:
            if meant and meant.letter and intent and letters and replace(intent, letter=meant.letter) == meant:
                rates = prior.letter_rates(meant, moment)
                options = [
                    Option(
                        {name: values[index] for name, values in letters.items()},
                        math.log(rates[letter]),
                        0 if letter == meant.letter else -math.inf,
                    )
                    for index, letter in enumerate(ascii_uppercase)
                ]
                yield Choice(options, 1.0)
                break  # the rest have less likely words


def _which_meaning(case: Case, candidates: list[Candidate], weights: Weights) -> Choice:
    """Where the move is not among the candidates, the next best is the same with another amount, and then talk."""
    moment, meant, importance = case
    meanings = [list(interpreter.meanings(candidate, weights.letters, moment)) for candidate in candidates]
    moves = {meaning.intent for each in meanings for meaning in each if meaning.intent}
    nearly = {move for move in moves if meant and meant.amount and replace(move, amount=meant.amount) == meant}
    wanted: set[Intent | None] = {meant} if meant in moves else {*nearly} or {None}
    options = []
    for candidate, each in zip(candidates, meanings, strict=True):
        whole = np.logaddexp.reduce([meaning.offset for meaning in each])
        right = np.logaddexp.reduce([-np.inf, *(meaning.offset for meaning in each if meaning.intent in wanted)])
        options.append(Option(candidate.features, whole, right - whole))
    return Choice(options, importance)
