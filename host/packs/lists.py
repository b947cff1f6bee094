"""A list with one answer to an item, as people write one: numbered or bulleted, with a title and headings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from host.packs.entries import SAMPLE, Findings, Row, clean
from host.packs.fields import (
    TITLE,
    TITLE_WORD,
    case_of,
    field_named,
    is_familiar_category,
    is_familiar_heading,
    under_heading,
)
from host.packs.options import ReadOptions

LABELLED = re.compile(r"(?:(?P<category>category)|answer): +(?=\S)", re.IGNORECASE)
_MARKER = re.compile(
    r"\s*(?:[-*+\u2013\u2014]\s+(?:\[[ xX]?\]\s*)?|[•◦▪■□●○‣·☐✓✔➢►\uf0a7\uf0b7]\s*|\(?[a-z]\)\s+|[a-z]\.\s+"
    r"|[(#]?(?P<number>\d{1,6})(?:\.?\)\s*|\.(?![\d.])\s*|:\s+|\s[-\u2013\u2014]\s+|\t))"
)
_BARE_NUMBER = re.compile(r"(?:^|(?<=\s))(\d{1,6})\s+(?=[^\s\d])")
_NEXT_NUMBER = re.compile(r"[\s,;]\s?(?=\d{1,3}[.)]\s*[^\W\d])")
_RULE = re.compile(r"[\s|:]*[-=_*~]{3}[-=_*~\s|:+]*")
_HEADING = re.compile(r"##.*|.*:|\[.*\]")
_WRAPPED = re.compile(r'"((?:[^"]|"")+)"|\*\*(.+)\*\*')


class _Item(NamedTuple):
    line: int
    text: str
    number: str | None
    """"" for a bullet, None for no marker."""
    after_gap: bool
    stressed: bool
    """Underlined, or in bold at the top of a block."""


def unmarked(text: str) -> tuple[str, str | None]:
    """The text without its bullet or number, and that number: "" for a bullet, None for no marker."""
    match = _MARKER.match(text)
    return (text[match.end() :], match["number"] or "") if match else (text, None)


def numbered_parts(text: str) -> list[str]:
    """A line that holds several numbered items, as a list in two columns does, split into them."""
    return _NEXT_NUMBER.split(text) if unmarked(text)[1] and _NEXT_NUMBER.search(text, 3) else [text]


def is_decoration(text: str) -> bool:
    """A comment or an underline."""
    return text.startswith(("# ", "//")) or text == "#" or _RULE.fullmatch(text[:300]) is not None


def title_likelihood(text: str, set_apart: bool, answers: Sequence[str]) -> int:
    """For the line above `answers`: 0 if it is one of them, 1 if it may be a title, 2 if it surely is."""
    if text.rstrip().endswith(":") or TITLE.search(text[:300]):
        return 2
    other_case = bool(answers) and all(case_of(answer) != case_of(text) for answer in answers)
    other_shape = " " in text and len(answers) > 2 and not any(" " in answer for answer in answers)
    title_word = TITLE_WORD.search(text) is not None or is_familiar_category(text)
    if text[:1].isupper() and other_case and answers[0].isupper() and " " in text and len(answers) > 1:
        return 2 if set_apart or title_word else 1
    signs = 2 * set_apart + (other_case and not text.islower()) + other_shape + title_word
    return 2 if signs >= 3 else 1 if signs == 2 and len(answers) > 1 and not set_apart else 0


def leave_out_title(line: int, sure: bool, found: Findings, way_back: bool = False) -> None:
    if sure:
        found.note(line, "read as a title or heading", ReadOptions(skip=line - 1) if way_back else None)
    else:
        found.reject(line, "this looks like a title, so it was left out", ReadOptions(skip=line - 1))


def read_words(rows: Sequence[Row], options: ReadOptions, found: Findings) -> None:
    """Every cell is an answer, as in "Animals: cat, dog, and hen."."""
    lines = []
    for row in rows:
        if len(words := row.filled) > 1 and not is_decoration(words[0]):
            words[-1] = re.sub(r"^(?:and|&) |(?<!\.)\.$", "", words[-1])
            words[:1] = re.sub(r"^(?!\d+\W)(.+)(?::| [-\u2013\u2014=]) ", "\\1:\n", words[0]).split("\n")
        lines += [(row.line, word) for word in words[: 1 if is_decoration(words[0]) else None]]
    read_list(lines, options, found)


def read_list(lines: list[tuple[int, str]], options: ReadOptions, found: Findings, prose: bool = False) -> None:
    items = _items(lines, found)
    marked = sum(item.number is not None for item in items) > len(items) / 2
    numbers = [int(item.number) for item in items if item.number]
    keep_numbers = len(set(numbers)) == len(numbers) and all(numbers)
    per_line, seen = Counter(item.line for item in items), Counter[int]()
    headings = _headings(items, marked, options, found) if options.skip is None or options.layout == "groups" else set()
    shared, first = dict[str, str](), 0

    for at, (line, text, number, after_gap, _) in enumerate(items):
        seen[line] += 1
        label = LABELLED.match(text)
        bare = number is None and not label
        doubtful = bare and options.skip is None
        above_list = marked or (len(headings) > 1 and at + 1 in headings and not shared and not text.islower())
        if label and label["category"]:
            shared["category"] = text[label.end() :]
        elif bare and (at in headings or _HEADING.fullmatch(text)):
            shared |= under_heading(clean(text).strip("#:[] "))
            leave_out_title(line, True, found)
        elif doubtful and (TITLE.search if marked or after_gap or not first else TITLE.fullmatch)(text[:300]):
            leave_out_title(line, True, found)
        elif doubtful and not first and (sign := 2 * above_list or _on_top(items[at : at + SAMPLE], prose, found)):
            leave_out_title(line, sign == 2, found, way_back=bool(field_named(text)))
        elif doubtful and marked and (numbers or after_gap):
            why = "this has no number or bullet like the rest, so it was left out"
            found.reject(line, why, ReadOptions(skip=first - 1))
        elif doubtful and first and re.match("OR [a-z]", text):
            found.note(line, "read as another spelling of the word above, and left out")
        elif not options.layout and text.count(",") >= 4 and all(len(word.split()) <= 2 for word in text.split(",")):
            found.reject(line, "this looks like several answers, so it was left out", ReadOptions(layout="words"))
        else:
            first = first or line
            fields = {"answer": text[label.end() :] if label else text, "number": (keep_numbers and number) or ""}
            found.add(line, shared | fields, seen[line] if per_line[line] > 1 else None)


def _with_dots(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Makes "1 cat 4 dog" read "1. cat 4. dog", but only if the numbers run from 1: 3 BLIND MICE is an answer."""
    numbers = [list(map(int, _BARE_NUMBER.findall(text))) for _, text in lines if _BARE_NUMBER.match(text)]
    every, firsts = sorted(chain(*numbers)), [first for first, *_ in numbers]
    in_columns = every == list(range(1, len(every) + 1))
    counts_up = firsts[:1] == [1] and sum(b == a + 1 for a, b in pairwise(firsts)) > 0.7 * (len(firsts) - 1)
    if len(every) <= 1 or len(firsts) <= len(lines) / 2 or not (in_columns or counts_up):
        return lines
    count = 0 if in_columns else 1
    return [(n, _BARE_NUMBER.sub(r"\1. ", text, count) if _BARE_NUMBER.match(text) else text) for n, text in lines]


def _items(lines: list[tuple[int, str]], found: Findings) -> list[_Item]:
    underlined = {line - 1 for line, text in lines if _RULE.fullmatch(text[:300])}
    lines = _with_dots([(line, text.strip()) for line, text in lines if not is_decoration(text.strip())])
    starred = any(text[-1] == "*" not in text.rstrip("*") for _, text in lines)
    items: list[_Item] = []
    for line, whole in lines:
        after_gap = not items or line > items[-1].line + 1
        if starred and re.match(r"\(?\*+ ?(=|\w.* )" if items and items[-1].number != "" else r"\*+ ?=", whole):
            found.note(line, "read as a footnote to the starred words")
            continue
        for text, number in map(unmarked, numbered_parts(whole)):
            if wrapped := _WRAPPED.fullmatch(text := text.strip()):  # by a one-column CSV, or by bold Markdown
                text = wrapped[2] or wrapped[1].replace('""', '"')
            stressed = line in underlined or bool(wrapped and wrapped[2] and after_gap)
            items.append(_Item(line, text.rstrip("* ") if starred else text, number, after_gap, stressed))
            after_gap = False
    return items


def _headings(items: list[_Item], marked: bool, options: ReadOptions, found: Findings) -> set[int]:
    """The items that head a group with no colon to say so. Whatever their words, headings stand out alike."""
    cases, told = [case_of(item.text) for item in items], options.layout == "groups"
    able = [at for at, item in enumerate(items[:-1]) if item.number is None and not TITLE.search(item.text[:300])]
    openers = {at for at in able if items[at].after_gap}
    unlike = {at for at in able if cases[at] not in ("lower", cases[at + 1])}
    headings = {at for at in openers | unlike if is_familiar_heading(items[at].text)}
    sure = {at for at in openers & unlike & headings if not field_named(items[at].text)}
    if not told and sum(bool(_HEADING.fullmatch(item.text)) for item in items) > 1:
        return sure
    if 1 < len(stressed := {at for at in able if items[at].stressed}) <= len(items) / 3:
        return stressed
    if marked:
        above = {at for at in able if items[at + 1].number in ("", "1") or (items[at + 1].number and at in openers)}
        return above if len(above) > 1 else sure
    blocks = {at for at in openers if not items[at + 1].after_gap}
    if apart := all(at - 1 in openers and at - 1 not in blocks for at in blocks):  # A gap follows each heading too.
        blocks = {at - 1 for at in blocks}
    if spaced := len(blocks) > 1 and len(blocks) * (1 + apart) >= len(openers) - 2:
        familiar = sum(cases[at] != "lower" and 1 + items[at].text.endswith("s") for at in blocks & headings)
        if told or blocks <= unlike | headings or 2 * familiar > len(blocks):
            return blocks | sure
    every_other = range(0, len(items), 2)
    if len(items) == 2 * len(every_other) > 2 and all(
        cases[at] != "lower" and is_familiar_category(items[at].text) for at in every_other
    ):
        return set(every_other)
    body = {case for at, case in enumerate(cases) if at not in unlike}
    stand_out = len(unlike) > 1 and len(body) == 1 and 0 in unlike and not any(at + 1 in unlike for at in unlike)
    if stand_out and (told or 2 * len(unlike & headings) >= len(unlike)):
        return unlike
    for at in (blocks if spaced else unlike if stand_out else set()) - sure:
        found.note(items[at].line, "read as words to guess, and not as headings", ReadOptions(layout="groups"))
    return sure


def _on_top(items: list[_Item], prose: bool, found: Findings) -> int:
    """As `title_likelihood`, for the first of these items, which has no answer above it."""
    (line, text, _, _, stressed), *below = items
    answers, alone = [item.text for item in below], not below or below[0].line > line
    if field_named(text) == "answer" and below and alone:
        # A header such as "word" can also be the first of a spelling list, where it is written like the rest.
        word, others = text.lower(), [answer.lower() for answer in answers[:2]]
        akin = any(other.startswith(word[:3]) or other.endswith(word[-3:]) for other in others)
        typed = prose and text == word and line == 1 and not word.endswith("s")
        if case_of(text) != case_of(answers[0]) or not (akin or typed):
            return 2
        found.note(line, "read as a word to guess, and not as a header", ReadOptions(skip=line))
        return 0
    # A class's name stands above "Week 3", and a title above the header "Word".
    above_title = below[1:] and (answers[0] in ("Answer", "Answers", "Word", "Words") or TITLE.search(answers[0][:300]))
    if above_title and " " in text and not case_of(text) == case_of(answers[-1]) != "mixed":
        return 2
    set_apart = bool(below) and below[0].after_gap and sum(item.after_gap for item in below) <= 1 + len(below) / 4
    likelihood = title_likelihood(text, stressed or set_apart, answers)
    return likelihood if alone or likelihood == 2 else 0
