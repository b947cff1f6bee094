"""The file of a game in play. Every step is on the disk before it is announced."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from host.rules.history import History
from host.storage import journal_format, paths
from host.storage.setup import Setup

_BINARY = getattr(os, "O_BINARY", 0)


def games_folder() -> Path:
    return paths.home() / "games"


def new_path() -> Path:
    return games_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.jsonl"


def try_lock(descriptor: int) -> bool:
    """Claims a file until it is closed or the process dies. False if another game has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows locks keep readers out too, so lock a byte that is never part of the file.
            os.lseek(descriptor, 1 << 30, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a file system without locks
    return True


class Journal:
    """Never raises: what cannot be written is kept and tried again with the next step."""

    def __init__(self, path: Path, history: History, on_trouble: Callable[[str], None], saved: bytes = b"") -> None:
        self.path = path
        self.history = history
        self._on_trouble = on_trouble
        self._saved_bytes = len(saved)
        self._lines = saved.count(b"\n")
        self._unsaved = b""
        self._descriptor: int | None = None

    @classmethod
    def begin(cls, path: Path, setup: Setup, history: History, on_trouble: Callable[[str], None]) -> "Journal":
        journal = cls(path, history, on_trouble)
        journal.write(journal_format.setup_record(setup), journal_format.step_record(history.step))
        return journal

    @property
    def up_to_date(self) -> bool:
        return not self._unsaved

    def record(self, history: History) -> None:
        """Saves the one step or undo that leads to this history."""
        previous, self.history = self.history, history
        if history is previous.before:
            self.write(journal_format.UNDO)
        elif history is not previous:
            self.write(journal_format.step_record(history.step))

    def write(self, *records: journal_format.Record) -> None:
        self.append(b"".join(journal_format.line(record, n) for n, record in enumerate(records, self._lines)))

    def append(self, lines: bytes) -> None:
        self._lines += lines.count(b"\n")
        self._unsaved += lines
        try:
            descriptor = self._open()
            os.lseek(descriptor, self._saved_bytes, os.SEEK_SET)
            rest = memoryview(self._unsaved)
            while rest:
                rest = rest[os.write(descriptor, rest) :]
            os.fsync(descriptor)
        except OSError as error:
            self._on_trouble(
                f"I can't save the game in {self.path.parent}: {error.strerror}. We can play on. "
                "To save it, free some space or set WOFHOST_HOME to another folder."
            )
        else:
            self._saved_bytes += len(self._unsaved)
            self._unsaved = b""

    def close(self) -> None:
        if self._unsaved:
            self.append(b"")
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def discard(self) -> None:
        self.close()
        with suppress(OSError):
            self.path.unlink()

    def _open(self) -> int:
        if self._descriptor is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self.path, os.O_WRONLY | os.O_CREAT | _BINARY, 0o644)
            try:
                _claim(descriptor)
                os.ftruncate(descriptor, self._saved_bytes)
            except OSError:
                os.close(descriptor)
                raise
            self._descriptor = descriptor
            sync_folder(self.path.parent)
        return self._descriptor


def _claim(descriptor: int) -> None:
    # A look at the saved games holds a lock for an instant.
    for _ in range(20):
        if try_lock(descriptor):
            return
        time.sleep(0.01)
    raise OSError(0, "another wofhost has it open")


def sync_folder(folder: Path) -> None:
    """A new file survives a power cut only once its folder is on the disk too. Windows has no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
