"""An Excel workbook as rows."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from datetime import timedelta
from itertools import islice
from typing import Any

from host.packs.entries import Findings, Row, clean
from host.packs.fields import field_named
from host.packs.options import LARGEST_FILE, MOST_ROWS, SAVE_AS, ReadOptions, Unreadable
from host.packs.tables import HEADER_WITHIN, WIDEST

_LAST_ROW = 1_048_576
_UNCALCULATED = re.compile(rb'<c r="[A-Z]+(\d+)"(?: s="\d+")?(?: t="n")?><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')


def workbook_rows(data: bytes, options: ReadOptions, found: Findings) -> list[Row]:
    """Return the rows of the sheet that was asked for, or of the only one that looks like a list."""
    sheets = dict(enumerate(_sheets(data, options.separator, found), 1))
    if options.sheet is not None:
        named = {name.lower(): n for n, (name, _) in sheets.items()} | {str(n): n for n in sheets}
        if options.sheet.lower() not in named:
            raise Unreadable(f"there is no such sheet. Give a sheet's name, or a number from 1 to {len(sheets)}.")
        return sheets[named[options.sheet.lower()]][1]
    filled = {ReadOptions(sheet=str(n)): (clean(name), rows) for n, (name, rows) in sheets.items() if rows}
    tops = {way: {c.lower() for row in rows[:HEADER_WITHIN] for c in row.filled} for way, (_, rows) in filled.items()}
    headed = [way for way in filled if len(filled) == 1 or "answer" in map(field_named, tops[way] - {"phrase"})]
    if filled and len(headed) != 1:
        choices = {f"{name} ({len(rows)} row{'s' * (len(rows) > 1)})": way for way, (name, rows) in filled.items()}
        raise Unreadable("Which sheet holds the puzzles?", None, choices)
    for way in (way for way in filled if way not in headed):
        found.note(0, f'the sheet "{filled[way][0]}" has no header, and was left out', way)
    return filled[headed[0]][1] if filled else []


def _sheets(data: bytes, separator: str | None, found: Findings) -> list[tuple[str, list[Row]]]:
    import openpyxl  # It brings numpy, which no other way to play needs.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):  # about styles
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise Unreadable(f"this is a document or archive of a kind that is not read. {SAVE_AS}")
            if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
                raise Unreadable(f"this workbook unpacks to over {LARGEST_FILE // 1_000_000} MB. Save it as CSV.")
            if b"purl.oclc.org/ooxml" in archive.read("_rels/.rels"):
                raise Unreadable("this workbook is in Strict Open XML. Save it as an Excel Workbook, or as CSV.")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return [(each.title, _rows(each, archive.read(each._worksheet_path), separator, found)) for each in shown]
    except Unreadable:
        raise
    except Exception:  # A damaged workbook can fail in any of the zip, XML and openpyxl layers.
        raise Unreadable("this workbook is damaged. Open it in a spreadsheet and save it again, or as CSV.") from None


def _rows(sheet: Any, xml: bytes, separator: str | None, found: Findings) -> list[Row]:
    from openpyxl.utils import range_boundaries

    for line in _UNCALCULATED.findall(xml):
        found.note(int(line), "a formula has no value yet; open the workbook in a spreadsheet and save it again")
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut rows off.
    values = zip(range(1, _LAST_ROW + 1), sheet.iter_rows(values_only=True), strict=False)
    every = (Row(line, _texts(cells[:WIDEST], separator)) for line, cells in values if cells)
    rows = list(islice((row for row in every if row.filled), MOST_ROWS + 1))
    width, lines = max((len(row.cells) for row in rows), default=0), [row.line for row in rows]
    rows = [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]
    # openpyxl tells of merged cells only when it holds the whole sheet, at several times the memory.
    for merged in re.findall(rb'mergeCell ref="(\w+:\w+)"', xml):
        left, top, _, bottom = range_boundaries(merged.decode())
        spanned = rows[bisect_left(lines, top) : bisect_right(lines, bottom)] if left <= width else []
        for row in spanned[1:] if spanned and spanned[0].line == top else ():
            row.cells[left - 1] = spanned[0].cells[left - 1]
    return rows


def _texts(values: tuple[object, ...], separator: str | None) -> list[str]:
    # A duration's usual form has the word "days", which would pass for an answer.
    texts = ("" if value is None or isinstance(value, timedelta) else str(value) for value in values)
    plain = (re.sub("_x(00[0-7][0-9A-F])_", lambda code: chr(int(code[1], 16)), text) for text in texts)
    return [part for text in plain for part in (text.split(separator) if separator else [text])]
