"""What a line that fits no template may mean: the classifier's requests, weighed by the moment."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from host.language import classifier
from host.language.classifier import CHATTER, GUESS, OTHER
from host.language.filling import filled
from host.language.intents import Intent, Kind, Role
from host.language.mentions import mentions_in
from host.language.moment import Moment
from host.language.readings import Reading
from host.language.slots import Line

# How much likelier than in the examples each sort of line is, at a given moment.
_AWAITED, _ASKED_FOR = 3.0, 8.0
_OUT_OF_PLACE = 0.3
_NEGLIGIBLE = 0.002  # of all the odds: not worth looking for its values

_INSTEAD = {
    Kind.PLAY_WHEEL: Kind.WHEEL,
    Kind.PLAY_HANGMAN: Kind.HANGMAN,
    Kind.CORRECT: Kind.LETTER,
    Kind.ADD: Kind.NAMES,
    Kind.NAMES: Kind.ADD,
    Kind.GIVE: Kind.GIVE_POINT,
    Kind.TAKE: Kind.TAKE_POINT,
    Kind.NEXT_LETTER: Kind.HINT,
}
"""What the same words ask for where the first is not understood."""
_WHEN_EXPECTING = {
    "over": {Kind.NEW_GAME: Kind.REMATCH, Kind.READY: Kind.REMATCH, Kind.END_GAME: Kind.SCORE},
    "resume": {Kind.NEW_GAME: Kind.NO},
    "players": {Kind.ADD: Kind.NAMES, Kind.COUNT: Kind.NUMBERS},
    "positions": {Kind.NO: Kind.NONE},
    "token": {Kind.USE_TOKEN: Kind.YES},
    "vowel": {Kind.BUY: Kind.LETTER},
    "buzz": {Kind.HINT: Kind.NEXT_LETTER, Kind.SOLVE: Kind.BUZZ},
}


class Loose(NamedTuple):
    """Chances. What they leave over is a request that the host cannot make out."""

    readings: tuple[Reading, ...] = ()
    """Best first."""
    talk: float = 0.0
    guess: float = 0.0
    """That the words are a solution, while one is owed."""


def read_loosely(text: str, moment: Moment, spoken: bool, likelihood: Callable[[Intent], float]) -> Loose:
    """`likelihood` is what the caller knows besides. At 0, words that read as that request are table talk."""
    line = Line.of(text, moment, spoken)
    mentions = mentions_in(line, classifier.weights().ordinary)
    words = classifier.masked(line, mentions)
    if moment.expecting != "solution" and not any(map(classifier.knows, words)):
        return Loose(talk=float(spoken))  # a noise, or a slip of the fingers
    odds = classifier.odds(words)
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
        intent = filled(_as_meant(Kind[label], moment), line, mentions)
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
    return Loose(tuple(sorted(readings, key=lambda reading: -reading.probability)), talk / total, guess / total)


def _as_meant(kind: Kind, moment: Moment) -> Kind:
    if kind in (Kind.READY, Kind.RESUME) and (moment.paused or not moment.game):
        return Kind.RESUME
    kind = Kind.READY if kind is Kind.RESUME else kind
    if not (moment.asking and kind in (Kind.YES, Kind.NO)):
        kind = _WHEN_EXPECTING.get(moment.expecting, {}).get(kind, kind)
    return kind if kind in moment.understood else _INSTEAD.get(kind, kind)
