"""What every kind of round does, unless it says otherwise."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import positions_of
from host.rules.puzzle import comparable, tidy_answer
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES, source_of
from host.rules.state import Expecting, Find, Result, State

Moves = tuple[type[a.Action], ...]


class Phase(NamedTuple):
    awaited: Moves
    """The moves that the host is waiting for."""
    allowed: Moves = ()
    """The other moves that it takes."""
    clock: str | None = None
    """Which clock runs: `letter` or `solution`."""


Phases = Mapping[Expecting, Phase]

SOURCE_PHASES: Phases = {
    Expecting.CARD: Phase((a.PickCard,)),
    Expecting.SECRET: Phase((a.SetSecret, a.GiveLengths)),
    Expecting.POSITIONS: Phase((a.Locate,)),
    Expecting.VERDICT: Phase((a.Judge,)),
}
"""While the host waits on the answer's source, the same in every kind of round."""


class RoundKind(ABC):
    phases: ClassVar[Phases]
    choosing: ClassVar[Expecting]
    """The phase in which a turn opens."""

    def open(self, ruling: Ruling, number: int, starter: int) -> None:
        state = ruling.state
        source = SOURCES[state.rules.answers]
        ruling.add(e.RoundOpened(number, starter, (starter - 1) % len(state.players) if source.has_setter else None))
        if source.deal(ruling):
            self.begin(ruling)

    def begin(self, ruling: Ruling) -> None:
        """Starts play, once the puzzle is dealt."""
        self.offer_choice(ruling)

    def refusal(self, state: State, move: a.Move) -> Refusal:
        """Why a move that is not in this phase cannot be made."""
        return Refusal("nothing_to_cancel" if isinstance(move, a.Cancel) else f"owes_{state.expecting}")

    def play(self, ruling: Ruling, move: a.Move) -> None:
        """Rules on a move that this phase takes."""
        state = ruling.state
        match move:
            case a.Locate():
                self._resolve(ruling, source_of(state).locate(state, move))
            case a.Solve(text):
                self._solve(ruling, text)
            case a.Judge(right, insists):
                if not insists:
                    source_of(state).check_verdict(state, right)
                self._settle_solution(ruling, right)
            case a.Pass():
                self.pass_turn(ruling)
            case a.Cancel():
                self.offer_choice(ruling)
            case _:
                raise self.refusal(state, move)

    @abstractmethod
    def after_letter(self, ruling: Ruling, find: Find) -> None: ...

    @abstractmethod
    def after_solution(self, ruling: Ruling, right: bool) -> None: ...

    def after_step(self, ruling: Ruling) -> None:
        """Notes whatever follows from the round as it now stands."""
        return

    def spin_is_due(self, state: State) -> bool:
        return False

    def offer_choice(self, ruling: Ruling) -> None:
        ruling.add(e.Awaited(self.choosing))

    def pass_turn(self, ruling: Ruling) -> None:
        ruling.add(e.TurnPassed(ruling.state.next_seat))
        self.offer_choice(ruling)

    def look_for(self, ruling: Ruling, letter: str) -> None:
        ruling.add(e.LetterCalled(letter))
        if puzzle := ruling.state.round.puzzle:
            positions = positions_of(letter, puzzle.text)
            self._resolve(ruling, Find(letter, len(positions), positions))
        else:
            ruling.add(e.Awaited(Expecting.POSITIONS))

    def end(self, ruling: Ruling, winners: tuple[int, ...], amount: int = 0) -> None:
        state = ruling.state
        ruling.add(e.RoundEnded(Result(source_of(state).final_board(state), winners, amount, state.round.parts)))

    def _resolve(self, ruling: Ruling, find: Find) -> None:
        ruling.add(e.LetterResolved(find))
        self.after_letter(ruling, find)

    def _solve(self, ruling: Ruling, text: str | None) -> None:
        puzzle = ruling.state.round.puzzle
        if text is None:
            ruling.add(e.Awaited(Expecting.SOLUTION))
        elif not comparable(text):
            raise Refusal("empty_solution")
        elif puzzle:
            self._settle_solution(ruling, comparable(text) == comparable(puzzle.text))
        else:
            ruling.add(e.SolutionOffered(tidy_answer(text).rstrip(".")), e.Awaited(Expecting.VERDICT))

    def _settle_solution(self, ruling: Ruling, right: bool) -> None:
        if not right:
            ruling.add(e.Slipped("wrong_solution"))
        self.after_solution(ruling, right)


class GameKind(RoundKind):
    """A game's regular round, which also says how the game is won."""

    @abstractmethod
    def winners(self, state: State) -> tuple[int, ...]: ...
