"""Finds the values that a loosely worded line mentions, by trying the slots' readers at each of its words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from host.requests import Kind
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import SLOTS, Line, figures, letters, names

_LEAST_AMOUNT = 50
_REACH_OF_A_DENIAL = 3  # words
_PLURAL_LETTER = re.compile(r"[A-Za-z]['\u2019]s|[B-HJ-TV-Z]s")


class Mention(NamedTuple):
    start: int
    end: int
    sort: str
    """`letter`, `amount`, `number`, `ordinal`, `player`, `name` for someone who is not playing, or a slot's name."""
    value: Any


@lru_cache(maxsize=16)
def mentions_in(line: Line) -> list[Mention]:
    """Return the line's letters, numbers and people in order, with no overlaps."""
    found: list[Mention] = []
    for at in range(len(line.words)):
        if not found or found[-1].end <= at:
            here = [*_readings(line, at)] or [(end, "name", name) for end, name in names.read_stranger(line, at)]
            found += [Mention(at, *max(here, key=lambda each: each[0]))] if here else []
    return found


def meant(line: Line, *sorts: str) -> list[Mention]:
    """Return the mentions of these sorts, but for those that the line denies, such as the F of "S, not F"."""
    return [each for each in mentions_in(line) if each.sort in sorts and not _is_denied(line, each.start)]


def slot_values(line: Line, slot: str) -> list[Any]:
    """Return what a slot reads wherever it can in the line, but for what the line denies."""
    places = (at for at in range(len(line.words)) if not _is_denied(line, at))
    return [value for at in places for _, value in SLOTS[slot][1](line, at)]


def _readings(line: Line, at: int) -> Iterator[tuple[int, str, int | str]]:
    for end, name in names.read_possessive(line, at):
        # A name that only sounds alike needs its capital, or "an" would be Ann.
        if line.given(at, end)[0].isupper() or end > at + 1 or line.words[at].removesuffix("s") in name.lower().split():
            yield end, "player", name
    yield from ((end, "letter", letter) for end, letter in _letters(line, at))
    yield from ((end, "ordinal", number) for end, number in figures.read_ordinal(line, at))
    yield from ((end, "amount" if n >= _LEAST_AMOUNT else "number", n) for end, n in figures.read_money(line, at))


def _letters(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read a letter in running words, where "a", "I" and "tea" are seldom letters."""
    word, written, lists = line.words[at], line.given(at, at + 1), phrasebook().lists
    before, is_awaited = "" if line.has_break(at) else line.words[at - 1], Kind.LETTER in line.moment.awaited
    if _PLURAL_LETTER.fullmatch(written):
        yield at + 1, written[0].upper()
    if is_awaited or before in ("says", "said"):
        yield from letters.read_phonic(line, at)
    for end, letter in letters.read_sound(line, at):
        ends_clause = line.has_break(end) or line.words[end] in ("please", "not")
        if end > at + 2 or (len(word) == 1 and word not in "ai"):
            is_letter = True
        elif len(word) == 1:
            is_letter = before in ("an", "the", "letter") or bool(before and (written == "A" or ends_clause))
            is_letter |= before in lists["says"] and line.words[end : end + 1] in (("and",), ("but",))
        else:
            is_named = before in lists["before a letter"] or (not before and is_awaited)
            is_letter = ends_clause and is_named and word not in lists["small words"] | {"tea", "gee", "eh", "aye"}
        if is_letter:
            yield end, letter


def _is_denied(line: Line, at: int) -> bool:
    words, lists = line.words, phrasebook().lists
    since = max([0, at - _REACH_OF_A_DENIAL, *(each.end for each in mentions_in(line) if each.end <= at)])
    # "You put Bob" is a complaint, and "can you put Bob" a request.
    return line.denies(at, since) or any(
        words[i] in lists["the host's slip"]
        and words[i - 1 : i] == ("you",)
        and lists["before a request"].isdisjoint(words[i - 2 : i - 1])
        and not any(map(line.has_break, range(i + 1, at + 1)))
        for i in range(since, at)
    )
