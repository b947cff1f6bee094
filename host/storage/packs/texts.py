"""Plain text: finds whether its lines are answers or rows of cells, and what parts the cells."""

import csv
import re

from host.rules.puzzle import ROW_BREAK
from host.storage.packs.columns import are_usual_categories, category_among, column, header_strength
from host.storage.packs.entries import Findings, unescaped
from host.storage.packs.fields import field_named
from host.storage.packs.lists import LABELLED, Item, is_decoration, is_title, numbered_parts, read_list, unmarked
from host.storage.packs.options import Ambiguous, ReadOptions, Unreadable
from host.storage.packs.tables import HEADER_WITHIN, SAMPLE, Row, read_table

_NAMED = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "bar": "|", "colon": ":", "space": " "}
_OF_TABLES = ("\t", ";", ROW_BREAK, ",")
_OF_PROSE = {": ": r":\s", " - ": r"\s[-\u2013\u2014]\s", " = ": r"\s?=\s?", "  ": r"\s{2,}", "(": r"\s\((?=[^()]*\)$)"}
_LINES_IN_A_CELL = 6
_LONGEST_LINE_SNIFFED = 4000


def read_text(text: str, is_csv: bool, options: ReadOptions, found: Findings) -> None:
    items = [Item(n, line) for n, line in enumerate(text.split("\n"), 1) if n > (options.skip or 0) and line.strip()]
    separator = _given_separator(options.separator)
    if items and (hint := re.fullmatch(r'"?sep=(.)"?[,;\t ]*', items[0].text)):  # Excel's own way of naming it
        separator, items = separator or hint[1], items[1:]
    if separator is None and options.layout != "lines":
        separator = _find_separator(items[:SAMPLE], is_csv, options)
    if separator is None or options.layout == "lines":
        if options.columns not in (None, "answer") and options.layout != "lines":
            raise Unreadable("--columns was given, but no columns were found. Name what parts them with --separator.")
        read_list([Item(item.line, item.text.strip()) for item in items], options, found)
    else:
        read_table(_rows(items, separator, found), options, found, separator, prose=not is_csv)


def _given_separator(option: str | None) -> str | None:
    separator = _NAMED.get(option.lower(), option) if option else None
    if separator is not None and (len(separator) != 1 or separator in '"\r\n'):
        raise Unreadable("--separator must be one character, or one of: tab, comma, semicolon, pipe, colon, space.")
    return separator


def _find_separator(items: list[Item], is_csv: bool, options: ReadOptions) -> str | None:
    """None if each line is one answer."""
    items = [Item(item.line, item.text[:_LONGEST_LINE_SNIFFED]) for item in items]
    if options.layout != "words" and (separator := _separator_of_header(items)):
        return separator
    body = [item for item in items if not is_decoration(item.text.strip())]
    while len(body) > 1 and _is_title_line(body):
        body.pop(0)
    settled = options.layout is not None or options.columns is not None
    if not body or (not settled and _is_surely_a_list(body)):
        return None

    body = [Item(item.line, unmarked(item.text)[0]) for item in body if not item.text.rstrip().endswith(":")]
    split = {
        separator: [row for row in _rows(body, separator, Findings()) if len(row.cells) > 1]
        for separator in (*_OF_TABLES, *_OF_PROSE)
    }

    def merit(separator: str) -> tuple[int, bool, bool]:
        cells = [row.cells for row in split[separator]]
        categories = any(are_usual_categories(column(cells, index)) for index in (0, 1))
        return len(cells), categories, separator == "\t" or (is_csv and separator in (";", ","))

    separator = max(split, key=merit)
    rows = split[separator]
    if separator == ": " and rows and options.columns is None and _are_words_after_headings(rows, options):
        return ","
    if rows and (settled or len(rows) == len(body) or _parts_cells(separator, rows, body, is_csv)):
        return separator
    return None


def _separator_of_header(items: list[Item]) -> str | None:
    for separator in _OF_TABLES:
        rows = [row.cells for row in _rows(items, separator, Findings())]
        for index, cells in enumerate(rows[:HEADER_WITHIN]):
            if len(cells) > 1 and header_strength(cells, rows[index + 1 :]) == 2:
                return separator
    return None


def _parts_cells(separator: str, rows: list[Row], body: list[Item], is_csv: bool) -> bool:
    """For a separator that only some lines have: a comma can be punctuation, and a bar can break a row."""
    most = len(rows) > len(body) / 2
    sample = [row.cells for row in rows]
    if most and (separator != ROW_BREAK or category_among(sample, 0, 1) is not None):
        return True
    tabular = separator in (ROW_BREAK, "\t") or (is_csv and separator in _OF_TABLES)
    if most or (tabular and any(are_usual_categories(column(sample, index)) for index in (0, 1))):
        columns = "answer,category" if category_among(sample, 0, 1) == 1 else "category,answer"
        shown = "a tab" if separator == "\t" else f'"{separator}"'
        choices = {
            "if each line is one answer": ReadOptions(layout="lines"),
            "if it marks a category": ReadOptions(columns=columns),
        }
        raise Ambiguous(f"only some lines have {shown}, so it may or may not mark a category", choices, rows[0].line)
    return False


def _are_words_after_headings(rows: list[Row], options: ReadOptions) -> bool:
    """Tells "Animals: cat, dog, hen, owl" from "Phrase: ready, set, go"."""
    commas = sorted(row.cells[-1].count(",") for row in rows)
    if options.layout == "words" or commas[0] >= 3:
        return True
    if commas[0] >= 1 and commas[-1] >= 2 and options.layout is None:
        choices = {
            "if they part answers": ReadOptions(layout="words"),
            "if they belong to the answers": ReadOptions(columns="category,answer"),
        }
        raise Ambiguous("every line has commas after its category", choices, rows[0].line)
    return False


def _is_surely_a_list(body: list[Item]) -> bool:
    """Numbered in columns, labelled line by line, or under a header of one name."""
    if any(len(numbered_parts(item.text)) > 1 or LABELLED.match(item.text) for item in body):
        return True
    name = body[0].text.strip(' "')
    return name.isalpha() and field_named(name) == "answer" and not all(ROW_BREAK in item.text for item in body[1:])


def _is_title_line(body: list[Item]) -> bool:
    first, second = body[:2]
    alone = not any(separator in first.text for separator in _OF_TABLES)
    return alone and (is_title(first.text) or second.line > first.line + 1 or second.text.count(",") >= 3)


def _rows(items: list[Item], separator: str, found: Findings) -> list[Row]:
    if separator in _OF_PROSE:
        return [Row(line, _prose_cells(text.strip(), separator)) for line, text in items]
    rows, index = [], 0
    while index < len(items):
        line, text = items[index]
        cells: list[str] | None = None
        used = 1
        if '"' in text:
            cells, used = _quoted_cells([item.text for item in items[index : index + _LINES_IN_A_CELL]], separator)
        if cells is None and text.count('"') % 2 and re.search(f'(?:^|{re.escape(separator)}) *"', text):
            found.reject(line, "a double quote is opened and not closed; close it or remove it")
        else:
            rows.append(Row(line, cells or _guarded(text, separator).split(separator)))
        index += used
    return rows


def _prose_cells(text: str, separator: str) -> list[str]:
    rest = unmarked(text)[0]
    first, *others = re.split(_OF_PROSE[separator], rest, maxsplit=0 if separator == "  " else 1)
    if separator == "(":
        others = [other.removesuffix(")") for other in others]
    return [text[: len(text) - len(rest)] + first, *others]


def _guarded(text: str, separator: str) -> str:
    """Keeps the semicolon of &amp; from parting cells."""
    return unescaped(re.sub("(?i)&quot;", "\u201d", text)) if separator == ";" and "&" in text else text


def _quoted_cells(lines: list[str], separator: str) -> tuple[list[str] | None, int]:
    """The first row and how many lines it takes. Strict and short, so that a stray quote cannot swallow the file."""
    spaced = re.compile(f'(?<=[^" ]") +(?={re.escape(separator)}|$)')
    prepared = (spaced.sub("", _guarded(line, separator)) + "\n" for line in lines)
    reader = csv.reader(prepared, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, 1
