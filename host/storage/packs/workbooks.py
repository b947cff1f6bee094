"""An Excel workbook as rows."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from datetime import timedelta
from typing import Any

from host.storage.packs.entries import Findings, Row
from host.storage.packs.fields import field_named
from host.storage.packs.options import SAVE_AS, ReadOptions, Unreadable
from host.storage.packs.tables import HEADER_WITHIN, WIDEST

LARGEST_FILE = 50_000_000
_LAST_ROW = 1_048_576


def workbook_rows(data: bytes, wanted: str | None, found: Findings) -> list[Row]:
    """Sheets go by number in messages, since a sheet's name could be an answer."""
    sheets = _sheets(data)
    if wanted is not None:
        by_name = {name.lower(): rows for name, rows in sheets} | {
            str(n): rows for n, (_, rows) in enumerate(sheets, 1)
        }
        if wanted.lower() not in by_name:
            raise Unreadable(f"there is no such sheet. Give --sheet a name, or a number from 1 to {len(sheets)}.")
        return by_name[wanted.lower()]
    filled = {n: rows for n, (_, rows) in enumerate(sheets, 1) if rows}
    if len(filled) <= 1:
        return next(iter(filled.values()), [])
    tops = {n: [cell for row in rows[:HEADER_WITHIN] for cell in row.filled] for n, rows in filled.items()}
    headed = [
        n for n, cells in tops.items() if any(field_named(c) == "answer" and c.lower() != "phrase" for c in cells)
    ]
    if len(headed) != 1:
        choices = {f"Sheet {n} ({len(filled[n])} rows)": ReadOptions(sheet=str(n)) for n in list(filled)[:8]}
        raise Unreadable("Which sheet holds the puzzles?", None, choices)
    found.note(None, f"only sheet {headed[0]} was read, as it alone has a header; to import another, give --sheet")
    return filled[headed[0]]


def _sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):  # about styles
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise Unreadable(f"this is a document or archive of a kind that is not read. {SAVE_AS}")
            if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
                raise Unreadable(f"this workbook unpacks to over {LARGEST_FILE // 1_000_000} MB. Save it as CSV.")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return [(sheet.title, _rows(sheet, archive)) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except Unreadable:
        raise
    except Exception:  # A damaged workbook can fail in any of the zip, XML and openpyxl layers.
        raise Unreadable("this workbook is damaged. Open it in a spreadsheet and save it again, or as CSV.") from None


def _rows(sheet: Any, archive: zipfile.ZipFile) -> list[Row]:
    from openpyxl.utils import range_boundaries

    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut rows off.
    values = zip(range(1, _LAST_ROW + 1), sheet.iter_rows(values_only=True), strict=False)
    rows = [row for line, cells in values if cells and (row := Row(line, list(map(_text, cells[:WIDEST])))).filled]
    width, lines = max((len(row.cells) for row in rows), default=0), [row.line for row in rows]
    rows = [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]
    # openpyxl tells of merged cells only when it holds the whole sheet, at several times the memory.
    for merged in re.findall(rb'mergeCell ref="(\w+:\w+)"', archive.read(sheet._worksheet_path)):
        left, top, _, bottom = range_boundaries(merged.decode())
        spanned = rows[bisect_left(lines, top) : bisect_right(lines, bottom)] if left <= width else []
        for row in spanned[1:] if spanned and spanned[0].line == top else ():
            row.cells[left - 1] = spanned[0].cells[left - 1]
    return rows


def _text(value: object) -> str:
    # A duration's usual form has the word "days", which would pass for an answer.
    return "" if value is None else str(value.total_seconds() if isinstance(value, timedelta) else value)
