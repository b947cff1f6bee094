"""Boards of numbered windows, and where a puzzle's characters sit on them."""

from dataclasses import dataclass

from host.rules.puzzle import ROW_BREAK, Puzzle

BOX_ROWS = (11, 11, 11)
TELEVISION_ROWS = (12, 14, 14, 12)


class DoesNotFit(Exception):
    """Why a puzzle cannot go on a board, in words that do not show it."""


@dataclass(frozen=True)
class Board:
    rows: tuple[int, ...] = BOX_ROWS
    by_columns: bool = False

    @property
    def size(self) -> int:
        return sum(self.rows)

    def numbers(self) -> list[list[int]]:
        """Return each row's window numbers, left to right. Shorter rows are centred under longer ones."""
        widest = max(self.rows)
        places = [(row, (widest - width) // 2 + i) for row, width in enumerate(self.rows) for i in range(width)]
        order = sorted(places, key=lambda place: place[::-1]) if self.by_columns else places
        number = {place: n for n, place in enumerate(order, 1)}
        return [[number[place] for place in places if place[0] == row] for row in range(len(self.rows))]


def lay_out(puzzle: Puzzle, board: Board) -> tuple[int, ...]:
    """Return the window of each character of the answer, spaces and row breaks left out.

    A puzzle with `windows` sits exactly there. Any other is wrapped and starts at the left of each row, from the top.
    """
    numbers = board.numbers()
    if puzzle.windows:
        lines = puzzle.answer.split(ROW_BREAK)
        if len(lines) != len(puzzle.windows):
            raise DoesNotFit(f"it has {len(lines)} row(s) but {len(puzzle.windows)} start window(s); give one a row")
        spans = [_from_window(start, numbers) for start in puzzle.windows]
    else:
        lines = _wrap(puzzle.answer, board.rows)
        spans = numbers
    windows: list[int] = []
    for line, span in zip(lines, spans, strict=False):
        if len(line) > len(span):
            raise DoesNotFit(f"the row at window {span[0]} runs off the board; check its start window")
        windows += [window for character, window in zip(line, span, strict=False) if character != " "]
    if len(set(windows)) < len(windows):
        raise DoesNotFit("its rows overlap; check their start windows")
    return tuple(windows)


def _from_window(start: int, numbers: list[list[int]]) -> list[int]:
    for row in numbers:
        if start in row:
            return row[row.index(start) :]
    raise DoesNotFit(f"window {start} is not on the board; check its start windows")


def _wrap(answer: str, widths: tuple[int, ...]) -> list[str]:
    lines: list[str] = []
    for forced_row in answer.split(ROW_BREAK):
        lines.append("")
        for word in forced_row.split():
            while len(lines) <= len(widths) and len(f"{lines[-1]} {word}".strip()) > widths[len(lines) - 1]:
                lines.append("")
            if len(lines) > len(widths):
                sizes = ", ".join(map(str, widths))
                raise DoesNotFit(f"it is too long for a board with rows of {sizes}; shorten it or use a larger board")
            lines[-1] = f"{lines[-1]} {word}".strip()
    return lines
