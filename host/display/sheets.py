"""Blank boards and gallows as a PDF. A sheet holds a puzzle's shape and none of its letters."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from host.display.sheets_text import Lettering
from host.rules.layout import Board
from host.rules.puzzle import ALPHABET, BLANK, VOWELS

PAPERS: dict[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}

_MARGIN = 42
_SHEETS_A_PAGE = 2
_HEADING_HEIGHT = 50
_CHART_HEIGHT = 84
_GALLOWS_WIDTH = 150
_BLACK, _SOFT, _SHADE = 0.0, 0.35, 0.8


@dataclass(frozen=True, slots=True)
class WheelSheet:
    number: int
    category: str
    windows: dict[int, str]
    """Each window in use: BLANK, or the digit or punctuation that shows from the start."""


@dataclass(frozen=True, slots=True)
class HangmanSheet:
    number: int
    category: str
    words: tuple[str, ...]
    """The puzzle's words, with BLANK for each letter."""


@dataclass(frozen=True, slots=True)
class _Box:
    left: float
    bottom: float
    width: float
    height: float

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def right(self) -> float:
        return self.left + self.width


def draw_sheets(
    sheets: Sequence[WheelSheet | HangmanSheet], title: str, footer: str, paper: str, board: Board
) -> tuple[bytes, bool]:
    """Return the PDF, and whether there was a font for all of its text."""
    file = io.BytesIO()
    page_width, page_height = PAPERS[paper]
    canvas = Canvas(file, pagesize=PAPERS[paper])
    canvas.setTitle(title)
    canvas.setAuthor("wofhost")
    pen = _Pen(canvas)
    slot = page_height / _SHEETS_A_PAGE
    for index, sheet in enumerate(sheets):
        place = index % _SHEETS_A_PAGE
        if index and not place:
            canvas.showPage()
        if place:
            pen.cutting_line(page_height - place * slot, page_width)
        box = _Box(_MARGIN, page_height - (place + 1) * slot + 30, page_width - 2 * _MARGIN, slot - 62)
        middle = _Box(
            box.left, box.bottom + _CHART_HEIGHT + 14, box.width, box.height - _CHART_HEIGHT - 14 - _HEADING_HEIGHT
        )
        pen.heading(sheet, title, box)
        if isinstance(sheet, WheelSheet):
            pen.board(sheet, board, middle)
        else:
            pen.gallows(_Box(middle.left, middle.bottom, _GALLOWS_WIDTH, middle.height))
            pen.blanks(
                sheet, _Box(middle.left + _GALLOWS_WIDTH, middle.bottom, middle.width - _GALLOWS_WIDTH, middle.height)
            )
        pen.chart(_Box(box.left, box.bottom, box.width, _CHART_HEIGHT), mark_vowels=isinstance(sheet, WheelSheet))
        pen.lettering.write(footer, box.left, box.bottom, 7, box.width, gray=_SOFT)
    canvas.save()
    return file.getvalue(), pen.lettering.complete


class _Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.lettering = Lettering(canvas)

    def cutting_line(self, height: float, width: float) -> None:
        self._canvas.setDash(3, 4)
        self._line(_MARGIN / 2, height, width - _MARGIN / 2, height, 0.5, _SHADE)
        self._canvas.setDash()

    def heading(self, sheet: WheelSheet | HangmanSheet, title: str, box: _Box) -> None:
        write = self.lettering.write
        write(f"Card {sheet.number}", box.left, box.top - 22, 24, _GALLOWS_WIDTH - 10, bold=True)
        write(title, box.left, box.top - 36, 9, _GALLOWS_WIDTH - 10, gray=_SOFT)
        write(sheet.category, box.right, box.top - 22, 20, box.width - _GALLOWS_WIDTH, align=1)

    def board(self, sheet: WheelSheet, board: Board, box: _Box) -> None:
        width = min(box.width / max(board.rows), box.height / len(board.rows))
        height = min(box.height / len(board.rows), 1.35 * width)
        top = box.top - (box.height - height * len(board.rows)) / 2
        for row, numbers in enumerate(board.numbers()):
            left = box.left + (box.width - width * len(numbers)) / 2
            for place, number in enumerate(numbers):
                cell = _Box(left + place * width + 1.5, top - (row + 1) * height + 1.5, width - 3, height - 3)
                shown = sheet.windows.get(number)
                self._frame(cell, 1.3 if shown else 0.4, _BLACK if shown else _SHADE, 1.0 if shown else _SHADE)
                size = min(10, width / 3.5)
                self.lettering.write(
                    str(number), cell.left + 3, cell.top - size - 1, size, width, gray=0.1 if shown else _SOFT
                )
                if shown and shown != BLANK:
                    x = cell.left + cell.width / 2
                    self.lettering.write(shown, x, cell.bottom + height / 5, width * 0.62, width, bold=True, align=0.5)

    def gallows(self, box: _Box) -> None:
        post, rope, floor, beam = box.left + 18, box.left + 88, box.bottom + 6, box.top - 4
        self._canvas.setLineCap(1)
        self._line(box.left + 2, floor, box.left + 116, floor, 3.5)
        self._line(post, floor, post, beam, 3.5)
        self._line(post, beam, rope, beam, 3.5)
        self._line(post, beam - 28, post + 28, beam, 2.5)
        self._line(rope, beam, rope, beam - 26, 1.5)
        self._canvas.setLineCap(0)

    def blanks(self, sheet: HangmanSheet, box: _Box) -> None:
        pitch = min(36.0, box.width / max(map(len, sheet.words)))
        while len(rows := _wrapped(sheet.words, box.width / pitch)) * _row_height(pitch) > box.height:
            pitch *= 0.95
        height = _row_height(pitch)
        top = box.top - (box.height - height * len(rows)) / 2
        small = min(8.5, pitch * 0.42)
        word_number = 0
        for row, words in enumerate(rows):
            x = box.left + (box.width - pitch * (len(" ".join(words)))) / 2
            y = top - (row + 1) * height + 2.7 * small
            for word in words:
                word_number += 1
                if len(sheet.words) > 1:
                    label, middle = f"word {word_number}", x + pitch * len(word) / 2
                    self.lettering.write(
                        label, middle, y - 2.5 * small, small, pitch * (len(word) + 0.9), True, 0.5, _SOFT
                    )
                self._word(word, x, y, pitch, small)
                x += pitch * (len(word) + 1)

    def _word(self, word: str, left: float, y: float, pitch: float, small: float) -> None:
        for place, character in enumerate(word):
            middle = left + (place + 0.5) * pitch
            if character == BLANK:
                self._line(middle - 0.4 * pitch, y, middle + 0.4 * pitch, y, min(1.6, pitch / 12))
                self.lettering.write(
                    str(word.count(BLANK, 0, place + 1)), middle, y - 1.2 * small, small, pitch, align=0.5
                )
            else:
                self.lettering.write(character, middle, y + 2, 0.8 * pitch, pitch, bold=True, align=0.5)

    def chart(self, box: _Box, mark_vowels: bool) -> None:
        label = "Cross off each letter as it is called." + (" Vowels are ringed." if mark_vowels else "")
        self.lettering.write(label, box.left, box.top - 8, 9, box.width, gray=_SOFT)
        width, height = box.width / 13, 28
        for index, letter in enumerate(ALPHABET):
            cell = _Box(box.left + index % 13 * width, box.top - 14 - (index // 13 + 1) * height, width, height)
            self._frame(cell, 0.5, _SOFT, 1.0)
            if mark_vowels and letter in VOWELS:
                self._canvas.circle(cell.left + width / 2, cell.bottom + height / 2, 11.5)
            self.lettering.write(letter, cell.left + width / 2, cell.bottom + 8.5, 16, width, bold=True, align=0.5)

    def _frame(self, box: _Box, weight: float, edge: float, fill: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(edge)
        self._canvas.setFillGray(fill)
        self._canvas.rect(box.left, box.bottom, box.width, box.height, fill=1)

    def _line(self, x1: float, y1: float, x2: float, y2: float, weight: float, gray: float = _BLACK) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(gray)
        self._canvas.line(x1, y1, x2, y2)


def _row_height(pitch: float) -> float:
    return pitch + 2.7 * min(8.5, pitch * 0.42)


def _wrapped(words: Sequence[str], places: float) -> list[list[str]]:
    rows = [[words[0]]]
    for word in words[1:]:
        if len(" ".join([*rows[-1], word])) <= places:
            rows[-1].append(word)
        else:
            rows.append([word])
    return rows
