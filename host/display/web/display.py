"""The table screen as one of the loop's displays."""

import math
from collections.abc import Callable
from typing import Any

from host.audio.output.tunes import TUNES
from host.display.report import Report, Status, as_json
from host.display.web.menu import sheet_named
from host.display.web.scene import scene
from host.display.web.server import Server

_METER_BARS = 5
_NOTES_ON_HEARD = {"ignored": "not a move", "refused": "not now", "asked": "checking"}
_TELEVISION_SOUNDS = TUNES.keys() - {"hit", "miss", "bankrupt"}
"""The page plays these when the host cannot. A typed game by the printed rules stays silent."""


class Screen:
    def __init__(self, server: Server, has_speaker: Callable[[], bool]) -> None:
        self._server = server
        self._has_speaker = has_speaker
        self._status: dict[str, Any] = {}
        self._replies = 0
        self._said = ""
        self._spins: int | None = None
        self._just_spun = False

    def show(self, report: Report) -> None:
        self._server.state = as_json(report)
        self._server.sheet = lambda name: sheet_named(name, report)
        # Table talk gets no reply, and must not wipe the last one from under someone who is reading it.
        if report.say:
            self._said = report.say
            self._replies += 1
        if report.outcome in ("opened", "accepted", "timeout"):
            spins = len(report.view.own_spins) if report.view else 0
            self._just_spun, self._spins = self._spins is not None and spins > self._spins, spins
        remark = report.overlooked or _NOTES_ON_HEARD.get(report.outcome)
        caption = {"heard": report.heard, "remark": remark, "say": self._said, "reply": self._replies}
        caption["overlooked"] = bool(report.overlooked)
        tune = (
            TUNES[report.sound]
            if report.sound and report.sound in _TELEVISION_SOUNDS and not self._has_speaker()
            else None
        )
        self._server.publish("scene", scene(report, self._just_spun) | {"caption": caption, "tune": tune})
        if not self._status:  # a game played from a recording never reports one
            self.update(Status())

    def update(self, status: Status) -> None:
        """Send the status, rounded and only when it changes, so that a quiet room costs the browser nothing."""
        clock = status.clock
        rounded = {
            "microphone": status.microphone,
            "bars": math.ceil(status.level * _METER_BARS) if status.microphone == "hearing" else 0,
            "speaking": status.speaking,
            "clock": clock and {"left": math.ceil(clock[0]), "allowed": math.ceil(clock[1])},
            "time_left": status.time_left,
        }
        if rounded != self._status:
            self._status = rounded
            self._server.publish("status", rounded)

    def notice(self, text: str) -> None:
        if self._server.url not in text:  # the page need not be told its own address
            self._server.publish("notice", text, keep=False)

    def close(self) -> None:
        self._server.close()
