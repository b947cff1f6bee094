"""How long a silence ends an utterance, at each point in a game, and when it need not be waited out."""

from host.requests import Kind
from host.understanding.fitting import fills
from host.understanding.moment import Moment
from host.understanding.readings import Hearing
from host.understanding.tokens import words_of

ANSWER_SILENCE = 0.3
SOLUTION_SILENCE = 1.1
"""People stop to think in the middle of one."""
LIST_SILENCE = 0.8
MOVE_SILENCE = 0.6
"""People pause in "six hundred, T", in "um, T" and in "T, like tiger"."""

_CALLS = ("letter", "consonant", "vowel")
_LISTS = ("positions", "secret", "players")
_WHOLE_BY_THEMSELVES = (Kind.LOSING_WEDGE, Kind.FREE_SPIN)
_LIKELY, _SURE = 0.5, 0.8


def closing_silence(moment: Moment) -> float:
    """Return the seconds of silence that end an utterance now."""
    if moment.asking or moment.wants_word:
        return ANSWER_SILENCE
    if moment.expecting == "solution":
        return SOLUTION_SILENCE
    if moment.expecting in _LISTS:
        return LIST_SILENCE
    return MOVE_SILENCE if moment.expecting in ("move", *_CALLS) else ANSWER_SILENCE


def is_complete(hearing: Hearing, moment: Moment) -> bool:
    """Return True if words that were followed by a pause are a whole move."""
    if not hearing.readings or hearing.talk > _LIKELY or moment.expecting in (*_LISTS, "picks"):
        return False
    intent = hearing.readings[0].intent
    if intent.kind is Kind.SOLVE:
        # A right answer is ruled on at once, so its timing tells nothing.
        text = intent.text or ""
        gap = " " if any(len(word) > 1 for word in words_of(text)) else ""  # a spelled answer has no gaps
        return hearing.solved or bool(moment.board and fills(text, moment.board, moment.called, gap))
    if intent.kind in _WHOLE_BY_THEMSELVES:
        return moment.expecting == "move"
    if intent.kind is Kind.LETTER:  # one that is in doubt may yet be followed by its word
        return hearing.readings[0].probability > _SURE and not hearing.doubtful and moment.expecting in _CALLS
    return bool(intent.letter) and intent.kind in (Kind.AMOUNT, Kind.BUY) and moment.expecting == "move"
