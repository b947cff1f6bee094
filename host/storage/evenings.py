"""The file of an evening: its games in order, its people, and where the table is. And which evening to resume."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from host.errors import UserError
from host.rules.evening import EveningSoFar
from host.rules.state import LONGEST_NAME
from host.storage import older_games, paths, saves
from host.storage.journal import games_folder, in_use
from host.storage.records import from_json, to_json
from host.storage.saves import Saved, Warn
from host.storage.writing import write_whole

VERSION = 2
Place = Literal["game", "lobby", "quit", "closed"]
"""Still at the game, gone on to choose another, or gone from "Play again?" with no answer or with a no."""


@dataclass(frozen=True)
class Sitting:
    """One spell at a game. A game that the table comes back to has several."""

    game: Annotated[str, Meta(max_length=200, pattern=r"^[^/\\\x00]+$")]
    """Its file's name."""
    earlier: EveningSoFar = field(default_factory=EveningSoFar)
    at: Place = "game"
    returned: bool = False


@dataclass(frozen=True)
class EveningRecord:
    sittings: tuple[Sitting, ...] = ()
    by_ear: bool = False
    lobby: dict[str, Any] | None = None
    """While the next game is being chosen, the options that have been asked for, by name."""
    version: int = VERSION

    def __post_init__(self) -> None:
        people = (person for sitting in self.sittings for person in sitting.earlier.people)
        if any(len(person.name) > LONGEST_NAME or not person.ids for person in people):
            raise ValueError("no player could have that name")


@dataclass(frozen=True)
class SavedEvening:
    path: Path
    record: EveningRecord
    games: dict[str, Saved]
    """By file name, in the order that they were begun."""

    @property
    def last(self) -> Saved:
        return self.games[self.record.sittings[-1].game]

    @property
    def unfinished(self) -> Saved | None:
        """The unfinished game that was played last."""
        games = (self.games[sitting.game] for sitting in reversed(self.record.sittings))
        return next((saved for saved in games if not saved.finished), None)


def path_for(first_game: Path) -> Path:
    return _folder() / f"{first_game.stem}.json"


def lobby_path() -> Path:
    """Return the file of an evening whose first game has yet to be chosen."""
    return _folder() / "lobby.json"


def write(path: Path, record: EveningRecord) -> None:
    """Saves the record. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, json.dumps({"wofhost": "evening"} | to_json(record)).encode() + b"\n")


def all_sittings(warn: Warn) -> Iterator[tuple[Sitting, ...]]:
    """Yield the sittings of each evening, the latest evening first, without opening any game."""
    return (record.sittings for _, record in _records(warn) if record.sittings)


def evening_of(saved: Saved, warn: Warn) -> SavedEvening:
    """Return the last evening at which this game was played."""
    for path, record in _records(warn):
        if any(sitting.game == saved.path.name for sitting in record.sittings):
            # A game is listed just before its file is made, and a user may delete one.
            files = dict.fromkeys(games_folder() / sitting.game for sitting in record.sittings)
            found = (saved if file == saved.path else paths.exists(file) and saves.read(file, warn) for file in files)
            return _opened(path, record, {game.path.name: game for game in found if game})
    return _from_games_alone(saved, warn)


def last_evening(warn: Warn) -> SavedEvening | None:
    """Return the last evening that no other wofhost is playing."""
    evenings = (evening_of(saved, warn) for saved in saves.saved_games(warn))
    return next((evening for evening in evenings if not in_use(evening.last.path)), None)


def first_lobby(warn: Warn) -> EveningRecord | None:
    """Return the evening that was cut off before its first game, unless a game has been played since."""
    if not (written := saves.changed_at(lobby_path())):
        return None
    is_stale = any(saves.changed_at(game) > written for game in games_folder().glob("*.jsonl"))
    return None if is_stale else _read(lobby_path(), warn)


def to_resume(warn: Warn) -> tuple[SavedEvening, Saved | None] | None:
    """Return the evening to resume, and a game to go back to unless the table is wanted where it was.

    An evening that was cut off comes first, and so does one of several games. One game that was played out and
    then quit comes after any unfinished one. Raises UserError if another wofhost has the evening.
    """
    found: tuple[SavedEvening, Saved | None] | None = None
    open_elsewhere = False
    for place, evening in enumerate(_latest_and_unfinished(warn)):
        at = evening.record.sittings[-1].at
        if in_use(evening.last.path):
            open_elsewhere = True
        elif place == 0 and at != "closed":
            found = (evening, None)
            if at != "quit" or len(evening.games) > 1 or evening.unfinished:
                break
        elif evening.unfinished:
            return evening, evening.unfinished
    if open_elsewhere:
        raise UserError("The game to resume is open in another wofhost. Play it there, or quit that one first.")
    return found


def _latest_and_unfinished(warn: Warn) -> Iterator[SavedEvening]:
    """Yield the evening with the latest move, and then each earlier one that has an unfinished game."""
    seen = set[str]()
    for path in saves.newest_first(games_folder(), "*.jsonl"):
        if path.name in seen or (seen and saves.was_played_out(path)):
            continue
        if (saved := saves.read(path, warn)) and not (seen and saved.finished):
            evening = evening_of(saved, warn)
            seen.update(evening.games)
            yield evening


def _records(warn: Warn) -> Iterator[tuple[Path, EveningRecord]]:
    return ((path, record) for path in saves.newest_first(_folder(), "*.json") if (record := _read(path, warn)))


def _read(path: Path, warn: Warn) -> EveningRecord | None:
    """Return the record in a file. A game opens without it, with the tally as it stood when the game was last begun."""
    try:
        fields = json.loads(path.read_bytes())
        if fields["version"] > VERSION:
            warn(f"{path} is from a newer wofhost, so its games are opened one by one. Update wofhost.")
            return None
        for sitting in fields["sittings"] if fields["version"] == 1 else ():
            sitting["earlier"] = older_games.upgraded_tally(*sitting["earlier"])
        return from_json(EveningRecord, fields)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        warn(f"{path} is damaged, so its games are opened one by one. Delete it to be rid of this warning.")
        return None


def _opened(path: Path, record: EveningRecord, games: dict[str, Saved]) -> SavedEvening:
    sittings = [sitting for sitting in record.sittings if sitting.game in games]
    by_ear = record.by_ear
    if record.version < VERSION:
        histories = [games[sitting.game].game.history for sitting in sittings]
        evenings = older_games.with_identities([sitting.earlier for sitting in sittings], histories)
        sittings = [replace(sitting, earlier=earlier) for sitting, earlier in zip(sittings, evenings, strict=True)]
        by_ear = older_games.was_by_ear(histories)
    return SavedEvening(path, EveningRecord(tuple(sittings), by_ear, record.lobby), games)


def _from_games_alone(last: Saved, warn: Warn) -> SavedEvening:
    """Return an evening that has no file. Before evenings had them, each game named the one before it."""
    games = [last]
    while name := games[0].game.setup.follows:
        path = games_folder() / Path(name).name
        is_new = path not in (saved.path for saved in games)
        if not (earlier := is_new and paths.exists(path) and saves.read(path, warn)):
            break
        games.insert(0, earlier)
    *before, latest = (Sitting(saved.path.name, saved.game.setup.earlier) for saved in games)
    if last.finished:
        latest = replace(latest, at="closed" if last.game.closed else "quit")
    record = EveningRecord((*before, latest), version=0)
    return _opened(path_for(last.path), record, {saved.path.name: saved for saved in games})


def _folder() -> Path:
    return paths.home() / "evenings"
