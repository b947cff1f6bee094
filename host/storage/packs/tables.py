"""Rows of cells, from a CSV file, a spreadsheet or `Category|ANSWER` lines."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from host.rules.puzzle import ROW_BREAK
from host.storage.packs import columns as cols
from host.storage.packs.entries import Findings
from host.storage.packs.fields import field_named, is_usual_category, plain_name
from host.storage.packs.lists import (
    Item,
    is_decoration,
    is_title,
    leave_out_title,
    read_list,
    read_words,
    title_likelihood,
    unmarked,
)
from host.storage.packs.options import Ambiguous, ReadOptions

SAMPLE = 200
HEADER_WITHIN = 20
_WIDEST = 64
_WORDS_IN_A_ROW = 4


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


def read_table(
    rows: list[Row], options: ReadOptions, found: Findings, separator: str = "", prose: bool = False
) -> None:
    """`separator` is what parted the cells, if anything did. `prose` says that the file need not be a table at all."""
    rows = [row for row in rows if row.line > (options.skip or 0) and row.filled]
    if options.layout == "words":
        read_words([row for row in rows if not is_decoration(row.filled[0])], options, found)
        return
    header = _find_header(rows, options, separator)
    if header is None and options.columns is None and _is_one_column(rows):
        read_list([Item(row.line, " ".join(row.filled)) for row in rows], options, found)
        return

    if header is not None:
        if header:
            found.notes.append(f"What stands above the header at {found.unit} {rows[header].line} was read as a title.")
        names, rows = rows[header], rows[header + 1 :]
        rows = [row for row in rows if row.filled != names.filled and not _is_remark(row)]
        sample = [row.cells for row in rows[:SAMPLE]]
        columns = (
            cols.given_columns(options.columns)
            if options.columns
            else cols.named_columns(names.cells, sample, names.line)
        )
        width = len(names.cells)
    else:
        rows = [row for row in rows if not _is_remark(row)]
        rows = _below_titles(_with_numbers_apart(rows) if options.columns is None else rows, options, found)
        if not rows:
            return
        guessed = cols.given_columns(options.columns) if options.columns else _guess(rows, separator, prose, found)
        if guessed is None:
            read_words(rows, replace(options, layout="words"), found)
            return
        columns, width = guessed, len(guessed)
        if options.skip is None and _is_unknown_header(rows, columns):
            leave_out_title(rows.pop(0).line, False, found)
    if len(rows) > 2 and _is_total(rows[-1]) and sum(len(row.filled) > 1 for row in rows[:SAMPLE]) > 1:
        found.notes.append(f"{found.unit.capitalize()} {rows.pop().line} was read as a total.")
    _add_rows(rows, columns, max(width, len(columns)), separator, found)


def _find_header(rows: list[Row], options: ReadOptions, separator: str) -> int | None:
    only_titles_above, puzzles_above = True, False
    for index, row in enumerate(rows[: HEADER_WITHIN if options.skip is None else 0 if options.columns else 1]):
        below = [later.cells for later in rows[index + 1 : index + SAMPLE]]
        strength = cols.header_strength(row.cells[:_WIDEST], below) if len(row.filled) > 1 else 0
        if strength == 2 and (not puzzles_above or cols.is_plain_header(row.cells)):
            return index
        if strength == 1 and only_titles_above:
            phrase = next((at for at, cell in enumerate(row.cells) if plain_name(cell) in ("phrase", "phrases")), None)
            if phrase is None or options.skip is not None:
                return index
            other = next(at for at, cell in enumerate(row.cells) if cell.strip() and at != phrase)
            if options.columns is None and below and separator != ROW_BREAK:
                if cols.category_among(below, phrase, other) == phrase:
                    return None
                raise _header_or_category(row, phrase, other)
            return None
        puzzles_above |= len(row.filled) > 1 and any(map(is_usual_category, row.filled))
        only_titles_above &= len(row.filled) == 1
    return None


def _header_or_category(row: Row, phrase: int, other: int) -> Ambiguous:
    def columns(fields: dict[int, str]) -> str:
        return ",".join(fields.get(index, cols.UNUSED) for index in range(len(row.cells)))

    choices = {
        "if it is a header": ReadOptions(skip=row.line - 1),
        "if it is a puzzle": ReadOptions(columns=columns({phrase: "category", other: "answer"})),
    }
    return Ambiguous("this could be a header, or a puzzle in the category Phrase", choices, row.line)


def _is_one_column(rows: list[Row]) -> bool:
    return all(len(row.filled) == 1 or is_decoration(row.filled[0]) for row in rows)


def _is_total(row: Row) -> bool:
    first, *others = row.filled
    return first.rstrip(":") in ("Total", "Grand Total", "Sum") and not any(map(str.isalpha, "".join(others)))


def _is_remark(row: Row) -> bool:
    return is_decoration(row.filled[0]) and (row.filled[0][0] in "#/" or all(map(is_decoration, row.filled)))


def _with_numbers_apart(rows: list[Row]) -> list[Row]:
    """Gives the numbers of "1. Phrase|..." a column of their own, and drops bullets."""
    marked = [unmarked(row.cells[0]) for row in rows[:SAMPLE]]
    if sum(number is not None and bool(text) for text, number in marked) <= len(marked) / 2:
        return rows
    parts = (unmarked(row.cells[0]) for row in rows)
    if not any(number for _, number in marked):
        return [Row(row.line, [text, *row.cells[1:]]) for row, (text, _) in zip(rows, parts, strict=True)]
    return [
        Row(row.line, [number or "", text, *row.cells[1:]]) for row, (text, number) in zip(rows, parts, strict=True)
    ]


def _below_titles(rows: list[Row], options: ReadOptions, found: Findings) -> list[Row]:
    if options.skip is not None or sum(len(row.filled) > 1 for row in rows[:SAMPLE]) < len(rows[:SAMPLE]) / 4:
        return rows
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        below = rows[index + 1 : index + SAMPLE]
        lone = len(row.filled) == 1 and (len(row.cells) == 1 or bool(row.cells[0].strip()) or is_title(row.filled[0]))
        if not below or not lone:
            return rows[index:]
        capitals = [cell for later in below for cell in later.filled if cell.isupper()]
        set_apart = below[0].line > row.line + 1
        unlike = len(capitals) >= len(below) - 1 > 0 and not row.filled[0].isupper()
        leave_out_title(row.line, set_apart or unlike or title_likelihood(row.filled[0], False, capitals) > 0, found)
    return rows[HEADER_WITHIN:]


def _guess(rows: list[Row], separator: str, prose: bool, found: Findings) -> list[str] | None:
    """The columns of a table with no header, or None if it is just words."""
    sample = [row.cells for row in rows[:SAMPLE]]
    widths = Counter(len(cells) for cells in sample if len(cells) > 1)
    width = min(_WIDEST, min(widths, key=lambda width: (-widths[width], width), default=1))
    kinds = cols.kinds_of(sample, width)
    texts = [index for index, kind in enumerate(kinds) if kind == cols.TEXT]
    if separator == ROW_BREAK and len(texts) > 2 and _are_rows_of_one_answer(sample, texts[1:], width):
        kinds, texts = kinds[: texts[1] + 1], texts[:2]
    if not texts:
        at = kinds.index("level") if "level" in kinds else 0
        return ["answer" if index == at else cols.UNUSED for index in range(width)]

    category = cols.category_among(sample, *texts) if len(texts) == 2 else None
    if len(texts) == 2 and category is None and separator == ROW_BREAK:
        category = texts[0]
    if len(texts) == 1 or category is not None:
        columns = ["category" if i == category else "answer" if i in texts else kind for i, kind in enumerate(kinds)]
        if separator != ROW_BREAK:
            found.notes.append(f"There is no header; the columns were read as {', '.join(columns)}.")
        return columns

    cells = [cell for row in rows[:SAMPLE] for cell in row.filled]
    short = sum(len(cell.split()) <= 2 for cell in cells) >= 0.7 * len(cells)
    uncategorized = len(rows) == 1 or not any(cols.are_usual_categories(cols.column(sample, i)) for i in texts)
    if len(rows[0].filled) >= _WORDS_IN_A_ROW <= len(texts) and short and uncategorized and (prose or len(rows) == 1):
        found.notes.append("Each item between separators was read as an answer.")
        return None
    choices = cols.choices_among(kinds, texts, sample) if len(rows) > 1 or len(texts) == 2 else {}
    choices["if every item is an answer"] = ReadOptions(layout="words")
    if separator:
        choices[f"if each {found.unit} is one answer"] = ReadOptions(layout="lines")
    reason = f"there are {len(texts)} columns of text and no header, so it is not clear where the answers are"
    if len(rows) > 1:
        reason += f" (if this {found.unit} is a header after all, also give --skip {rows[0].line})"
    raise Ambiguous(reason, choices, rows[0].line)


def _are_rows_of_one_answer(sample: list[list[str]], texts: list[int], width: int) -> bool:
    """As in Thing|GARDEN|HOSE, where a remark after the answer would be in another case."""
    together = texts == list(range(texts[0], width))
    return together and all(len({cell.isupper() for cell in cells[texts[0] :] if cell}) <= 1 for cells in sample)


def _is_unknown_header(rows: list[Row], columns: list[str]) -> bool:
    """A first row like "Kategorie;Antwort", over answers that are all in one case."""
    sample = [row.cells for row in rows[1:SAMPLE]]
    answers, first = cols.column(sample, columns.index("answer")), rows[0].filled
    later = {cell for cells in sample for cell in cells}
    return (
        len(answers) > 1
        and (all(map(str.isupper, answers)) or all(map(str.islower, answers)))
        and all(cell.istitle() and cell not in later for cell in first)
        and (not any(map(is_usual_category, first)) or (any(map(field_named, first)) and " " not in "".join(first)))
    )


def _add_rows(rows: list[Row], columns: list[str], width: int, separator: str, found: Findings) -> None:
    used = [(index, field) for index, field in enumerate(columns) if field != cols.UNUSED]
    usual = Counter(len(row.cells) for row in rows[:SAMPLE]).most_common(1)
    for line, cells in rows:
        if separator == ROW_BREAK and columns[width - 1 :] == ["answer"] and len(cells) > width:
            cells = [*cells[: width - 1], ROW_BREAK.join(cells[width - 1 :])]
        shifted = len(cells) > max(width, usual[0][0]) and any(cell[:1] == " " and cell.strip() for cell in cells)
        if separator and (shifted or any(cell.strip() for cell in cells[width:])):
            found.reject(
                line, "this has more cells than the rest; put double quotes around text that has the separator"
            )
        else:
            found.add(line, {field: cells[index] for index, field in used if index < len(cells)})
