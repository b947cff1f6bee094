"""What every kind of round does, unless it says otherwise."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import ClassVar, NamedTuple

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import find_in
from host.rules.chance import shuffled
from host.rules.puzzle import CONSONANTS, VOWELS, comparable, letters_in, tidy_answer
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES, source_of
from host.rules.state import GIVEN_UP, REGULAR, Expecting, Find, Player, Result, State

Moves = tuple[type[a.Action], ...]


class Clock(StrEnum):
    LETTER = "letter"
    SOLUTION = "solution"
    BONUS = "bonus"
    UNCOVER = "uncover"

    @property
    def setting(self) -> str:
        """The name of the setting that holds its length."""
        return {"solution": "solve_seconds", "uncover": "toss_up_seconds"}.get(self, f"{self}_seconds")

    @property
    def is_a_players(self) -> bool:
        """Return True if it times a player. The other sets the host's pace, and is never shown or switched off."""
        return self is not Clock.UNCOVER

    @property
    def only_nudges(self) -> bool:
        """Return True if running out brings only a reminder, unless the table's clock is strict."""
        return self in (Clock.LETTER, Clock.SOLUTION)

    @property
    def adds_up(self) -> bool:
        """Return True if another try does not start it afresh."""
        return self is Clock.BONUS

    @property
    def when_up(self) -> a.Move:
        return a.RunOutOfTime() if self.is_a_players else a.Uncover()


class Phase(NamedTuple):
    awaited: Moves
    """The moves that the host is waiting for."""
    allowed: Moves = ()
    """The other moves that it takes."""
    clock: Clock | None = None


Phases = Mapping[Expecting, Phase]

STUCK: Moves = (a.Hint, a.GiveUp)
SOURCE_PHASES: Phases = {
    Expecting.CARD: Phase((a.PickCard,)),
    Expecting.SECRET: Phase((a.SetSecret, a.GiveLengths)),
    Expecting.POSITIONS: Phase((a.Locate,), (a.GiveUp,)),
    Expecting.VERDICT: Phase((a.Judge,), (a.GiveUp,)),
}
"""While the host waits on the answer's source, the same in every kind of round."""


class RoundKind(ABC):
    name: ClassVar[str] = REGULAR
    phases: ClassVar[Phases]
    choosing: ClassVar[Expecting]
    """The phase in which a turn opens."""
    own_source: ClassVar[str | None] = None
    """The source that it uses whatever the table's is."""
    title: ClassVar[str] = ""
    """What it is called, if it is no regular round."""
    is_numbered: ClassVar[bool] = True
    """It counts as one of the game's rounds."""
    tries_are_free: ClassVar[bool] = False
    """A wrong solution costs nothing."""

    def open(
        self, ruling: Ruling, number: int, starter: int, contenders: tuple[int, ...] = (), keeps_money: bool = False
    ) -> None:
        state = ruling.state
        answers = self.own_source
        setter = state.seat_before(starter) if SOURCES[answers or state.rules.answers].has_setter else None
        if setter is not None and state.players[setter].host:
            if SOURCES["pack"].puzzles_left(state, 1):
                answers = "pack"
            else:  # it has no word to set, so it guesses again
                starter, setter = setter, state.seat_before(setter)
        ruling.add(e.RoundOpened(number, starter, setter, self.name, contenders, answers, keeps_money))
        if self.is_numbered and ruling.state.player.skips_turn:
            ruling.move_turn_on()
        if source_of(ruling.state).deal(ruling):
            self.begin(ruling)

    def reopen(self, ruling: Ruling, keeps_money: bool = False) -> None:
        """Starts this round again with another puzzle."""
        state = ruling.state
        starter = state.seat_after(state.round.starter - 1)
        self.open(ruling, state.round.number, starter, state.round.contenders, keeps_money)

    def begin(self, ruling: Ruling) -> None:
        """Starts play, once the puzzle is dealt."""
        self.offer_choice(ruling)

    def refusal(self, state: State, move: a.Move) -> Refusal:
        """Return the reason why a move that is not in this phase cannot be made."""
        return Refusal("nothing_to_cancel" if isinstance(move, a.Cancel) else f"owes_{state.expecting}")

    def play(self, ruling: Ruling, move: a.Move) -> None:
        """Rules on a move that this phase takes."""
        state = ruling.state
        match move:
            case a.Locate():
                self.resolve(ruling, source_of(state).locate(state, move))
            case a.Solve(text):
                self._solve(ruling, text)
            case a.Judge(right, insists):
                if not insists:
                    source_of(state).check_verdict(state, right)
                self.settle_solution(ruling, state.attempt, right)
            case a.Pass():
                self.pass_turn(ruling)
            case a.Cancel():
                ruling.add(e.Awaited(state.previous))
            case a.Hint():
                self._hint(ruling)
            case a.GiveUp():
                self.give_up(ruling)
            case _:
                raise self.refusal(state, move)

    def after_letter(self, ruling: Ruling, find: Find) -> None:
        """Scores a letter that a player has called."""
        return

    @abstractmethod
    def after_solution(self, ruling: Ruling, right: bool) -> None: ...

    def after_hint(self, ruling: Ruling) -> None:
        """Charges for a letter that the host has given."""
        return

    def give_up(self, ruling: Ruling) -> None:
        self.end(ruling, (), ending=GIVEN_UP)

    def after_step(self, ruling: Ruling) -> None:
        """Notes whatever follows from the round as it now stands."""
        return

    def spin_is_due(self, state: State) -> bool:
        return False

    def offer_choice(self, ruling: Ruling) -> None:
        ruling.add(e.Awaited(self.choosing))

    def pass_turn(self, ruling: Ruling) -> None:
        ruling.move_turn_on()
        self.offer_choice(ruling)

    def look_for(self, ruling: Ruling, letter: str) -> None:
        ruling.add(e.LetterCalled(letter))
        if puzzle := ruling.state.round.puzzle:
            self.resolve(ruling, find_in(puzzle.text, letter))
        else:
            ruling.add(e.Awaited(Expecting.POSITIONS))

    def end(self, ruling: Ruling, winners: tuple[int, ...], amount: int = 0, ending: str = "") -> None:
        now = ruling.state.round
        # A guess that still awaits its verdict is not the answer.
        board = source_of(ruling.state).final_board(replace(ruling.state, attempt="") if ending else ruling.state)
        meaning = (now.puzzle.meaning, now.puzzle.example, now.puzzle.talk) if now.puzzle else ()
        result = Result(board, winners, amount, now.parts, now.kind, ending, now.prize, *meaning)
        ruling.add(e.RoundEnded(replace(result, in_teams=ruling.state.rules.teams)))

    def resolve(self, ruling: Ruling, find: Find) -> None:
        ruling.add(e.LetterResolved(find))
        self.after_letter(ruling, find)

    def _hint(self, ruling: Ruling) -> None:
        state = ruling.state
        puzzle = state.round.puzzle
        if puzzle is None:
            raise Refusal("answer_unknown")
        if puzzle.clue and not state.round.clue:
            ruling.add(e.ClueGiven(puzzle.clue))
            return
        hidden = set(letters_in(puzzle.text)) - set(state.round.called)
        if len(hidden) < 2:
            raise Refusal("no_more_hints")
        # A player who owes a letter must be left one to call.
        owed = hidden & {Expecting.CONSONANT: CONSONANTS, Expecting.VOWEL: VOWELS}.get(state.expecting, frozenset())
        letter = shuffled(state, hidden - owed if len(owed) == 1 else hidden)[0]
        ruling.add(e.LetterGiven(find_in(puzzle.text, letter)))
        self.after_hint(ruling)

    def _solve(self, ruling: Ruling, text: str | None) -> None:
        puzzle = ruling.state.round.puzzle
        if text is None:
            ruling.add(e.Awaited(Expecting.SOLUTION))
        elif not comparable(text):
            raise Refusal("empty_solution")
        elif puzzle:
            self.settle_solution(ruling, text, comparable(text) == comparable(puzzle.text))
        else:
            ruling.add(e.SolutionOffered(tidy_answer(text).rstrip(".")), e.Awaited(Expecting.VERDICT))

    def settle_solution(self, ruling: Ruling, text: str, right: bool) -> None:
        if not right:
            ruling.add(e.Slipped("wrong_solution", text=tidy_answer(text).rstrip(".!?")))
        self.after_solution(ruling, right)


class GameKind(RoundKind):
    """A game's regular round, which also says how the game is won."""

    @abstractmethod
    def score(self, player: Player) -> int: ...

    def host_score(self, state: State) -> int | None:
        """Return the rounds that the host has won, or None unless it is one of the sides."""
        return None

    def leaders(self, state: State, seats: Sequence[int]) -> tuple[int, ...]:
        best = max(self.score(state.players[seat]) for seat in seats)
        return tuple(seat for seat in seats if self.score(state.players[seat]) == best)

    def standing(self, state: State) -> tuple[int, ...]:
        """Return the seats in the standings: those who are here, and leavers who have a score."""
        return tuple(seat for seat, player in enumerate(state.players) if not player.left or self.score(player))

    def winners(self, state: State) -> tuple[int, ...]:
        return self.leaders(state, self.standing(state))
