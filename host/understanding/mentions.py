"""The letters, numbers and people that a loosely worded line mentions, wherever they stand in it."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from host.requests import Kind
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import Line, figures, letters, names

_LEAST_AMOUNT = 50
_PLURAL_LETTER = re.compile(r"[A-Za-z]['\u2019]s|[B-HJ-TV-Z]s")


class Mention(NamedTuple):
    start: int
    end: int
    sort: str
    """`letter`, `amount`, `number`, `ordinal`, `player`, or `name` for someone who is not playing."""
    value: int | str


def mentions_in(line: Line, ordinary: Container[str]) -> list[Mention]:
    """In order, and never overlapping. A capitalized word is a name unless it is one of the `ordinary` words."""
    found: list[Mention] = []
    at = 0
    while at < len(line.words):
        here = (*_players(line, at), *_letters(line, at), *_numbers(line, at))
        mention = max(here, key=lambda each: each.end, default=None) or _name(line, at, ordinary)
        found += [mention] if mention else []
        at = mention.end if mention else at + 1
    return found


def _players(line: Line, at: int) -> Iterator[Mention]:
    for end, name in names.read_possessive(line, at):
        # A name that only sounds alike needs its capital, or "an" would be Ann.
        if line.given(at, end)[0].isupper() or line.words[at].removesuffix("s") in name.casefold().split():
            yield Mention(at, end, "player", name)


def _letters(line: Line, at: int) -> Iterator[Mention]:
    word, written, lists = line.words[at], line.given(at, at + 1), phrasebook().lists
    before = line.words[at - 1] if at and not line.tokens[at].after_break else ""
    if _PLURAL_LETTER.fullmatch(written):
        yield Mention(at, at + 1, "letter", written[0].upper())
    if Kind.LETTER in line.moment.awaited or before in ("says", "said"):
        yield from (Mention(at, end, "letter", letter) for end, letter in letters.read_phonic(line, at))
    for end, letter in letters.read_sound(line, at):
        ends_clause = end == len(line.words) or line.tokens[end].after_break or line.words[end] in ("please", "not")
        if end > at + 2 or (len(word) == 1 and word not in "ai"):
            is_letter = True
        elif len(word) == 1:
            is_letter = before in ("an", "the", "letter") or bool(before and (written == "A" or ends_clause))
        else:
            is_named = before in lists["before a letter"] or (not before and Kind.LETTER in line.moment.awaited)
            is_letter = ends_clause and is_named and word not in lists["small words"] | {"tea", "gee", "eh", "aye"}
        if is_letter:
            yield Mention(at, end, "letter", letter)


def _numbers(line: Line, at: int) -> Iterator[Mention]:
    for end, number in figures.read_ordinal(line, at):
        yield Mention(at, end, "ordinal", number)
    for end, number in figures.read_money(line, at):
        yield Mention(at, end, "amount" if number >= _LEAST_AMOUNT else "number", number)


def _name(line: Line, at: int, ordinary: Container[str]) -> Mention | None:
    def written(index: int) -> str:
        return re.sub(r"['\u2019]s$", "", line.given(index, index + 1))

    def is_new(index: int) -> bool:
        word = written(index)
        return len(word) > 1 and word.istitle() and word.isalpha() and line.words[index] not in ordinary

    if written(at).casefold() not in phrasebook().lists["family"] and not is_new(at):
        return None
    name, end = written(at).title(), at + 1
    if (
        end < len(line.words)
        and name == line.given(at, end).title()
        and not line.tokens[end].after_break
        and is_new(end)
    ):
        name, end = f"{name} {written(end)}", end + 1  # Uncle Joe
    return Mention(at, end, "name", name)
