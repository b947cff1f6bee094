"""Where the answer lives. Each source says how a puzzle is dealt, a letter found and a solution checked."""

from host.rules.sources.base import AnswerSource
from host.rules.sources.booklet import BookletSource
from host.rules.sources.card import CardSource
from host.rules.sources.pack import PackSource
from host.rules.sources.setter import SetterSource
from host.rules.state import State

SOURCES: dict[str, AnswerSource] = {
    "pack": PackSource(),
    "card": CardSource(),
    "booklet": BookletSource(),
    "setter": SetterSource(),
}


def source_of(state: State) -> AnswerSource:
    return SOURCES[state.round.answers]
