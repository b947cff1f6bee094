"""`wofhost review`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from host.cli.puzzles import Paper
from host.display import review as display
from host.display.review_sheet import as_pdf
from host.errors import UserError
from host.storage.review import last_evening
from host.storage.writing import export


def review(
    as_json: Annotated[bool, typer.Option("--json", help="Write the review as one JSON object.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to a .csv or a .pdf.")] = None,
    paper: Annotated[Paper, typer.Option(help="The size of the PDF's page.", case_sensitive=False)] = Paper.a4,
) -> None:
    """Show the last evening's words: who solved each, the wrong letters and solutions, and the hints."""
    kind = out and out.suffix.lower()
    if kind not in (None, ".csv", ".pdf"):
        raise UserError(f"{out}: the review is written as CSV or PDF. Give --out a name that ends in .csv or .pdf.")
    evening = last_evening(lambda warning: print(warning, file=sys.stderr))
    if out and not evening.rounds and not evening.withheld:
        raise UserError(f"{display.NOTHING_YET} There is no review to write.")
    if out and kind == ".csv" and _holds_something_else(out):
        raise UserError(f"{out}: this is not a review, so it was left alone. Give --out another name.")
    if out:
        export(out, as_pdf(evening, paper) if kind == ".pdf" else display.as_csv(evening))
    if as_json:
        print(json.dumps(display.as_json(evening)))
    elif out:
        print(f"Wrote {out}: {display.summary(evening)}")
    else:
        display.show(evening)


def _holds_something_else(file: Path) -> bool:
    """Such as the list of words that was just played."""
    try:
        with file.open("rb") as existing:
            top = existing.readline(1000)
    except OSError:
        return False
    return bool(top) and not all(heading.encode() in top for heading in display.HEADINGS)
