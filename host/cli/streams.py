"""Standard output and error that may be closed, or lead to a full disk."""

import errno
import os
import sys
from typing import Any, TextIO

from host.errors import UserError


class _Guarded:
    """Once a write has failed, the rest go nowhere, so that tidying up cannot fail again."""

    def __init__(self, stream: TextIO, essential: bool) -> None:
        self._stream = stream
        self._essential = essential

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        if self._essential and error.errno in (errno.EPIPE, errno.EINVAL):  # Windows has the second for a closed pipe.
            sys.exit(0)
        if self._essential:
            raise _unwritable(error.strerror)


def guard_streams() -> None:
    """Warnings that cannot be shown are dropped. Output that cannot be shown stops the command with a message."""
    # A closed one's number is taken here, or the next file to be opened would receive what libraries print.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    sys.stderr = _Guarded(sys.stderr or os.fdopen(spare, "w"), essential=False)
    if sys.stdout is None:
        raise _unwritable("it is closed")
    sys.stdout = _Guarded(sys.stdout, essential=True)
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe would get the local code page, which cannot carry every name or category.
        stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")


def _unwritable(why: str | None) -> UserError:
    return UserError(
        f"Cannot write to standard output: {why}. Send it to a terminal, or to a disk with room. "
        "A game in progress carries on with --resume."
    )
