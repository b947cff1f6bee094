"""How far the move that was heard is from the words that the recognizer wrote by itself."""

from host.requests import Intent, Kind, Role
from host.understanding import phonetics
from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.readings import Hearing

_TOO_BENT = 0.8


def bent(hearing: Hearing, intent: Intent, moment: Moment) -> float:
    """From 0, if the words are such a request, to 1, if they have none of its sounds."""
    if not hearing.transcripts:
        return 0.0
    written = hearing.transcripts[0]
    if intent.kind in {each.kind for each in parse(written, moment, spoken=True)}:
        return 0.0
    said = hearing.caption if hearing.caption != written else intent.line
    return min(phonetics.distance(said, written) / max(phonetics.length(said), 1), 1.0)


def is_too_bent(hearing: Hearing, moment: Moment) -> bool:
    return _best_bent(hearing, moment) >= _TOO_BENT


def is_cut_from_a_sentence(hearing: Hearing, moment: Moment) -> bool:
    """As 5000 is from "come on, five thousand". The words around it say whether it is a move."""
    if not _best_bent(hearing, moment):
        return False
    move, whole = (
        " ".join(phonetics.spoken_words(t.replace(",", ""))) for t in (hearing.caption, hearing.transcripts[0])
    )
    return move != whole and f" {move} " in f" {whole} "


def is_disputed(hearing: Hearing, moment: Moment) -> bool:
    return is_too_bent(hearing, moment) or is_cut_from_a_sentence(hearing, moment)


def _best_bent(hearing: Hearing, moment: Moment) -> float:
    """Of a lone letter, a yes or a no, the letter model is the better judge."""
    intent = hearing.readings[0].intent
    is_one_word = intent.kind.role is Role.ANSWER or (intent.kind is Kind.LETTER and " " not in hearing.caption)
    return 0.0 if is_one_word or intent.text else bent(hearing, intent, moment)
