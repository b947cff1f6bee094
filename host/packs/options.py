"""The options that settle how a file is read, and the limits at which reading stops."""

from typing import NamedTuple

LARGEST_FILE = 50_000_000
MOST_ROWS = 500_000
SAVE_AS = "Save the puzzles as plain text, CSV or an Excel workbook (.xlsx)."


class ReadOptions(NamedTuple):
    layout: str | None = None
    columns: str | None = None
    separator: str | None = None
    skip: int | None = None
    encoding: str | None = None
    sheet: str | None = None

    def arguments(self) -> list[str]:
        """Return the options as typed on the command line."""
        given = [(f"--{name}", str(value)) for name, value in self._asdict().items() if value is not None]
        return [word for pair in given for word in pair]

    def over(self, earlier: "ReadOptions") -> "ReadOptions":
        return earlier._replace(**{name: value for name, value in self._asdict().items() if value is not None})


class Unreadable(Exception):
    """The whole file is refused, or with `choices` it is asked about. The reason never quotes the file."""

    def __init__(self, reason: str, line: int | None = None, choices: dict[str, ReadOptions] | None = None) -> None:
        super().__init__(reason)
        self.line, self.choices = line, choices or {}


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise Unreadable(f"this list has over {MOST_ROWS:,} rows, which is the limit. Split it into smaller packs.")
