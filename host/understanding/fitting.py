"""Matches words against the board: its word lengths, and the letters that it shows."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice, pairwise, product
from typing import NamedTuple

from host.rules.puzzle import BLANK, comparable
from host.understanding.numbers import ordinal, ways_to_say
from host.understanding.parser import attempts
from host.understanding.phonetics import homophones, is_english
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import Line
from host.understanding.tokens import words_of

_MOST_SPELLINGS = 64
_NUMBER = re.compile(r"(\d{1,9})(st|nd|rd|th)?")
_BOARD_WORD = re.compile(r"\d+(?:,\d{3})*(?:ST|ND|RD|TH)?\b|\d+|[^\W\d]+")
# Bits of surprise when talk fits by chance: a word's length, if it is short or long, and a letter.
_SHORT_WORD, _LONG_WORD, _LETTER = 2.3, 4.0, 3.6
_UNLIKELY, _NO_ACCIDENT = 7.5, 10.5


class Fit(NamedTuple):
    text: str
    whole: bool
    """Only known courtesies, such as "is it" and "final answer", stand around it."""
    deliberate: bool
    """It is whole, or talk would hardly fit this board by chance."""
    one_of_several: bool = False


@lru_cache(maxsize=64)
def spelling(board: str, called: str = "", gap: str = "") -> re.Pattern[str]:
    """Return the pattern of the lower-case words that fill a board, each followed by `gap`.

    A blank cannot hold a letter that has been called. Digits show on the board, so they need not be given.
    """
    pieces = []
    for word in _BOARD_WORD.findall(re.sub(r"['\u2019]", "", board.upper().replace("&", " AND "))):
        if word[0].isdigit():
            pieces.append(f"(?:(?:{'|'.join(_ways_to_write(word.lower().replace(',', '')))}) )?")
        else:
            pieces += [*(rf"[^\W\d{called.lower()}]" if c == BLANK else comparable(c).lower() for c in word), " "]
    return re.compile("".join(pieces).replace(" ", gap))


def fills(text: str, board: str, called: str = "", gap: str = "") -> bool:
    """Return True if the text fills the board, however its numbers and abbreviations are written."""
    ways = _spellings([_ways_to_write(word) for word in words_of(text)])
    return any(spelling(board, called, gap).fullmatch(gap.join(way) + gap) for way in ways)


def says(attempt: str, answer: str) -> bool:
    """Return True if the attempt is the answer, word for word. 3 is THREE, and MR. is MISTER."""
    return comparable(attempt) == comparable(answer) or fills(attempt, answer)


def fit(line: Line) -> Fit | None:
    """Return the stretch of a line that fits the board. Of two, the later counts."""
    board, lists = line.moment.board or "", phrasebook().lists
    names = (word for name in (*line.moment.players, line.moment.host_name) for word in words_of(name))
    talk, bits = lists["small words"].union(lists["noises"], lists["around a solution"], names), _bits(board)
    spans = [(a, b) for a, b in _spans(line, board) if bits >= _NO_ACCIDENT or not talk >= {*line.words[a:b]}]
    if whole := [span for span in spans if line.given(*span) in attempts(line.text, line.moment)]:
        return Fit(_written(line, *whole[0]), whole=True, deliberate=True)
    apart: list[tuple[int, int]] = []
    harmless = (talk - lists["within an answer"]) | lists["between guesses"]
    for start, end in spans:
        # The CREAM of "ice cream" is part of another answer, and that of "not cream" is no answer.
        beside = {line.words[at - (at == start)] for at in (start, end) if not line.has_break(at)}
        if beside <= harmless and not line.denies(start) and start >= [(0, 0), *apart][-1][1]:
            apart.append((start, end))
    if not apart:
        return None
    clauses = [span for span in apart if line.is_a_clause(*span)]
    listed = any(lists["between guesses"] >= {*line.words[a[1] : b[0]]} for a, b in pairwise(apart))
    last = (apart if listed or bits >= _NO_ACCIDENT else clauses or apart)[-1]
    deliberate = bits >= (_UNLIKELY if last in clauses else _NO_ACCIDENT)
    return Fit(_written(line, *last), whole=False, deliberate=deliberate, one_of_several=listed)


def nearly_fits(text: str, board: str) -> bool:
    """Return True if the text has as many words as the board, and is a letter out or has most of the lengths."""
    words, blanks = words_of(text), board.split()
    gaps = [abs(len(word) - len(blank)) for word, blank in zip(words, blanks, strict=False)]
    return len(words) == len(blanks) and (sum(gaps) <= 1 or 2 * gaps.count(0) > len(words))


def rules_out_talk(board: str) -> bool:
    """Return True if talk would seldom fit this board by chance."""
    return _bits(board) >= _NO_ACCIDENT


def shows_letters(board: str) -> bool:
    return sum(map(str.isalpha, board)) > 1


def _spans(line: Line, board: str) -> Iterator[tuple[int, int]]:
    """Yield the longest stretch that fits, from each word on."""
    ways = [_ways_to_write(word) for word in line.words]
    if line.spoken and shows_letters(board) and len(ways) <= len(board.split()) + 3:
        ways = [(*way, *homophones(word)) for way, word in zip(ways, line.words, strict=True)]
    for start in range(len(ways) * bool(board)):
        for end in range(min(len(ways), start + len(board) + 3), start, -1):
            if sum(min(map(len, way)) for way in ways[start:end]) <= len(board) + 20 and any(
                spelling(board, gap=" ").fullmatch(" ".join(way) + " ")
                or (spelling(board).fullmatch("".join(way)) and _has_other_gaps(way, board))
                for way in _spellings(ways[start:end])
            ):
                yield start, end
                break


def _has_other_gaps(words: list[str], board: str) -> bool:
    """Return True if words with the right number of letters may be the answer, spelled out or spaced otherwise."""
    is_spelled = len(words) > 2 and all(len(word) == 1 for word in words)
    if is_spelled or sum(map(str.isalpha, board)) > 2:
        return True
    # PAINTBRUSH is PAINT BRUSH: wherever the two differ, one word on one side is two on the other.
    letters, shown = "".join(words), [sum(c.isalpha() or c == BLANK for c in word) for word in board.split()]
    ours, theirs = {0, *accumulate(map(len, words))}, {0, *accumulate(shown)}
    pieces = [letters[a:b] for cuts in (ours & theirs, ours | theirs) for a, b in pairwise(sorted(cuts))]
    return len(ours ^ theirs) == 1 and min(map(len, pieces)) > 1 and is_english(" ".join(pieces))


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


def _bits(board: str) -> float:
    words = sum(_SHORT_WORD if len(word) <= 5 else _LONG_WORD for word in board.split())
    return words + _LETTER * sum(map(str.isalpha, board))


def _written(line: Line, start: int, end: int) -> str:
    """Return these words as they were written, without the pauses of "rain, or... shine"."""
    return " ".join(re.sub(r"[,;:!?…]|\.{2,}", " ", line.given(start, end)).split())
