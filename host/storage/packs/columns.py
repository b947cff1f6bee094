"""Works out what each column of a table holds: from its header, or else from its cells."""

from collections.abc import Sequence

from host.storage.packs.entries import is_window_list, whole_number
from host.storage.packs.fields import FIELDS, LEVELS, field_named, is_usual_category, plain_name
from host.storage.packs.options import Ambiguous, ReadOptions, Unreadable

UNUSED = "ignore"
TEXT = "text"

_OTHER_HEADERS = frozenset(
    {
        "id",
        "note",
        "notes",
        "comment",
        "comments",
        "definition",
        "meaning",
        "sentence",
        "example",
        "source",
        "date",
        "author",
    }
)
# Where two headers name one field, the first of these to be present has it.
_PREFERRED = ("answer", "answers", "solution", "category", "categories", "topic", "theme", "type", "number")

Cells = Sequence[str]


def given_columns(option: str) -> list[str]:
    names = [name.strip().lower() for name in option.split(",")]
    columns = [UNUSED if name in (UNUSED, "skip", "-", "_", "") else field_named(name) or "" for name in names]
    if "" in columns or "answer" not in columns or any(columns.count(field) > 1 for field in FIELDS):
        raise Unreadable(
            f"--columns must name the columns in order, one of them answer, each once, from: {', '.join(FIELDS)}, "
            f"{UNUSED}. For example: --columns category,answer"
        )
    return columns


def column(rows: Sequence[Cells], index: int) -> list[str]:
    """Its filled cells."""
    return [cell for row in rows if index < len(row) and (cell := row[index].strip())]


def is_plain_header(cells: Cells) -> bool:
    return "category" in map(plain_name, cells) and "answer" in map(field_named, cells)


def header_strength(cells: Cells, below: Sequence[Cells]) -> int:
    """0 for a row of data, 1 for a row with one field's name in it, 2 for a row that is surely a header."""
    filled = {index: cell for index, cell in enumerate(cells) if cell.strip()}
    named = {index: field for index, cell in filled.items() if (field := field_named(cell))}
    if not {"answer", "category"} & set(named.values()) or any(whole_number(cell) for cell in filled.values()):
        return 0
    if is_plain_header(cells):
        return 2
    numbers_below = any(whole_number(cell) for row in below[:3] for cell in row)
    if len(filled) == len(named) == 2 and len(set(map(str.isupper, filled.values()))) == 2 and not numbers_below:
        return 0  # Theme|PUZZLE
    known = len(named) + sum(plain_name(cell) in _OTHER_HEADERS for cell in filled.values())
    if known < len(filled) / 2 and _are_alike([*filled.values(), *(cell for row in below for cell in row)]):
        return 0  # "Word" and "answer" are on spelling lists too.
    if {"answer", "category"} <= set(named.values()):
        return 2
    # "Phrase" is a header's name and also the commonest category; WORD and PUZZLE can be answers.
    if any(field == "answer" and are_usual_categories(column(below, index)) for index, field in named.items()):
        return 0
    others = [cell for index, cell in filled.items() if index not in named]
    if len(named) > 1 or any(plain_name(cell) in _OTHER_HEADERS for cell in others):
        return 2
    if "answer" in named.values() and any(map(is_usual_category, others)):
        return 0
    name = filled[next(iter(named))]
    return 0 if not name.isupper() and others and all(map(str.isupper, others)) else 1


def named_columns(header: Cells, below: Sequence[Cells], line: int) -> list[str]:
    columns = [field_named(cell) or UNUSED for cell in header]
    kinds = kinds_of(below, len(header))
    if columns.count("answer") > 1 and "number" not in columns:  # "Puzzle" over 1, 2, 3
        columns = [
            "number" if (field, kind) == ("answer", "number") else field
            for field, kind in zip(columns, kinds, strict=True)
        ]
    for field in FIELDS:
        rivals = [index for index, name in enumerate(columns) if name == field]
        names = [plain_name(header[index]) for index in rivals]
        best = next((name for name in _PREFERRED if name in names), None)
        if field == "answer" and len(rivals) > 1 and (best is None or names.count(best) > 1):
            raise _which_is_the_answer("several columns are named like answers", columns, rivals, line)
        for index in rivals:
            if index != rivals[names.index(best) if best else 0]:
                columns[index] = UNUSED
    if "answer" not in columns:
        texts = [index for index, kind in enumerate(kinds) if kind == TEXT and columns[index] == UNUSED]
        if len(texts) != 1 or plain_name(header[texts[0]]) in _OTHER_HEADERS:
            if not texts:
                raise Unreadable("the header has no answer column. Add one, and call it answer.", line)
            raise _which_is_the_answer("no column is called answer", columns, texts, line)
        columns[texts[0]] = "answer"
    return columns


def kinds_of(rows: Sequence[Cells], width: int) -> list[str]:
    """What each column's cells look like: a field's name, TEXT or UNUSED."""
    kinds: list[str] = []
    for index in range(width):
        cells = column(rows, index)
        numbers = [number for cell in cells if (number := whole_number(cell.rstrip(")")))]
        if _most([cell.lower() in LEVELS for cell in cells]):
            kind = "level"
        elif _most([any(map(str.isalpha, cell)) for cell in cells]):
            kind = TEXT
        elif len(numbers) > len(cells) / 2:
            kind = "number" if len(set(numbers)) > 0.7 * len(numbers) else UNUSED
        elif _most([is_window_list(cell) and "/" not in cell for cell in cells]):
            kind = "windows"
        else:
            kind = TEXT if any(any(map(str.isalpha, cell)) for cell in cells) else UNUSED
        kinds.append(UNUSED if kind != TEXT and kind in kinds else kind)
    return kinds


def category_among(rows: Sequence[Cells], first: int, second: int) -> int | None:
    """Which of two columns holds the categories, if the cells show it."""
    pair = {first: column(rows, first), second: column(rows, second)}
    for one, other in ((first, second), (second, first)):
        if are_usual_categories(pair[one]) and not are_usual_categories(pair[other]):
            return one
    for one, other in ((first, second), (second, first)):
        variety, other_variety = (len({cell.lower() for cell in pair[index]}) for index in (one, other))
        if len(pair[one]) - variety >= 2 and variety <= 0.7 * other_variety:
            return one
    for one, other in ((first, second), (second, first)):
        if all(map(str.isupper, pair[other])) and not any(map(str.isupper, pair[one])):
            wordy = _most([" " in cell for cell in pair[other]]) or not _most([cell.islower() for cell in pair[one]])
            return one if wordy else None
    return None


def are_usual_categories(cells: Cells) -> bool:
    usual = [cell for cell in cells if is_usual_category(cell)]
    # In small letters, "people" may just be on a spelling list.
    return 2 * len(usual) + any(not cell.islower() for cell in usual) > len(cells)


def choices_among(kinds: list[str], texts: list[int], rows: Sequence[Cells] = ()) -> dict[str, ReadOptions]:
    """One `--columns` for each column that could hold the answers."""
    usual = [index for index in texts if are_usual_categories(column(rows, index))]
    if len(usual) == 1 and len(texts) > 2:
        kinds = ["category" if index in usual else kind for index, kind in enumerate(kinds)]
        texts = [index for index in texts if index not in usual]
    choices = {}
    for index in texts[:4]:
        spare = "category" if len(texts) == 2 and "category" not in kinds and TEXT in kinds else UNUSED
        columns = ["answer" if at == index else spare if at in texts else kind for at, kind in enumerate(kinds)]
        choices[f"if the answers are in column {index + 1}"] = ReadOptions(columns=",".join(columns))
    return choices


def _which_is_the_answer(reason: str, columns: list[str], rivals: list[int], line: int) -> Ambiguous:
    once = [UNUSED if field in columns[:index] else field for index, field in enumerate(columns)]
    choices = {
        case: ReadOptions(columns=choice.columns, skip=line) for case, choice in choices_among(once, rivals).items()
    }
    if len(rivals) > 1:
        choices["if every cell is an answer"] = ReadOptions(layout="words", skip=line)
    return Ambiguous(reason, choices, line)


def _are_alike(cells: Cells) -> bool:
    """Single words, nearly all in one case."""
    words = [word for cell in cells if (word := cell.strip())]
    tests = (str.islower, str.isupper, str.istitle)
    return any(sum(test(word) and " " not in word for word in words) >= 0.8 * len(words) for test in tests)


def _most(truths: Sequence[bool]) -> bool:
    return sum(truths) > len(truths) / 2
