"""The full-screen terminal view. Users' text only ever enters it as `Text`, so it is never read as markup."""

from collections import deque

from rich import box
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.segment import Segment, SegmentLines
from rich.table import Table
from rich.text import Text

from host.display import terminal_parts as parts
from host.display.report import Report, Status
from host.saying.prompts import COMMANDS

_METER_CELLS = 10
_MICROPHONE_WORDS = {"off": "not listening", "listening": "listening", "hearing": "hearing you"}


class Terminal:
    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console()
        self._live = Live(console=self._console, screen=True, auto_refresh=False)
        self._report: Report | None = None
        self._status = Status()
        self._talk: deque[Text] = deque(maxlen=40)
        self._last_words = ""
        self._drawn: object = None

    def show(self, report: Report) -> None:
        self._report = report
        if report.heard:
            self._talk.append(Text.assemble("Heard: ", report.heard, report.aside, style="dim"))
        if report.say:
            self._last_words = report.say
            self._talk.append(Text.assemble(("Host: ", "bold cyan"), report.say))
        self._draw()

    def update(self, status: Status) -> None:
        self._status = status
        if (self._footer().plain, self._console.size) != self._drawn:
            self._draw()

    def notice(self, text: str) -> None:
        self._talk.append(Text.assemble(("Note: ", "bold yellow"), text))
        self._draw()

    def close(self) -> None:
        self._live.stop()
        if self._last_words:
            self._console.print(Text(self._last_words))

    def _draw(self) -> None:
        footer = self._footer()
        self._drawn = (footer.plain, self._console.size)
        game, foot = self._lines(self._game()), self._lines(footer)
        room = self._console.height - len(foot)
        # In a small window the host's words matter more than the picture.
        talk = self._lines(Group(*self._talk))[-max(room - len(game), min(4, room)) :]
        gap: list[list[Segment]] = [[]] * (room - len(game) - len(talk))
        self._live.update(SegmentLines([*game[: room - len(talk)], *talk, *gap, *foot], new_lines=True))
        self._live.start()
        self._live.refresh()

    def _lines(self, renderable: RenderableType) -> list[list[Segment]]:
        return self._console.render_lines(renderable, pad=False)

    def _game(self) -> RenderableType:
        report = self._report
        if report is None or report.view is None:
            return Panel(Text("wofhost", justify="center", style="bold"), box=box.ROUNDED)
        view = report.finished or report.view
        side = parts.players(view, report.currency, report.host_name)
        below = Table.grid(expand=True, padding=(0, 2))
        below.add_row(parts.letter_chart(view), *([] if view.rules.is_wheel else [parts.drawing(view)]), side)
        notes = parts.notes(view, report.tally, report.host_name)
        body = Group(parts.board(view, self._console.width - 4), Text(), below, *notes)
        return Panel(body, title=parts.title(view, report.paused, report.finished is not None), box=box.ROUNDED)

    def _footer(self) -> Text:
        status, text = self._status, Text()
        if self._report:
            playing = self._report.view and not self._report.paused and self._report.expecting != "secret"
            commands = COMMANDS if playing else ()
            text.append("Say: ", "bold").append(", ".join(self._report.can_say) + "\n")
            text.append("     " + ", ".join((*commands, "quit")) + "\n", "dim")
        if status.microphone != "none":
            filled = round(status.level * _METER_CELLS)
            word = "host speaking" if status.speaking else _MICROPHONE_WORDS[status.microphone]
            text.append(f"Mic [{'#' * filled:.<{_METER_CELLS}}] {word:<14}", "green")
        if status.time_left:
            text.append(f"{status.time_left} ", "bold")
        if status.clock:
            text.append(f"{status.clock[0]:.0f} s left ", "bold yellow")
        return text.append("> ", "bold").append(status.typing[-200:]).append(" ", "reverse")
