"""Which puzzles this machine has played, oldest first, as checksums that show no answer."""

import zlib
from contextlib import suppress
from pathlib import Path

from host.rules.puzzle import Puzzle
from host.storage import paths

VERSION = 1


def mark_of(puzzle: Puzzle) -> str:
    return f"{zlib.crc32(puzzle.text.encode()):08x}"


def last_played() -> dict[str, int]:
    """Return the place in the list at which each checksum was last played."""
    try:
        return {mark: turn for turn, mark in enumerate(_path().read_text("ascii", errors="replace").split())}
    except OSError:
        return {}


def note_played(puzzle: Puzzle) -> None:
    # One short append is safe beside another game. A disk that refuses it has been reported by the journal.
    with suppress(OSError), _path().open("a", encoding="ascii") as file:
        file.write(f"\n{mark_of(puzzle)}")


def _path() -> Path:
    return paths.home() / f"played-v{VERSION}.txt"
