"""Reads keywords, and free text such as a solution or a category."""

from host.understanding.phrasebook import phrasebook
from host.understanding.slots.line import Line, Texts
from host.understanding.tokens import words_of


def read_text(line: Line, at: int) -> Texts:
    """Read the rest of the line."""
    start = line.tokens[at].start
    if line.text[start - 1 : start] in ("$", "£", "€"):
        start -= 1
    yield len(line.words), line.text[start : line.tokens[-1].end]


def read_guess(line: Line, at: int) -> Texts:
    """Read free text, unless it sounds like the rest of a remark."""
    about_a_letter = len(line.words[-1]) == 1 and len(line.words) - at <= 2
    if not line.spoken or not (about_a_letter or line.words[at] in phrasebook().lists["not a guess"]):
        yield from read_text(line, at)


def read_keyword(line: Line, at: int, slot: str) -> Texts:
    """Read one of the words that `words.yaml` lists for this slot, and give the value that it stands for."""
    return ((at + len(words), value) for words, value in phrasebook().keywords[slot] if line.has(words, at))


def read_like(line: Line, at: int) -> Texts:
    """Read the S of "like snake"."""
    word = next((word for word in line.words[at + 1 : at + 3] if word not in ("a", "an", "the", "in")), "that")
    if line.words[at] in ("like", "for") and word not in phrasebook().lists["small words"]:
        yield at + 1, word[0].upper()


def read_topic(line: Line, at: int) -> Texts:
    if "-".join(line.words[at:]) in phrasebook().lists["topics"]:
        yield from read_text(line, at)


def read_last_answer(line: Line, at: int) -> Texts:
    if (words := words_of(line.moment.last_answer)) and line.has(words, at):
        yield at + len(words), line.moment.last_answer
