"""The evening's review, for the page's table and for downloading."""

import json
from collections.abc import Callable

from websockets.http11 import Response

from host.display.review import HEADINGS, NOTHING_YET, as_csv, cells, summary, title
from host.display.review_sheet import as_pdf
from host.display.web.responses import response
from host.storage.review import Review, last_evening


def _table(review: Review) -> bytes:
    rows = [{"cells": cells(word), "missed": word.missed} for word in review.rounds]
    said = summary(review) if rows or review.withheld else NOTHING_YET
    return json.dumps({"title": title(review), "summary": said, "headings": HEADINGS, "rows": rows}).encode()


FORMS: dict[str, tuple[str, Callable[[Review], bytes]]] = {
    "/review.json": ("application/json", _table),
    "/review.csv": ("text/csv; charset=utf-8", as_csv),
    "/review.pdf": ("application/pdf", as_pdf),
}


def served(path: str) -> Response:
    """Read from the saved games, so it can be made on any thread."""
    kind, write = FORMS[path]
    review = last_evening(lambda _: None)  # `wofhost review` says which saves are damaged
    answer = response(kind, write(review))
    name = path.removeprefix("/").replace(".", f"-{review.day}." if review.day else ".")
    answer.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return answer
