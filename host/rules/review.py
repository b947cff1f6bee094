"""What became of each word, worked out from a game's history. A round that has not ended is never in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.history import History
from host.rules.puzzle import comparable
from host.rules.state import ABANDONED, BONUS, GIVEN_UP, Expecting, Round, State


@dataclass(frozen=True)
class RoundReview:
    answer: str
    """With a booklet or a secret in the head, as much of it as the host was told."""
    category: str = ""
    solved_by: tuple[str, ...] = ()
    misses: str = ""
    wrong_solutions: tuple[str, ...] = ()
    hints: int = 0
    ending: str = ""

    @property
    def missed(self) -> bool:
        return not self.solved_by or self.hints > 0

    @property
    def outcome(self) -> str:
        unsolved = {GIVEN_UP: "Given up", ABANDONED: "Not finished"}.get(self.ending, "Not solved")
        return "Solved" if self.solved_by else unsolved


def rounds_of(history: History) -> list[RoundReview]:
    """In the order played. A puzzle that was skipped has no round, as its answer was never shown."""
    ended: dict[int, tuple[Round, tuple[str, ...], int]] = {}
    wrong, hints = list[str](), 0
    for before, event in _events(history):
        match event:
            case e.RoundOpened():
                wrong, hints = [], 0
            case e.Slipped(reason="wrong_solution"):
                wrong.append(before.attempt or event.text)  # The first release kept only those that were judged aloud.
            case e.ClueGiven() | e.LetterGiven() if before.round.kind != BONUS:
                hints += 1
            case e.RoundEnded():
                ended[len(before.results)] = before.round, tuple(dict.fromkeys(filter(None, wrong))), hints
    state, rounds = history.state, []
    for place, result in enumerate(state.results):
        played, tried, hints = ended[place]
        solvers = tuple(state.names[seat] for seat in result.winners if seat != played.setter)
        misses = "".join(find.letter for find in played.finds if not find.count and _was_called(find.letter, played))
        rounds.append(RoundReview(result.board or "", played.category, solvers, misses, tried, hints, result.ending))
    return rounds


def without_word_in_play(rounds: Sequence[RoundReview], state: State) -> list[RoundReview]:
    """A word that has been dealt again is a secret again."""
    puzzle = None if state.expecting is Expecting.OVER else state.round.puzzle
    return [each for each in rounds if not puzzle or comparable(each.answer) != comparable(puzzle.text)]


def _was_called(letter: str, played: Round) -> bool:
    return played.kind != BONUS or letter in played.picks


def _events(history: History) -> Iterator[tuple[State, e.Event]]:
    """Those that stand, after the ones that opened the game, each with the state that it met."""
    points = []
    while history.base:
        points.append((history.base.state, history.step))
        history = history.base
    for state, step in reversed(points):
        for event in step.events:
            yield state, event
            state = evolve(state, event)
