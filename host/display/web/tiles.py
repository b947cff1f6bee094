"""The board's tiles and the letter chart, as the page draws them."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from host.rules.puzzle import ALPHABET, BLANK, letter_of
from host.rules.state import Expecting
from host.rules.view import View

Part = dict[str, Any]


def board(view: View, fixing: str | None) -> Part:
    """Return the board as rows of numbered windows, as words of numbered blanks, or, with a booklet, as both.

    The letter that is being fixed is covered again, with its places ticked.
    """
    parts = _board(view)
    for tile in (tile for line in parts["rows"] or parts["words"] for tile in line if fixing):
        if tile["text"] == fixing or tile["look"] == "uncalled":
            tile |= {"look": "hidden", "text": "", "ticked": tile["text"] == fixing}
    return parts


def _board(view: View) -> Part:
    words = _words(view)
    booklet = view.source.table_tells
    if not view.on_a_box or view.expecting in (Expecting.OPENING, Expecting.CARD):
        return {"rows": [], "words": words}
    rows = [
        [_tile(view.windows.get(window, BLANK if booklet else ""), window, view) for window in row]
        for row in view.rules.board.numbers()
    ]
    return {"rows": rows, "words": words if booklet else []}


def finished_board(view: View) -> Part:
    """Return a finished round's board, with no numbers. If nobody solved it, the uncalled letters stand out."""
    result = view.results[-1] if view.results else None
    solved = result and result.winners and view.setter not in result.winners
    looks = dict.fromkeys(("found", "fresh", "uncalled"), "solved") if solved else {"fresh": "found"}
    words = [
        [tile | {"look": looks.get(tile["look"], tile["look"]), "number": None} for tile in w] for w in _words(view)
    ]
    return {"rows": [], "words": words}


def chart(view: View, echo: str | None) -> list[Part]:
    counts = {find.letter: find.count for find in view.finds}

    def look(letter: str) -> str:
        if letter in counts:
            return "hit" if counts[letter] else "miss"
        return "echoed" if letter == echo else "sought" if letter in view.called + view.picks else "free"

    return [{"letter": letter, "look": look(letter), "count": counts.get(letter)} for letter in ALPHABET]


def _words(view: View) -> list[list[Part]]:
    blanks = count(1)
    return [list(_word(word, blanks, view)) for word in (view.board or "").split()]


def _word(word: str, blanks: Iterator[int], view: View) -> Iterator[Part]:
    """Yield a word's tiles. `blanks` counts through the whole puzzle, as a toss-up does."""
    numbers = count(1)
    for character in word:
        is_blank = character == BLANK or letter_of(character)
        tile = _tile(character, next(numbers) if is_blank else None, view)
        if is_blank and (blank := next(blanks)) in view.uncovered:
            tile["look"] = "fresh" if blank == view.uncovered[-1] else "found"
        yield tile


def _tile(character: str, number: int | None, view: View) -> Part:
    if character in ("", BLANK):
        return {"look": "hidden" if character else "unused", "text": "", "number": number}
    letter = letter_of(character)
    if letter is None:
        look = "mark"
    elif letter not in view.called:
        look = "uncalled"
    else:
        look = "fresh" if letter in (view.called[-1] if view.is_regular else view.picks) else "found"
    return {"look": look, "text": character, "number": number}
