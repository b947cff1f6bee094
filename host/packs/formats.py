"""Hands a file to the reader that suits it."""

import re

from host.packs.columns import are_gaps, explains
from host.packs.documents import read_documents
from host.packs.entries import SAMPLE, Findings
from host.packs.fields import SENTENCES, field_named
from host.packs.options import LARGEST_FILE, MOST_ROWS, SAVE_AS, ReadOptions, Unreadable
from host.packs.tables import read_table
from host.packs.texts import text_rows
from host.packs.trees import json_documents, yaml_documents
from host.packs.workbooks import workbook_rows
from host.storage.decoding import decode

_OTHER_FILES = {
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "rich text (RTF)",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": "a web page or XML",
    rb"(?s)\x89PNG|\xff\xd8\xff|\x1f\x8b|.{0,999}[\x01-\x06]{4}": "not a text file",
}
# What other code pages look like as Windows-1252: rare signs, signs inside words, runs of accents, a capital among
# small letters, and the Mac's apostrophe. A short list has too few letters for any library to tell which it is.
_NOT_WESTERN = re.compile(
    "[\ufffd\u0192\u2020\u2021\u02c6\u2030\u02dc]|[À-ÿ]{4}|[a-z][À-Þ\u017d]|[A-Za-z]Õ[STst]\\b"
    "|[A-Za-z][\u201a\u201e£¥¯³¹¼¾¿±]+[A-Za-z]|[A-Za-z]\u201a"
)
_CODE_PAGES = {"An old Mac program": "mac-roman", "Central European Windows": "cp1250", "Western Windows": "cp1252"}
_SNIFFED = 4096
_MOST_CELLS = 4 * MOST_ROWS
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*["{\[])')
_YAML_LIST = re.compile(r"^(puzzles: *(\[.*)?$| *- +\{?(answer|category): )", re.MULTILINE | re.IGNORECASE)


def read_content(data: bytes, suffix: str, options: ReadOptions, found: Findings) -> None:
    if len(data) > LARGEST_FILE:
        raise Unreadable(f"this file is over {LARGEST_FILE // 1_000_000} MB. Split it into smaller packs.")
    if data.startswith(b"PK\x03\x04"):
        found.unit = "row"
        read_table(workbook_rows(data, options, found), options, found)
    else:
        _read_text(_decoded(data, options, found), suffix, options, found)
    texts = [fields["answer"] for *_, fields in found.rows[:SAMPLE]]
    are_backs = found.flashcards and not options.columns and all(row.get("category") for *_, row in found.rows[:SAMPLE])
    if are_gaps(texts) or (explains(texts[1:]) and (are_backs or field_named(texts[0]) in SENTENCES)):
        raise Unreadable("these are clues, or sentences with a gap. Add their words, in a column called answer.")
    found.finish()


def _read_text(text: str, suffix: str, options: ReadOptions, found: Findings) -> None:
    if sum(map(text.count, "\n\t,;|")) > _MOST_CELLS:  # Counted first, since parting them would fill the memory.
        raise Unreadable(f"this list is over the limit of {MOST_ROWS:,} rows or {_MOST_CELLS:,} cells. Split it up.")
    is_yaml, is_csv = suffix in (".yaml", ".yml"), suffix in (".csv", ".tsv")
    is_json = not is_yaml and (suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(text))
    if options.layout is None and (is_json or is_yaml or _YAML_LIST.search(text[:_SNIFFED])):
        read_documents(json_documents(text) if is_json else yaml_documents(text, found), options, found)
    else:
        rows, separator = text_rows(text, is_csv, options, found)
        read_table(rows, options, found, separator, prose=not is_csv)


def _decoded(data: bytes, options: ReadOptions, found: Findings) -> str:
    if kind := next((kind for start, kind in _OTHER_FILES.items() if re.match(start, data)), None):
        raise Unreadable(f"this is {kind}. {SAVE_AS}")
    lines = enumerate(data.splitlines() if not (options.encoding or b"\0" in data or data.isascii()) else (), 1)
    not_utf8 = ((n, line) for n, line in lines if line.decode("utf-8", "ignore").encode() != line)
    if line := next((n for n, line in not_utf8 if _NOT_WESTERN.search(line.decode("cp1252", "replace"))), None):
        choices = {source: ReadOptions(encoding=encoding) for source, encoding in _CODE_PAGES.items()}
        raise Unreadable("Its accents or quotes can be read in several ways. What saved this file?", line, choices)
    try:
        text, encoding = decode(data, options.encoding)
    except LookupError:
        raise Unreadable(f"the encoding {options.encoding} is not known. Try utf-8, cp1252 or mac-roman.") from None
    except UnicodeError:
        raise Unreadable("this is not a text file, or not whole. Save it again as UTF-8.") from None
    if encoding == "cp1252" and not options.encoding:
        found.note(0, "its accents were read as Windows saves them", ReadOptions(encoding="mac-roman"))
    return text
