"""A list that is pasted or chosen on the set-up page. What goes back says how it was read, and holds no answer."""

from typing import Any

import msgspec

from host.errors import UserError
from host.packs.options import ReadOptions
from host.packs.uploads import PASTED, keep_upload, read_upload
from host.text import sanitize

_REMARKS_SHOWN = 10


class _Request(msgspec.Struct):
    file: str = PASTED
    reading: ReadOptions = ReadOptions()
    keep_as: str | None = None


def answer(request: str | bytes, data: bytes) -> dict[str, Any]:
    """The page sends the list again with each choice, so nothing is held between two requests."""
    try:
        return _answer(msgspec.json.decode(request, type=_Request), data)
    except msgspec.DecodeError:
        return {"error": "That is not what the set-up page sends. Reload the page, and try again."}
    except UserError as error:
        return {"error": str(error)}


def _answer(request: _Request, data: bytes) -> dict[str, Any]:
    upload = read_upload(data, sanitize(request.file, 200), request.reading)
    if upload.pack is None:
        return {"question": upload.question, "choices": list(upload.choices.items())}
    if request.keep_as is not None:
        return {"kept": keep_upload(upload.pack, sanitize(request.keep_as, 60))}
    remarks = [{"text": remark.text, "otherwise": remark.otherwise} for remark in upload.remarks]
    return {
        "count": len(upload.pack.puzzles),
        "remarks": remarks[:_REMARKS_SHOWN],
        "more": len(remarks[_REMARKS_SHOWN:]),
    }
