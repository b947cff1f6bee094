"""The chance that an utterance is for the host: from what came before it, its sound and its words.

`python -m training.fit_hearing attention` fits the weights.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import msgspec
from rapidfuzz import fuzz

from host.bundled import bundled
from host.requests import Kind, Role
from host.understanding.phrasebook import phrasebook
from host.understanding.readings import Hearing, Understanding
from host.understanding.tokens import words_of

WEIGHTS_FILE = bundled("models") / "attention.json"
SURE = 0.9
"""A question is one that somebody surely asked for, if the chance of that was this high."""
BEYOND_DOUBT = 0.98

_MEMORIES = {"talk just now": 1.5, "talk for a while": 20.0}
"""Seconds in which a remark fades to about a third."""
_PROMPT_FADES = 8.0
_PAUSE = 1.5  # someone who wants the host waits for a gap in the talk
_LEAST_SILENCE, _LONGEST_SILENCE = 0.8, 20.0  # before the same thing is said again
_STAYS_CALLED = 6.0
_ALIKE, _FEWEST_WORDS = 80, 3
_MOST_LOG_ODDS = 6.0
_ASIDES = (Role.ENQUIRY, Role.PREFERENCE)

Features = Mapping[str, float]


class Weights(msgspec.Struct, frozen=True):
    features: dict[str, float]
    """The log-odds for one unit of each."""
    remarks: dict[str, float]
    """How common in real talk each letter that is also a remark is, from 0 to 1."""


class Clues(NamedTuple):
    """The signs, in one reading of an utterance, that the host was meant."""

    own: Features
    log_odds: float = 0.0
    """Those that need no fitted weight."""
    calls_a_letter: bool = False
    lone_letter: str = ""

    def features(self, context: Features, remarks: Mapping[str, float]) -> Features:
        """Return these with the context. Recent talk counts against a letter only as far as that is also a remark."""
        share = remarks.get(self.lone_letter, 0) if self.calls_a_letter else 1
        return {**self.own, **{name: value * (share if name in _MEMORIES else 1) for name, value in context.items()}}


class Timing(NamedTuple):
    """Seconds on any one clock."""

    start: float
    end: float
    prompted: float
    """When the host last finished speaking."""


@dataclass(frozen=True)
class Attention:
    """What the host remembers of the talk around it."""

    talk: tuple[float, ...] = (0.0,) * len(_MEMORIES)
    at: float = -math.inf
    """When the last utterance ended."""
    remarks: int = 0
    """How many it has let pass since it last spoke."""
    unanswered_words: str = ""
    unanswered: Understanding | None = None
    """The last utterance, if it got no reply and may have been a request."""
    digressed: bool = False
    """Its last reply was an aside, so a question from before that is no longer fresh."""
    called: bool = False
    """Its last reply was to its name alone, so the request is still to come."""

    def context(self, timing: Timing) -> dict[str, float]:
        fresh = math.exp(-max(0.0, timing.start - timing.prompted) / _PROMPT_FADES) * (not self.remarks)
        talk = dict(zip(_MEMORIES, map(math.log1p, self._faded(timing.start)), strict=True))
        return talk | {"just prompted": fresh}

    def is_paused_at(self, timing: Timing) -> bool:
        return timing.start - self.at >= _PAUSE

    def is_called_at(self, timing: Timing) -> bool:
        return self.called and timing.start - max(self.at, timing.prompted) < _STAYS_CALLED

    def is_insisted_on(self, timing: Timing, hearing: Hearing, meaning: Understanding) -> bool:
        """Return True straight after the host's name, or for the same request again after its silence."""
        if self.is_called_at(timing):
            return True
        if not self.remarks or not _LEAST_SILENCE <= timing.start - self.at <= _LONGEST_SILENCE:
            return False
        words = _sentence(hearing)
        same_request = _request(meaning) and self.unanswered and meaning.best == self.unanswered.best
        return bool(same_request or (words and fuzz.ratio(words, self.unanswered_words) >= _ALIKE))

    def after(self, timing: Timing, hearing: Hearing, meaning: Understanding, answered: bool) -> "Attention":
        if not meaning.is_speech:
            return self
        # "Um" and "ooh" open a move as often as a remark.
        said, lists = {*words_of(hearing.caption)}, phrasebook().lists
        is_an_opening = bool(said) and said <= lists["noises"] | lists["openings"]
        talk = tuple(each + (1 - meaning.for_host) * (not is_an_opening) for each in self._faded(timing.end))
        if answered:
            kind = meaning.best.kind if meaning.best else Kind.HELP
            is_an_aside = kind is Kind.WAIT or (kind.role in _ASIDES and kind is not Kind.REPEAT)
            return Attention(talk, timing.end, digressed=is_an_aside, called=meaning.is_only_the_name)
        return Attention(talk, timing.end, self.remarks + 1, _sentence(hearing), _request(meaning))

    def prompted(self) -> "Attention":
        return Attention(self.talk, self.at)

    def after_a_speech(self, timing: Timing) -> "Attention":
        """Return the attention after somebody has talked for too long to be making a move."""
        return Attention(tuple(each + 2 for each in self._faded(timing.end)), timing.end, self.remarks + 2)

    def _faded(self, now: float) -> list[float]:
        since = max(0.0, now - self.at)
        return [each * math.exp(-since / seconds) for each, seconds in zip(self.talk, _MEMORIES.values(), strict=True)]


def chance(clues: Clues, context: Features) -> float:
    fitted = weights()
    odds = sum(fitted.features.get(name, 0) * value for name, value in clues.features(context, fitted.remarks).items())
    return 1 / (1 + math.exp(-odds - clues.log_odds))


def log_odds(probability: float) -> float:
    """Return the log-odds, bounded so that no one source of evidence decides alone."""
    return max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, math.log((probability + 1e-9) / (1 - probability + 1e-9))))


@cache
def weights() -> Weights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


def _sentence(hearing: Hearing) -> str:
    words = words_of(hearing.caption)
    return " ".join(words) if len(words) >= _FEWEST_WORDS else ""


def _request(meaning: Understanding) -> Understanding | None:
    is_likely = meaning.best and meaning.best.kind.role is not Role.ANSWER and meaning.heard >= 0.25
    return meaning if is_likely else None
