"""Hands a file to the reader that suits it."""

import re
from functools import partial

from host.packs.documents import read_documents
from host.packs.doubts import checked, is_odd
from host.packs.entries import Findings
from host.packs.options import SAVE_AS, ReadOptions, Unreadable
from host.packs.tables import read_table
from host.packs.texts import text_rows
from host.packs.trees import json_documents, yaml_documents
from host.packs.workbooks import LARGEST_FILE, workbook_rows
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
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*["{\[])')
_YAML_LIST = re.compile(r"^(puzzles: *(\[.*)?$| *- +\{?(answer|category): )", re.MULTILINE | re.IGNORECASE)


def unit_of(data: bytes) -> str:
    return "row" if data.startswith(b"PK\x03\x04") else "line"


def read_content(data: bytes, suffix: str, options: ReadOptions) -> Findings:
    if len(data) > LARGEST_FILE:
        raise Unreadable(f"this file is over {LARGEST_FILE // 1_000_000} MB. Split it into smaller packs.")
    lines = data[:_SNIFFED].decode(errors="ignore").splitlines() if unit_of(data) == "line" else []
    return checked(partial(_read, data, suffix), options, [line for line in lines if line.strip()])


def _read(data: bytes, suffix: str, options: ReadOptions) -> Findings:
    found = Findings(unit_of(data), flashcards=is_odd(options.separator or ""))
    if found.unit == "row":
        read_table(workbook_rows(data, options, found), options, found)
        return found
    text = _text(data, options, found)
    is_yaml, is_csv = suffix in (".yaml", ".yml"), suffix in (".csv", ".tsv")
    is_json = not is_yaml and (suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(text))
    if options.layout is None and (is_json or is_yaml or _YAML_LIST.search(text[:_SNIFFED])):
        read_documents(json_documents(text) if is_json else yaml_documents(text, found), options, found)
    else:
        rows, separator = text_rows(text, is_csv, options, found)
        read_table(rows, options, found, separator, prose=not is_csv)
    return found


def _text(data: bytes, options: ReadOptions, found: Findings) -> str:
    if kind := next((kind for start, kind in _OTHER_FILES.items() if re.match(start, data)), None):
        raise Unreadable(f"this is {kind}. {SAVE_AS}")
    if not options.encoding and b"\0" not in data and (line := _line_in_another_code_page(data)):
        choices = {source: ReadOptions(encoding=encoding) for source, encoding in _CODE_PAGES.items()}
        raise Unreadable("Its accents or quotes can be read in several ways. What saved this file?", line, choices)
    try:
        text, encoding = decode(data, options.encoding)
    except LookupError:
        raise Unreadable(f"--encoding {options.encoding} is not known. Try utf-8, cp1252 or mac-roman.") from None
    except UnicodeError:
        raise Unreadable("this is not a text file, or not whole. Save it as UTF-8, or name its --encoding.") from None
    if encoding == "cp1252" and not options.encoding:
        found.note(None, "read as Windows-1252; if accents look wrong, import it with --encoding mac-roman or cp1250")
    return text


def _line_in_another_code_page(data: bytes) -> int | None:
    for number, line in enumerate(data.splitlines(), 1):
        if line.decode("utf-8", "ignore").encode() != line and _NOT_WESTERN.search(line.decode("cp1252", "replace")):
            return number
    return None
