"""`wofhost review`."""

import json
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from host.cli.puzzles import Paper
from host.display import review as display
from host.display.review_sheet import as_pdf, is_review
from host.errors import UserError
from host.storage.review import Lesson, Review, lessons, review_of
from host.storage.writing import export

_LARGEST_REVIEW = 5_000_000


def review(
    as_json: Annotated[bool, typer.Option("--json", help="Write the review as one JSON object.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to a .csv or a .pdf.")] = None,
    paper: Annotated[Paper, typer.Option(help="The size of the PDF's page.", case_sensitive=False)] = Paper.a4,
    lesson: Annotated[int, typer.Option(metavar="N", min=1, help="Which lesson, counting back. The last is 1.")] = 1,
    list_them: Annotated[bool, typer.Option("--list", help="List the lessons with their numbers.")] = False,
) -> None:
    """Show the last lesson's words: who solved each, the wrong letters and solutions, and the hints."""
    if list_them and (out or as_json):
        raise UserError("--list only lists the lessons. Choose one with --lesson N, and give --out or --json then.")
    if out and out.suffix.lower() not in (".csv", ".pdf"):
        raise UserError(f"{out}: the review is written as CSV or PDF. Give --out a name that ends in .csv or .pdf.")
    warn = partial(print, file=sys.stderr)
    numbered = enumerate(lessons(warn), 1)
    if list_them:
        print("\n".join(f"{number:>3}  {display.label(each)}" for number, each in numbered) or display.NOTHING_YET)
        return
    found = next((each for number, each in numbered if number == lesson), None)
    if not found and lesson > 1:
        raise UserError(f"There is no lesson {lesson}. `wofhost review --list` shows those that there are.")
    chosen = review_of(found or Lesson(), warn)
    if out:
        _write(chosen, out, paper)
    if as_json:
        print(json.dumps(display.as_json(chosen)))
    elif out:
        print(f"Wrote {out}: {display.summary(chosen)}")
    else:
        display.show(chosen)


def _write(lesson: Review, out: Path, paper: Paper) -> None:
    """Write the review to a new file or over an earlier review, but over nothing else, such as the word list."""
    if not lesson.words:
        raise UserError(f"{display.NOTHING_YET} There is no review to write.")
    is_pdf, existing = out.suffix.lower() == ".pdf", b""
    with suppress(OSError), out.open("rb") as file:
        existing = file.read(_LARGEST_REVIEW)
    if existing and not (is_review(existing) if is_pdf else display.is_review(existing)):
        raise UserError(f"{out}: this is not a review, so it was left alone. Give --out another name.")
    export(out, as_pdf(lesson, paper) if is_pdf else display.as_csv(lesson))
