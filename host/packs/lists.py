"""A list with one answer to an item, as people write one: numbered or bulleted, with a title and headings."""

import re
from collections import Counter
from itertools import chain, pairwise
from typing import NamedTuple

from host.packs import fields
from host.packs.answers import first_spelling, parted
from host.packs.entries import SAMPLE, Findings, Row, clean
from host.packs.fields import case_of, field_named, is_familiar_category, is_familiar_heading, is_title
from host.packs.options import ReadOptions, check_rows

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
    word: str
    """The text without its marks, notes and meaning."""
    number: str | None
    """"" for a bullet, None for no marker."""
    after_gap: bool
    stressed: bool
    """Underlined, or in bold at the top of a block."""


def unmarked(text: str) -> tuple[str, str | None]:
    """Return the text without its bullet or number, and that number: "" for a bullet, None for no marker."""
    match = _MARKER.match(text)
    return (text[match.end() :], match["number"] or "") if match else (text, None)


def numbered_parts(text: str) -> list[str]:
    """Return the numbered items of a line. A list in two columns has several."""
    return _NEXT_NUMBER.split(text) if unmarked(text)[1] and _NEXT_NUMBER.search(text, 3) else [text]


def is_decoration(text: str) -> bool:
    """Return True for a comment or an underline."""
    return text.startswith(("# ", "//")) or text == "#" or _RULE.fullmatch(text[:300]) is not None


def leave_out_title(line: int, text: str, found: Findings) -> None:
    way_back = ReadOptions(skip=line - 1) if not (found.rows or is_title(text) or _HEADING.fullmatch(text)) else None
    found.note(line, "read as a title or heading", way_back, text)


def read_words(rows: list[Row], options: ReadOptions, found: Findings) -> None:
    """Read every cell as an answer, as in "Animals: cat, dog, and hen."."""
    lines = []
    for row in rows:
        if len(words := row.filled) > 1 and not is_decoration(words[0]):
            words[-1] = re.sub(r"^(?:and|&) |(?<!\.)\.$", "", words[-1])
            words[:1] = re.sub(r"^(?!\d+\W)(.+)(?::| [-\u2013\u2014=]) ", "\\1:\n", words[0]).split("\n")
        lines += [(row.line, word) for word in words[: 1 if is_decoration(words[0]) else None]]
    read_list(lines, options, found)


def read_list(lines: list[tuple[int, str]], options: ReadOptions, found: Findings, prose: bool = False) -> None:
    check_rows(len(lines))
    items, guesses, told = _items(lines, found), options.skip is None, options.layout == "groups"
    marked = [len(item.word.split()) for item in items if item.number is not None]
    longest = max(2, *marked) if len(marked) > len(items) / 2 else 0
    headings = _headings(items, bool(longest), told, found) if guesses or told else set()
    per_line, seen, shared = Counter(item.line for item in items), Counter[int](), dict[str, str]()
    for at, (line, text, _, number, *_) in enumerate(items):
        seen[line] += 1
        label = LABELLED.match(text)
        bare = number is None and not label
        if label and label["category"]:
            shared["category"] = text[label.end() :]
        elif bare and (at in headings or _HEADING.fullmatch(text)):
            shared |= fields.under_heading(clean(text).strip("#:[] "))
            leave_out_title(line, text, found)
        elif not (bare and guesses and _is_left_out(items, at, longest, set() if shared else headings, prose, found)):
            row = {"answer": text[label.end() :] if label else text, "number": number or ""}
            found.add(line, shared | row, seen[line] if per_line[line] > 1 else None)


def _is_left_out(items: list[_Item], at: int, longest: int, headings: set[int], prose: bool, found: Findings) -> bool:
    """Leave out a title or remark, and return True. `longest` counts the words of a numbered or bulleted answer."""
    line, text, word, _, after_gap, _ = items[at]
    on_top = not found.rows
    above_list = longest or (len(headings) > 1 and at + 1 in headings and not text.islower())
    is_named_title = is_title(text, whole=not (longest or after_gap or on_top))
    if is_named_title or (on_top and (above_list or _tops_the_list(items[at : at + SAMPLE], prose, found))):
        leave_out_title(line, text, found)
        return True
    if is_remark := 0 < longest < len(word.split()):
        found.reject(line, "this has no number or bullet like the rest, so it was left out", text)
    return is_remark


def _with_dots(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Make "1 cat 4 dog" read "1. cat 4. dog", but only if the numbers run from 1: 3 BLIND MICE is an answer."""
    numbers = [list(map(int, _BARE_NUMBER.findall(text))) for _, text in lines if _BARE_NUMBER.match(text)]
    every, firsts = sorted(chain(*numbers)), [first for first, *_ in numbers]
    in_columns = every == list(range(1, len(every) + 1))
    counts_up = firsts[:1] == [1] and sum(b == a + 1 for a, b in pairwise(firsts)) > 0.7 * (len(firsts) - 1)
    if len(every) <= 1 or len(firsts) <= min(2, len(lines) / 2) or not (in_columns or counts_up):
        return lines
    count = 0 if in_columns else 1
    return [(n, _BARE_NUMBER.sub(r"\1. ", text, count) if _BARE_NUMBER.match(text) else text) for n, text in lines]


def _items(lines: list[tuple[int, str]], found: Findings) -> list[_Item]:
    underlined = {line - 1 for line, text in lines if _RULE.fullmatch(text[:300])}
    lines = _with_dots([(line, text.strip()) for line, text in lines if not is_decoration(text.strip())])
    starred = any("*" in text and re.match(r"[^*]*\w ?\*", text) for _, text in lines)
    items: list[_Item] = []
    for line, whole in lines:
        after_gap = not items or line > items[-1].line + 1
        if starred and re.match(r"\(?\*+ ?(=|\w.* )" if items and items[-1].number != "" else r"\*+ ?=", whole):
            found.note(line, "read as a footnote to the starred words", left_out=whole)
            continue
        for text, number in map(unmarked, numbered_parts(whole)):
            if wrapped := _WRAPPED.fullmatch(text := text.strip()):  # by a one-column CSV, or by bold Markdown
                text = wrapped[2] or wrapped[1].replace('""', '"')
            stressed = line in underlined or bool(wrapped and wrapped[2] and after_gap)
            items.append(_Item(line, text, first_spelling(parted(text[:300])[0]), number, after_gap, stressed))
            after_gap = False
    return items


def _headings(items: list[_Item], marked: bool, told: bool, found: Findings) -> set[int]:
    """Return the items that head a group with no colon to say so. `told`: the user has said that there are some."""
    able = [at for at, item in enumerate(items[:-1]) if item.number is None and not is_title(item.text)]
    unlike = {at for at in able if case_of(items[at].word) not in ("lower", case_of(items[at + 1].word))}
    sure = {at for at in able if _is_heading(items, at, at in unlike)}
    if not told and sum(bool(_HEADING.fullmatch(item.text)) for item in items) > 1:
        return sure
    if 1 < len(stressed := {at for at in able if items[at].stressed}) <= len(items) / 3:
        return stressed
    if marked:
        above = {at for at in able if (n := items[at + 1].number) in ("", "1") or (n and items[at].after_gap)}
        return sure | above if len(above) > 1 else sure
    likely, convincing = _alike_in_style(items, {at for at in able if items[at].after_gap}, unlike)
    if told or convincing:
        return sure | likely
    for at in likely - sure:
        found.note(items[at].line, "read as words to guess, and not as headings", ReadOptions(layout="groups"))
    return sure


def _is_heading(items: list[_Item], at: int, unlike: bool) -> bool:
    """Return True if this item is a heading, whether or not the list has others. `unlike`: in case, from the next."""
    text, after_gap = items[at].text, items[at].after_gap
    if at and items[at - 1].number is not None:
        return bool(unlike or fields.SECTION.fullmatch(text) or (is_familiar_heading(text) and not text.islower()))
    if fields.SECTION.fullmatch(text):
        return unlike or (at > 0 and after_gap and not (text.islower() or items[at + 1].after_gap))
    return after_gap and unlike and is_familiar_heading(text) and not field_named(text)


def _alike_in_style(items: list[_Item], openers: set[int], unlike: set[int]) -> tuple[set[int], bool]:
    """Return the items that stand out alike, by gaps or by case, and True if they are surely headings."""
    familiar = {at for at in openers | unlike if is_familiar_heading(items[at].text)}
    blocks = {at for at in openers if not items[at + 1].after_gap}
    if apart := {at - 1 for at in blocks} <= openers - blocks:  # A gap follows each heading too.
        blocks = {at - 1 for at in blocks}
    if len(blocks) > 1 and len(blocks) * (1 + apart) >= len(openers) - 2:
        weight = sum(1 + text.endswith("s") for at in blocks & familiar if not (text := items[at].text).islower())
        return blocks, blocks <= unlike | familiar or 2 * weight > len(blocks)
    if items[2:] and len(items) % 2 == 0 and all(is_familiar_category(i.text) > i.text.islower() for i in items[::2]):
        return set(range(0, len(items), 2)), True
    body = {case_of(item.word) for at, item in enumerate(items) if at not in unlike}
    stand_out = len(unlike) > 1 and len(body) == 1 and 0 in unlike and not any(at + 1 in unlike for at in unlike)
    return unlike if stand_out else set(), 2 * len(unlike & familiar) >= len(unlike)


def _tops_the_list(items: list[_Item], prose: bool, found: Findings) -> bool:
    """Return True if the first of these items, which has no answer above it, is a title or a header."""
    (line, _, text, _, _, stressed), *below = items
    answers = [item.word for item in below]
    if not below or below[0].line == line:
        return False
    if field_named(text) == "answer":
        # A header such as "word" can also be the first of a spelling list, where it is written like the rest.
        akin = any(other.startswith(text[:3]) or other.endswith(text[-3:]) for other in answers[:2])
        typed = prose and text.islower() and line == 1 and not text.endswith("s")
        if is_word := case_of(text) == case_of(answers[0]) and (akin or typed):
            found.note(line, "read as a word to guess, and not as a header", ReadOptions(skip=line))
        return not is_word
    # A class's name stands above "Week 3", and a title above the header "Word".
    if below[1:] and " " in text and (answers[0] in ("Answer", "Answers", "Word", "Words") or is_title(answers[0])):
        return not case_of(text) == case_of(answers[-1]) != "mixed"
    set_apart = stressed or (below[0].after_gap and sum(item.after_gap for item in below) <= 1 + len(below) / 4)
    other_case = not text.islower() and case_of(text) not in map(case_of, answers)
    other_shape = " " in text and (not any(" " in each for each in answers) if below[2:] else False)
    above_capitals = other_case and " " in text and answers[0].isupper()
    signs = (other_case, other_shape, above_capitals, fields.TITLE_WORD.search(text) or is_familiar_category(text))
    return sum(map(bool, signs)) >= (1 if set_apart else 2 if below[1:] else 3)
