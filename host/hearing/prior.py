"""What a player is likely to say before any sound is heard, from public facts alone. Each figure is a relative rate."""

import math
from dataclasses import replace
from string import ascii_uppercase

from host.requests import Intent, Kind
from host.rules.puzzle import VOWELS
from host.understanding.moment import Moment
from host.understanding.parser import doubtful_letters
from host.understanding.phonetics import named_letter, sound_alike
from host.understanding.phrasebook import spellings
from host.understanding.wordings import DEFAULT_AMOUNTS

_PER_CENT_OF_ENGLISH = (
    *(8.2, 1.5, 2.8, 4.3, 12.7, 2.2, 2.0, 6.1, 7.0, 0.2, 0.8, 4.0, 2.4),
    *(6.7, 7.5, 1.9, 0.1, 6.0, 6.3, 9.1, 2.8, 1.0, 2.4, 0.2, 2.0, 0.1),
)
_ON_A_WHIM = 0.7  # per cent added to every letter: children do call Q
POPULARITY = {letter: share + _ON_A_WHIM for letter, share in zip(ascii_uppercase, _PER_CENT_OF_ENGLISH, strict=True)}

_FOUL = 0.06  # a few calls in a hundred, and each must still be heard for what it is
_UNAWAITED = 0.07
_SELDOM_SAID = frozenset({Kind.PASS, Kind.READY})
_CORRECTIONS = 0.2  # and "I see" is not "I said E"
_ODD_AMOUNT, _IMPOSSIBLE_AMOUNT = 0.1, 0.01
_EACH_NUMBER = 0.4
_BY_NAME = 24.0  # an engine does not expect the host's name, and talk seldom sounds like it
_TALK_WHILE_OWED = 0.35  # the table is waiting for one player
_WORDS_THAT_ARE_OWED = 10
_OPEN_MOMENTS = ("move", "letter", "opening")
_LIKE_A_REMARK = 0.35  # "oh", "why" or a player's name, against an average letter


def log_rate_of_any_words(intent: Intent | None, moment: Moment) -> float:
    """Return the log of the rate of table talk, which is None, or of the solution or names that its words could be."""
    rate = 1.0 if moment.expecting in _OPEN_MOMENTS and not moment.asking else _TALK_WHILE_OWED
    return math.log(rate * (_WORDS_THAT_ARE_OWED if intent and intent.kind in moment.awaited else 1))


def log_rate(intent: Intent, moment: Moment) -> float:
    """Return the log of a request's rate, which is zero for an awaited move. Its letter is counted apart."""
    rate = _EACH_NUMBER ** max(0, len(intent.numbers) - 1)
    if intent.kind not in moment.awaited or (intent.kind in _SELDOM_SAID and not moment.paused):
        rate *= _UNAWAITED
    elif intent.kind is Kind.CORRECT:
        rate *= _CORRECTIONS
    if moment.needs_host_name:
        rate *= _BY_NAME
    if intent.amount and intent.amount not in (moment.amounts or DEFAULT_AMOUNTS):
        rate *= _IMPOSSIBLE_AMOUNT if moment.amounts or intent.amount % 25 else _ODD_AMOUNT
    return math.log(rate)


def letter_rates(move: Intent, moment: Moment) -> dict[str, float]:
    """Return the rate of each letter in this move. They average 1."""
    rates = {
        letter: popularity * (_FOUL if moment.is_foul(Intent(move.kind, move.amount, letter)) else 1)
        for letter, popularity in POPULARITY.items()
    }
    return {letter: rate * len(rates) / sum(rates.values()) for letter, rate in rates.items()}


def remark_rate(word: str, moment: Moment) -> float:
    """Return how often this letter or word is said to the other players, and not to the host."""
    if " " in word:
        return 0.0
    letter = named_letter(word)
    if (letter or word[0].upper()) == moment.offered or (moment.expecting == "vowel" and letter in set(VOWELS)):
        return 0.0
    unasked = replace(moment, about_letter=False, wants_word=False)
    alike = letter in doubtful_letters(unasked) if letter else any(_is_called(word, name) for name in moment.players)
    return _LIKE_A_REMARK * alike


def _is_called(word: str, name: str) -> bool:
    """Return True if the word sounds like the name, or is the same NATO word, as "mic" and Mike are."""
    written, named = (spellings().get((each.lower(),)) for each in (word, name))
    return sound_alike(word, name) or (written is not None and written == named)
