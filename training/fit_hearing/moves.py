"""Fits the interpreter: which letter, then the first hearing, then the transcripts for what that leaves open."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

import msgspec
import numpy as np

from corpus.cases import HANGMAN, MOVE, TALK, Case, samples
from corpus.mixer import NOISE_BELOW_DB, Mixer
from corpus.progress import counted
from corpus.recordings import Clip
from corpus.remembering import Memory
from host.app.pauses import closing_silence
from host.audio.files import RATE, Audio
from host.hearing import interpreter, prior
from host.hearing.candidates import Candidate, at_first_hearing, from_transcripts
from host.hearing.engine import Engine, OneWord
from host.hearing.loudness import faintness, speech_seconds
from host.hearing.weights import Weights
from host.requests import Intent
from training.fit_hearing.regression import Choice, Option, fit

_AT_A_TABLE = {
    **{"letter": 40, "nato": 3, "letter-word": 3, "letter-line": 4, "yesno": 8},
    **{"amount": 10, "amount-letter": 4, "joined": 4, "move": 8},
    **{"talk": 6, "remark": 12, "phrase": 3, "child-phrase": 2, "conversation": 3, "household": 1, "background": 3},
}
"""How much of what is heard at a table is of each sort, in per cent or so."""
_MOST_SENTENCES = 50
_MOST_SECONDS = 4.0


class Heard(NamedTuple):
    group: str
    audio: Audio
    engine: Engine
    case: Case


def gather(clips: list[Clip], engine_for: Callable[[str], Engine], mixer: Mixer, memory: Memory) -> list[Heard]:
    """Each sample is heard at a table or in a kitchen, letters in both, and now and then close."""
    heard, counts = [], Counter[str]()
    for sample in counted(samples(clips), "sounds mixed"):
        rng = random.Random(sample.name)
        counts[sample.group] += 1
        if sample.group.endswith("phrase") and counts[sample.group] > _MOST_SENTENCES:
            continue
        if sample.group not in _AT_A_TABLE or (sample.group == "joined" and rng.random() < 0.45):
            continue
        places = [*NOISE_BELOW_DB] if sample.group in ("letter", "yesno") else rng.sample([*NOISE_BELOW_DB], 1)
        for place in ["close", *places[1:]] if rng.random() < 0.15 else places:
            sound = mixer.mix(sample.audio, place, sample.name + place)
            closing = max(closing_silence(case.moment) for case in sample.cases)
            for utterance in memory.utterances(sound, closing):
                overlap = min(utterance.end, 1 + len(sample.audio) / RATE) - max(utterance.start, 1)
                whole = sample.group in TALK or overlap > 0.4 * len(sample.audio) / RATE
                if overlap < 0 and rng.random() < 0.25:
                    case = Case(rng.choice([HANGMAN, MOVE]), None)
                    heard.append(Heard("background", utterance.audio, engine_for(sample.speaker), case))
                elif overlap > 0 and whole and utterance.end - utterance.start < _MOST_SECONDS:
                    heard += [Heard(sample.group, utterance.audio, engine_for(sample.speaker), c) for c in sample.cases]
    totals = defaultdict[str, float](float)
    for each in heard:
        totals[each.group] += each.case.weight
    return [h._replace(case=h.case._replace(weight=_importance(h, totals))) for h in heard]


def fit_interpreter(heard: list[Heard], weights: Weights) -> Weights:
    words = [each.engine.listen(each.audio).one_word for each in counted(heard, "first hearings")]
    first = [
        (each, at_first_hearing(word, faintness(each.audio), each.case.moment))
        for each, word in zip(heard, words, strict=True)
        if word
    ]
    weights = msgspec.structs.replace(weights, letters=fit(list(_which_letter(first))))
    weights = msgspec.structs.replace(weights, first_hearing=fit([_which_move(*pair, weights) for pair in first]))
    rest = [
        (each, _from_transcripts(each, word))
        for each, word in counted(zip(heard, words, strict=True), "transcribed")
        if not (word and interpreter.settled_at_first_hearing(word, faintness(each.audio), each.case.moment, weights))
    ]
    letters = fit(list(_which_letter(first + rest)))
    weights = msgspec.structs.replace(weights, letters=letters)
    return msgspec.structs.replace(weights, transcripts=fit([_which_move(*pair, weights) for pair in rest]))


def _from_transcripts(heard: Heard, word: OneWord | None) -> list[Candidate]:
    audio = heard.audio
    return from_transcripts(
        heard.engine.listen(audio), word, faintness(audio), speech_seconds(audio), heard.case.moment
    )


def _importance(heard: Heard, totals: dict[str, float]) -> float:
    case = heard.case
    rate = math.exp(prior.log_rate(None, case.moment)) if case.meant is None else 1
    return case.weight * rate * _AT_A_TABLE[heard.group] / totals[heard.group]


def _which_letter(pairs: list[tuple[Heard, list[Candidate]]]) -> Iterator[Choice]:
    for heard, candidates in pairs:
        moment, meant, importance = heard.case
        for candidate in candidates:
            if (
                meant
                and candidate.intent
                and candidate.letters
                and replace(candidate.intent, letter=meant.letter) == meant
            ):
                rates = prior.letter_rates(meant, moment)
                options = [
                    Option(
                        {name: values[index] for name, values in candidate.letters.items()},
                        math.log(rates[letter]),
                        0 if letter == meant.letter else -math.inf,
                    )
                    for index, letter in enumerate(ascii_uppercase)
                ]
                yield from [Choice(options, importance)] * bool(meant.letter)


def _which_move(heard: Heard, candidates: list[Candidate], weights: Weights) -> Choice:
    """Where the move is not among the candidates, the next best is the same with another amount, and then talk."""
    moment, meant, importance = heard.case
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
