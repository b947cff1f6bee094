"""Finding saved games, and opening one to play on."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from host.rules.state import Expecting
from host.storage.journal import games_folder
from host.storage.journal_format import Replay, Unopenable, ends_the_game, replay
from host.storage.writing import write_whole

Warn = Callable[[str], None]
_LONGEST_LAST_LINE = 8192


class Saved(NamedTuple):
    path: Path
    game: Replay

    @property
    def finished(self) -> bool:
        return self.game.history.state.expecting is Expecting.OVER


def saved_games(warn: Warn) -> Iterator[Saved]:
    """Yield every game that can be opened, starting with the one played last."""
    for path in newest_first(games_folder(), "*.jsonl"):
        if saved := read(path, warn):
            yield saved


def read(path: Path, warn: Warn) -> Saved | None:
    try:
        game = replay(path.read_bytes())
    except (OSError, Unopenable) as error:
        warn(f"The saved game {path} cannot be opened: {getattr(error, 'strerror', error)}.")
        return None
    return game and Saved(path, game)


def was_played_out(path: Path) -> bool:
    """Return True if the file's last line ends the game. This spares replaying it, but False proves nothing."""
    with suppress(OSError, IndexError), path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _LONGEST_LAST_LINE))
        return ends_the_game(file.readlines()[-1])
    return False


def read_again(saved: Saved, warn: Warn) -> Replay:
    """Return the game as it now is, since another wofhost may have played on. A damaged file is copied aside."""
    game = (read(saved.path, warn) or saved).game
    if game.damaged:
        copy = saved.path.with_suffix(f".damaged-{os.urandom(2).hex()}")
        warn(f"Part of this saved game is damaged, so it goes on from the last sound move. The file is kept as {copy}.")
        with suppress(OSError):
            write_whole(copy, saved.path.read_bytes())
    return game


def newest_first(folder: Path, pattern: str) -> list[Path]:
    try:
        entries = [(changed_at(each), each.name) for each in os.scandir(folder) if fnmatch(each.name, pattern)]
    except OSError:
        return []
    return [folder / name for _, name in sorted(entries, reverse=True)]


def changed_at(path: Path | os.DirEntry[str]) -> int:
    """Return the time of the last change, or 0 if there is no such file."""
    try:
        return path.stat().st_mtime_ns
    except OSError:  # a dangling link, or a file that has just been deleted
        return 0
