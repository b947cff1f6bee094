"""Weighs the classifier's requests by the moment, for a line that fits no template."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from host.requests import Intent, Role
from host.understanding import classifier
from host.understanding.classifier import CHATTER, GUESS, OTHER
from host.understanding.filling import filled
from host.understanding.readings import Reading
from host.understanding.slots import Line

# How much likelier than in the examples each sort of line is, at a given moment.
_AWAITED, _ASKED_FOR = 3.0, 8.0
_OUT_OF_PLACE = 0.3
_NEGLIGIBLE = 0.002  # of all the odds: not worth looking for its values


class Paraphrase(NamedTuple):
    """The chance of each meaning. What they leave over is a request that the host cannot make out."""

    readings: tuple[Reading, ...] = ()
    """Best first."""
    talk: float = 0.0
    guess: float = 0.0
    """The chance that the words are a solution, while one is owed."""

    @property
    def lead(self) -> float:
        return self.readings[0].probability if self.readings else 0.0


def read_paraphrase(
    line: Line, meant: Callable[[str], Intent] = Intent.labelled, likelihood: Callable[[Intent], float] = bool
) -> Paraphrase:
    """Weigh a line's meanings, given what each label means now and how likely it is. At 0, such words are talk."""
    moment = line.moment
    words = classifier.masked(line)
    if moment.expecting != "solution" and not any(map(classifier.knows, words)):
        return Paraphrase(talk=float(line.spoken))  # a noise, or a slip of the fingers
    odds = classifier.odds(words, classifier.weights())
    least = sum(odds.values()) * _NEGLIGIBLE
    talk, guess, unclear = odds.pop(CHATTER), odds.pop(GUESS), odds.pop(OTHER)
    if moment.expecting == "solution":
        guess *= _AWAITED
    else:
        talk, guess = talk + guess * _OUT_OF_PLACE, 0.0
    meanings: dict[Intent, float] = defaultdict(float)
    understood, awaited = moment.understood, moment.awaited
    for label, each in odds.items():
        if each < least:
            continue
        request, _, text = label.partition("/")
        intent = filled(replace(meant(request), text=text) if text else meant(request), line)
        if intent is None:
            unclear += each * _OUT_OF_PLACE
        elif intent.kind not in understood or not (weight := likelihood(intent)):
            talk += each * _OUT_OF_PLACE
        elif intent.kind in awaited:
            meanings[intent] += each * weight * (_ASKED_FOR if intent.kind.role is Role.ANSWER else _AWAITED)
        elif intent.kind.role is Role.ANSWER:
            talk += each
        else:
            meanings[intent] += each * weight
    total = talk + guess + unclear + sum(meanings.values())
    readings = (Reading(intent, each / total) for intent, each in meanings.items())
    return Paraphrase(tuple(sorted(readings, key=lambda reading: -reading.probability)), talk / total, guess / total)
