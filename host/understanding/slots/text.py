"""Reads free text: a solution or a category."""

from host.rules.state import LEVELS
from host.understanding.phrasebook import phrasebook
from host.understanding.slots.line import Line, Texts
from host.understanding.tokens import words_of


def read_text(line: Line, at: int) -> Texts:
    """The rest of the line."""
    start = line.tokens[at].start
    if line.text[start - 1 : start] in ("$", "£", "€"):
        start -= 1
    yield len(line.words), line.text[start : line.tokens[-1].end]


def read_guess(line: Line, at: int) -> Texts:
    """Free text that does not read like the rest of a remark."""
    about_a_letter = len(line.words[-1]) == 1 and len(line.words) - at <= 2
    if not line.spoken or not (about_a_letter or line.words[at] in phrasebook().lists["not a guess"]):
        yield from read_text(line, at)


def read_topic(line: Line, at: int) -> Texts:
    if "-".join(line.words[at:]) in phrasebook().lists["topics"]:
        yield from read_text(line, at)


def read_bank(line: Line, at: int) -> Texts:
    if line.words[at] in ("bank", "total"):
        yield at + 1, "bank"


def read_also(line: Line, at: int) -> Texts:
    if line.words[at] in ("also", "another"):
        yield at + 1, "also"


def read_level(line: Line, at: int) -> Texts:
    if line.words[at] in LEVELS:
        yield at + 1, line.words[at]


def read_currency(line: Line, at: int) -> Texts:
    if line.words[at] in phrasebook().currencies.values():
        yield at + 1, line.words[at]


def read_last_answer(line: Line, at: int) -> Texts:
    if (words := words_of(line.moment.last_answer)) and line.has(words, at):
        yield at + len(words), line.moment.last_answer
