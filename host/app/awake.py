"""Keeps the computer awake while people play. A game by voice touches no key, so the screen would dim and lock."""

import time
from contextlib import ExitStack, suppress

from wakepy import keep

from host.display.report import Report, Status

ABANDONED_SECONDS = 15 * 60


class KeepAwake:
    """A display that shows nothing. It holds the computer awake until it is closed, or nobody has played for long."""

    def __init__(self) -> None:
        self._hold = ExitStack()
        self._until: float | None = None

    def show(self, report: Report) -> None:
        if report.outcome == "ignored":
            return
        if self._until is None:
            self._hold.enter_context(keep.presenting(on_fail="pass"))
        self._until = time.monotonic() + ABANDONED_SECONDS

    def update(self, status: Status) -> None:
        if self._until is not None and time.monotonic() > self._until:
            self.close()

    def notice(self, text: str) -> None:
        pass

    def close(self) -> None:
        self._until = None
        with suppress(RuntimeError):  # the desktop has gone, and the hold with it
            self._hold.close()
