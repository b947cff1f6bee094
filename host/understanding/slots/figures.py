"""Reads amounts, numbers and lists of numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from host.understanding import numbers
from host.understanding.moment import Moment
from host.understanding.phrasebook import phrasebook
from host.understanding.slots.line import Line, Numbers

HIGHEST_WINDOW = 52
_ADULT = 18
_NUMBER_SOUNDS = {"won": 1, "to": 2, "too": 2, "tree": 3, "for": 4, "fore": 4, "ate": 8}
_DIGITS = {numbers.in_words(digit): digit for digit in range(10)} | {"oh": 0}
_POINT = re.compile(r"(\d+)[.:](\d+)")


def read_money(line: Line, at: int) -> Numbers:
    if point := _POINT.fullmatch(line.words[at]):
        whole, cents = int(point[1]), point[2]
        if line.spoken and len(cents) == 2 and whole < 25:  # how "three fifty" is transcribed
            yield at + 1, whole * 100 + int(cents)
        elif cents == "00":
            yield at + 1, whole
    digits = [*takewhile(_DIGITS.__contains__, line.clause(at, longest=4))]
    if len(digits) > 2 and digits[-1] in ("zero", "oh"):  # "three zero zero"
        yield at + len(digits), int("".join(str(_DIGITS[word]) for word in digits))
    for length, amount in numbers.read_amount(line.clause(at)):
        # Typed, "3 50" is two numbers and "5 K" has a letter.
        apart = length == 2 and re.fullmatch(r"\d+ (\d+|[kK])", line.given(at, at + 2))
        if line.spoken or not apart:
            yield at + length, amount


def spins(moment: Moment) -> tuple[int, ...]:
    return moment.amounts or tuple(range(25, 10_001, 25))


def read_amount(line: Line, at: int) -> Numbers:
    return ((end, amount) for end, amount in read_money(line, at) if not line.spoken or amount in spins(line.moment))


def _number(line: Line, at: int) -> Numbers:
    clause = line.clause(at)
    if found := [*numbers.read_number(clause), *numbers.read_ordinal(clause)]:
        length, number = max(found)
        yield at + length, number
    elif line.spoken and line.words[at] in _NUMBER_SOUNDS:
        # Not the "to" of "four to six".
        in_a_range = at and not line.tokens[at].after_break and any(numbers.read_number(line.words[:at], at - 1))
        if not in_a_range:
            yield at + 1, _NUMBER_SOUNDS[line.words[at]]


def read_cardinal(line: Line, at: int) -> Numbers:
    return (found for found in _number(line, at) if found not in read_ordinal(line, at))


def read_age(line: Line, at: int) -> Numbers:
    return ((end, number) for end, number in read_cardinal(line, at) if 0 < number < _ADULT)


def read_ordinal(line: Line, at: int) -> Numbers:
    return ((at + length, number) for length, number in numbers.read_ordinal(line.clause(at)))


def _cuts(digits: str) -> Iterator[tuple[int, ...]]:
    if not digits:
        yield ()
    for size in range(1, min(2, len(digits)) + 1):
        if digits[0] != "0" and int(digits[:size]) <= HIGHEST_WINDOW:
            yield from ((int(digits[:size]), *rest) for rest in _cuts(digits[size:]))


def _run_together(line: Line, digits: str) -> list[tuple[int, ...]]:
    """Return what a transcript's "419" stood for: windows are read out in rising order, and words are short."""
    cuts = list(_cuts(digits))
    if line.moment.expecting != "positions":
        return sorted(cuts, key=len)[-1:]
    rising = [cut for cut in cuts if all(a < b for a, b in pairwise(cut))] or cuts
    return [cut for cut in rising if len(cut) == min(map(len, rising))]


def _group(line: Line, at: int) -> tuple[int, list[tuple[int, ...]]]:
    """Return where the next entry of a list ends, and what it may mean."""
    word = line.words[at]
    if line.spoken and (point := _POINT.fullmatch(word)):
        return at + 1, [(int(point[1]), int(point[2]))]
    if line.spoken and word.isdecimal() and len(word) <= 8 and int(word) > HIGHEST_WINDOW:
        return at + 1, _run_together(line, word)
    for end, number in _number(line, at):
        return end, [(number,)] if not line.spoken or number < 100 else []
    return at, []


def read_numbers(line: Line, at: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    joiners = phrasebook().lists["joiners"]
    readings: list[tuple[int, ...]] = [()]
    while readings and at < len(line.words):
        if line.words[at] == "one" and at and not line.tokens[at].after_break and any(read_ordinal(line, at - 1)):
            return  # "the first one"
        at, meanings = _group(line, at)
        readings = [reading + meaning for reading in readings for meaning in meanings][:4]
        yield from ((at, reading) for reading in readings)
        while at < len(line.words) and line.words[at] in joiners:
            at += 1


def read_big(line: Line, at: int) -> Numbers:
    """Read a sum that ends the line and is big enough to have been meant as a spin."""
    return ((end, amount) for end, amount in read_money(line, at) if end == len(line.words) and amount >= 100)
