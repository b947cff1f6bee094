"""Works out what each column of a table holds: from its header, or else from its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from host.packs import fields as known
from host.packs.entries import is_window_list, whole_number
from host.packs.fields import SENTENCES, UNUSED, are_familiar_categories, case_of, field_named, is_familiar_category
from host.packs.options import ReadOptions, Unreadable

TEXT = "text"
_GROUP_NAME = re.compile(r"(?i)^(group|table|team|list|set|word) \w$|\w (group|table|team)$")
_ORDINALS = ("first", "second", "third", "fourth")

Cells = Sequence[str]


def given_columns(option: str) -> list[str]:
    names = [name.strip().lower() for name in option.split(",")]
    columns = [UNUSED if name in (UNUSED, "skip", "-", "_", "") else field_named(name) or "" for name in names]
    if "" in columns or "answer" not in columns or any(columns.count(field) > 1 for field in known.FIELDS):
        choice = f"from: {', '.join(known.FIELDS)}, {UNUSED}. For example: --columns category,answer"
        raise Unreadable(f"--columns must name the columns in order, one of them answer, each once, {choice}")
    return columns


def column(rows: Sequence[Cells], index: int) -> list[str]:
    """Return the filled cells of one column."""
    return [cell for row in rows if index < len(row) and (cell := row[index].strip())]


def header_strength(cells: Cells, below: Sequence[Cells]) -> int:
    """Return 0 for a row of data, 1 if one cell names a field, 2 if several do, and 3 for a sure header."""
    filled = {index: cell.strip() for index, cell in enumerate(cells) if cell.strip()}
    named = {index: field for index, cell in filled.items() if (field := field_named(cell))}
    fields, numbers_below = set(named.values()), any(whole_number(cell) for row in below[:3] for cell in row)
    if not fields & {"answer", "category", "clue", "definition"} or any(map(whole_number, cells)):
        return 0
    if len(filled) == 1:  # The column of numbers may have no name.
        return int(numbers_below and "answer" in fields and not cells[0].strip())
    if "answer" in fields and "category" in map(known.plain_name, cells):
        return 3
    mixed_pair = len(filled) == len(named) == 2 and len(set(map(str.isupper, filled.values()))) == 2
    if mixed_pair and not numbers_below and not fields & {UNUSED, *SENTENCES}:
        return 0  # Theme|PUZZLE
    cases = Counter(case_of(cell) if len(cell.split()) == 1 else None for row in (cells, *below) for cell in row)
    if len(named) < len(filled) / 2 and any(case and n >= 0.8 * cases.total() for case, n in cases.items()):
        return 0  # "Word" and "answer" are on spelling lists too.
    return 2 if {"answer", "category"} <= fields else _weak_header_strength(filled, named, below)


def _weak_header_strength(filled: dict[int, str], named: dict[int, str], below: Sequence[Cells]) -> int:
    # "Phrase" is a header's name and also the commonest category; WORD and PUZZLE can be answers.
    if any(field == "answer" and are_familiar_categories(column(below, index)) for index, field in named.items()):
        return 0
    if len(named) > 1:
        return 2
    others = [cell for index, cell in filled.items() if index not in named]
    is_puzzle = any(map(is_familiar_category, others)) and "answer" in named.values()
    in_capitals = all(map(str.isupper, others)) and not filled[min(named)].isupper()
    in_words = _length(others) >= 3 and 0 in named and filled[0].islower()  # term - part of a year
    return 0 if is_puzzle or in_capitals or in_words or explains(others) else 1


def kinds_of(rows: Sequence[Cells], width: int) -> list[str]:
    """Return what each column's cells look like: a field's name, TEXT or UNUSED."""
    kinds: list[str] = []
    for cells in (column(rows, index) for index in range(width)):
        numbers = [number for cell in cells if (number := whole_number(cell.rstrip(")")))]
        if most([cell.lower() in known.LEVELS for cell in cells]):
            kind = "level"
        elif len(numbers) > len(cells) / 2:
            kind = "number" if len(set(numbers)) > 0.7 * len(numbers) else UNUSED
        elif most([is_window_list(cell) and "/" not in cell for cell in cells]):
            kind = "windows"
        else:
            kind = TEXT if any(map(str.isalpha, "".join(cells))) else UNUSED
        kinds.append(UNUSED if kind != TEXT and kind in kinds else kind)
    return kinds


def are_groups(headings: Cells, below: Sequence[Cells]) -> bool:
    """Return True if every column of text is a list of answers under a heading, such as a category or a level."""
    kinds = kinds_of(below, len(headings))
    named = [(at, name) for at, name in enumerate(headings) if name.strip() and field_named(name) != UNUSED]
    groups = {name: column(below, at) for at, name in named if kinds[at] == TEXT}
    fields = {field_named(heading) for heading in groups} - {None}
    if len(groups) < 2 or fields - {"answer"} or any(map(are_familiar_categories, groups.values())):
        return False
    familiar = [
        bool(known.is_familiar_heading(name) or _GROUP_NAME.search(name) or known.TITLE_WORD.search(name))
        for name in groups
    ]
    if any(map(explains, groups.values())):
        return all(map(is_familiar_category, groups))
    if all(familiar) or any(_variety(cells) < 0.7 * len(cells) for cells in groups.values()):
        return all(familiar)
    body = Counter(case_of(cell) for cells in groups.values() for cell in cells).most_common(1)[0][0]
    stand_out = not fields and all(case_of(heading) not in (body, "lower") for heading in groups)
    ragged = len(set(map(len, groups.values()))) > 1
    return most(familiar) or (stand_out and (len(groups) > 2 or ragged or any(name.endswith("s") for name in groups)))


def named_columns(header: Cells, below: Sequence[Cells]) -> list[str]:
    """Return the field of each column under a header. TEXT stands for words under a name that is not known."""
    kinds, names = kinds_of(below, len(header)), list(header)
    answers = [at for at, name in enumerate(names) if field_named(name) == "answer"]
    if len(answers) > 1 and "number" not in map(field_named, names):  # "Puzzle" over 1, 2, 3
        names = ["number" if at in answers and kinds[at] == "number" else name for at, name in enumerate(names)]
    tied = len(answers) > 1 and sum(known.plain_name(name).rstrip("s") in ("answer", "solution") for name in names) != 1
    fields, columns = known.fields_named(tuple(names)), list[str]()
    for at, (field, kind) in enumerate(zip(fields, kinds, strict=True)):
        unnamed = not field and "answer" in columns and "definition" not in (*fields, *columns)
        if field and field not in columns and not (tied and at in answers and kind == TEXT):
            columns.append(field)
        elif unnamed and explains(column(below, at)):
            columns.append("definition")
        else:
            columns.append(TEXT if kind == TEXT and field != UNUSED else UNUSED)
    return columns


def guessed_columns(kinds: list[str], rows: Sequence[Cells], barred: bool = False) -> list[str]:
    """Name each column of text whose cells show what it is. The last one left holds the answers."""
    columns = list(kinds)
    texts = {at: column(rows, at) for at, kind in enumerate(kinds) if kind == TEXT}

    def name(field: str, matching: list[int]) -> None:
        if field not in columns and 0 < len(matching) < len(texts):
            columns[matching[0]] = field
            del texts[matching[0]]

    name("clue", [at for at, cells in texts.items() if are_gaps(cells)])
    name("category", [at for at, cells in texts.items() if are_familiar_categories(cells)])
    repeated = {at: _variety(cells) for at, cells in texts.items() if len(cells) - _variety(cells) >= 2}
    name("category", [at for at, count in repeated.items() if count <= 0.7 * max(map(_variety, texts.values()))][:1])
    first, *others = texts or [0]
    for at in (at for at in others if _are_meanings(texts[at], texts[first], barred)):
        quoted = most([row[first].strip().lower() in row[at].lower() for row in rows if len(row) > at])
        name("example" if quoted or "definition" in columns else "definition", [at])
    if len(texts) == 2:
        name("category", [at for at, other in permutations(texts) if _are_labels(texts[at], texts[other])])
    # Category|ANSWER is the documented form, so it stands unless the words are against it.
    if barred and len(texts) == 2 and not _may_be_words(*texts.values()):
        name("category", [min(texts)])
    if len(texts) == 1:
        columns[min(texts)] = "answer"
    return columns


def which_is_the_answer(columns: list[str], rows: Sequence[Cells]) -> tuple[str, dict[str, ReadOptions]]:
    """Return a question for a table whose columns of text are not told apart, and what each reply means."""
    texts, choices = [at for at, kind in enumerate(columns) if kind == TEXT], {}
    is_pair = len(texts) == 2 and texts[0] < len(_ORDINALS) and "category" not in columns
    left = column(rows, texts[0]) if is_pair else []
    first = "clue" if explains(left) or most([cell.endswith("?") for cell in left]) else "category"
    for at in texts[:4]:
        other = first if at != texts[0] else "definition"
        other = other if is_pair and other not in columns else UNUSED
        fields = ["answer" if index == at else other if kind == TEXT else kind for index, kind in enumerate(columns)]
        case = ("The word", f"Its {first}")[at != texts[0]] if is_pair else f"Column {at + 1}"
        choices[case] = ReadOptions(columns=",".join(fields))
    if is_pair:
        return f"Is the {_ORDINALS[texts[0]]} column the word, or its {first}?", choices
    return "Which column holds the words to guess?", choices


def are_gaps(cells: Cells) -> bool:
    return most([bool(re.search(r"__|\.{5}|……", cell)) for cell in cells])


def _are_meanings(cells: Cells, words: Cells, barred: bool) -> bool:
    if explains(words) or _length(words) > 2 or _variety(words) < 0.7 * len(words):
        return False
    longer = _are_longer(cells, words, 1.5)
    if barred:
        sure = (explains(cells) or longer) if all(map(str.islower, words)) else explains(cells) and len(cells) > 1
        return sure and _may_be_words(words, cells)
    return explains(cells) or longer


def _may_be_words(left: Cells, right: Cells) -> bool:
    """Return True if the left of a bar could be the answers. Categories tend to be familiar, plural or repeated."""
    familiar = [cell for cell in left if is_familiar_category(cell)]
    if not all(map(str.islower, familiar)) or _length(left) > 2 or _variety(left) < 0.9 * len(left):
        return False
    plural = familiar or most([cell.endswith("s") for cell in left])
    return explains(right) or (not plural and (_are_longer(right, left, 2) or all(map(str.islower, [*left, *right]))))


def _are_labels(cells: Cells, answers: Cells) -> bool:
    """Return True for cells beside answers in capitals, unless they look like the meanings of single words."""
    capitals = all(map(str.isupper, answers)) and not any(map(str.isupper, cells))
    return capitals and (most([" " in cell for cell in answers]) or not most([cell.islower() for cell in cells]))


def explains(cells: Cells) -> bool:
    """Return True for cells like "has a trunk" or "A large animal.", and False for words or titles."""
    return most([known.is_prose(c) and bool(known.EXPLAINING.match(c) or c.endswith(".")) for c in cells])


def _are_longer(cells: Cells, words: Cells, by: float) -> bool:
    return most(list(map(known.is_prose, cells))) and _length(cells) >= _length(words) + by


def _variety(cells: Cells) -> int:
    return len({cell.lower() for cell in cells})


def _length(cells: Cells) -> float:
    return sum(len(cell.split()) for cell in cells) / max(1, len(cells))


def most(truths: Sequence[bool]) -> bool:
    return sum(truths) > len(truths) / 2
