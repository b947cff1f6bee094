"""Turns the text of one row into a puzzle, or says why it is none. Every format ends here."""

import html
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from host.packs.answers import Answer, BadRow, first_spelling, is_other_spelling, parted, tested, untested
from host.packs.fields import SENTENCES
from host.packs.options import ReadOptions, check_rows
from host.packs.pack import Remark
from host.rules.blanking import BLANKED, blanked
from host.rules.puzzle import Puzzle, letter_of, tidy_answer
from host.text import sanitize

LONGEST_ANSWER = 200
LONGEST_LABEL = 80
SAMPLE = 200
"""How many rows a guess looks at."""
_LONGEST_SENTENCE = 300
_LONGEST_CELL = 2000

ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});", re.IGNORECASE)
_STYLE = re.compile(
    r"</?(?:[abiu]|em|strong|span|font|img|su[bp])(?: [^<>]*)?>|\x1b\[[0-9;]*m|\[sound:[^\]]*\]"
    r"|\\+(?=['\"\u2019])|\*\*(\w[^*]*)\*\*"
)
_BREAK_TAG = re.compile(r"</?(?:br|p|div|ul|ol|li|hr)(?:[ /][^<>]*)?>")
_WIDE_GAP = re.compile(r"(?<=\S)(?: *\t\s*| {3,}(?=[a-z]+ \S+ \S)|\u2014)(?=\S)")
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
_NO_VALUE = frozenset({"", "-", "n/a", "na", "null", "none", "nan"})


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


@dataclass(slots=True)
class Findings:
    """What a reader has found. It adds the rows, and `finish` makes puzzles of them, each in the light of the rest."""

    unit: str = "line"
    verbatim: bool = False
    """Nothing is set aside from an answer."""
    flashcards: bool = False
    name: str = ""
    rows: list[tuple[int, int | None, dict[str, str]]] = field(default_factory=list)
    puzzles: list[Puzzle] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    def add(self, line: int, fields: dict[str, str], entry: int | None = None) -> None:
        """Take a row's fields. `entry` tells apart rows that share a line."""
        if cloze := _CLOZE.search(text := fields.get("answer", "")[:_LONGEST_CELL]):  # Anki's word within a sentence
            fields = fields | {"definition": "", "example": _CLOZE.sub(r"\1", text)}
        text = cloze[1] if cloze else text if fields.get("category") else _WIDE_GAP.sub(" - ", text)
        self.rows.append((line, entry, fields | {"answer": clean(text)}))
        check_rows(len(self.rows))

    def note(self, line: int, why: str, otherwise: ReadOptions | None = None, left_out: str = "") -> None:
        """Record an assumption (at line 0, about the whole file), and the options for the other reading."""
        self.remarks.append(Remark("note", line, why, clean(left_out), otherwise))

    def reject(self, line: int, why: str, written: str = "", entry: int | None = None) -> None:
        self.remarks.append(Remark("problem", line, f"in entry {entry}, {why}" if entry else why, clean(written)))

    def finish(self) -> None:
        words = [first_spelling(parted(fields["answer"], True)[0]) for *_, fields in self.rows[:SAMPLE]]
        among_words = sum(not re.search("[ /|,]", word) for word in words) > len(words) / 2
        restarts, numbers = sum(fields.get("number") == "1" for *_, fields in self.rows) > 1, set[int | None]()
        for line, entry, fields in self.rows:
            written, has_fields = fields["answer"], any(map(fields.get, ("category", *SENTENCES)))
            number = (whole_number(fields["number"]) or None) if fields.get("number") else None
            if self.puzzles and not self.verbatim and is_other_spelling(written, self.puzzles[-1].answer):
                self.note(line, "read as another spelling of the word above, and left out", left_out=written)
                continue
            try:
                answer = untested(written) if self.verbatim else tested(written, among_words, has_fields)
                puzzle = puzzle_of(fields, answer, None if number in numbers else number)
            except BadRow as fault:
                self.reject(line, str(fault), written, entry)
                continue
            if answer.doubt:
                self.remarks.append(Remark("note", line, answer.doubt, written, None, len(self.puzzles)))
            if flaw := _flaw(fields, puzzle, restarts):
                self.remarks.append(Remark("fault", line, flaw, written, None, len(self.puzzles)))
            numbers.add(number)
            self.puzzles.append(puzzle)
            self.places.append(f"{self.unit} {line}" + (f", entry {entry}" if entry else ""))
        self.remarks.sort(key=lambda remark: remark.line)


def _flaw(fields: dict[str, str], puzzle: Puzzle, numbers_restart: bool) -> str:
    if puzzle.category != _label(fields.get("category", "")):
        return "its category would give the answer away, so that is blanked out; change the category"
    if not (puzzle.number or numbers_restart or fields.get("number", "").strip().lower() in (*_NO_VALUE, "0")):
        return "its number is already used, or is not a whole number, so it goes by its position; correct the number"
    return ""


def puzzle_of(fields: dict[str, str], answer: Answer, number: int | None) -> Puzzle:
    """Return a row's puzzle, with the answer blanked out of all that is told during the round."""
    text = _playable(answer.text)
    clue, definition, example, talk = [_sentence(fields.get(name, "")) for name in (*SENTENCES, "talk")]
    definition = definition or _sentence(answer.meaning)
    hint = blanked(clue or definition or example, text)
    return Puzzle(
        text,
        blanked(_label(fields.get("category", "")), text),
        number,
        _windows(fields.get("windows", "")),
        _label(fields.get("level", "")).lower(),
        hint,
        definition or (clue if not hint or hint.count(BLANKED) > clue.count(BLANKED) else ""),  # told whole afterwards
        example,
        talk,
    )


def _entity_text(match: re.Match[str]) -> str:
    """Return an HTML entity as a character. It needs its semicolon, or THIS&NOT THAT would lose a word."""
    readings = (html.unescape(f"&{name};") for name in (match[1], match[1].lower()))
    return next((character for character in readings if len(character) <= 1), match[0])


def clean(text: str) -> str:
    """Return one harmless line with plain quotes and dashes."""
    text = ENTITY.sub(_entity_text, _STYLE.sub(r"\1", _BREAK_TAG.sub(" ", text[:_LONGEST_CELL])))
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


def _playable(text: str) -> str:
    answer = tidy_answer(text)
    if not answer:
        raise BadRow("there is no answer; add one or remove the row")
    if len(answer) > LONGEST_ANSWER:
        raise BadRow(f"the answer is too long for any board (over {LONGEST_ANSWER} characters); shorten it")
    if "\ufffd" in answer:
        raise BadRow("a character of the answer was lost when the file was saved; type it again")
    if re.fullmatch(r"#(N/A|NAME\?|[A-Z/0]+!)", answer):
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


def _sentence(text: str) -> str:
    return "" if not text or text.strip().lower() in _NO_VALUE else sanitize(clean(text), _LONGEST_SENTENCE)


def _windows(text: str) -> tuple[int, ...]:
    if text.strip("[]() ").lower() not in _NO_VALUE and not is_window_list(text):
        raise BadRow("the windows are not whole numbers; give one for each row (| breaks a row), as in 3, 15")
    return tuple(map(int, re.findall(r"(\d+)(?:\.0)?", text))) if text else ()
