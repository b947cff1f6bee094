"""Fits the judge, and sets its bars so that few wrong answers get through."""

import math
import random
from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec
import numpy as np

from benchmarks.attempts import attempts_in, moment_with
from benchmarks.mixer import NOISE_BELOW_DB, Mixer
from benchmarks.recordings import Clip
from benchmarks.remembering import Memory
from host.app.pauses import SOLUTION_SILENCE
from host.audio.files import RATE
from host.hearing import judge
from host.hearing.engine import Engine
from host.hearing.weights import Weights, weighed
from scripts.fit_hearing.regression import Choice, Option, fit

_MOST_OF_A_GROUP = 90
_IMPORTANCE = {"right": 1.0, "a letter off": 0.5, "a word off": 1.5, "familiar": 2.5, "not spelled": 0.05}
_MOST_ACCEPTED = {"a letter off": 0.08, "a word off": 0.01}
"""Well within the targets, since other people will differ."""
_MOST_ACCEPTED_AT_A_SECOND_TRY = 0.04  # of the wrong answers that a first try refused


class Judged(NamedTuple):
    clip: Clip
    sort: str
    said: dict[str, float]
    spelled: dict[str, float] | None


def gather(clips: list[Clip], engine: Engine, mixer: Mixer, memory: Memory) -> list[Judged]:
    judged = []
    for clip, answers in attempts_in(clips, _MOST_OF_A_GROUP):
        # The judge may be asked with any number of letters on the board.
        rng = random.Random(clip.path)
        called = "".join(rng.sample("RSTLNEAOIHDCM", rng.choice([0, 0, 5, 9])))
        for place in NOISE_BELOW_DB:
            utterances = memory.utterances(mixer.mix(clip.audio, place, clip.path + place), SOLUTION_SILENCE)
            for audio in sorted((utterance.audio for utterance in utterances), key=len)[-1:]:
                evidence = engine.listen(audio, thorough=True)
                for sort, answer in answers.items():
                    # Nobody gets wrong a letter that is on the board.
                    shown = "".join(c for c in called if answer.count(c) == clip.text.upper().count(c))
                    moment = moment_with(answer, shown * (sort != "familiar"))
                    spelled = judge.as_spelled(evidence, len(audio) / RATE, answer, moment)
                    judged.append(Judged(clip, sort, judge.as_said(evidence, answer, moment), spelled))
    return judged


def fit_judge(judged: list[Judged], weights: Weights) -> Weights:
    said = _barred([(each.sort, each.said) for each in judged if each.clip.kind != "spelled"])
    # Words that were said, and not spelled, must not get through that way either.
    spelled = _barred(
        [(each.sort, each.spelled) for each in judged if each.spelled and each.clip.kind == "spelled"],
        [each.spelled for each in judged if each.spelled and each.clip.kind != "spelled" and each.sort != "right"],
    )
    tries = defaultdict[tuple[Clip, str], list[float]](list)
    for each in judged:
        odds = max(weighed(each.said, said), weighed(each.spelled, spelled) if each.spelled else -math.inf)
        tries[each.clip, each.sort].append(odds)
    refused = [sum(odds) / 2 for (_, sort), odds in tries.items() if sort != "right" and len(odds) == 2 > 0 > max(odds)]
    second_try = -float(np.quantile(refused, 1 - _MOST_ACCEPTED_AT_A_SECOND_TRY))
    counts, accepted = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for (clip, sort), each_try in tries.items():
        counts[clip.kind, sort] += len(each_try)
        accepted[clip.kind, sort] += sum(odds >= 0 for odds in each_try)
    for key, count in counts.items():
        print(f"Accepted in the fit, {', '.join(key)}: {accepted[key] / count:.0%} of {count}")
    return msgspec.structs.replace(weights, said=said, spelled=spelled, second_try=round(second_try, 3))


def _barred(rows: list[tuple[str, dict[str, float]]], others: list[dict[str, float]] | None = None) -> dict[str, float]:
    weights = fit([_choice(*row) for row in rows] + [_choice("not spelled", features) for features in others or ()])
    bars = [
        np.quantile([weighed(features, weights) for each, features in rows if each == sort], 1 - most)
        for sort, most in _MOST_ACCEPTED.items()
    ]
    return weights | {"bias": round(weights["bias"] - float(max(bars)), 3)}


def _choice(sort: str, features: dict[str, float]) -> Choice:
    right, wrong = (0, -math.inf) if sort == "right" else (-math.inf, 0)
    return Choice([Option(features, 0, right), Option({}, 0, wrong)], _IMPORTANCE[sort])
