"""The review as JSON, as a spreadsheet and in a terminal."""

import csv
import io
import re
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from host.rules.review import RoundReview
from host.storage.review import Review
from host.text import sanitize

HEADINGS = ("Word", "Missed", "Result", "Solved by", "Wrong letters", "Wrong solutions", "Hints given")
NOTHING_YET = "No word has been played to its end yet."

# Where a list is parted by semicolons, as in much of Europe, a cell also starts after one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@])")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE_OR_NUMBER = re.compile(rf"(?i)(?=.*\d)(?!0$|[1-9]\d{{0,8}}$)(?:[\W\d]|(?:{_MONTH})[a-z]*+|[ap]m|e)++")


def cells(played: RoundReview) -> list[str]:
    """One for each of the headings."""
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
    day = review.day
    return f"Review of {day:%A} {day.day} {day:%B %Y}" if day else "Review"


def summary(review: Review) -> str:
    words, missed = len(review.rounds), sum(played.missed for played in review.rounds)
    withheld = " The word that is now in play is left out." if review.withheld else ""
    return f"{words} word{'' if words == 1 else 's'}, {missed or 'none'} missed.{withheld}"


def as_json(review: Review) -> dict[str, Any]:
    fields = ("answer", "solved_by", "missed", "misses", "wrong_solutions", "hints")
    return {"rounds": [{name: getattr(played, name) for name in fields} for played in review.rounds]}


def as_csv(review: Review) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    file = io.StringIO()
    csv.writer(file).writerows([HEADINGS, *(map(_kept_as_text, cells(played)) for played in review.rounds)])
    return file.getvalue().encode("utf-8-sig")


def show(review: Review) -> None:
    if not review.rounds and not review.withheld:
        print(f"{NOTHING_YET} Start a game with `wofhost listen`.")
        return
    table = Table(*(Column(heading, overflow="fold") for heading in HEADINGS), box=box.SIMPLE_HEAD, pad_edge=False)
    for played in review.rounds:
        table.add_row(*map(Text, cells(played)), style="bold" if played.missed else None)
    print(f"{title(review)}: {summary(review)}")
    Console().print(table)


def _kept_as_text(cell: str) -> str:
    """A spreadsheet would run =1+1, and turn MAY 4 into a date."""
    guarded = _FORMULA.sub(r"\1'", cell)
    return f"'{guarded}" if _DATE_OR_NUMBER.fullmatch(cell) and guarded[0] != "'" else guarded
