"""The file of a game in play. Every step is on the disk before it is announced."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from host.errors import UserError
from host.rules.history import History
from host.storage import journal_format, paths
from host.storage.setup import Setup
from host.storage.writing import write_whole

_SECONDS_TO_CLAIM = 0.2  # A look at the saved games holds a lock for an instant.


def games_folder() -> Path:
    return paths.home() / "games"


def new_path() -> Path:
    return games_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.jsonl"


def in_use(path: Path) -> bool:
    """Return True if a wofhost has this game open."""
    lock = _lock_of(path)
    is_held = paths.exists(lock.lock_file) and not _claim(lock, 0)
    lock.release()
    return is_held


class Journal:
    """Keeps a game's file equal to its history. What cannot be written is kept, and tried again each time."""

    def __init__(self, path: Path, on_trouble: Callable[[str], None]) -> None:
        """Claims the game until it is closed or the process dies. Raises UserError if another wofhost has it."""
        self.path = path
        self._on_trouble = on_trouble
        self._lock = _lock_of(path)
        self._history: History | None = None
        self._lines = self._saved_bytes = 0
        self._unsaved = b""
        if not _claim(self._lock, _SECONDS_TO_CLAIM):
            raise UserError("That game is open in another wofhost. Play it there, or quit that one first.")

    @property
    def up_to_date(self) -> bool:
        return not self._unsaved

    def start(self, setup: Setup, history: History) -> None:
        """Writes the whole game, in today's format, in place of whatever the file held."""
        self._history, self._lines, self._saved_bytes = None, 1, 0
        self._unsaved = journal_format.line(journal_format.setup_record(setup), 0)
        self.record(history)

    def record(self, history: History) -> None:
        """Saves whatever differs between the last history and this one, however many steps that is."""
        for record in journal_format.records_between(self._history, history):
            self._unsaved += journal_format.line(record, self._lines)
            self._lines += 1
        self._history = history
        self.catch_up()

    def catch_up(self) -> None:
        if not self._unsaved:
            return
        try:
            self._write(self._unsaved, self._saved_bytes)
        except OSError as error:
            self._on_trouble(
                f"I can't save the game in {self.path.parent}: {error.strerror}. We can play on. "
                "To save it, free some space or set WOFHOST_HOME to another folder."
            )
        else:
            self._saved_bytes, self._unsaved = self._saved_bytes + len(self._unsaved), b""

    def close(self) -> None:
        self.catch_up()
        self._lock.release()

    def discard(self) -> None:
        self._lock.release()
        with suppress(OSError):
            self.path.unlink()

    def _write(self, data: bytes, at: int) -> None:
        if not self._lock.is_locked and not _claim(self._lock, 0):  # the disk may have refused the lock at first
            raise OSError(0, "another wofhost has it open")
        if not at:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, data)
            return
        with self.path.open("r+b") as file:
            file.seek(at)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


def _lock_of(game: Path) -> FileLock:
    return FileLock(game.parent.with_name("locks") / f"{game.stem}.lock", thread_local=False)


def _claim(lock: FileLock, seconds: float) -> bool:
    """Return False if another wofhost holds the lock. A disk that cannot make one does not stop the game."""
    try:
        lock.acquire(timeout=seconds)
    except OSError as error:
        return not isinstance(error, Timeout)
    return True
