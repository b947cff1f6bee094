"""A list with one answer to an item, as people write one: numbered or bulleted, with a title and headings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from host.storage.packs.entries import Findings, clean
from host.storage.packs.fields import field_named, is_usual_category
from host.storage.packs.options import ReadOptions

_MARKER = re.compile(
    r"\s*(?:[-*+\u2013\u2014]\s+(?:\[[ xX]?\]\s*)?|[•◦▪■□●○‣·☐✓✔➢►\uf0a7\uf0b7]\s*|\(?[a-z]\)\s+|[a-z]\.\s+"
    r"|[(#]?(?P<number>\d{1,6})(?:\.?\)\s*|\.(?![\d.])\s*|:\s+|\s[-\u2013\u2014]\s+|\t))"
)
LABELLED = re.compile(r"(?:(?P<category>category)|answer): +(?=\S)", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"(\d{1,6})\s+(?=\S)")
_NEXT_NUMBER = re.compile(r"[\s,;]\s?(?=\d{1,3}[.)]\s*[^\W\d])")
_TITLE = re.compile(
    r"\b(?:week|unit|lesson|grade|year|term|list|set|round|page) #?\d{1,2}\b|\b\d(?:st|nd|rd|th) grade\b"
    r"|\b(?:spelling|vocab(?:ulary)?|sight|word|hangman|puzzle|challenge|bonus|week's) (?:lists?|words|puzzles|test)\b"
    r"|\bspellings\b|^week (?:of|beginning|commencing) .*\d"
    r"|^(?:name|date|class|teacher|title) ?:|\b(?:exported|generated|printed) (?:on|by|from|at)\b"
    r"|\b20\d\d-\d\d-\d\d\b|^(?:my|our) (?:\w+ )?(?:words|puzzles)$",
    re.IGNORECASE,
)
_TITLE_WORD = re.compile(
    r"\b(?:words|list|puzzles?|pack|spelling|vocabulary|hangman|wheel|game night)\b", re.IGNORECASE
)
_RULE = re.compile(r"[\s|:]*[-=_*~]{3}[-=_*~\s|:+]*")
_SAMPLE = 200


class Item(NamedTuple):
    line: int
    text: str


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


def is_title(text: str) -> bool:
    """By its words alone."""
    return text.rstrip().endswith(":") or _TITLE.search(text[:300]) is not None


def title_likelihood(text: str, set_apart: bool, answers: Sequence[str]) -> int:
    """For the line above `answers`: 0 if it is one of them, 1 if it may be a title, 2 if it surely is."""
    if is_title(text):
        return 2
    if not answers or not text:
        return 0
    other_case = all(_case(answer) != _case(text) for answer in answers)
    other_shape = " " in text and len(answers) > 2 and not any(" " in answer for answer in answers)
    title_word = _TITLE_WORD.search(text) is not None or is_usual_category(text)
    if text[0].isupper() and other_case and answers[0].isupper() and " " in text and len(answers) > 1:
        return 2 if set_apart or title_word else 1
    signs = 2 * set_apart + (other_case and not text.islower()) + other_shape + title_word
    return 2 if signs >= 3 else 1 if signs == 2 and len(answers) > 1 and not set_apart else 0


def leave_out_title(line: int, sure: bool, found: Findings) -> None:
    if sure:
        found.notes.append(f"{found.unit.capitalize()} {line} was read as a title or heading.")
    else:
        why = "this looks like a title, so it was left out; if it is a puzzle,"
        found.reject(line, why, ReadOptions(skip=line - 1))


def read_list(items: list[Item], options: ReadOptions, found: Findings) -> None:
    underlined = {item.line - 1 for item in items if _RULE.fullmatch(item.text[:300])}
    items = [
        Item(item.line, part.strip())
        for item in items
        if not is_decoration(item.text)
        for part in numbered_parts(item.text)
    ]
    parts = _without_markers([item.text for item in items])
    mostly_marked = sum(number is not None for _, number in parts) > len(parts) / 2
    numbers = [number for _, number in parts if number]
    keep_numbers = len(set(map(int, numbers))) == len(numbers) and all(map(int, numbers))
    per_line = Counter(item.line for item in items)
    seen: Counter[int] = Counter()
    guessing, category, started = options.skip is None, "", False

    for index, (item, (text, number)) in enumerate(zip(items, parts, strict=True)):
        seen[item.line] += 1
        if label := LABELLED.match(text):
            text, number = text[label.end() :], number or ""
            if label["category"]:
                category = text
                continue
        if number is None and (heading := _heading(items, index, guessing)) is not None:
            category = heading
            leave_out_title(item.line, True, found)
            continue
        if number is None and guessing:
            if started:
                apart = mostly_marked or _follows_gap(items, index)
                likelihood = 2 if (_TITLE.search if apart else _TITLE.fullmatch)(text[:300]) else 0
            elif field_named(text) == "answer" and per_line[item.line] == 1 and len(items) > 1:
                likelihood = 2
            else:
                below = items[index + 1 : index + _SAMPLE]
                gaps = [_follows_gap(items, index + n) for n in range(1, len(below) + 1)]
                set_apart = item.line in underlined or (bool(gaps) and gaps[0] and sum(gaps) <= 1 + len(gaps) / 4)
                answers = [answer for answer, _ in parts[index + 1 : index + _SAMPLE]]
                likelihood = (
                    2 if mostly_marked or _is_above_a_title(text, below) else title_likelihood(text, set_apart, answers)
                )
                likelihood *= per_line[item.line] == 1 or likelihood == 2
            if likelihood:
                leave_out_title(item.line, likelihood == 2, found)
                continue
            if mostly_marked and (numbers or _follows_gap(items, index)):
                why = "this has no number or bullet like the rest, so it was left out; if it is a puzzle,"
                found.reject(item.line, why, ReadOptions(skip=items[0].line - 1 if not found.places else _top(found)))
                continue
        started = True
        if options.layout is None and _is_several(text):
            why = "this looks like several answers; put each on its own line or, if commas always part answers,"
            found.reject(item.line, why, ReadOptions(layout="words"))
            continue
        fields = {"answer": text, "category": category, "number": number if number and keep_numbers else ""}
        found.add(item.line, fields, seen[item.line] if per_line[item.line] > 1 else None)


def read_words(rows: Sequence[tuple[int, list[str]]], options: ReadOptions, found: Findings) -> None:
    """Every cell is an answer, as in "Animals: cat, dog, and hen."."""
    items: list[Item] = []
    for line, cells in rows:
        words = [cell.strip() for cell in cells if cell.strip()]
        if len(words) > 1:
            words[-1] = re.sub(r"^(?:and|&) |(?<!\.)\.$", "", words[-1])
            heading, colon, first = words[0].rpartition(": ")
            words[:1] = [f"{heading}:", first] if colon and not heading.isdigit() else [words[0]]
        items += [Item(line, word) for word in words]
    read_list(items, options, found)


def _top(found: Findings) -> int:
    """How many lines stand above the first puzzle."""
    return int(found.places[0].split()[1].rstrip(",")) - 1


def _without_markers(texts: list[str]) -> list[tuple[str, str | None]]:
    """Bare numbers count as markers only where they count up, since 3 BLIND MICE is an answer."""
    bare = [_BARE_NUMBER.match(text) for text in texts]
    numbers = [int(match[1]) for match in bare if match]
    counts_up = len(numbers) > max(1, len(texts) / 2) and sum(
        after == before + 1 for before, after in pairwise(numbers)
    ) > 0.7 * (len(numbers) - 1)
    parts = [unmarked(text) for text in texts]
    if counts_up and numbers[0] == 1:
        parts = [
            (text[match.end() :], match[1]) if match and number is None else (text, number)
            for (text, number), match in zip(parts, bare, strict=True)
        ]
    return [(_unwrapped(text), number) for text, number in parts]


def _unwrapped(text: str) -> str:
    """Without the quotes of a one-column CSV or the stars of bold Markdown."""
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text[2:-2] if text.startswith("**") and text.endswith("**") else text


def _heading(items: list[Item], index: int, guessing: bool) -> str | None:
    """The category that "Animals:" or "## Animals" gives to what follows; "" for a heading like "Week 3:"."""
    text, after = items[index].text, "".join(item.text for item in items[index + 1 : index + 2])
    opens_group = guessing and (index == 0 or _follows_gap(items, index)) and after and _case(after) != _case(text)
    if opens_group and not text.islower() and is_usual_category(text) and not field_named(text):
        return text.strip("#:[] ")
    if text.startswith("##") or text.endswith(":") or (text.startswith("[") and text.endswith("]")):
        label = clean(text).strip("#:[] ")
        return "" if _TITLE.search(label) or _TITLE_WORD.search(label) or field_named(label) else label
    return None


def _is_above_a_title(text: str, below: list[Item]) -> bool:
    """As a class's name stands above "Week 3", or a title above the header "Word"."""
    if len(below) < 2 or " " not in text or _case(text) == _case(below[-1].text) != "mixed":
        return False
    return below[0].text in ("Answer", "Answers", "Word", "Words") or _TITLE.search(below[0].text[:300]) is not None


def _is_several(text: str) -> bool:
    return text.count(",") >= 4 and all(len(word.split()) <= 2 for word in text.split(","))


def _follows_gap(items: list[Item], index: int) -> bool:
    return index > 0 and items[index].line > items[index - 1].line + 1


def _case(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"
