"""Fits the chance that the host is being spoken to."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from corpus.cases import HANGMAN, MOVE, SOLUTION, Case
from corpus.mixer import trimmed
from corpus.talk import conversations
from host.app.pauses import SOLUTION_SILENCE
from host.app.trial import table_at
from host.dialogue import listening
from host.dialogue.stage import GameStage
from host.hearing.recognizer import Recognizer
from host.requests import Intent, Kind
from host.rules.puzzle import letters_in
from host.understanding.attention import Clues, Weights
from host.understanding.readings import Hearing, Understanding, Wording
from host.understanding.tokens import words_of
from training.fit_hearing.material import PLAYERS, SHARES, Material, Utterance
from training.fit_hearing.timings import contexts

_REMARKS_TO_A_MOVE = 5
_TO_THE_HOST = {
    **{"letter": 20, "nato": 2, "letter-line": 12, "joined sentence": 4, "letter-word": 9},
    **{"amount-letter": 5, "amount": 10, "move": 15, "request": 20, "solution": 25, "undeclared": 3},
}
_TO_THE_TABLE = {
    **{"talk line": 33, "talk": 22, "phrase": 8, "child-phrase": 4, "conversation": 8},
    **{"remark": 22, "near-call": 3},
}
"""How much of each is of each sort, in per cent. Solutions are extra, since the table hushes while one is owed."""
_LIKE_A_MOVE = 0.001
"""The share of talk that is taken to be a move word for word, as when a neighbour urges a letter."""
_LIKE_A_LETTER = {
    **{"A": "eh hey a", "C": "see", "E": "he we me", "I": "i hi aye", "K": "okay ok kay", "M": "mm um hmm"},
    **{"N": "and then in", "O": "oh", "R": "are ah or", "U": "you ooh", "Y": "why"},
}
_TIMINGS_EACH = 40


class Example(NamedTuple):
    group: str
    name: str
    stage: GameStage
    hearing: Hearing
    case: Case


def gather(material: Material) -> list[Example]:
    answers = sorted({clip.text.upper() for clip in material.clips if clip.kind == "solution"})
    examples = []
    for group, name, audio, engine, case in (*material.utterances(), *_solutions(material)):
        if group in _TO_THE_HOST | _TO_THE_TABLE:
            rng, moment = random.Random(name), case.moment
            answer = case.meant.text if case.meant and case.meant.kind is Kind.SOLVE else None
            if answer or group in _TO_THE_TABLE:  # so that some words fit the board
                answer = answer or rng.choice(answers)
                letters = sorted(set(letters_in(answer)))
                moment = SOLUTION if group in _TO_THE_TABLE and rng.random() < 0.08 else moment
                moment = replace(moment, called="".join(rng.sample(letters, rng.randint(1, len(letters) * 2 // 3))))
            stage = table_at(replace(moment, players=PLAYERS), answer)
            examples.append(Example(group, name, stage, Recognizer(engine).hear(audio, stage.moment), case))
    return examples


def fit_attention(examples: list[Example], talk: Path) -> Weights:
    rng, timings, sizes = random.Random(0), contexts(), Counter(example.group for example in examples)
    remarks, rows = _remarks(talk), []
    for example in examples:
        group = example.group
        shares: list[tuple[bool, float]] = [(True, _TO_THE_HOST.get(group, 0))]
        shares.append((False, _TO_THE_TABLE.get(group, 0) * _REMARKS_TO_A_MOVE))
        if group not in ("request", "solution", "undeclared"):
            shares.append((False, _TO_THE_HOST.get(group, 0) * _REMARKS_TO_A_MOVE * _LIKE_A_MOVE))
        rows += [
            (clues.features(context, remarks), for_host, share / sizes[group] / _TIMINGS_EACH)
            for clues in _clues(example)
            for for_host, share in shares
            for context in rng.sample(timings[for_host], _TIMINGS_EACH * bool(share))
        ]
    features, labels, importance = zip(*rows, strict=True)
    vectorizer, model = DictVectorizer(), LogisticRegression(C=30, fit_intercept=False, max_iter=1000)
    model.fit(vectorizer.fit_transform(features), labels, sample_weight=importance)
    return Weights(dict(zip(vectorizer.feature_names_, model.coef_[0].round(3).tolist(), strict=True)), remarks)


def _remarks(talk: Path) -> dict[str, float]:
    """Return how often real talk holds each letter that is also a remark, on a log scale up to 1."""
    lines = Counter(" ".join(words_of(line)) for part, said in conversations(talk) if part != "test" for line in said)
    counts = {letter: sum(lines[way] for way in ways.split()) for letter, ways in _LIKE_A_LETTER.items()}
    return {letter: round(math.log1p(count) / math.log1p(max(counts.values())), 2) for letter, count in counts.items()}


def _solutions(material: Material) -> Iterator[Utterance]:
    """Yield each answer, as it is said when it is owed and when it has not been declared."""
    for clip in [clip for clip in material.clips if clip.kind == "solution"][material.share :: SHARES]:
        found = material.memory.utterances(
            material.mixer.mix(trimmed(clip.audio), "table", clip.path), SOLUTION_SILENCE
        )
        for audio in sorted((each.audio for each in found), key=len)[-1:]:
            meant = Intent(Kind.SOLVE, text=clip.text.upper())
            for group, moment in (("solution", SOLUTION), ("undeclared", HANGMAN), ("undeclared", MOVE)):
                yield Utterance(group, clip.path, audio, material.engine_for(), Case(moment, meant))


def _clues(example: Example) -> Iterator[Clues]:
    """Yield those of each reading that the weights decide, but not of a move that was taken for something else."""
    for meaning, clues in listening.candidates(example.stage, example.hearing):
        if listening.is_weighed(example.stage, meaning) and clues.own and _counts(example, meaning):
            yield clues


def _counts(example: Example, meaning: Understanding) -> bool:
    best, meant, is_plain = meaning.best, example.case.meant, meaning.wording is Wording.PLAIN
    if example.group in _TO_THE_TABLE:
        return True
    if example.group == "request":
        return not is_plain or meaning.heard > 0.5
    if not is_plain and meant and meant.kind is not Kind.SOLVE:
        return example.hearing.talk > 0.5  # the plain reading has failed
    return bool(best and meant and best.kind is meant.kind)
