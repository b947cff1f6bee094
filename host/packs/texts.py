"""Plain text as rows: finds what parts its cells, if anything does."""

import csv
import re
from collections import Counter

from host.packs.answers import RUN, first_spelling
from host.packs.columns import TEXT, column, guessed_columns, header_strength
from host.packs.entries import ENTITY, SAMPLE, Findings, Row, clean, whole_number
from host.packs.fields import are_familiar_categories, field_named, is_title
from host.packs.lists import LABELLED, is_decoration, numbered_parts, unmarked
from host.packs.options import ReadOptions, Unreadable
from host.packs.tables import HEADER_WITHIN
from host.rules.puzzle import ROW_BREAK

_NAMED = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "bar": "|", "colon": ":", "space": " "}
_OF_TABLES = ("\t", ";", ROW_BREAK, ",")
_OF_PROSE = {
    ": ": r":\s|(?<=[^\W\d]):(?=\w)",
    " - ": r"\s[-\u2013\u2014]+\s|(?<=\w)-\s|(?<=\w)[\u2013\u2014]",
    " = ": r"\s?=+>?\s?",
    " / ": r"(?<=\w)(?:[-/]| / | ?\.{3,} ?|\. )(?=[a-z]+ \S+ \S|(?:an?|to|the) )",
    "  ": r"\s{2,}",
    "(": r"\s\(([^()]*)\)$",
}
_DECLARATION = re.compile(r'"?(sep)=(.)"?[,;\t ]*|#(separator|html|tags|columns|deck|notetype|\w+ column): ?(.*)', re.I)
"""The lines with which Excel and Anki describe a file."""
_LINES_IN_A_CELL = 6
_LONGEST_LINE_SNIFFED = 4000

Lines = list[tuple[int, str]]


def text_rows(text: str, is_csv: bool, options: ReadOptions, found: Findings) -> tuple[list[Row], str]:
    """Return the rows, and their separator: "" where each line is one cell."""
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if n > (options.skip or 0) and line.strip()]
    declared: dict[str, str] = {}
    while lines and lines[0][0] < SAMPLE and (match := _DECLARATION.fullmatch(lines[0][1])):
        declared[(match[1] or match[3]).lower()], lines = match[2] or match[4], lines[1:]
    named = options.separator or declared.get("sep") or declared.get("separator", "")
    separator = _NAMED.get(named.lower().rstrip(",;\t"), named)
    separator = separator if options.separator or any(separator in line for _, line in lines) else ""  # saved anew
    found.flashcards = bool(declared.keys() - {"sep"})
    if options.layout not in ("lines", "groups"):
        if len(lines) == 1 and (one_line := _cards(*lines[0])):
            lines, separator, found.flashcards = *one_line, True
        sample = [(n, line[:_LONGEST_LINE_SNIFFED]) for n, line in lines[:SAMPLE]]
        if separator := separator or _find_separator(sample, is_csv, options):
            found.flashcards |= RUN.search(f"word{separator.strip(' -=')}meaning") is not None
            unused = {whole_number(place.rstrip(",;\t")) for key, place in declared.items() if key.endswith("column")}
            rows = _rows(lines, separator, found)
            return [Row(n, [c for at, c in enumerate(cells, 1) if at not in unused]) for n, cells in rows], separator
        if options.columns not in (None, "answer"):
            raise Unreadable("--columns was given, but no columns were found. Name what parts them with --separator.")
    return [Row(n, [line]) for n, line in lines], ""


def _cards(number: int, line: str) -> tuple[Lines, str] | None:
    """Return the cards and their separator, if Quizlet wrote a set on one line with another mark between cards."""
    runs = re.findall(rf"{RUN.pattern}|[\t,;]|\\n", line[:_LONGEST_LINE_SNIFFED])
    inner = next((run for run in runs if run != ";"), "")
    outer = next((run for run in runs if run not in (inner, ",", "\t")), "")
    between = f"{re.escape(outer)}(?=(?:(?!{re.escape(outer)}).)*{re.escape(inner)})"
    cards = re.split(between, line.strip().removesuffix(outer.strip())) if inner and outer else []
    return ([(number, card) for card in cards], inner) if cards[1:] else None


def _find_separator(lines: Lines, is_csv: bool, options: ReadOptions) -> str:
    for separator in _OF_TABLES if options.layout != "words" else ():
        table = [row.cells for row in _rows(lines, separator, Findings())]
        if any(header_strength(cells, table[at + 1 :]) >= 2 for at, cells in enumerate(table[:HEADER_WITHIN])):
            return separator
    body = [(n, text) for n, text in lines if not is_decoration(text.strip())]
    while body[1:] and _is_title(*body[0], *body[1]):
        body.pop(0)
    settled = options.layout or options.columns
    if not body or (not settled and _is_surely_a_list([text for _, text in body])):
        return ""
    body = [(n, unmarked(text)[0]) for n, text in body if not text.rstrip().endswith(":")]
    separator, rows = _best_split(body, is_csv)
    if rows and separator in (": ", " - ", " = ") and not options.columns and _are_lists_of_words(rows, options):
        return ","
    if separator == "(" and not settled and "answer" not in guessed_columns([TEXT, TEXT], [row.cells for row in rows]):
        return ""  # The brackets hold notes, which the test of each answer sets aside.
    parts_cells = rows and (settled or len(rows) == len(body) or _parts_cells(separator, rows, len(body), is_csv))
    return separator if parts_cells else ""


def _best_split(lines: Lines, is_csv: bool) -> tuple[str, list[Row]]:
    """Return the likeliest separator, and the rows that it parts."""
    lines = [(n, first_spelling(text) if text.count(", ") == 1 else text) for n, text in lines]
    runs = Counter(run[0].strip() for _, text in lines if (run := RUN.search(text)) and run[0].strip(' ,;|"=>'))
    marks = [mark for mark in (*_OF_TABLES, *_OF_PROSE, *dict(runs.most_common(1))) if lines[1:] or mark != " / "]
    split = {mark: [row for row in _rows(lines, mark, Findings()) if row.cells[1:]] for mark in marks}

    def merit(mark: str) -> tuple[int, bool, bool, int]:
        cells = [row.cells for row in split[mark]]
        categories = any(are_familiar_categories(column(cells, at)) for at in (0, 1))
        expected = mark == "\t" or mark in ((";", ",") if is_csv else (ROW_BREAK,))
        return len(cells), categories, expected, -sum(len(row[0]) for row in cells)

    return (best := max(split, key=merit)), split[best]


def _parts_cells(separator: str, rows: list[Row], lines: int, is_csv: bool) -> bool:
    """Return True if a separator that only some lines have parts cells. It may be punctuation, or break a row."""
    sample, most = [row.cells for row in rows], len(rows) > lines / 2
    columns = guessed_columns([TEXT, TEXT], sample)
    if most and (separator != ROW_BREAK or "answer" in columns):
        return True
    tabular = separator in (ROW_BREAK, "\t") or (is_csv and separator in _OF_TABLES)
    if most or (tabular and any(are_familiar_categories(column(sample, at)) for at in (0, 1))):
        parted = ReadOptions(columns=",".join(columns) if "answer" in columns else "category,answer")
        shown = "a tab" if separator == "\t" else f'"{separator}"'
        choices = {"Yes": parted, "No": ReadOptions(layout="lines")}
        raise Unreadable(f"Only some lines have {shown}. Does it mark a category?", rows[0].line, choices)
    return False


def _are_lists_of_words(rows: list[Row], options: ReadOptions) -> bool:
    """Return True for "Animals: cat, dog, hen, owl", and False for a definition with commas."""
    commas = sorted(row.cells[-1].count(",") for row in rows)
    items = [item for row in rows for item in row.cells[-1].split(",")]
    short = sum(len(item.split()) <= 2 for item in items) >= 0.7 * len(items)
    if options.layout is None and short and 1 <= commas[0] < 3 and commas[-1] >= 2:
        choices = {"Separate words": ReadOptions(layout="words"), "One puzzle": ReadOptions(columns="category,answer")}
        raise Unreadable("Is each heading followed by separate words, or by one puzzle?", rows[0].line, choices)
    return options.layout == "words" or (short and commas[0] >= 3)


def _is_surely_a_list(lines: list[str]) -> bool:
    """Return True if the lines are numbered in columns, labelled one by one, or under a header of one name."""
    if any(numbered_parts(text)[1:] or LABELLED.match(text) for text in lines):
        return True
    name = lines[0].strip(' "')
    return name.isalpha() and field_named(name) == "answer" and not all(ROW_BREAK in text for text in lines[1:])


def _is_title(line: int, text: str, next_line: int, next_text: str) -> bool:
    alone = not any(separator in text for separator in _OF_TABLES)
    return alone and (is_title(text) or next_line > line + 1 or next_text.count(",") >= 3)


def _rows(lines: Lines, separator: str, found: Findings) -> list[Row]:
    if pattern := _OF_PROSE.get(separator):
        return [Row(line, _prose_cells(text.strip(), pattern, separator == "  ")) for line, text in lines]
    if len(separator) > 1 or separator in '"\r\n':
        return [Row(line, text.split(separator)) for line, text in lines]
    if separator == ";":  # The semicolon of an HTML entity, as in &amp;, parts nothing.
        lines = [(n, ENTITY.sub(lambda m: clean(m[0]).replace('"', "\u201d") or " ", text)) for n, text in lines]
    rows, at = [], 0
    while at < len(lines):
        line, text = lines[at]
        cells, used = _quoted_cells(lines[at : at + _LINES_IN_A_CELL], separator) if '"' in text else (None, 1)
        if cells is None and text.count('"') % 2 and re.search(f'(?:^|{re.escape(separator)}) *"', text):
            found.reject(line, "a double quote is opened and not closed; close it or remove it", text)
        else:
            rows.append(Row(line, cells or text.split(separator)))
        at += used
    return rows


def _prose_cells(text: str, pattern: str, repeats: bool) -> list[str]:
    rest = unmarked(text)[0]
    first, *others = re.split(pattern, rest, maxsplit=0 if repeats else 1)
    return [text[: len(text) - len(rest)] + first, *others[: None if repeats else 1]]


def _quoted_cells(lines: Lines, separator: str) -> tuple[list[str] | None, int]:
    """Return the first row and how many lines it takes. It is strict, so a stray quote cannot swallow the file."""
    spaced = re.compile(f'(?<=[^" ]") +(?={re.escape(separator)}|$)')
    prepared = (spaced.sub("", text) + "\n" for _, text in lines)
    reader = csv.reader(prepared, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, 1
