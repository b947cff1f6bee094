"""Chooses puzzles for paper, strips them of their letters and writes the PDF."""

import os
import random
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from host.display.packs import counted, misfit
from host.display.sheets import HangmanSheet, WheelSheet, draw_sheets
from host.errors import UserError
from host.packs import Pack, numbered
from host.rules.blanks import shape_of
from host.rules.layout import Board, lay_out
from host.rules.puzzle import Puzzle
from host.storage.writing import export

WHOLE_PACK_UP_TO = 100
USUAL_COUNT = 12


@dataclass(frozen=True, slots=True)
class Selection:
    numbers: str | None = None
    count: int | None = None
    category: str | None = None
    level: str | None = None
    seed: int | None = None


def choose(pack: Pack, selection: Selection, board: Board | None) -> tuple[dict[int, Puzzle], list[str]]:
    """The puzzles to print, by number, and what the user should know about the choice."""
    puzzles = numbered(pack)
    if selection.numbers is not None:
        puzzles = _in_ranges(puzzles, selection.numbers)
    for field, wanted in (("category", selection.category), ("level", selection.level)):
        if wanted is not None:
            puzzles = {n: p for n, p in puzzles.items() if getattr(p, field).casefold() == wanted.strip().casefold()}
            if not puzzles:
                raise UserError(f"No puzzle has the {field} {wanted}. `wofhost puzzles list` shows what a pack has.")

    misfits = {n: reason for n, puzzle in puzzles.items() if board and (reason := misfit(puzzle, board))}
    remarks = [f"Number {n} was left out: {reason}." for n, reason in list(misfits.items())[:10]]
    if len(misfits) > len(remarks):
        remarks.append(f"So were {len(misfits) - len(remarks)} more; `wofhost puzzles check` lists them.")
    numbers = [number for number in puzzles if number not in misfits]
    if not numbers:
        raise UserError("\n".join(["No puzzle fits the board. With --game hangman any length fits.", *remarks]))

    whole = selection.numbers is not None or len(numbers) <= WHOLE_PACK_UP_TO
    size = selection.count or (len(numbers) if whole else USUAL_COUNT)
    if size < len(numbers):
        current = [number for number in numbers if puzzles[number].answer not in pack.retired]
        remarks.append(f"Chose {size} of {counted(len(numbers), 'puzzle')} at random. See --count and --numbers.")
        numbers = random.Random(selection.seed).sample(current if size <= len(current) else numbers, size)
    return {number: puzzles[number] for number in sorted(numbers)}, remarks


def sheet_for(number: int, puzzle: Puzzle, board: Board | None) -> WheelSheet | HangmanSheet:
    words = shape_of(puzzle.text).split()
    if board is None:
        return HangmanSheet(number, puzzle.category, tuple(words))
    return WheelSheet(number, puzzle.category, dict(zip(lay_out(puzzle, board), "".join(words), strict=True)))


def write_sheets(
    puzzles: dict[int, Puzzle], title: str, footer: str, paper: str, board: Board | None, out: Path
) -> list[str]:
    """Returns what the user should know about the result."""
    sheets = [sheet_for(number, puzzle, board) for number, puzzle in puzzles.items()]
    pdf, complete = draw_sheets(sheets, title, footer, paper, board or Board())
    if os.access(out, os.F_OK) and not _is_replaceable(out):
        raise UserError(f"{out}: this is not a PDF, so it was left alone. Give --out a name that ends in .pdf.")
    export(out, pdf)
    return [] if complete else ["Some text was left off the sheets, as no font here can print it."]


def unused_path(game: str) -> Path:
    """A name in this folder for sheets that were given none."""
    names = (Path(f"{game}-sheets{f'-{n}' if n > 1 else ''}.pdf") for n in count(1))
    return next(path for path in names if not path.exists())


def _is_replaceable(path: Path) -> bool:
    if not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == ".pdf" or file.read(4) in (b"%PDF", b"")


def _in_ranges(puzzles: dict[int, Puzzle], ranges: str) -> dict[int, Puzzle]:
    chosen: dict[int, Puzzle] = {}
    for part in ranges.split(","):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?", part)
        if not match:
            raise UserError("--numbers takes numbers and ranges, as in --numbers 1-10,15")
        span = range(int(match[1]), int(match[2] or match[1]) + 1)
        inside = {number: puzzle for number, puzzle in puzzles.items() if number in span}
        if not inside:
            raise UserError(f"No puzzle is numbered {part.strip()}. They run from {min(puzzles)} to {max(puzzles)}.")
        chosen |= inside
    return chosen
