"""What the table can ask of the rules. Actions are never stored; the events that they lead to are."""

from msgspec import Struct

from host.rules.puzzle import Puzzle
from host.rules.state import EVERYONE, Wedge


class Spin(Struct, frozen=True):
    wedge: Wedge
    stop: int | None = None
    """Where the host's own wheel stopped, if it was that one."""


class CorrectSpin(Struct, frozen=True):
    wedge: Wedge
    stop: None = None


class Call(Struct, frozen=True):
    letter: str


class Buy(Struct, frozen=True):
    letter: str | None = None


class Solve(Struct, frozen=True):
    text: str | None = None


class DecideToken(Struct, frozen=True):
    spend: bool


class Pass(Struct, frozen=True):
    pass


class Cancel(Struct, frozen=True):
    pass


class RunOutOfTime(Struct, frozen=True):
    pass


class Locate(Struct, frozen=True):
    """Where the booklet or the setter says that the last letter is. Nothing given means nowhere."""

    numbers: tuple[int, ...] = ()
    places: tuple[tuple[int, int], ...] = ()
    """Word, and letter within it."""
    how_many: int = 0


class Judge(Struct, frozen=True):
    right: bool
    insists: bool = False


class PickCard(Struct, frozen=True):
    number: int


class SetSecret(Struct, frozen=True):
    answer: str

    def __repr__(self) -> str:
        return "SetSecret(...)"


class GiveLengths(Struct, frozen=True):
    lengths: tuple[int, ...]


class NameCategory(Struct, frozen=True):
    category: str


class Hint(Struct, frozen=True):
    pass


class GiveUp(Struct, frozen=True):
    pass


class UseWildCard(Struct, frozen=True):
    pass


class Uncover(Struct, frozen=True):
    pass


class Buzz(Struct, frozen=True):
    seat: int


class Pick(Struct, frozen=True):
    letters: str


class Adjust(Struct, frozen=True):
    seat: int
    amount: int
    in_bank: bool = False


class GivePoints(Struct, frozen=True):
    seat: int
    points: int


class ChooseStarter(Struct, frozen=True):
    seat: int


class ChooseSetter(Struct, frozen=True):
    """For this round if nobody has begun it, and otherwise for the next."""

    seat: int


class Mend(Struct, frozen=True):
    """Puts right what a booklet or a setter said of an earlier letter."""

    letter: str
    told: Locate
    adds: bool = False
    """It is there as well as wherever it was known to be."""


class FixLengths(Struct, frozen=True):
    lengths: tuple[int, ...]


class FixSpin(Struct, frozen=True):
    amount: int
    letter: str | None = None
    """The letter that it was spun for, if it is not the last spin."""


class FixLetter(Struct, frozen=True):
    letter: str


class FixPlayer(Struct, frozen=True):
    """Gives the last move to this seat."""

    seat: int


class AcceptSolution(Struct, frozen=True):
    """The last wrong one counts after all."""


class VoidSolution(Struct, frozen=True):
    """The round that has just ended was given away, so it is played on with another puzzle."""


class GiveTurn(Struct, frozen=True):
    seat: int


class SkipTurn(Struct, frozen=True):
    """Passes over this seat's next turn, or this one if it is theirs."""

    seat: int


class LetBackIn(Struct, frozen=True):
    """A wrong solver did not look at the answer, and so does not sit out."""

    seat: int


class Skip(Struct, frozen=True):
    keeps_money: bool = False
    """The puzzle was spoiled, so the round's money and the turn stay as they are."""


class AddPlayer(Struct, frozen=True):
    name: str
    lenient: bool = False


class SeatHost(Struct, frozen=True):
    """The host plays too, or changes how well."""

    name: str
    level: str


class RemovePlayer(Struct, frozen=True):
    seat: int


class Rename(Struct, frozen=True):
    seat: int
    name: str


class GoEasy(Struct, frozen=True):
    seat: int


class MakeChild(Struct, frozen=True):
    seat: int


class SeatEveryone(Struct, frozen=True):
    """The whole room plays as one seat."""

    name: str = EVERYONE


class Restock(Struct, frozen=True):
    """Replaces what is left of the deck, or the cards."""

    puzzles: tuple[Puzzle, ...]
    as_cards: bool = False


class ChoosePuzzles(Struct, frozen=True):
    """Follows the Restock that brings them."""

    level: str | None
    category: str | None
    rule: str
    """Which was asked for: `level`, `category`, `pack` or `child_puzzles`."""
    redeal: bool
    pack: str | None = None


class SetRounds(Struct, frozen=True):
    rounds: int


class LastRound(Struct, frozen=True):
    pass


class EndGame(Struct, frozen=True):
    pass


class SetAnswers(Struct, frozen=True):
    answers: str


class SetTeams(Struct, frozen=True):
    teams: bool


class SetClock(Struct, frozen=True):
    clock: str


class SetDrawing(Struct, frozen=True):
    drawing: str


class SetBankrupts(Struct, frozen=True):
    bankrupts: bool


class SetCurrency(Struct, frozen=True):
    currency: str


class SetMinutes(Struct, frozen=True):
    minutes: int | None


class SetWheel(Struct, frozen=True):
    has_wheel: bool


class SetBookletHolder(Struct, frozen=True):
    held: bool


class CallRound(Struct, frozen=True):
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
RosterChange = AddPlayer | SeatHost | RemovePlayer | Rename | GoEasy | MakeChild | SeatEveryone
Adjustment = Adjust | GivePoints | GiveTurn | ChooseStarter | ChooseSetter | SkipTurn | LetBackIn
ScheduleChange = Skip | SetRounds | LastRound | EndGame | CallRound
RuleChange = (
    Restock
    | ChoosePuzzles
    | SetAnswers
    | SetTeams
    | SetClock
    | SetDrawing
    | SetBankrupts
    | SetCurrency
    | SetMinutes
    | SetWheel
    | SetBookletHolder
)
Action = Move | Description | RosterChange | Adjustment | ScheduleChange | RuleChange
Correction = Mend | FixLengths | FixSpin | FixLetter | FixPlayer | AcceptSolution | VoidSolution
"""Changes what was done earlier, so it is ruled on with the game's history."""
