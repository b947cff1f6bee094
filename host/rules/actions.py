"""What the table can ask of the rules. Actions are never stored; the events that they lead to are."""

from dataclasses import dataclass, field

from host.rules.puzzle import Puzzle
from host.rules.state import Wedge


@dataclass(frozen=True)
class Spin:
    wedge: Wedge
    stop: int | None = None
    """Where the host's own wheel stopped, if it was that one."""


@dataclass(frozen=True)
class CorrectSpin:
    wedge: Wedge
    stop: None = None


@dataclass(frozen=True)
class Call:
    letter: str


@dataclass(frozen=True)
class Buy:
    letter: str | None = None


@dataclass(frozen=True)
class Solve:
    text: str | None = None


@dataclass(frozen=True)
class DecideToken:
    spend: bool


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class RunOutOfTime:
    pass


@dataclass(frozen=True)
class Locate:
    """Where the booklet or the setter says that the last letter is. Nothing given means nowhere."""

    numbers: tuple[int, ...] = ()
    places: tuple[tuple[int, int], ...] = ()
    """Word, and letter within it."""
    how_many: int = 0


@dataclass(frozen=True)
class Judge:
    right: bool
    insists: bool = False


@dataclass(frozen=True)
class PickCard:
    number: int


@dataclass(frozen=True)
class SetSecret:
    answer: str = field(repr=False)


@dataclass(frozen=True)
class GiveLengths:
    lengths: tuple[int, ...]


@dataclass(frozen=True)
class NameCategory:
    category: str


@dataclass(frozen=True)
class Hint:
    pass


@dataclass(frozen=True)
class GiveUp:
    pass


@dataclass(frozen=True)
class UseWildCard:
    pass


@dataclass(frozen=True)
class Uncover:
    pass


@dataclass(frozen=True)
class Buzz:
    seat: int


@dataclass(frozen=True)
class Pick:
    letters: str


@dataclass(frozen=True)
class Adjust:
    seat: int
    amount: int
    in_bank: bool = False


@dataclass(frozen=True)
class GivePoints:
    seat: int
    points: int


@dataclass(frozen=True)
class ChooseStarter:
    seat: int


@dataclass(frozen=True)
class ChooseSetter:
    """For this round if nobody has begun it, and otherwise for the next."""

    seat: int


@dataclass(frozen=True)
class Mend:
    """Puts right what a booklet or a setter said of an earlier letter."""

    letter: str
    told: Locate
    adds: bool = False
    """It is there as well as wherever it was known to be."""


@dataclass(frozen=True)
class FixLengths:
    lengths: tuple[int, ...]


@dataclass(frozen=True)
class FixSpin:
    amount: int
    letter: str | None = None
    """The letter that it was spun for, if it is not the last spin."""


@dataclass(frozen=True)
class FixLetter:
    letter: str


@dataclass(frozen=True)
class FixPlayer:
    """Gives the last move to this seat."""

    seat: int


@dataclass(frozen=True)
class AcceptSolution:
    """The last wrong one counts after all."""


@dataclass(frozen=True)
class VoidSolution:
    """The round that has just ended was given away, so it is played on with another puzzle."""


@dataclass(frozen=True)
class GiveTurn:
    seat: int


@dataclass(frozen=True)
class Skip:
    keeps_money: bool = False
    """The puzzle was spoiled, so the round's money and the turn stay as they are."""


@dataclass(frozen=True)
class AddPlayer:
    name: str
    lenient: bool = False


@dataclass(frozen=True)
class SeatHost:
    """The host plays too, or changes how well."""

    name: str
    level: str


@dataclass(frozen=True)
class RemovePlayer:
    seat: int


@dataclass(frozen=True)
class Rename:
    seat: int
    name: str


@dataclass(frozen=True)
class GoEasy:
    seat: int


@dataclass(frozen=True)
class Restock:
    """Replaces what is left of the deck, or the cards."""

    puzzles: tuple[Puzzle, ...]
    as_cards: bool = False


@dataclass(frozen=True)
class ChoosePuzzles:
    """Follows the Restock that brings them."""

    level: str | None
    category: str | None
    rule: str
    """Which was asked for: `level`, `category` or `pack`."""
    redeal: bool
    pack: str | None = None


@dataclass(frozen=True)
class SetRounds:
    rounds: int


@dataclass(frozen=True)
class LastRound:
    pass


@dataclass(frozen=True)
class EndGame:
    pass


@dataclass(frozen=True)
class SetAnswers:
    answers: str


@dataclass(frozen=True)
class SetTeams:
    teams: bool


@dataclass(frozen=True)
class SetClock:
    clock: str


@dataclass(frozen=True)
class SetDrawing:
    drawing: str


@dataclass(frozen=True)
class SetBankrupts:
    bankrupts: bool


@dataclass(frozen=True)
class SetCurrency:
    currency: str


@dataclass(frozen=True)
class SetMinutes:
    minutes: int | None


@dataclass(frozen=True)
class CallRound:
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
RosterChange = AddPlayer | SeatHost | RemovePlayer | Rename | GoEasy
Adjustment = Adjust | GivePoints | GiveTurn | ChooseStarter | ChooseSetter
ScheduleChange = Skip | SetRounds | LastRound | EndGame | CallRound
RuleChange = (
    Restock | ChoosePuzzles | SetAnswers | SetTeams | SetClock | SetDrawing | SetBankrupts | SetCurrency | SetMinutes
)
Action = Move | Description | RosterChange | Adjustment | ScheduleChange | RuleChange
Correction = Mend | FixLengths | FixSpin | FixLetter | FixPlayer | AcceptSolution | VoidSolution
"""Changes what was done earlier, so it is ruled on with the game's history."""
