"""Finding saved games, to resume one or to count the wins."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from host.errors import UserError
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
        if saved := read(path, warn):
            yield saved


def read(path: Path, warn: Warn) -> Saved | None:
    try:
        game = replay(path.read_bytes())
    except (OSError, Unopenable) as error:
        warn(f"The saved game {path} cannot be opened: {getattr(error, 'strerror', error)}.")
        return None
    return game and Saved(path, game)


def to_offer(warn: Warn) -> Saved | None:
    """The last game that no other wofhost is playing, if it is unfinished."""
    latest = next((saved for saved in saved_games(warn) if not in_use(saved.path)), None)
    return None if latest is None or latest.finished else latest


def to_resume(warn: Warn) -> Saved:
    """The last unfinished game, or else an evening that stopped at "Play again?". Raises UserError if there is none.

    An evening of several games comes before anything older, the games that it left unfinished included.
    """
    stopped, open_elsewhere, troubles = None, False, list[str]()
    for place, saved in enumerate(saved_games(troubles.append)):
        if in_use(saved.path):
            open_elsewhere = open_elsewhere or not saved.finished or place == 0
        elif not saved.finished:
            stopped, open_elsewhere = saved, False
            break
        elif place == 0 and not saved.game.closed:
            stopped = saved
            if saved.game.setup.follows:
                break
    if open_elsewhere:
        raise UserError("The game to resume is open in another wofhost. Play it there, or quit that one first.")
    if stopped is None:
        raise UserError(troubles[0] if troubles else "No unfinished game is waiting. Start a new one.")
    for trouble in troubles:
        warn(trouble)
    return stopped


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


def _files() -> list[Path]:
    try:
        return sorted(games_folder().glob("*.jsonl"), key=lambda path: (_changed_at(path), path), reverse=True)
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
