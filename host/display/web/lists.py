"""Reads, shows, keeps and removes the lists of the set-up page. A reply holds no answer unless it was asked for."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from host.display.packs import Entry, entries, mended
from host.errors import UserError
from host.packs import AmbiguousPack, Pack
from host.packs.catalogue import free_name, imported, keep, short_name
from host.packs.options import ReadOptions
from host.packs.reading import read_pack
from host.text import sanitize

_LINES_NAMED = 5
_ENTRIES_SHOWN = 5000

Reply = dict[str, Any]


class _Change(msgspec.Struct):
    answer: str
    meaning: str
    played: bool


class _Request(msgspec.Struct):
    action: Literal["names", "read", "show", "keep", "remove"] = "read"
    file: str = "Your list"
    kept: str | None = None
    """The name of a list that was kept earlier, which is read in place of the data."""
    reading: ReadOptions = ReadOptions()
    changes: dict[int, _Change] = msgspec.field(default_factory=dict)
    name: str = ""
    if_taken: Literal["ask", "replace", "keep both"] = "ask"


def answer(request: str | bytes, data: bytes) -> Reply:
    """Return the reply to one request. The page sends the list each time, so nothing is held between two."""
    try:
        return _answer(msgspec.json.decode(request, type=_Request), data)
    except msgspec.DecodeError:
        return {"error": "That is not what the set-up page sends. Reload the page, and try again."}
    except AmbiguousPack as doubt:
        return {"question": doubt.question, "choices": list(doubt.choices.items())}
    except UserError as error:
        return {"error": str(error)}
    except OSError as error:
        return {"error": f"The list's file cannot be reached ({error.strerror}). Check its permissions."}


def _answer(request: _Request, data: bytes) -> Reply:
    while request.action == "remove" and (file := imported().get(request.kept or "")):
        file.unlink()
    if request.action in ("names", "remove"):
        return {"names": list(imported())}
    pack = _read(request, data)
    rows = entries(pack)
    if not rows:
        raise UserError(f"{request.file}: there is nothing playable. Put one word on each line.")
    if request.action == "keep":
        return _keep(pack, rows, request)
    if request.action == "show":
        doubtful_first = sorted(enumerate(rows), key=lambda pair: (not pair[1].why, pair[1].played))
        shown = [_shown(at, entry) for at, entry in doubtful_first[:_ENTRIES_SHOWN]]
        return {"entries": shown, "more": len(rows) - len(shown)}
    counts = {"count": sum(row.played for row in rows), "doubtful": sum(bool(row.why) for row in rows)}
    return counts | {"remarks": _remarks(pack, request.reading), "name": pack.name}


def _read(request: _Request, data: bytes) -> Pack:
    if request.kept is None:
        name = sanitize(request.file.replace("\\", "/").rpartition("/")[2], 200)
        return read_pack(Path(name), "upload", request.reading, data)
    if (file := imported().get(request.kept)) is None:
        raise UserError("That list has been removed. Paste it again to bring it back.")
    return read_pack(file, f"imported:{request.kept}", request.reading)


def _keep(pack: Pack, rows: list[Entry], request: _Request) -> Reply:
    for at, change in request.changes.items():
        if 0 <= at < len(rows):
            rows[at] = (
                mended(rows[at], change.answer, change.meaning) if change.played else rows[at]._replace(played=False)
            )
    if not (puzzles := tuple(row.puzzle for row in rows if row.played and row.puzzle)):
        raise UserError("No word is left to play. Put one back, or go back and paste another list.")
    title = sanitize(request.name, 50) or pack.name
    name = request.kept if request.kept and title == pack.name else short_name(title)
    if name in imported() and request.if_taken == "ask" and name != request.kept:
        return {"taken": name}
    replaces = name in imported() and request.if_taken != "keep both"
    return {
        "kept": keep(pack._replace(name=title, puzzles=puzzles), name if replaces else free_name(name), replaces).stem
    }


def _shown(at: int, entry: Entry) -> Reply:
    texts = {"answer": entry.puzzle.answer if entry.puzzle else entry.written, "meaning": entry.meaning}
    return texts | {"id": at, "played": entry.played, "place": entry.place, "written": entry.written, "why": entry.why}


def _remarks(pack: Pack, reading: ReadOptions) -> list[Reply]:
    """Return each kind of remark once, with the lines that it is about and the options for the other reading."""
    lines: dict[tuple[str, ReadOptions | None], dict[int, None]] = {}
    for remark in pack.remarks:
        lines.setdefault((remark.why, remark.otherwise), {})[remark.line] = None
    remarks = []
    for (why, otherwise), (first, *others) in lines.items():
        more = f" and {len(others) + 1 - _LINES_NAMED} more" if len(others) >= _LINES_NAMED else ""
        where = f"Line{'s' * bool(others)} {', '.join(map(str, [first, *others][:_LINES_NAMED]))}{more}: "
        label = "Read that sheet" if otherwise and otherwise.sheet else "That is wrong"
        text = f"{where}{why}." if first else f"{why[0].upper()}{why[1:]}."
        remarks.append({"text": text, "otherwise": otherwise and (label, otherwise.over(reading))})
    return remarks[:50]
