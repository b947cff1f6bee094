"""From the likely transcripts of an utterance to the chance of each thing that it may mean.

Whisper expects everyday talk, and is too sure of itself. The weights here correct for both. They are log-odds, fitted
by multinomial regression on real words and on the `tune` lines of benchmarks/spoken_lines.yaml, and then rounded.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from host.hearing.grammar import Grammar, plain_words
from host.hearing.letter_evidence import named_letter
from host.hearing.search import Transcript, is_speech
from host.hearing.sounds import distance, outline, pronunciations, rarity, said_aloud, spoken_words
from host.hearing.usual import WHEEL_AMOUNTS, is_round
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.parser import parse

# For a move
_SCORE = 0.5
_EACH_PHONEME, _MOST_PHONEMES = 0.34, 12  # a long match is no accident
_EACH_PHONEME_UNLIKE = -0.5  # the best transcript,
_MORE_WHEN_CLEAR = -0.115  # and more so for each unit by which that scores above an ordinary one
_USUAL_WORDING = 0.7
_RARITY, _MOST_RARITY = 0.16, 25  # Whisper's bias against "bankrupt" is not the table's
_NOT_AWAITED = -2.6
_AN_ANSWER_IS_OWED = 1.5
_AN_AMOUNT, _AN_ODD_AMOUNT, _ON_NO_WHEEL = -3.2, -2.6, -2.1
_EACH_NUMBER = -1.0
_SECOND_READING = -2.5  # of "D as in boy", whose word is likelier to be right than its letter
# For table talk, or a solution with no words around it
_TALK, _TALK_SCORE = -1.5, 0.25
_MADE_UP_WORD = -1.6
_NOISE = 1.2

_ORDINARY_SCORE, _MURKY_SCORE, _UNHEARD_SCORE = -2.5, -5.0, -12.0
_SELDOM_SAID = frozenset({Kind.PASS, Kind.READY})
_ONLY_A_FEW_ANSWERS = frozenset({"resume", "game", "token", "verdict"})


@dataclass(frozen=True, slots=True)
class Meaning:
    intent: Intent
    probability: float
    transcript: Transcript
    """The likeliest that has this meaning."""


def meanings(transcripts: list[Transcript], moment: Moment, letter_apart: bool) -> list[Meaning]:
    """Best first. What their probabilities leave of 1 is the chance of table talk.

    With `letter_apart`, these are the meanings if it is not a letter by itself, so "you" and "oh" are talk.
    """
    distinct = _distinct(transcripts)
    best = next((transcript for transcript in distinct if is_speech(transcript.text)), Transcript("", _UNHEARD_SCORE))
    talk: list[Transcript] = []
    weights = defaultdict[Intent, list[float]](list)
    likeliest: dict[Intent, tuple[Intent, Transcript]] = {}
    for transcript in distinct:
        only_talk = not is_speech(transcript.text) or (letter_apart and named_letter(transcript.text))
        intents = () if only_talk else parse(transcript.text, moment, True)
        talk += [] if intents else [transcript]
        for rank, intent in enumerate(intents):
            key = replace(intent, text="?") if intent.text else intent  # however it is spelled, it is one meaning
            weights[key].append(math.exp(_move_odds(intent, transcript, best, moment) + _SECOND_READING * bool(rank)))
            likeliest.setdefault(key, (intent, transcript))
    totals = {key: max(each) if key.text else sum(each) for key, each in weights.items()}
    # Only the best of the talk counts: the rest are mostly misspellings of whatever was said.
    whole = sum(totals.values()) + math.exp(_talk_odds(talk[0] if talk else Transcript("", _UNHEARD_SCORE)))
    found = [Meaning(likeliest[key][0], total / whole, likeliest[key][1]) for key, total in totals.items()]
    return sorted(found, key=lambda meaning: -meaning.probability)


def _distinct(transcripts: list[Transcript]) -> list[Transcript]:
    """The best way to write each run of words, with the score of all its ways."""
    groups: dict[tuple[str, ...], Transcript] = {}
    for transcript in transcripts:
        words = tuple(plain_words(transcript.text))
        known = groups.setdefault(words, transcript)
        if known is not transcript:
            groups[words] = replace(known, score=float(np.logaddexp(known.score, transcript.score)))
    return sorted(groups.values(), key=lambda transcript: -transcript.score)


def _talk_odds(transcript: Transcript) -> float:
    odds = _TALK + _TALK_SCORE * transcript.score
    if not is_speech(transcript.text):
        return odds + _NOISE
    made_up = any(word.isalpha() and not pronunciations(word) for word in spoken_words(transcript.text))
    return odds + _MADE_UP_WORD * made_up


def _move_odds(intent: Intent, transcript: Transcript, best: Transcript, moment: Moment) -> float:
    text = transcript.text
    fixed_phonemes = (len(outline(text)) - len(outline(intent.text or ""))) / 3
    if intent.text and moment.expecting == "solution":
        fixed_phonemes += _MOST_PHONEMES / 2  # it is what the host is waiting for, whatever its words
    elif intent.text and fixed_phonemes <= 0:
        return _talk_odds(transcript) + _AN_ANSWER_IS_OWED
    clearness = max(best.score, _MURKY_SCORE) - _ORDINARY_SCORE
    odds = _SCORE * transcript.score + _EACH_PHONEME * min(fixed_phonemes, _MOST_PHONEMES)
    odds += (_EACH_PHONEME_UNLIKE + _MORE_WHEN_CLEAR * clearness) * distance(text, best.text)
    if Grammar(moment).is_usual(text):
        words = [word for written in spoken_words(text) for word in said_aloud(written)[0].split()]
        odds += _USUAL_WORDING + _RARITY * min(sum(map(rarity, words)), _MOST_RARITY)
    return odds + _prior_odds(intent, moment)


def _prior_odds(intent: Intent, moment: Moment) -> float:
    odds = _EACH_NUMBER * len(intent.numbers)
    if intent.kind not in moment.awaited or (intent.kind in _SELDOM_SAID and not moment.paused):
        odds += _NOT_AWAITED
    elif moment.expecting in _ONLY_A_FEW_ANSWERS or (moment.asking and intent.kind in (Kind.YES, Kind.NO)):
        odds += _AN_ANSWER_IS_OWED
    if intent.amount:
        odds += _AN_AMOUNT
        if intent.amount not in moment.amounts:
            odds += _AN_ODD_AMOUNT * (not is_round(intent.amount)) + _ON_NO_WHEEL * (intent.amount not in WHEEL_AMOUNTS)
    return odds
