"""The review as a PDF of one page."""

import io
import textwrap
from collections.abc import Sequence
from itertools import accumulate

from reportlab.pdfgen.canvas import Canvas

from host.display.review import HEADINGS, cells, summary, title
from host.display.sheets import PAPERS
from host.display.sheets_text import Lettering
from host.rules.review import RoundReview
from host.storage.review import Review

_MARGIN = 42
_SHARES = (0.19, 0.085, 0.135, 0.135, 0.135, 0.22, 0.1)
"""Each column's share of the page's width."""
_TYPE_SIZES = (10, 9, 8, 7, 6)
_PADDING = 4
_LINES_IN_A_CELL = 4
_SOFT, _RULE, _SHADE = 0.35, 0.75, 0.92

_Row = tuple[RoundReview, list[list[str]]]
"""A word, and the lines of each of its cells."""


def as_pdf(review: Review, paper: str = "a4") -> bytes:
    """Return the PDF. The type shrinks until the words fit, and if they never do, the missed ones come first."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=PAPERS[paper])
    canvas.setTitle(title(review))
    canvas.setAuthor("wofhost")
    write = (lettering := Lettering(canvas)).write
    width, top = PAPERS[paper][0] - 2 * _MARGIN, PAPERS[paper][1] - _MARGIN
    rooms = [share * width - 2 * _PADDING for share in _SHARES]
    lefts = [_MARGIN + _PADDING + share * width for share in accumulate((0, *_SHARES[:-1]))]

    write(title(review), _MARGIN, top - 18, 20, width, bold=True)
    write(summary(review), _MARGIN, top - 36, 11, width, gray=_SOFT)
    for heading, left, room in zip(HEADINGS, lefts, rooms, strict=True):
        write(heading, left, top - 62, 8, room, bold=True, gray=_SOFT)
    y = top - 68
    size, rows = _fitted(review.rounds, rooms, y - _MARGIN - 14)
    canvas.setStrokeGray(_RULE)
    canvas.setLineWidth(0.5)
    for played, texts in rows:
        height = _height(texts, size)
        canvas.setFillGray(_SHADE)
        canvas.rect(_MARGIN, y - height, width, height, fill=played.missed)
        for at, lines in enumerate(texts):
            for n, line in enumerate(lines):
                write(line, lefts[at], y - size * (1.25 + 1.2 * n), size, rooms[at], bold=not at)
        y -= height

    foot = "A word is missed if no player solved it, or it was given up or needed a hint."
    if left_off := len(review.rounds) - len(rows):
        foot += f" {left_off} more did not fit, and are in the CSV."
    if not lettering.complete:
        foot += " Some text is left off, as no font can print it."
    write(foot, _MARGIN, _MARGIN, 8, width, gray=_SOFT)
    canvas.save()
    return file.getvalue()


def is_review(pdf: bytes) -> bool:
    """Return True if this PDF was made by `as_pdf`, and not by another program or as printed sheets."""
    return b"/Author (wofhost)" in pdf and b"/Title (Review" in pdf


def _fitted(rounds: Sequence[RoundReview], rooms: list[float], space: float) -> tuple[int, list[_Row]]:
    for size in _TYPE_SIZES:
        rows = [(played, _wrapped(played, rooms, size)) for played in rounds]
        if sum(_height(texts, size) for _, texts in rows) <= space:
            return size, rows
    rows.sort(key=lambda row: not row[0].missed)
    bottoms = accumulate(_height(texts, size) for _, texts in rows)
    return size, [row for row, bottom in zip(rows, bottoms, strict=True) if bottom <= space]


def _wrapped(played: RoundReview, rooms: list[float], size: int) -> list[list[str]]:
    """Return each cell's lines, wrapped by the width of an ordinary letter. Wider lines shrink as they are written."""
    return [
        textwrap.wrap(
            text, round(room / size / 0.55), max_lines=_LINES_IN_A_CELL, placeholder="…", break_long_words=False
        )
        for text, room in zip(cells(played), rooms, strict=True)
    ]


def _height(texts: list[list[str]], size: int) -> float:
    return size * (0.6 + 1.2 * max(map(len, texts)))
