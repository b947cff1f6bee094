"""Finding saved games, to resume one or to count the wins."""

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
    for path in _files():
        try:
            game = replay(path.read_bytes())
        except (OSError, Unopenable) as error:
            warn(f"The saved game {path} cannot be opened: {getattr(error, 'strerror', error)}.")
        else:
            if game:
                yield Saved(path, game)


def resumable(warn: Warn) -> Iterator[Saved]:
    """Games that no other wofhost is playing, finished or not."""
    return (saved for saved in saved_games(warn) if not _in_use(saved.path))


def reopen(saved: Saved, warn: Warn, on_trouble: Warn) -> tuple[Replay, Journal]:
    # Read afresh: another wofhost may have played on while this one waited for a yes.
    with suppress(OSError, Unopenable):
        saved = saved._replace(game=replay(saved.path.read_bytes()) or saved.game)
    if saved.game.damaged:
        copy = saved.path.with_suffix(f".damaged-{os.urandom(2).hex()}")
        warn(f"Part of this saved game is damaged, so it goes on from the last sound move. The file is kept as {copy}.")
        with suppress(OSError):
            copy.write_bytes(saved.path.read_bytes())
    journal = Journal(saved.path, saved.game.history, on_trouble, saved.game.good_bytes)
    journal.append(b"")
    return saved.game, journal


def _files() -> list[Path]:
    try:
        return sorted(games_folder().glob("*.jsonl"), key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)
    except OSError:
        return []


def _in_use(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return not try_lock(file.fileno())
    return False
