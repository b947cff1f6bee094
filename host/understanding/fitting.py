"""Which stretches of a line fit the board: its word lengths, and the letters that it shows."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import NamedTuple

from host.rules.puzzle import BLANK, comparable
from host.understanding.numbers import ordinal, ways_to_say
from host.understanding.parser import attempts
from host.understanding.phonetics import homophones
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import Line
from host.understanding.tokens import words_of

_MOST_SPELLINGS = 64
_NUMBER = re.compile(r"(\d{1,9})(st|nd|rd|th)?")
# Bits of surprise when talk fits by chance: a word's length, if it is short or long, and a letter.
_SHORT_WORD, _LONG_WORD, _LETTER = 2.3, 4.0, 3.6
_UNLIKELY, _NO_ACCIDENT = 7.5, 10.5


class Fit(NamedTuple):
    text: str
    whole: bool
    """Only words such as "is it" and "final answer" stand around it."""
    deliberate: bool
    """It is whole, or talk would hardly fit this board by chance."""
    one_of_several: bool = False


def says(attempt: str, answer: str) -> bool:
    """Word for word, though 3 is THREE, MR. is MISTER, and digits show on the board and need not be given."""
    ways = [_ways_to_write(word) for word in words_of(attempt)]
    pattern = _pattern(answer, spaced=False)
    return comparable(attempt) == comparable(answer) or any(pattern.fullmatch("".join(way)) for way in _spellings(ways))


def fit(line: Line) -> Fit | None:
    """Of two stretches the later counts, unless they are a list of guesses."""
    board, lists = line.moment.board, phrasebook().lists
    if not board or not (spans := list(_spans(line, board))):
        return None
    bare = attempts(line.text, line.moment)
    talk = lists["small words"] | lists["noises"] | lists["around a solution"]
    talk |= {word for name in (*line.moment.players, line.moment.host_name) for word in words_of(name)}
    bits = _bits(board)
    spans = [(start, end) for start, end in spans if bits >= _NO_ACCIDENT or not talk >= {*line.words[start:end]}]
    if whole := [span for span in spans if line.given(*span) in bare]:
        return Fit(_written(line, *whole[0]), whole=True, deliberate=True)
    apart: list[tuple[int, int]] = []
    for span in spans:
        if not apart or span[0] >= apart[-1][1]:
            apart.append(span)
    clauses = [span for span in apart if line.is_a_clause(*span)]
    listed = any(lists["between guesses"] >= {*line.words[a[1] : b[0]]} for a, b in pairwise(apart))
    if not apart:
        return None
    last = (apart if listed or bits >= _NO_ACCIDENT else clauses or apart)[-1]
    deliberate = bits >= (_UNLIKELY if last in clauses else _NO_ACCIDENT)
    return Fit(_written(line, *last), whole=False, deliberate=deliberate, one_of_several=listed)


def nearly_fits(text: str, board: str) -> bool:
    """As many words as the board has, and most of them of the right length."""
    words, blanks = words_of(text), board.split()
    return len(words) == len(blanks) > 1 and 2 * sum(
        len(a) == len(b) for a, b in zip(words, blanks, strict=True)
    ) > len(words)


def rules_out_talk(board: str) -> bool:
    """Talk would seldom fit it by chance."""
    return _bits(board) >= _NO_ACCIDENT


def shows_letters(board: str) -> bool:
    return sum(map(str.isalpha, board)) > 1


def _spans(line: Line, board: str) -> Iterator[tuple[int, int]]:
    """From each word, the longest stretch that fits."""
    ways = [_ways_to_write(word) for word in line.words]
    if line.spoken and shows_letters(board) and len(ways) <= len(board.split()) + 3:
        ways = [(*way, *homophones(word)) for way, word in zip(ways, line.words, strict=True)]
    spaced, unspaced = _pattern(board, spaced=True), _pattern(board, spaced=False)
    gaps_are_free = sum(map(str.isalpha, board)) > 2
    for start in range(len(ways)):
        for end in range(min(len(ways), start + len(board) + 3), start, -1):
            spelled = end - start > 2 and all(len(word) == 1 for word in line.words[start:end])
            if sum(min(map(len, way)) for way in ways[start:end]) <= len(board) + 20 and any(
                spaced.fullmatch(" ".join(way) + " ")
                or ((spelled or gaps_are_free) and unspaced.fullmatch("".join(way)))
                for way in _spellings(ways[start:end])
            ):
                yield start, end
                break


def _spellings(ways: list[tuple[str, ...]]) -> Iterator[list[str]]:
    return (" ".join(way).split() for way in islice(product(*ways), _MOST_SPELLINGS))


@lru_cache(maxsize=1024)
def _ways_to_write(word: str) -> tuple[str, ...]:
    if number := _NUMBER.fullmatch(word):
        return word, *([ordinal(int(number[1]))] if number[2] else ways_to_say(int(number[1])))
    pairs = [pair.split("-") for pair in sorted(phrasebook().lists["abbreviations"])]
    return comparable(word).lower() or word, *(
        other for pair in pairs if word in pair for other in pair if other != word
    )


@lru_cache(maxsize=8)
def _pattern(board: str, spaced: bool) -> re.Pattern[str]:
    """Each word is followed by a space, if `spaced`."""
    pieces = []
    for word in re.findall(r"\d+(?:,\d{3})*(?:ST|ND|RD|TH)?\b|\d+|[^\W\d]+", re.sub(r"['\u2019]", "", _plain(board))):
        if word[0].isdigit():
            pieces.append(f"(?:(?:{'|'.join(_ways_to_write(word.lower().replace(',', '')))}) )?")
        else:
            pieces.append("".join("[a-z]" if c == BLANK else comparable(c).lower() for c in word) + " ")
    return re.compile("".join(pieces) if spaced else "".join(pieces).replace(" ", ""))


def _plain(board: str) -> str:
    return board.replace("&", " AND ")


def _bits(board: str) -> float:
    words = sum(_SHORT_WORD if len(word) <= 5 else _LONG_WORD for word in board.split())
    return words + _LETTER * sum(map(str.isalpha, board))


def _written(line: Line, start: int, end: int) -> str:
    """Without the pauses of "rain, or... shine"."""
    return " ".join(re.sub(r"[,;:!?…]|\.{2,}", " ", line.given(start, end)).split())
