"""Rows of cells, from any format: finds the titles and the header, and makes a puzzle of each other row."""

import re
from collections import Counter
from itertools import pairwise

from host.packs import columns as cols
from host.packs import fields
from host.packs.columns import TEXT
from host.packs.entries import SAMPLE, Findings, Row
from host.packs.fields import SENTENCES, UNUSED, case_of, field_named, is_familiar_category, is_title, plain_name
from host.packs.lists import is_decoration, leave_out_title, read_list, read_words, unmarked
from host.packs.options import ReadOptions, Unreadable, check_rows
from host.rules.puzzle import ROW_BREAK

HEADER_WITHIN = 20
WIDEST = 64
_WORDS_IN_A_ROW = 4


def read_table(
    rows: list[Row], options: ReadOptions, found: Findings, separator: str = "", prose: bool = False
) -> None:
    """Read rows that `separator` parted, if anything did. `prose` says that the file need not be a table at all."""
    check_rows(len(rows))
    # pandas writes "Unnamed: 0" over a column that had no name.
    rows[:1] = [Row(line, [re.sub(r'^"?Unnamed: \d+"?$', "", c) for c in cells]) for line, cells in rows[:1]]
    rows = [row for row in rows if row.line > (options.skip or 0) and row.filled]
    if options.layout == "words":
        return read_words(rows, options, found)
    header = None if options.layout == "columns" else _find_header(rows, options, separator)
    if header is None and not options.columns and all(len(r.filled) == 1 or is_decoration(r.filled[0]) for r in rows):
        return read_list([(row.line, " ".join(row.filled)) for row in rows], options, found, prose and not separator)
    for row in rows[: header or 0]:
        leave_out_title(row.line, " ".join(row.filled), found)
    rows = [row for row in rows[header:] if not is_decoration("|".join(row.filled))]
    rows = rows if options.columns else _with_numbers_apart(rows)
    rows = _below_titles(rows, separator, found) if header is None and options.skip is None else rows
    return _read_body(rows, header is not None, options, found, separator, prose) if rows else None


def _read_body(rows: list[Row], headed: bool, options: ReadOptions, found: Findings, mark: str, prose: bool) -> None:
    top, below = rows[0], [row.cells[:WIDEST] for row in rows[1:SAMPLE]]
    if options.layout == "columns" or (not options.columns and cols.are_groups(top.cells[:WIDEST], below)):
        return _add_groups(rows, cols.kinds_of(below, WIDEST), found)
    rows = [row for row in rows if row.filled != top.filled] if headed else rows
    if rows[2:] and re.fullmatch(r"(Total|Grand Total|Sum)[\W\d]*", " ".join(rows[-1].filled)):
        found.note(rows.pop().line, "read as a total")
    if options.columns:
        columns = cols.given_columns(options.columns)
        columns += [UNUSED] * (len(top.cells) - len(columns)) * headed
    elif headed:
        columns = _columns_under(top, below, found)
    elif not (columns := _columns_without_header(rows, mark, prose, found)):
        return read_words(rows, options._replace(layout="words"), found)
    elif "clue" in columns:
        found.note(0, "a word that has several sentences with a gap is played once, with the first as its hint")
        at = columns.index("answer")
        rows = sorted({str(row.cells[at : at + 1]): row for row in reversed(rows)}.values())
    if not headed and options.skip is None and _is_unknown_header(top, below, columns):
        leave_out_title(rows.pop(0).line, " ".join(top.filled), found)
    return _add_rows(_without_headings(rows, columns, found), columns, mark, found)


def _find_header(rows: list[Row], options: ReadOptions, separator: str) -> int | None:
    needed = 1
    for index, row in enumerate(rows[: HEADER_WITHIN if options.skip is None else 0 if options.columns else 1]):
        below = [later.cells for later in rows[index + 1 : index + SAMPLE]]
        strength = cols.header_strength(row.cells[:WIDEST], below)
        if strength == needed == 1 and options.skip is None and {"phrase", "phrases"} & set(map(plain_name, row.cells)):
            if below and not options.columns and separator != ROW_BREAK:
                _doubt_phrase(row, below)
            return None
        if strength >= needed:
            return index
        if len(row.filled) > 1:  # The more that the rows above look like puzzles, the plainer a header must be.
            needed = max(needed, 3 if any(map(is_familiar_category, row.filled)) else 2)
    return None


def _doubt_phrase(row: Row, below: list[list[str]]) -> None:
    """Ask whether "Phrase" heads the answers or is this row's category, unless the cells below it show."""
    phrase = next(at for at, cell in enumerate(row.cells) if field_named(cell))
    if cols.guessed_columns(cols.kinds_of(below, len(row.cells)), below)[phrase] != "category":
        other = next(at for at, cell in enumerate(row.cells) if cell.strip() and at != phrase)
        columns = ",".join({phrase: "category", other: "answer"}.get(at, UNUSED) for at in range(len(row.cells)))
        choices = {"A header": ReadOptions(skip=row.line - 1), "A puzzle": ReadOptions(columns=columns)}
        raise Unreadable("Is the top row a header, or a puzzle in the category Phrase?", row.line, choices)


def _columns_under(header: Row, below: list[list[str]], found: Findings) -> list[str]:
    columns = cols.named_columns(header.cells, below)
    able = [name for name, field in zip(header.cells, columns, strict=True) if field in ("answer", TEXT)]
    if all(field_named(name) in SENTENCES for name in able):
        raise Unreadable("the header has no answer column. Add one, and call it answer.", header.line)
    if "answer" not in columns and "answer" not in (columns := cols.guessed_columns(columns, below)):
        question, choices = cols.which_is_the_answer(columns, below)
        choices["Every cell is a word"] = ReadOptions(layout="words")
        raise Unreadable(question, header.line, {case: way._replace(skip=header.line) for case, way in choices.items()})
    if unknown := ", ".join(str(at) for at, field in enumerate(columns, 1) if field == TEXT):
        otherwise = ReadOptions(layout="columns") if len(columns) == 2 else None
        found.note(header.line, f"a column with a heading that packs do not use was left out ({unknown})", otherwise)
    return columns


def _columns_without_header(rows: list[Row], separator: str, prose: bool, found: Findings) -> list[str]:
    """Return the field of each column, or no fields if the rows are just words."""
    sample = [row.cells for row in rows[:SAMPLE]]
    widths = Counter(len(cells) for cells in sample if len(cells) > 1)
    kinds = cols.kinds_of(sample, min(WIDEST, min(widths, key=lambda width: (-widths[width], width), default=1)))
    texts = [at for at, kind in enumerate(kinds) if kind == TEXT]
    if not texts:
        answers = kinds.index("level") if "level" in kinds else 0
        return ["answer" if at == answers else UNUSED for at in range(len(kinds))]
    barred = separator == ROW_BREAK
    columns = cols.guessed_columns(kinds, sample, barred)
    # Thing|GARDEN|HOSE is one answer on two rows, where a remark after the answer would be in another case.
    broken = barred and "answer" not in columns and texts[2:] and set(kinds[texts[1] :]) == {TEXT}
    if broken and all(len({cell.isupper() for cell in cells[texts[1] :] if cell}) <= 1 for cells in sample):
        columns = cols.guessed_columns(kinds[: texts[1] + 1], sample, barred)
    if "answer" in columns:
        if not (barred and columns == ["category", "answer"] and all(map(str.isupper, cols.column(sample, 1)))):
            found.note(0, f"there is no header, so the columns were read as {', '.join(columns)}")
        return columns
    return _settled(rows, columns, len(texts), prose and columns == kinds, separator, found)


def _settled(rows: list[Row], columns: list[str], texts: int, prose: bool, mark: str, found: Findings) -> list[str]:
    """Return the columns of flashcards, or none for rows of short words. Ask about any other table."""
    question, choices = cols.which_is_the_answer(columns, [row.cells for row in rows[:SAMPLE]])
    if found.flashcards and {"The word", "Its category"} <= choices.keys():
        found.note(0, "the first side of each card was read as the word", choices["Its category"])
        return cols.given_columns(choices["The word"].columns or "")
    cells = [cell for row in rows[:SAMPLE] for cell in row.filled]
    short = sum(len(cell.split()) <= 2 for cell in cells) >= 0.7 * len(cells)
    wide = min(len(rows[0].filled), texts) >= _WORDS_IN_A_ROW
    if wide and short and (not rows[1:] or prose):
        found.note(0, "each item between separators was read as an answer", ReadOptions(layout="lines"))
        return []
    if not rows[1:] and texts > 2:
        question, choices = "Is this one puzzle, or several words?", {}
    choices["Every item is a word"] = ReadOptions(layout="words")
    if mark:
        choices[f"Each whole {found.unit} is one puzzle"] = ReadOptions(layout="lines")
    if rows[1:]:
        choices["Each column is a list under a heading"] = ReadOptions(layout="columns")
    raise Unreadable(question, rows[0].line, choices)


def _with_numbers_apart(rows: list[Row]) -> list[Row]:
    """Give the numbers of "1. Phrase|..." a column of their own, and drop bullets."""
    sample = [unmarked(row.cells[0]) for row in rows[:SAMPLE]]
    marked = [number for text, number in sample if text and number is not None]
    if len(marked) <= len(sample) / 2:
        return rows
    parts = ((row, *unmarked(row.cells[0])) for row in rows)
    return [Row(row.line, [number or ""] * any(marked) + [text, *row.cells[1:]]) for row, text, number in parts]


def _below_titles(rows: list[Row], separator: str, found: Findings) -> list[Row]:
    """Leave out the lines above a table that have one cell, or that are a title with the table's dash or colon."""
    is_table = sum(len(row.filled) > 1 for row in rows[:SAMPLE]) >= len(rows[:SAMPLE]) / 4
    for index, (row, after) in enumerate(pairwise(rows[: HEADER_WITHIN + 1])):
        text, is_lone = separator.join(row.filled), not row.filled[1:]
        like_next = after.line == row.line + 1 and text.isalpha() and case_of(text) == case_of(after.filled[0])
        named = is_title(text) and (is_lone or (len(separator) > 1 and not is_title(after.filled[0])))
        if not (named or (is_table and is_lone and row.cells[0].strip() and not like_next)):
            return rows[index:]
        leave_out_title(row.line, text, found)
    return rows[min(HEADER_WITHIN, len(rows) - 1) :]


def _without_headings(rows: list[Row], columns: list[str], found: Findings) -> list[Row]:
    """Leave out rows such as "Week 4" or "Challenge" that stand between the words."""
    at, kept = columns.index("answer"), list[Row]()
    for row, after in pairwise([*rows, *rows[-1:]]):
        (text, *others), word, below = row.filled, "".join(row.cells[at : at + 1]), "".join(after.cells[at : at + 1])
        is_section = not others and fields.SECTION.fullmatch(text) and (not word or case_of(word) != case_of(below))
        if is_section or ("category" not in columns and is_title(word, True) if others else is_title(text, bool(kept))):
            leave_out_title(row.line, " ".join(row.filled), found)
        else:
            kept.append(row)
    return kept


def _is_unknown_header(top: Row, below: list[list[str]], columns: list[str]) -> bool:
    """Return True for a first row like "Kategorie;Antwort", over answers that are all in one case."""
    answers, later = cols.column(below, columns.index("answer")), {cell for cells in below for cell in cells}
    one_case = len(answers) > 1 and set(map(case_of, answers)) in ({"upper"}, {"lower"})
    stands_out = all(cell.istitle() and cell not in later for cell in top.filled)
    like_names = any(map(field_named, top.filled)) and " " not in "".join(top.filled)
    return one_case and stands_out and (like_names or not any(map(is_familiar_category, top.filled)))


def _add_groups(rows: list[Row], kinds: list[str], found: Findings) -> None:
    found.note(rows[0].line, "read as headings, each with a column of words", ReadOptions(layout="words"))
    if unused := {at for at, name in enumerate(rows[0].cells) if field_named(name) == UNUSED}:
        found.note(rows[0].line, "a column of remarks was left out")
    headings: list[dict[str, str]] = []
    for name in map(str.strip, [*rows[0].cells, *[""] * WIDEST]):
        headings.append(fields.under_heading(name) if name or not headings else headings[-1])  # as if merged
    for line, cells in rows[1:]:
        for at, cell in enumerate(cells[:WIDEST]):
            if cell.strip() and kinds[at] != "number" and at not in unused:
                found.add(line, headings[at] | {"answer": unmarked(cell)[0]}, at + 1)


def _add_rows(rows: list[Row], columns: list[str], separator: str, found: Findings) -> None:
    used = {field: at for at, field in enumerate(columns) if field not in (UNUSED, TEXT)}
    if used.get("category", WIDEST) < used["answer"]:
        _fill_down(rows, used["category"], found)
    # The last cell keeps any further separators: a bar breaks an answer's row, and a sentence has commas.
    open_ended = columns[-1] in SENTENCES or (columns[-1], separator) == ("answer", ROW_BREAK)
    width, commonest = len(columns), Counter(len(row.cells) for row in rows[:SAMPLE]).most_common(1)
    exported = columns[:2] == ["answer", "definition"] and (found.flashcards or separator == "\t")
    longest = max([2, *(len(cells[0].split()) for _, cells in rows[:SAMPLE] if cells[1:])])
    for line, cells in rows:
        if open_ended and separator and any(map(str.strip, cells[width:])):
            cells = [*cells[: width - 1], separator.join(cells[width - 1 :])]
        shifted = len(cells) > max(width, commonest[0][0]) and any(cell[:1] == " " and cell.strip() for cell in cells)
        text = separator.join(cells)
        if separator and (shifted or any(map(str.strip, cells[width:]))):
            found.reject(line, "this has extra cells; put double quotes around text that has the separator", text)
        elif exported and not cells[1:] and len(cells[0].split()) > longest:
            found.reject(line, "this looks like more of the meaning above; join the two lines", text)
        else:
            found.add(line, {field: cells[at] for field, at in used.items() if at < len(cells)})


def _fill_down(rows: list[Row], at: int, found: Findings) -> None:
    """Repeat each category down the blanks below it, which is how merged cells are saved as CSV."""
    names = cols.column([row.cells for row in rows], at)
    if 1 < len(set(names)) == len(names) <= len(rows) / 2 and rows[0].cells[at : at + 1] == names[:1]:
        for above, row in pairwise(row for row in rows if len(row.cells) > at):
            if not row.cells[at].strip():
                row.cells[at] = above.cells[at]
                found.note(row.line, "given the category above")
