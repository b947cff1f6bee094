"""A puzzle, and how its text is called, hidden and compared."""

import unicodedata
from dataclasses import dataclass, field
from functools import cache

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
VOWELS = frozenset("AEIOU")
CONSONANTS = frozenset(ALPHABET) - VOWELS
BLANK = "_"
ROW_BREAK = "|"
LONGEST_ANSWER = 100

_STROKED = {"Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H"}
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "ẞ": "SS", BLANK: " "})


@dataclass(frozen=True, slots=True)
class Puzzle:
    answer: str = field(repr=False)
    """As `tidy_answer` returns it. Kept out of repr so that no log or traceback shows it."""
    category: str = ""
    number: int | None = None
    windows: tuple[int, ...] = ()
    """The window at which each row's text starts."""
    level: str = ""
    clue: str = field(default="", repr=False)
    """The first hint. It must not hold the answer."""
    definition: str = field(default="", repr=False)
    example: str = field(default="", repr=False)
    """These two may hold the answer, so they are told only once the round is over."""
    talk: str = field(default="", repr=False)
    """A question to talk about once the round is over."""

    @property
    def meaning(self) -> str:
        """The definition or else the clue, unless that is only the example with its answer blanked out."""
        return self.definition or ("" if BLANK in self.clue else self.clue)

    @property
    def text(self) -> str:
        return self.answer.replace(ROW_BREAK, " ")


@cache
def letter_of(character: str) -> str | None:
    """Return the letter that uncovers a character (É is called as E), or None if it shows from the start."""
    base = _STROKED.get(character) or unicodedata.normalize("NFD", character)[0]
    return base if base in ALPHABET else None


def letters_in(text: str) -> str:
    return "".join(letter_of(character) or "" for character in text)


def tidy_answer(text: str) -> str:
    """Return the text in upper case, with single spaces and no empty rows."""
    upper = unicodedata.normalize("NFC", text.upper()).translate(_LIGATURES)
    return ROW_BREAK.join(" ".join(row.split()) for row in upper.split(ROW_BREAK) if row.strip())


def comparable(text: str) -> str:
    """Return what must agree between a solution and the answer: letters and digits, with & as "and"."""
    return "".join(letter_of(c) or c for c in tidy_answer(text).replace("&", "AND") if c.isalnum())
