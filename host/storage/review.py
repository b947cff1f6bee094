"""The review of each lesson, and the words to practise. Both are read from the saved games, so nothing else is kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path

from host.rules.history import History
from host.rules.puzzle import Puzzle, comparable
from host.rules.review import RoundReview, rounds_of, secrets_of, words_of
from host.rules.state import Rules
from host.storage import abridged, evenings, saves
from host.storage.abridged import Abridged
from host.storage.evenings import Sitting
from host.storage.journal import games_folder
from host.storage.saves import Warn

_RECENT_GAMES = 200


@dataclass(frozen=True)
class Lesson:
    games: Sequence[Path] = ()
    pack: str | None = None
    players: Sequence[str] = ()
    rules: Rules = field(default_factory=Rules)
    """Of these, only the game and whether it was played in teams are known."""
    secrets: frozenset[str] = frozenset()
    """The words that the latest game is playing, or has yet to play."""

    @property
    def began(self) -> datetime | None:
        """The time in the first game's file name, which survives a copy as a time stamp does not."""
        try:
            return datetime.strptime(self.games[0].name[:15], "%Y%m%d-%H%M%S")
        except (IndexError, ValueError):
            return None


@dataclass(frozen=True)
class Review:
    words: Sequence[RoundReview] = ()
    """Every word of the lesson. Show only `rounds`, which leaves out those that are held back."""
    began: datetime | None = None

    @property
    def rounds(self) -> list[RoundReview]:
        return [word for word in self.words if not word.held_back]


def lessons(warn: Warn) -> Iterator[Lesson]:
    """Yield each lesson in which a round was ended, the latest first."""
    secrets, is_latest = frozenset[str](), True
    for sittings, games in _evenings(warn):
        # The game in play is in the latest evening with a review, or in a later one that has yet to end a round.
        if is_latest and (in_play := saves.read(games_folder() / sittings[-1].game, warn)):
            secrets |= secrets_of(in_play.game.history.state)
        for lesson in _into_lessons(sittings, {name: game.history for name, game in games.items()}):
            if any(games[name].history.state.results for name in lesson):
                is_latest, pack, state = False, games[lesson[0]].pack, games[lesson[0]].history.state
                names = [state.names[seat] for seat in state.people]
                yield Lesson([games_folder() / name for name in lesson], pack, names, state.rules, secrets)


def review_of(lesson: Lesson, warn: Warn) -> Review:
    games = filter(None, (saves.read(path, warn) for path in lesson.games))
    rounds = (played for saved in games for played in rounds_of(saved.game.history))
    return Review(tuple(words_of(rounds, lesson.secrets)), lesson.began)


def last_review(warn: Warn) -> Review:
    return review_of(next(lessons(warn), Lesson()), warn)


def earlier_rounds(sittings: Sequence[Sitting], games: Mapping[str, History]) -> list[RoundReview]:
    """Return the rounds of tonight's latest lesson, without those of a game that is still at the table."""
    lesson, last = _into_lessons(sittings, games)[0], sittings[-1]
    if last.at != "lobby":
        return [played for name in lesson if name != last.game for played in rounds_of(games[name])]
    return words_of(
        (played for name in lesson for played in rounds_of(games[name])), secrets_of(games[last.game].state)
    )


def missed(puzzles: Sequence[Puzzle], warn: Warn) -> list[Puzzle]:
    """Return the puzzles that were missed when they were last played."""
    word_of = cache(comparable)
    unseen, found = {word_of(puzzle.text) for puzzle in puzzles}, set[str]()
    for path in saves.newest_first(games_folder(), "*.jsonl"):
        has_one = not unseen.isdisjoint(map(word_of, abridged.answers_in(path)))
        game = abridged.read(path, warn) if has_one else None
        for played in reversed(rounds_of(game.history) if game else ()):
            if (word := word_of(played.answer)) in unseen:
                unseen.remove(word)
                found.update([word] if played.missed else [])
        if not unseen:
            break
    return [puzzle for puzzle in puzzles if word_of(puzzle.text) in found]


def last_list(warn: Warn) -> str | None:
    """Return the pack of the last recent game that had a missed word, or None if it dealt the game's own."""
    games = (abridged.read(path, warn) for path in saves.newest_first(games_folder(), "*.jsonl")[:_RECENT_GAMES])
    return next((game.pack for game in games if game and any(each.missed for each in rounds_of(game.history))), None)


def _into_lessons(sittings: Sequence[Sitting], games: Mapping[str, History]) -> list[list[str]]:
    """Group the names of an evening's games into lessons, the latest first.

    A new lesson begins at the set-up page, or with a game that has none of the last game's players.
    """
    groups, last = list[list[str]](), None
    for sitting in sittings:
        if earlier := next((group for group in groups if sitting.game in group), None):
            groups.remove(earlier)
            groups.insert(0, earlier)
        elif last and last.at != "lobby" and _people(games[last.game]) & _people(games[sitting.game]):
            groups[0].append(sitting.game)
        else:
            groups.insert(0, [sitting.game])
        last = sitting
    return groups


def _people(game: History) -> set[str]:
    """Return the names of those who began the game, and of those who are in it now."""
    return {
        player.name for point in (game.back(game.length), game) for player in point.state.players if not player.host
    }


def _evenings(warn: Warn) -> Iterator[tuple[list[Sitting], dict[str, Abridged]]]:
    """Yield each evening's sittings and its games by name, the evening with the latest move first."""
    files = {path.name: path for path in saves.newest_first(games_folder(), "*.jsonl")}
    listed = {each.game: sittings for sittings in reversed([*evenings.all_sittings(warn)]) for each in sittings}
    read = cache(lambda name: abridged.read(files[name], warn) if name in files else None)
    seen = set[str]()
    for name in (name for name in files if name not in seen):
        chain = [name]  # Before evenings had files, each game named the one before it.
        while name not in listed and (game := read(chain[0])) and game.follows and game.follows not in chain:
            chain.insert(0, game.follows)
        sittings = listed.get(name) or [Sitting(each) for each in chain]
        seen.update(each.game for each in sittings)
        if games := {each.game: game for each in sittings if (game := read(each.game))}:
            yield [each for each in sittings if each.game in games], games
