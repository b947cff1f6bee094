"""What became of each word, worked out from a game's history. A round that has not ended is never in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.history import History
from host.rules.kinds import kind_of
from host.rules.puzzle import BLANK, comparable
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
    by_host: bool = False
    """True if the host solved it, as a player."""
    plays: int = 1
    held_back: bool = False
    """True if the word must be neither said nor shown, because it is being played again."""

    @property
    def missed(self) -> bool:
        return not self.solved_by or self.by_host or self.hints > 0

    @property
    def outcome(self) -> str:
        unsolved = {GIVEN_UP: "Given up", ABANDONED: "Not finished"}.get(self.ending, "Not solved")
        outcome = "The host solved it" if self.by_host else "Solved" if self.solved_by else unsolved
        return f"{outcome} (try {self.plays})" if self.plays > 1 else outcome


def rounds_of(history: History) -> list[RoundReview]:
    """Return the ended rounds in the order played. A skipped puzzle has none, as its answer was never shown."""
    ended: dict[int, tuple[State, tuple[str, ...], int]] = {}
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
                ended[len(before.results)] = before, _distinct(filter(None, wrong)), hints
    state, rounds = history.state, []
    for place, result in enumerate(state.results):
        at_end, tried, hints = ended[place]
        played = at_end.round
        seats = [seat for seat in result.winners if seat != played.setter]
        # Guessers who play together all win, so the turn says whether it was the host who found the word.
        by_host = at_end.turn in seats and at_end.player.host
        solvers = tuple(state.names[seat] for seat in ([at_end.turn] if by_host else seats))
        misses = "".join(find.letter for find in played.finds if not find.count and _was_called(find.letter, played))
        answer = result.board or ""
        rounds.append(RoundReview(answer, played.category, solvers, misses, tried, hints, result.ending, by_host))
    return rounds


def secrets_of(state: State) -> frozenset[str]:
    """Return the word in play and those that the game has yet to deal, as `comparable` gives them."""
    if state.expecting is Expecting.OVER:
        return frozenset()
    undealt = [puzzle for place, puzzle in enumerate(state.deck) if place not in state.used]
    under_way = bool(state.round.puzzle) and kind_of(state).is_numbered
    to_come = undealt[: state.rules.rounds + state.rules.bonus - state.rounds_played - under_way]
    return frozenset(comparable(puzzle.text) for puzzle in (state.round.puzzle, *to_come) if puzzle)


def words_of(rounds: Iterable[RoundReview], secrets: frozenset[str]) -> list[RoundReview]:
    """Return each word once, with its latest result and the mistakes of every try, and mark those that are secrets.

    The voice, the page and the files all take their words from here, so that none shows what another holds back.
    """
    words: dict[str | int, RoundReview] = {}
    for place, played in enumerate(rounds):
        word = comparable(played.answer)
        key = word if word and BLANK not in played.answer else place
        if earlier := words.get(key):
            played = replace(
                played,
                misses="".join(_distinct(earlier.misses + played.misses)),
                wrong_solutions=_distinct(earlier.wrong_solutions + played.wrong_solutions),
                plays=earlier.plays + played.plays,
            )
        words[key] = replace(played, held_back=True) if word in secrets else played
    return list(words.values())


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def _was_called(letter: str, played: Round) -> bool:
    """Return False for a letter that the bonus round gives away."""
    return played.kind != BONUS or letter in played.picks


def _events(history: History) -> Iterator[tuple[State, e.Event]]:
    """Yield each event that has not been undone or replaced, with the state before it. The opening step is left out."""
    points = []
    while history.base:
        points.append((history.base.state, history.step))
        history = history.base
    for state, step in reversed(points):
        for event in step.events:
            yield state, event
            state = evolve(state, event)
