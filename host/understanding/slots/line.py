"""A line as the slot readers see it."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from host.text import sanitize
from host.understanding.moment import Moment
from host.understanding.phrasebook import phrasebook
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
        """Return these words as they were written."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def has_break(self, at: int) -> bool:
        """Return True if punctuation, or an end of the line, stands before this word."""
        return not 0 < at < len(self.words) or self.tokens[at].after_break

    def is_a_clause(self, start: int, end: int) -> bool:
        return self.has_break(start) and self.has_break(end)

    def clause(self, at: int, longest: int = 10) -> tuple[str, ...]:
        """Return the words from here to the next punctuation."""
        return self.words[at : next((i for i in range(at + 1, at + longest) if self.has_break(i)), at + longest)]

    def denies(self, at: int, since: int = 0) -> bool:
        """Return True if a word such as "not" stands before this one in its clause, and at `since` or later."""
        lists = phrasebook().lists
        while at > since and not self.has_break(at) and self.words[at - 1] not in lists["between clauses"]:
            at -= 1
            if self.words[at] in lists["denials"] and self.words[at - 1 : at] != ("why",):
                return True
        return False


Texts = Iterator[tuple[int, str]]
Numbers = Iterator[tuple[int, int]]
"""A reader yields each reading as the index after its last word, and its value."""
