"""The review as JSON, as a spreadsheet and in a terminal."""

import csv
import io
import re
from datetime import datetime
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from host.rules.review import RoundReview
from host.saying.narrator import plural
from host.storage.review import Lesson, Review
from host.text import sanitize

HEADINGS = ("Word", "Missed", "Result", "Solved by", "Wrong letters", "Wrong solutions", "Hints given")
NOTHING_YET = "No word has been played to its end yet."

# Where spreadsheets separate cells with semicolons, as in much of Europe, a cell also starts after one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@])")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE_OR_NUMBER = re.compile(rf"(?i)(?=.*\d)(?!0$|[1-9]\d{{0,8}}$)(?:[\W\d]|(?:{_MONTH})[a-z]*+|[ap]m|e)++")


def cells(played: RoundReview) -> list[str]:
    """Return a word's row, with one cell for each of the headings."""
    texts = [
        played.answer or "(not known)",
        "Missed" if played.missed else "",
        played.outcome,
        ", ".join(played.solved_by),
        " ".join(played.misses),
        ", ".join(played.wrong_solutions),
        str(played.hints),
    ]
    return [sanitize(text, 2000) for text in texts]


def title(review: Review) -> str:
    return f"Review of {_when(review.began)}" if review.began else "Review"


def label(lesson: Lesson) -> str:
    """Return a line that tells this lesson from others: when it was, its list and who played."""
    when = _when(lesson.began) if lesson.began else ""
    parts = (when, lesson.pack and Path(lesson.pack).stem, ", ".join(lesson.players))
    return sanitize(" · ".join(filter(None, parts)), 120)


def summary(review: Review) -> str:
    shown, missed = len(review.rounds), sum(played.missed for played in review.rounds)
    count = f"{shown} {plural('word', shown)}, {missed or 'none'} missed."
    if not (held := len(review.words) - shown):
        return count if shown else NOTHING_YET
    left_out = f"{held} {'word is' if held == 1 else 'words are'} left out until the unfinished game has played"
    return f"{count if shown else ''} {left_out} {'it' if held == 1 else 'them'} again, or has ended.".lstrip()


def as_json(review: Review) -> dict[str, Any]:
    fields = ("answer", "solved_by", "missed", "misses", "wrong_solutions", "hints")
    return {"rounds": [{name: getattr(played, name) for name in fields} for played in review.rounds]}


def as_csv(review: Review) -> bytes:
    """Return the CSV file, with the byte order mark without which Excel does not read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([HEADINGS, *(map(_kept_as_text, cells(played)) for played in review.rounds)])
    return file.getvalue().encode("utf-8-sig")


def is_review(csv_file: bytes) -> bool:
    """Return True if the file's first line has the review's headings."""
    return all(heading.encode() in csv_file.partition(b"\n")[0] for heading in HEADINGS)


def show(review: Review) -> None:
    if not review.words:
        print(f"{NOTHING_YET} Start a game with `wofhost listen`.")
        return
    table = Table(*(Column(heading, overflow="fold") for heading in HEADINGS), box=box.SIMPLE_HEAD, pad_edge=False)
    for played in review.rounds:
        table.add_row(*map(Text, cells(played)), style="bold" if played.missed else None)
    print(f"{title(review)}: {summary(review)}")
    Console().print(table)


def _when(began: datetime) -> str:
    return f"{began:%A} {began.day} {began:%B %Y, %H:%M}"


def _kept_as_text(cell: str) -> str:
    """Return the cell with an apostrophe wherever a spreadsheet would run =1+1, or turn MAY 4 into a date."""
    guarded = _FORMULA.sub(r"\1'", cell)
    return f"'{guarded}" if _DATE_OR_NUMBER.fullmatch(cell) and guarded[0] != "'" else guarded
