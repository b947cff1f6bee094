"""The blanks of a puzzle: hiding, counting and filling them. Works from the shape, without the answer."""

from collections.abc import Container, Iterable, Mapping
from functools import cache
from itertools import count

from host.rules.layout import Board
from host.rules.puzzle import BLANK, letter_of, letters_in
from host.rules.state import Find, Round


def shape_of(text: str, but: str = "", but_at: Container[int] = ()) -> str:
    """Return the text with every letter hidden, but for the letters and positions given."""
    positions = count(1)
    return "".join(
        BLANK if (letter := letter_of(c)) and next(positions) not in but_at and letter not in but else c for c in text
    )


def shape_from_lengths(lengths: Iterable[int]) -> str:
    return " ".join(BLANK * length for length in lengths)


def positions_of(letter: str, text: str) -> tuple[int, ...]:
    return tuple(position for position, found in enumerate(letters_in(text), 1) if found == letter)


def places(shape: str) -> list[tuple[int, int]]:
    """Return each blank's word, and its number among that word's blanks."""
    return [(word, n) for word, text in enumerate(shape.split(), 1) for n in range(1, text.count(BLANK) + 1)]


def uncovered(finds: Iterable[Find]) -> dict[int, str]:
    return {position: find.letter for find in finds for position in find.positions}


def is_full(now: Round) -> bool:
    return now.shape is not None and sum(find.count for find in now.finds) == now.shape.count(BLANK)


def find_in(text: str, letter: str) -> Find:
    positions = positions_of(letter, text)
    return Find(letter, len(positions), positions)


def filled(shape: str, letters: Mapping[int, str]) -> str:
    first, *rest = shape.split(BLANK)
    return first + "".join(letters.get(position, BLANK) + after for position, after in enumerate(rest, 1))


def from_windows(shape: str, open_windows: Mapping[int, str], board: Board) -> dict[int, str]:
    """Return the blank that each open window must be, given the word lengths but not where the words sit."""
    # Windows in reading order, with 0 at the end of each row so that no word runs over it.
    strip = [window for row in board.numbers() for window in (*row, 0)]
    lengths = [len(word) for word in shape.split()]
    candidates: dict[int, set[int]] = {window: set() for window in open_windows}

    @cache
    def fits(word: int, earliest: int) -> bool:
        if word == len(lengths):
            return not any(window in open_windows for window in strip[earliest:])
        found = False
        for start in range(earliest, len(strip) - lengths[word]):
            end = start + lengths[word]
            if all(strip[start:end]) and strip[end] not in open_windows and fits(word + 1, end + 1):
                found = True
                for position, window in enumerate(strip[start:end], sum(lengths[:word]) + 1):
                    candidates.get(window, set()).add(position)
            if strip[start] in open_windows:
                break
        return found

    fits(0, 0)
    return {min(options): open_windows[window] for window, options in candidates.items() if len(options) == 1}
