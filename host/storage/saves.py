"""Finding saved games, and opening one to play on."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from host.rules.state import Expecting
from host.storage.journal import Journal, games_folder, try_lock
from host.storage.journal_format import Replay, Unopenable, replay

Warn = Callable[[str], None]


class Saved(NamedTuple):
    path: Path
    game: Replay

    @property
    def finished(self) -> bool:
        return self.game.history.state.expecting is Expecting.OVER


def saved_games(warn: Warn) -> Iterator[Saved]:
    """The one played last comes first."""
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


def reopen(saved: Saved, warn: Warn, on_trouble: Warn) -> tuple[Replay, Journal]:
    # Read afresh: another wofhost may have played on while this one waited for a yes.
    data = saved.game.sound
    with suppress(OSError, Unopenable):
        saved = saved._replace(game=replay(data := saved.path.read_bytes()) or saved.game)
    if saved.game.damaged:
        copy = saved.path.with_suffix(f".damaged-{os.urandom(2).hex()}")
        warn(f"Part of this saved game is damaged, so it goes on from the last sound move. The file is kept as {copy}.")
        with suppress(OSError):
            copy.write_bytes(data)
    # A doubled line is dropped from the middle, so then the file is written afresh.
    on_disk = saved.game.sound if data.startswith(saved.game.sound) else b""
    journal = Journal(saved.path, saved.game.history, on_trouble, on_disk)
    journal.append(saved.game.sound[len(on_disk) :])
    return saved.game, journal


def newest_first(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern), key=lambda path: (_changed_at(path), path), reverse=True)
    except OSError:
        return []


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # a dangling link, or a file that has just been deleted
        return 0


def in_use(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return not try_lock(file.fileno())
    return False
