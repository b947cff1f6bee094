"""Fits the judge, and sets its bars so that few wrong answers get through."""

import math
import random
from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec
import numpy as np

from corpus.attempts import attempts_in, moment_with
from corpus.mixer import NOISE_BELOW_DB
from host.app.pauses import SOLUTION_SILENCE
from host.audio.files import RATE
from host.hearing import judge
from host.hearing.weights import Weights, weighed
from training.fit_hearing.material import SHARES, Material
from training.fit_hearing.regression import Choice, Option, fit

_MOST_OF_A_GROUP = 100
_IMPORTANCE = {"right": 1.0, "a letter off": 0.5, "a word off": 1.5, "near miss": 2.5, "not spelled": 0.05}
_MOST_ACCEPTED = {"a letter off": 0.08, "a word off": 0.01}
"""Well within the targets, since other people will differ."""
_MOST_ACCEPTED_AT_A_SECOND_TRY = 0.04  # of the wrong answers that a first try refused


class Judged(NamedTuple):
    group: str
    name: str
    sort: str
    said: dict[str, float]
    spelled: dict[str, float] | None

    @property
    def is_spelled(self) -> bool:
        return self.group.startswith("spelled")


def gather(material: Material) -> list[Judged]:
    """Return each attempt's features at a table or in a kitchen, and for one in three in both."""
    judged, mixer, memory, engine = [], material.mixer, material.memory, material.engine_for()
    clips = [clip for clip in material.clips if clip.part == "fit"]  # the adapter has learnt the others' letters
    for attempt in list(attempts_in(clips, _MOST_OF_A_GROUP, "fit"))[material.share :: SHARES]:
        # The judge may be asked with any number of letters on the board.
        rng = random.Random(attempt.name)
        called = "".join(rng.sample("RSTLNEAOIHDCM", rng.choice([0, 0, 5, 9])))
        for place in rng.sample([*NOISE_BELOW_DB], rng.choice([1, 1, 2])):
            utterances = memory.utterances(mixer.mix(attempt.audio, place, attempt.name + place), SOLUTION_SILENCE)
            for audio in sorted((utterance.audio for utterance in utterances), key=len)[-1:]:
                evidence, by_letter = engine.listen(audio, thorough=True), attempt.is_spelled or rng.random() < 0.2
                for sort, answer in attempt.answers.items():
                    # Nobody gets wrong a letter that is on the board.
                    moment = moment_with(answer, "".join(c for c in called if answer.count(c) == attempt.said.count(c)))
                    said = {} if attempt.is_spelled else judge.as_said(evidence, answer, moment)
                    spelled = judge.as_spelled(evidence, len(audio) / RATE, answer, moment) if by_letter else None
                    judged.append(Judged(attempt.group, attempt.name, sort, said, spelled))
    return judged


def fit_judge(judged: list[Judged], weights: Weights) -> Weights:
    said = _barred([(each.sort, each.said) for each in judged if each.said])
    # Words that were said, and not spelled, must not get through that way either.
    spelled = _barred(
        [(each.sort, each.spelled) for each in judged if each.spelled and each.is_spelled],
        [each.spelled for each in judged if each.spelled and not each.is_spelled and each.sort != "right"],
    )
    tries = defaultdict[tuple[str, str, str], list[float]](list)
    for each in judged:
        ways = (each.said, said), (each.spelled, spelled)
        tries[each.group, each.sort, each.name].append(
            max((weighed(own, by) for own, by in ways if own), default=-math.inf)
        )
    refused = [sum(odds) / 2 for key, odds in tries.items() if key[1] != "right" and len(odds) == 2 > 0 > max(odds)]
    second_try = -float(np.quantile(refused, 1 - _MOST_ACCEPTED_AT_A_SECOND_TRY, method="higher"))
    counts, accepted = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for (group, sort, _), each_try in tries.items():
        counts[group, sort] += len(each_try)
        accepted[group, sort] += sum(odds >= 0 for odds in each_try)
    for key, count in sorted(counts.items()):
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
