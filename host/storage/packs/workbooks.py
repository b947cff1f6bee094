"""Excel workbooks."""

import datetime
import io
import warnings
import zipfile
from typing import Any

from host.storage.packs.decoding import SAVE_AS
from host.storage.packs.entries import Findings
from host.storage.packs.fields import field_named
from host.storage.packs.options import Ambiguous, ReadOptions, Unreadable
from host.storage.packs.tables import HEADER_WITHIN, Row, read_table

_LARGEST_UNPACKED = 50_000_000
_WIDEST = 64
_LAST_ROW = 1_048_576


def read_workbook(data: bytes, options: ReadOptions, found: Findings) -> None:
    found.unit = "row"
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which do not matter here
            sheets = _sheets(data)
    except Unreadable:
        raise
    except Exception:  # A damaged workbook can fail in any of the zip, XML and openpyxl layers.
        raise Unreadable("this workbook is damaged. Open it in a spreadsheet and save it again, or as CSV.") from None
    if sheets:
        read_table(_chosen(sheets, options.sheet, found), options, found)


def _sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise Unreadable(f"this is a document or archive of a kind that is not read. {SAVE_AS}")
    if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
        raise Unreadable(f"this workbook unpacks to over {_LARGEST_UNPACKED // 1_000_000} MB. Save it as CSV.")

    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    try:
        return [(sheet.title, _rows(sheet)) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    finally:
        book.close()


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut rows off.
    rows = [
        Row(line, [_text(value) for value in values[:_WIDEST]])
        for line, values in zip(range(1, _LAST_ROW + 1), sheet.iter_rows(values_only=True), strict=False)
        if values
    ]
    rows = [row for row in rows if row.filled]
    width = max((len(row.cells) for row in rows), default=0)
    return [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _text(value: object) -> str:
    if isinstance(value, datetime.timedelta):
        return str(value.total_seconds())  # Its usual form has the word "days", which would pass for an answer.
    return "" if value is None else str(value)


def _chosen(sheets: list[tuple[str, list[Row]]], wanted: str | None, found: Findings) -> list[Row]:
    """Sheets go by number in messages, since a sheet's name could be an answer."""
    if wanted is not None:
        by_name = {str(n): rows for n, (_, rows) in enumerate(sheets, 1)} | {
            name.lower(): rows for name, rows in sheets if not name.isdigit()
        }
        if wanted.lower() not in by_name:
            raise Unreadable(
                f"there is no such sheet. Give --sheet a sheet's name, or a number from 1 to {len(sheets)}."
            )
        return by_name[wanted.lower()]
    filled = {n: rows for n, (_, rows) in enumerate(sheets, 1) if rows}
    headed = [n for n, rows in filled.items() if _has_header(rows)]
    if len(filled) > 1 and len(headed) != 1:
        choices = {
            f"for sheet {n} ({len(rows)} rows)": ReadOptions(sheet=str(n)) for n, rows in list(filled.items())[:8]
        }
        raise Ambiguous(f"{len(filled)} sheets could hold the puzzles", choices)
    if len(filled) > 1:
        found.notes.append(f"Only sheet {headed[0]} was read, as it alone has a header. --sheet chooses another.")
        return filled[headed[0]]
    return next(iter(filled.values()), [])


def _has_header(rows: list[Row]) -> bool:
    tops = rows[:HEADER_WITHIN]
    return any(field_named(cell) == "answer" and cell.lower() != "phrase" for row in tops for cell in row.filled)
