"""The options that settle how a file is read, and the ways in which reading stops."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True, slots=True)
class ReadOptions:
    layout: str | None = None
    columns: str | None = None
    separator: str | None = None
    skip: int | None = None
    encoding: str | None = None
    sheet: str | None = None

    def arguments(self) -> list[str]:
        """As typed on the command line."""
        given = {name: value for name, value in asdict(self).items() if value is not None}
        return [word for name, value in given.items() for word in (f"--{name}", str(value))]


class Unreadable(Exception):
    """The whole file is refused. The reason quotes nothing from it."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


class Ambiguous(Unreadable):
    """The file can be read in several ways. `choices` maps each case ("if ...") to the options for it."""

    def __init__(self, reason: str, choices: dict[str, ReadOptions], line: int | None = None) -> None:
        super().__init__(reason, line)
        self.choices = choices
