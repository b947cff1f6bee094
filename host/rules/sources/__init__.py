"""Where the answer lives. Each source says how a puzzle is dealt, a letter found and a solution checked."""

from host.rules.sources.base import AnswerSource
from host.rules.sources.booklet import Booklet
from host.rules.sources.card import Card
from host.rules.sources.pack import Pack
from host.rules.sources.setter import Setter
from host.rules.state import State

SOURCES: dict[str, AnswerSource] = {"pack": Pack(), "card": Card(), "booklet": Booklet(), "setter": Setter()}


def source_of(state: State) -> AnswerSource:
    return SOURCES[state.round.answers]
