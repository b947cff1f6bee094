"""What the table can ask of the rules. Actions are never stored; the events that they lead to are."""

from typing import NamedTuple

from host.rules.puzzle import Puzzle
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


class Hint(NamedTuple):
    pass


class GiveUp(NamedTuple):
    pass


class UseWildCard(NamedTuple):
    pass


class Uncover(NamedTuple):
    pass


class Buzz(NamedTuple):
    seat: int


class Pick(NamedTuple):
    letters: str


class Adjust(NamedTuple):
    seat: int
    amount: int
    in_bank: bool = False


class GivePoints(NamedTuple):
    seat: int
    points: int


class ChooseStarter(NamedTuple):
    seat: int


class Mend(NamedTuple):
    """Puts right what a booklet or a setter said of an earlier letter. The turns since then stand."""

    letter: str
    told: Locate


class GiveTurn(NamedTuple):
    seat: int


class Skip(NamedTuple):
    pass


class AddPlayer(NamedTuple):
    name: str
    lenient: bool = False


class RemovePlayer(NamedTuple):
    seat: int


class Rename(NamedTuple):
    seat: int
    name: str


class GoEasy(NamedTuple):
    seat: int


class Restock(NamedTuple):
    """Replaces what is left of the deck, or the cards."""

    puzzles: tuple[Puzzle, ...]
    as_cards: bool = False


class ChoosePuzzles(NamedTuple):
    """Follows the Restock that brings them."""

    level: str | None
    category: str | None
    rule: str
    """Which of the two was asked for."""
    redeal: bool


class SetRounds(NamedTuple):
    rounds: int


class LastRound(NamedTuple):
    pass


class EndGame(NamedTuple):
    pass


class SetAnswers(NamedTuple):
    answers: str


class SetTeams(NamedTuple):
    teams: bool


class SetClock(NamedTuple):
    clock: str


class SetDrawing(NamedTuple):
    drawing: str


class CallRound(NamedTuple):
    """Asks for a television round."""

    kind: str


Move = (
    Spin
    | CorrectSpin
    | Call
    | Buy
    | Solve
    | DecideToken
    | Pass
    | Cancel
    | RunOutOfTime
    | Locate
    | Judge
    | Hint
    | GiveUp
    | UseWildCard
    | Uncover
    | Buzz
    | Pick
)
"""Ruled on by the kind of round, in the phases that take it."""
Description = PickCard | SetSecret | GiveLengths | NameCategory
"""Ruled on by the answer's source."""
RosterChange = AddPlayer | RemovePlayer | Rename | GoEasy
Correction = Adjust | GivePoints | GiveTurn | ChooseStarter
ScheduleChange = Skip | SetRounds | LastRound | EndGame | CallRound
RuleChange = Restock | ChoosePuzzles | SetAnswers | SetTeams | SetClock | SetDrawing
Action = Move | Description | Mend | RosterChange | Correction | ScheduleChange | RuleChange
