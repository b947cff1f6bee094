"""A pack, once read."""

from itertools import count
from typing import NamedTuple

from host.rules.puzzle import Puzzle

VERSION = 1
"""Of the YAML and JSON form."""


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
    giveaways: frozenset[str] = frozenset()
    """The places at which the answer was blanked out of the category."""
    retired: frozenset[str] = frozenset()
    """Answers that keep their place, for sheets already printed, but are never dealt at random."""


def numbered(pack: Pack) -> dict[int, Puzzle]:
    """Every puzzle by number, in the pack's order.

    One without a number of its own takes its position or, if another has that, a number after all the rest.
    """
    taken = {puzzle.number for puzzle in pack.puzzles if puzzle.number is not None}
    spare = count(max(taken | {len(pack.puzzles)}) + 1)
    return {
        puzzle.number if puzzle.number is not None else next(spare) if position in taken else position: puzzle
        for position, puzzle in enumerate(pack.puzzles, 1)
    }
