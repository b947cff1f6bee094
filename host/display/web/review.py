"""A lesson's review, for the page's table and for downloading."""

import json
from itertools import islice
from pathlib import Path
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
    lesson = by_number.get(parse_qs(query).get("lesson", ["1"])[0], Lesson())
    review = review_of(lesson, _ignore)
    if path == "/review.json":
        rows = [{"cells": cells(word), "missed": word.missed} for word in review.rounds]
        table: dict[str, object]
        table = {"title": title(review), "summary": summary(review), "headings": HEADINGS, "rows": rows}
        table |= {"lessons": list(map(label, recent)), "again": _practice_of(lesson)}
        return response("application/json", json.dumps(table).encode())
    if path == "/review.pdf":
        file = response("application/pdf", as_pdf(review))
    else:
        file = response("text/csv; charset=utf-8", as_csv(review))
    name = path.removeprefix("/").replace(".", f"-{review.began:%Y-%m-%d-%H%M}." if review.began else ".")
    file.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return file


def _practice_of(lesson: Lesson) -> dict[str, object]:
    """Return the set-up page's fields for the same players to play this lesson's missed words."""
    game, pack = lesson.rules.game, lesson.pack or lesson.rules.game
    fields = {"game": game, "teams": lesson.rules.teams and len(lesson.players) > 1, "players": lesson.players}
    # The page may name no file. With no pack, the host takes the last list in which a word was missed.
    return fields | {"missed": True, "pack": None if Path(pack).is_absolute() else pack}


def _ignore(warning: str) -> None:
    """Drop a warning about a damaged save, which `wofhost review` gives."""
