"""Cuts a line into words, whatever its case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?<![\d,])\d{1,3}(?:,\d{3})+(?!\d)  # 1,000
      | \d+[.:]\d+(?![.:]?\d)               # 3.50
      | \d+(?:st|nd|rd|th|['\u2019]s)\b     # 4th, 2's
      | \d+
      | [^\W\d_]+(?:['\u2019][^\W\d_]+)*
      | (?<!\S)-(?=[$£€]?\d)                # a minus sign
      | [^\s.,;:!?…"'\u2018\u2019“”()$£€\u2013\u2014-]""",
    re.VERBOSE | re.IGNORECASE,
)
_BREAK = re.compile(r"[.,;:!?…()\u2013\u2014]|\s-|-\s")
_SYMBOLS = {"&": "and", "+": "and", "#": "number"}


class Token(NamedTuple):
    word: str
    """The word as `fold` gives it."""
    start: int
    end: int
    after_break: bool
    """Punctuation stands between this and the word before."""


def fold(word: str) -> str:
    """Return the word in lower case, without accents or apostrophes."""
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    return word.casefold().replace("'", "").replace("\u2019", "")


def tokenize(text: str) -> tuple[Token, ...]:
    tokens = []
    previous = 0
    for found in _TOKEN.finditer(text):
        word = _SYMBOLS.get(found[0]) or fold(found[0]).replace(",", "")
        if word:
            tokens.append(Token(word, found.start(), found.end(), bool(_BREAK.search(text, previous, found.start()))))
        elif tokens:  # a combining mark
            tokens[-1] = tokens[-1]._replace(end=found.end())
        previous = found.end()
    return tuple(tokens)


@lru_cache(maxsize=1024)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokenize(text))
