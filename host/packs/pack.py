"""A pack, once read."""

from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple

from host.packs.options import ReadOptions
from host.rules.puzzle import Puzzle

VERSION = 1  # of the YAML and JSON form


@dataclass(frozen=True, slots=True)
class Remark:
    """What was assumed (a note), a row that cannot be played (a problem), or a flaw in one that can (a fault)."""

    kind: Literal["note", "problem", "fault"]
    line: int
    why: str
    written: str = field(repr=False)
    """The text in question, to be shown only on request. It was left out unless `index` gives its puzzle."""
    otherwise: ReadOptions | None = None
    index: int | None = None


class Pack(NamedTuple):
    name: str
    key: str
    """Where it came from."""
    puzzles: tuple[Puzzle, ...]
    problems: tuple[str, ...] = ()
    """One finished line for each row that was left out. None shows an answer."""
    notes: tuple[str, ...] = ()
    """What was taken for granted in reading the file, such as a title."""
    places: tuple[str, ...] = ()
    """Where each puzzle stands in the file ("line 4")."""
    remarks: tuple[Remark, ...] = ()
    retired: frozenset[str] = frozenset()
    """Answers that keep their place, for sheets already printed, but are never dealt at random."""


def numbered(pack: Pack) -> dict[int, Puzzle]:
    """Return every puzzle by number, in the pack's order.

    One without a number of its own takes its position or, if another has that, a number after all the rest.
    """
    taken = {puzzle.number for puzzle in pack.puzzles if puzzle.number is not None}
    spare = count(max(taken | {len(pack.puzzles)}) + 1)
    return {
        puzzle.number if puzzle.number is not None else next(spare) if position in taken else position: puzzle
        for position, puzzle in enumerate(pack.puzzles, 1)
    }
