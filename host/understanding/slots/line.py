"""A line as the slot readers see it."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from host.text import sanitize
from host.understanding.moment import Moment
from host.understanding.tokens import Token, tokenize

_LONGEST_LINE = 500


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    tokens: tuple[Token, ...]
    words: tuple[str, ...]
    moment: Moment
    spoken: bool

    @classmethod
    def of(cls, text: str, moment: Moment, spoken: bool) -> "Line":
        # Cutting an overlong line short could turn it into a move.
        text = unicodedata.normalize("NFC", sanitize(text)) if len(text.strip()) <= _LONGEST_LINE else ""
        tokens = tokenize(text)
        return cls(text, tokens, tuple(token.word for token in tokens), moment, spoken)

    def has(self, words: tuple[str, ...], at: int) -> bool:
        return self.words[at : at + len(words)] == words

    def given(self, start: int, end: int) -> str:
        """These words as they were written."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def is_a_clause(self, start: int, end: int) -> bool:
        """Whether these words stand between punctuation, or an end of the line."""
        return all(at in (0, len(self.words)) or self.tokens[at].after_break for at in (start, end))

    def clause(self, at: int, longest: int = 10) -> tuple[str, ...]:
        """The words from here to the next punctuation."""
        ends = (i for i in range(at + 1, min(at + longest, len(self.words))) if self.tokens[i].after_break)
        return self.words[at : next(ends, at + longest)]


Texts = Iterator[tuple[int, str]]
Numbers = Iterator[tuple[int, int]]
"""A reader yields each reading as the index after its last word, and its value."""
