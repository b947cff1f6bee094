"""Displays that only ever add lines: JSON for programs, and plain text for pipes and screen readers."""

import json
import sys

from host.display.report import Report, Status, as_json
from host.rules.view import View
from host.saying.narrator import money


class _Lines:
    def __init__(self) -> None:
        self._echoed = ""

    def update(self, status: Status) -> None:
        """Echo what is being typed, since the keyboard is read key by key with the terminal's own echo off."""
        if status.typing != self._echoed:
            kept = status.typing.startswith(self._echoed)
            sys.stderr.write(status.typing[len(self._echoed) :] if kept else f"\r\x1b[K{status.typing}")
            sys.stderr.flush()
            self._echoed = status.typing

    def notice(self, text: str) -> None:
        self._clear_echo()
        print(text, file=sys.stderr, flush=True)

    def close(self) -> None:
        self._clear_echo()

    def _clear_echo(self) -> None:
        self.update(Status())


class JsonLines(_Lines):
    def show(self, report: Report) -> None:
        self._clear_echo()
        print(json.dumps(as_json(report)), flush=True)


class PlainLines(_Lines):
    def __init__(self, words_only: bool) -> None:
        """`words_only` leaves out the row of blanks, which a screen reader would read underscore by underscore."""
        super().__init__()
        self._words_only = words_only
        self._summary = ""

    def show(self, report: Report) -> None:
        self._clear_echo()
        lines = []
        if report.heard:
            lines.append(f"Heard: {report.heard}{report.aside}")
        if report.say:
            lines.append(f"Host: {report.say}")
        view = report.finished or report.view
        summary = "" if self._words_only or view is None else _summary(view, report.currency)
        if summary and summary != self._summary:
            lines.append(summary)
        self._summary = summary
        if lines:
            print("\n".join(lines), flush=True)


def _summary(view: View, currency: str) -> str:
    board = view.board or " ".join(f"{window}={letter}" for window, letter in view.windows.items())
    players = [view.players[seat] for seat in view.standing]
    if view.rules.is_wheel:
        score = ", ".join(f"{p.name} {money(p.money, currency)} + {money(p.bank, currency)} banked" for p in players)
    else:
        points = " | " + ", ".join(f"{p.name} {p.wins}" for p in players) if view.rules.teams else ""
        score = f"{len(view.parts)} of {len(view.rules.parts)} parts drawn{points}"
    return "      " + " | ".join(part for part in (board, view.called and f"called {view.called}", score) if part)
