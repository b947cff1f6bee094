"""A lesson's review, for the page's table and for downloading."""

import json
from itertools import islice
from urllib.parse import parse_qs

from websockets.http11 import Response

from host.display.review import HEADINGS, as_csv, cells, label, summary, title
from host.display.review_sheet import as_pdf
from host.display.web.responses import response
from host.storage.review import Lesson, lessons, review_of

PATHS = ("/review.json", "/review.csv", "/review.pdf")
_MOST_LESSONS = 100


def served(path: str, query: str) -> Response:
    """Return the review that `lesson=N` counts back to, or the last. It reads only saved games, on any thread."""
    recent = list(islice(lessons(_ignore), _MOST_LESSONS))
    by_number = {str(number): lesson for number, lesson in enumerate(recent, 1)}
    review = review_of(by_number.get(parse_qs(query).get("lesson", ["1"])[0], Lesson()), _ignore)
    if path == "/review.json":
        rows = [{"cells": cells(word), "missed": word.missed} for word in review.rounds]
        table = {"title": title(review), "summary": summary(review), "headings": HEADINGS, "rows": rows}
        return response("application/json", json.dumps(table | {"lessons": list(map(label, recent))}).encode())
    if path == "/review.pdf":
        file = response("application/pdf", as_pdf(review))
    else:
        file = response("text/csv; charset=utf-8", as_csv(review))
    name = path.removeprefix("/").replace(".", f"-{review.began:%Y-%m-%d-%H%M}." if review.began else ".")
    file.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return file


def _ignore(warning: str) -> None:
    """Drop a warning about a damaged save, which `wofhost review` gives."""
