"""Turns the text of one row into a puzzle, or says why it is none. Every format ends here."""

import html
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from host.packs.fields import SENTENCES
from host.packs.options import ReadOptions
from host.rules.blanking import blanked
from host.rules.puzzle import Puzzle, letter_of, tidy_answer
from host.text import sanitize

LONGEST_ANSWER = 200
LONGEST_LABEL = 80
SAMPLE = 200
"""How many rows a guess looks at."""
_LONGEST_SENTENCE = 300
_LONGEST_CELL = 2000

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});", re.IGNORECASE)
_STYLE = re.compile(
    r"</?(?:[abiu]|em|strong|span|font|img|su[bp])(?: [^<>]*)?>|\x1b\[[0-9;]*m|\[sound:[^\]]*\]"
    r"|\\+(?=['\"\u2019])|\*\*(\w[^*]*)\*\*"
)
_MARKUP = re.compile(r"[<*\x1b\[\\]")
_BREAK_TAG = re.compile(r"</?(?:br|p|div|ul|ol|li|hr)(?:[ /][^<>]*)?>")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bb\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | {"\u2026": "..."}
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
)
_WHOLE_NUMBER = re.compile(r"#?\s*(\d{1,3}(?:[,.'\s]\d{3}){1,2}|\d{1,9})(?:[.,]0{0,2})?")
_WINDOWS = re.compile(r"[\[(]?\s*\d{1,3}(?:\.0)?(?:[\s,;|/]+\d{1,3}(?:\.0)?)*\s*[\])]?")
_SPREADSHEET_FAULT = re.compile(r"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)")
_NO_VALUE = frozenset({"", "-", "n/a", "na", "null", "none", "nan"})


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


class BadRow(Exception):
    """The cause and the fix, in words that show no part of the row."""


@dataclass(slots=True)
class Findings:
    """What a reader has found so far."""

    unit: str = "line"
    name: str = ""
    puzzles: list[Puzzle] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    problems: list[tuple[int, str, ReadOptions | None]] = field(default_factory=list)
    notes: dict[tuple[str, ReadOptions | None], set[int]] = field(default_factory=dict)
    giveaways: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """The first answers as they were written, playable or not."""
    flashcards: bool = False
    _place_of_number: dict[int, str] = field(default_factory=dict)

    def add(self, line: int, fields: dict[str, str], entry: int | None = None) -> None:
        """`entry` tells apart puzzles that share a line."""
        if cloze := _CLOZE.search(text := fields.get("answer", "")[:_LONGEST_CELL]):  # Anki's word within a sentence
            fields = fields | {"answer": cloze[1], "definition": "", "example": _CLOZE.sub(r"\1", text)}
        self.texts += [fields.get("answer", "")] if len(self.texts) < SAMPLE else []
        try:
            puzzle = _puzzle(fields)
            place = f"{self.unit} {line}" + (f", entry {entry}" if entry else "")
            if puzzle.number in self._place_of_number:
                earlier = self._place_of_number[puzzle.number]
                raise BadRow(f"number {puzzle.number} is already used at {earlier}; give each puzzle its own")
        except BadRow as fault:
            self.reject(line, str(fault), entry=entry)
        else:
            self.puzzles.append(puzzle)
            self.places.append(place)
            self._place_of_number |= {puzzle.number: place} if puzzle.number else {}
            if puzzle.category != _label(fields.get("category", "")):
                self.giveaways.append(place)

    def note(self, line: int | None, what: str, otherwise: ReadOptions | None = None) -> None:
        """Something that was assumed. `otherwise` holds the options for the other reading."""
        self.notes.setdefault((what, otherwise), set()).update([line] if line else [])

    def reject(self, line: int, why: str, otherwise: ReadOptions | None = None, entry: int | None = None) -> None:
        """`otherwise` holds the options that would let the row in."""
        self.problems.append((line, f"in entry {entry}, {why}" if entry else why, otherwise))


def _puzzle(fields: dict[str, str]) -> Puzzle:
    answer = _answer(fields.get("answer", ""))
    clue, definition, example = [_sentence(fields.get(name, "")) for name in SENTENCES]
    return Puzzle(
        answer,
        blanked(_label(fields.get("category", "")), answer),
        _number(fields.get("number", "")),
        _windows(fields.get("windows", "")),
        _label(fields.get("level", "")).lower(),
        blanked(clue or definition or example, answer),
        definition or (clue if blanked(clue, answer) != clue else ""),  # to be told whole after the round
        example,
    )


def unescaped(text: str) -> str:
    """HTML entities as characters. Only with their semicolon, or THIS&NOT THAT would lose a word."""
    return _ENTITY.sub(_entity_text, text) if "&" in text else text


def clean(text: str) -> str:
    """One harmless line with plain quotes and dashes."""
    text = text[:_LONGEST_CELL]
    text = unescaped(_STYLE.sub(r"\1", _BREAK_TAG.sub(" ", text)) if _MARKUP.search(text) else text)
    if not text.isascii():
        with suppress(UnicodeError):  # UTF-8 that some program once opened as Windows-1252
            text = text.encode("cp1252").decode("utf-8") if re.search("[ÃÂâÅ]", text) else text
        text = unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)
    return sanitize(text, _LONGEST_CELL)


def whole_number(text: str) -> int | None:
    if re.fullmatch(r"\d(\.\d+)?[eE]\+?0?\d", text) and float(text).is_integer():  # a spreadsheet's 1.2E+01
        return int(float(text))
    match = _WHOLE_NUMBER.fullmatch(text.strip())
    return int(re.sub(r"\D", "", match[1])) if match else None


def is_window_list(text: str) -> bool:
    return _WINDOWS.fullmatch(text.strip()) is not None and len(text) <= LONGEST_ANSWER


def _entity_text(match: re.Match[str]) -> str:
    readings = (html.unescape(f"&{name};") for name in (match[1], match[1].lower()))
    return next((character for character in readings if len(character) <= 1), match[0])


def _answer(text: str) -> str:
    answer = tidy_answer(clean(text))
    if not answer:
        raise BadRow("there is no answer; add one or remove the row")
    if len(answer) > LONGEST_ANSWER or len(text) > _LONGEST_CELL:
        raise BadRow(f"the answer is too long for any board (over {LONGEST_ANSWER} characters); shorten it")
    if "\ufffd" in answer:
        raise BadRow("a character of the answer was lost when the file was saved; type it again")
    if _SPREADSHEET_FAULT.fullmatch(answer):
        raise BadRow("the answer's cell holds a spreadsheet's error; type the answer there as text")
    if not answer.isascii():
        answer = "".join(c for c in answer if not unicodedata.combining(c))
        if any(c.isalpha() and letter_of(c) is None for c in answer):
            raise BadRow("the answer has letters that cannot be called; use A to Z, with or without accents")
    if not any(map(letter_of, answer)):
        raise BadRow("the answer has no letters to call; write it in words or remove the row")
    return answer


@lru_cache(maxsize=1024)
def _label(text: str) -> str:
    return sanitize(clean(text), LONGEST_LABEL)


@lru_cache(maxsize=16)
def _sentence(text: str) -> str:
    return "" if text.strip().lower() in _NO_VALUE else sanitize(clean(text), _LONGEST_SENTENCE)


def _number(text: str) -> int | None:
    number = whole_number(text) if text else None
    if not number and text.strip().lower() not in _NO_VALUE:
        raise BadRow("the number is not a whole number from 1 up; correct it or leave it out")
    return number


def _windows(text: str) -> tuple[int, ...]:
    if text.strip("[]() ").lower() in _NO_VALUE:
        return ()
    if not is_window_list(text):
        raise BadRow("the windows are not whole numbers; give one for each row (| breaks a row), as in 3, 15")
    return tuple(int(window) for window in re.findall(r"(\d+)(?:\.0)?", text))
