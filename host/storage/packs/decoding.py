"""Bytes to text, however the file was saved."""

import codecs
import re

from host.storage.packs.options import Ambiguous, ReadOptions, Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "compressed",
}
SAVE_AS = "Save the puzzles as plain text, CSV or an Excel workbook (.xlsx)."
# What other code pages look like when read as Windows-1252: rare signs, signs inside words, runs of accents,
# a capital among small letters, and the Mac's apostrophe.
_NOT_WESTERN = re.compile(
    "[\ufffd\u0192\u2020\u2021\u02c6\u2030\u02dc]|[À-ÿ]{4}|[a-z][À-Þ\u017d]|[A-Za-z]Õ[STst]\\b"
    "|[A-Za-z][\u201a\u201e£¥¯³¹¼¾¿±]+[A-Za-z]|[A-Za-z]\u201a"
)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # around text pasted from a chat
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")


def decode(data: bytes, encoding: str | None) -> str:
    """The text, with \\n ending each line and no control characters."""
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise Unreadable(f"this file is {kind}. {SAVE_AS}")
    encoding = encoding or _wide_encoding(data)
    try:
        text = data.decode(encoding) if encoding else _narrow_text(data.removeprefix(codecs.BOM_UTF8))
    except LookupError:
        raise Unreadable(f"--encoding {encoding} is not known. Try utf-8, utf-16, cp1252 or mac-roman.") from None
    except UnicodeError:
        raise Unreadable(f"this is not whole {encoding} text. Save it as UTF-8, or give another --encoding.") from None
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text[:200], re.IGNORECASE):
        raise Unreadable(f"this file is a web page or XML. {SAVE_AS}")
    text = re.sub("[\x0b\x0c\u2028\u2029]", " ", _CONTROLS.sub("", text))
    return _FENCE.sub("", re.sub("\r{1,2}\n|\r", "\n", text))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) < len(head) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _narrow_text(data: bytes) -> str:
    head = data[:4096]
    controls = len(re.findall(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]", head))
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = None
    if controls > max(4, len(head) / (20 if text is None else 4)):
        raise Unreadable(f"this is not a text file. {SAVE_AS}")
    if text is not None:
        return text
    # Line by line, because a list that grew in two editors has lines of both kinds.
    return "".join(_line_text(line, number) for number, line in enumerate(data.splitlines(keepends=True), 1))


def _line_text(line: bytes, number: int) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        text = line.decode("cp1252", "replace")
    if _NOT_WESTERN.search(text):
        raise Ambiguous(
            "this is not UTF-8, and it reads oddly as Windows-1252",
            {
                "if it comes from an old Mac program": ReadOptions(encoding="mac-roman"),
                "if it is Central European": ReadOptions(encoding="cp1250"),
                "if it is Windows-1252 after all": ReadOptions(encoding="cp1252"),
            },
            number,
        )
    return text
