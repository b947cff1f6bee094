"""What the table can ask of the rules. Actions are never stored; the events that they lead to are."""

from typing import NamedTuple

from host.rules.state import Wedge


class Spin(NamedTuple):
    wedge: Wedge
    stop: int | None = None
    """Where the host's own wheel stopped, if it was that one."""


class CorrectSpin(NamedTuple):
    wedge: Wedge
    stop: None = None


class Call(NamedTuple):
    letter: str


class Buy(NamedTuple):
    letter: str | None = None


class Solve(NamedTuple):
    text: str | None = None


class DecideToken(NamedTuple):
    spend: bool


class Pass(NamedTuple):
    pass


class Cancel(NamedTuple):
    pass


class RunOutOfTime(NamedTuple):
    pass


class Locate(NamedTuple):
    """Where the booklet or the setter says that the last letter is. Nothing given means nowhere."""

    numbers: tuple[int, ...] = ()
    places: tuple[tuple[int, int], ...] = ()
    """Word, and letter within it."""
    how_many: int = 0


class Judge(NamedTuple):
    right: bool
    insists: bool = False


class PickCard(NamedTuple):
    number: int


class SetSecret(NamedTuple):
    answer: str

    def __repr__(self) -> str:
        return "SetSecret(...)"


class GiveLengths(NamedTuple):
    lengths: tuple[int, ...]


class NameCategory(NamedTuple):
    category: str


class Adjust(NamedTuple):
    seat: int
    amount: int


class GiveTurn(NamedTuple):
    seat: int


class Skip(NamedTuple):
    pass


Move = Spin | CorrectSpin | Call | Buy | Solve | DecideToken | Pass | Cancel | RunOutOfTime | Locate | Judge
"""Ruled on by the kind of round, in the phases that take it."""
Description = PickCard | SetSecret | GiveLengths | NameCategory
"""Ruled on by the answer's source."""
Change = Adjust | GiveTurn | Skip
Action = Move | Description | Change
