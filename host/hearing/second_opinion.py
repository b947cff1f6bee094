"""The adapter bends words into moves, and knows no names. So sentences are heard again, without it and with them."""

from dataclasses import replace

from host.hearing.engine import Evidence
from host.requests import Kind, Role
from host.understanding.decency import decent
from host.understanding.moment import Moment
from host.understanding.readings import Hearing
from host.understanding.tokens import words_of

_MOST_TRANSCRIPTS, _MOST_LAG = 3, 2.0
_LIKELY = 0.5
_CLEAR_SCORE = -1.5


def with_second_opinion(hearing: Hearing, evidence: Evidence, moment: Moment) -> Hearing:
    if not _needs_one(hearing):
        return hearing
    best, *others = evidence.transcripts_after(context(moment))[:_MOST_TRANSCRIPTS]
    is_a_move = hearing.talk < _LIKELY
    if not best.text and not is_a_move:  # hearing only a noise tells against a move, and says nothing of talk
        return hearing
    lesser = (decent(text) for text, score in others if text and score > best.score - _MOST_LAG)
    transcripts = tuple(dict.fromkeys([decent(best.text), *hearing.transcripts, *lesser]))
    caption = hearing.caption if is_a_move else transcripts[0]
    return replace(hearing, transcripts=transcripts, score=best.score, caption=caption)


def context(moment: Moment) -> str:
    """Public words only. Whisper would lean towards an answer that it had been shown."""
    company = f" with {', '.join(moment.players)}" if moment.players else ""
    return f"{moment.host_name}, it's Hangman{company}. Buy a vowel, spin, or solve the puzzle."


def _needs_one(hearing: Hearing) -> bool:
    """A lone letter, a yes or a no is better heard by the letter model, and should not wait."""
    if hearing.talk >= _LIKELY:
        return True
    intent, words = hearing.readings[0].intent, words_of(" ".join(hearing.transcripts).replace("-", " "))
    if intent.amount and intent.letter and hearing.score > _CLEAR_SCORE:  # too long to be bent out of talk unnoticed
        return False
    return intent.kind.role is not Role.ANSWER and (intent.kind is not Kind.LETTER or len(words) > 1)
