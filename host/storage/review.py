"""The review of an evening, and the words to practise. Both are read from the saved games, so nothing else is kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from host.rules.puzzle import Puzzle, comparable
from host.rules.review import RoundReview, rounds_of, without_word_in_play
from host.storage.evenings import evening_of
from host.storage.saves import Saved, Warn, saved_games


@dataclass(frozen=True)
class Review:
    rounds: tuple[RoundReview, ...] = ()
    day: date | None = None
    withheld: int = 0
    """How many rounds are left out because their word is in play again."""


def last_evening(warn: Warn) -> Review:
    """The last one in which a round was ended."""
    later = list[Saved]()
    for last in saved_games(warn):
        later.append(last)
        if last.game.history.state.results:
            break
    else:
        return Review()
    evening = evening_of(last, warn)
    rounds = [played for saved in evening.games.values() for played in rounds_of(saved.game.history)]
    shown = rounds
    for saved in (*later, evening.last):
        shown = without_word_in_play(shown, saved.game.history.state)
    return Review(tuple(shown), _day_of(last), len(rounds) - len(shown))


def missed(puzzles: Sequence[Puzzle], warn: Warn) -> list[Puzzle]:
    """Those that were missed when they were last played."""
    unseen, found = {comparable(puzzle.text) for puzzle in puzzles}, set[str]()
    for saved in saved_games(warn):
        for played in reversed(rounds_of(saved.game.history)):
            if (answer := comparable(played.answer)) in unseen:
                unseen.remove(answer)
                found.update([answer] if played.missed else [])
        if not unseen:
            break
    return [puzzle for puzzle in puzzles if comparable(puzzle.text) in found]


def _day_of(saved: Saved) -> date | None:
    """A game's file is named for when it began, which a copy keeps and its time stamp does not."""
    try:
        return datetime.strptime(saved.path.name[:8], "%Y%m%d").date()
    except ValueError:
        return None
