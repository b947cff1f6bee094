"""Number words, both ways."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from unicode_rbnf import RbnfEngine

_ENGLISH = RbnfEngine.for_language("en")
_LARGEST_NAMED = 10**15
_THOUSAND = frozenset({"thousand", "grand"})
_ORDINAL_DIGITS = re.compile(r"(\d+)(?:st|nd|rd|th)")


@lru_cache(maxsize=4096)
def _spelled(number: int, ruleset: str) -> str:
    if abs(number) > _LARGEST_NAMED:
        return " ".join(in_words(int(digit)) for digit in str(abs(number)))
    return _ENGLISH.format_number(number, ruleset_names=[ruleset]).text.replace("-", " ")


def in_words(number: int) -> str:
    """Return a number in words: 1250 is "one thousand two hundred fifty"."""
    return _spelled(number, "spellout-numbering")


def ordinal(number: int) -> str:
    """Return an ordinal in words: 21 is "twenty first"."""
    return _spelled(number, "spellout-ordinal")


def ways_to_say(number: int) -> list[str]:
    """Return the usual ways to say an amount, commonest first."""
    ways = [in_words(number)]
    hundreds, rest = divmod(number, 100)
    if 0 < hundreds < 100:
        heads = [in_words(hundreds * 100)]
        if hundreds > 10 and hundreds % 10:
            heads.insert(0, f"{in_words(hundreds)} hundred")
        ways = [f"{head} {joint}{in_words(rest)}" for head in heads for joint in ("and ", "")] if rest else heads
        if rest >= 10 and hundreds % 10:
            ways.insert(0, f"{in_words(hundreds)} {in_words(rest)}")
    ways += [f"a {way[4:]}" for way in ways if way.startswith(("one hundred", "one thousand"))]
    if number and number % 1000 == 0:
        ways.append("a grand" if number == 1000 else f"{in_words(number // 1000)} grand")
    return ways


_SMALL = {in_words(n): n for n in (*range(20), *range(20, 100, 10))} | {"fourty": 40}
_ORDINALS = {ordinal(n): n for n in (*range(1, 20), *range(20, 100, 10))}
NUMBER_WORDS = frozenset({*_SMALL, *_ORDINALS, "hundred", "thousand"})

Found = Iterator[tuple[int, int]]
"""Each reading as the index after its last word, and its value."""


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def _below_hundred(words: Sequence[str], at: int) -> Found:
    word = _word(words, at)
    if word.isdecimal():
        yield at + 1, int(word)
    elif word in _SMALL:
        yield at + 1, _SMALL[word]
        if _SMALL[word] >= 20 and 0 < _SMALL.get(_word(words, at + 1), 0) < 10:
            yield at + 2, _SMALL[word] + _SMALL[words[at + 1]]


def _scaled(words: Sequence[str], at: int, size: int) -> Found:
    names = _THOUSAND if size == 1000 else {"hundred"}

    def smaller(start: int) -> Found:
        return _scaled(words, start, 100) if size == 1000 else _below_hundred(words, start)

    counts = list(smaller(at))
    yield from counts
    if _word(words, at) == "a":
        counts.append((at + 1, 1))
    elif _word(words, at) in ("hundred", "thousand"):
        counts.append((at, 1))
    for end, count in counts:
        if _word(words, end) in names:
            yield end + 1, count * size
            for after, rest in smaller(end + 1 + (_word(words, end + 1) == "and")):
                if 0 < rest < size:
                    yield after, count * size + rest


def read_number(words: Sequence[str], at: int = 0) -> Found:
    """Yield every whole number that starts here, in words or digits."""
    return _scaled(words, at, 1000)


def read_amount(words: Sequence[str], at: int = 0) -> Found:
    """Yield what `read_number` does, and also "three fifty", "five k" and "two and a half thousand"."""
    for end, number in read_number(words, at):
        yield end, number
        if words[end - 1] in _THOUSAND and end < len(words):  # "one thousand two fifty"
            rests = read_amount(words, end + (_word(words, end) == "and"))
            yield from ((after, number + rest) for after, rest in rests if 100 < rest < 1000 and "hundred" not in words)
    for end, head in _below_hundred(words, at):
        if not 0 < head < 100:
            continue
        if head <= 10 and _word(words, end) == "k":  # whereas "25 K" is an amount and a letter
            yield end + 1, head * 1000
        if tuple(words[end : end + 3]) == ("and", "a", "half") and _word(words, end + 3) in _THOUSAND:
            yield end + 4, head * 1000 + 500
        yield from ((after, head * 100 + rest) for after, rest in _below_hundred(words, end) if 10 <= rest < 100)


def read_ordinal(words: Sequence[str], at: int = 0) -> Found:
    word = _word(words, at)
    if digits := _ORDINAL_DIGITS.fullmatch(word):
        yield at + 1, int(digits[1])
    elif word in _ORDINALS:
        yield at + 1, _ORDINALS[word]
    elif _SMALL.get(word, 0) >= 20 and _ORDINALS.get(_word(words, at + 1), 10) < 10:
        yield at + 2, _SMALL[word] + _ORDINALS[words[at + 1]]
