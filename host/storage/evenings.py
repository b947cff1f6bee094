"""The file of an evening: its games in order, the tally, and where the table is. And which evening to resume."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from host.errors import UserError
from host.rules.evening import Tally
from host.storage import paths, saves
from host.storage.journal import games_folder, sync_folder
from host.storage.records import from_json, to_json
from host.storage.saves import Saved, Warn

VERSION = 1
Place = Literal["game", "lobby", "quit", "closed"]
"""Still at the game, gone on to choose another, or gone from "Play again?" with no answer or with a no."""


@dataclass(frozen=True)
class Sitting:
    """One spell at a game. A game that the table comes back to has several."""

    game: str
    """Its file's name."""
    earlier: Tally
    at: Place = "game"
    returned: bool = False


@dataclass(frozen=True)
class SavedEvening:
    path: Path
    sittings: tuple[Sitting, ...]
    games: dict[str, Saved]
    """By file name, in the order that they were begun."""

    @property
    def last(self) -> Saved:
        return self.games[self.sittings[-1].game]

    @property
    def unfinished(self) -> Saved | None:
        """The one that was played last."""
        games = (self.games[sitting.game] for sitting in reversed(self.sittings))
        return next((saved for saved in games if not saved.finished), None)


def path_for(first_game: Path) -> Path:
    return _folder() / f"{first_game.stem}.json"


def write(path: Path, sittings: tuple[Sitting, ...]) -> None:
    """The old file stays whole until the new one is. Raises OSError."""
    if not sittings:
        path.unlink(missing_ok=True)
        return
    record = {"wofhost": "evening", "version": VERSION, "sittings": [to_json(sitting) for sitting in sittings]}
    path.parent.mkdir(parents=True, exist_ok=True)
    with (draft := path.with_suffix(".new")).open("w", encoding="ascii") as file:
        print(json.dumps(record), file=file, flush=True)
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def evening_of(saved: Saved, warn: Warn) -> SavedEvening:
    """The last evening at which this game was played."""
    for path in saves.newest_first(_folder(), "*.json"):
        sittings = _sittings(path, warn)
        if any(sitting.game == saved.path.name for sitting in sittings):
            # A game is listed just before its file is made, and a user may delete one.
            files = dict.fromkeys(games_folder() / Path(sitting.game).name for sitting in sittings)
            found = (saved if file == saved.path else file.exists() and saves.read(file, warn) for file in files)
            games = {game.path.name: game for game in found if game}
            return SavedEvening(path, tuple(sitting for sitting in sittings if sitting.game in games), games)
    return _from_games_alone(saved, warn)


def last_evening(warn: Warn) -> SavedEvening | None:
    """The last that no other wofhost is playing."""
    return next((evening for evening in _evenings(warn) if not saves.in_use(evening.last.path)), None)


def to_resume(warn: Warn) -> tuple[SavedEvening, Saved | None]:
    """The evening, and a game to go back to unless the table is wanted where it was. Raises UserError if there is none.

    An evening that was cut off comes first, and so does one of several games. One game that was played out and
    then quit comes after any unfinished one.
    """
    found: tuple[SavedEvening, Saved | None] | None = None
    open_elsewhere, troubles = False, list[str]()
    for place, evening in enumerate(_evenings(troubles.append)):
        at = evening.sittings[-1].at
        if saves.in_use(evening.last.path):
            open_elsewhere = open_elsewhere or place == 0 or bool(evening.unfinished)
            continue
        if place == 0 and at != "closed":
            found = (evening, None)
            if at != "quit" or len(evening.games) > 1 or evening.unfinished:
                break
        elif evening.unfinished:
            found, open_elsewhere = (evening, evening.unfinished), False
            break
    if open_elsewhere:
        raise UserError("The game to resume is open in another wofhost. Play it there, or quit that one first.")
    if found is None:
        raise UserError(troubles[0] if troubles else "No unfinished game is waiting. Start a new one.")
    for trouble in dict.fromkeys(troubles):
        warn(trouble)
    return found


def _evenings(warn: Warn) -> Iterator[SavedEvening]:
    """The one with the latest move comes first."""
    seen = set[str]()
    for path in saves.newest_first(games_folder(), "*.jsonl"):
        if path.name not in seen and (saved := saves.read(path, warn)):
            evening = evening_of(saved, warn)
            seen.update(evening.games)
            yield evening


def _sittings(path: Path, warn: Warn) -> tuple[Sitting, ...]:
    """An evening's file is never needed to open a game, which has the tally as it stood when the game began."""
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        record = json.loads(path.read_bytes())
        if record["version"] <= VERSION:
            return from_json(tuple[Sitting, ...], record["sittings"])
        warn(f"{path} is from a newer wofhost, so its games are opened one by one. Update wofhost.")
    return ()


def _from_games_alone(last: Saved, warn: Warn) -> SavedEvening:
    """Before evenings had files, each game named the one before it."""
    games = [last]
    while name := games[0].game.setup.follows:
        path = last.path.with_name(Path(name).name)
        if path in (saved.path for saved in games) or not path.exists() or not (earlier := saves.read(path, warn)):
            break
        games.insert(0, earlier)
    *before, latest = (Sitting(saved.path.name, saved.game.setup.earlier) for saved in games)
    if last.finished:
        latest = replace(latest, at="closed" if last.game.closed else "quit")
    return SavedEvening(path_for(last.path), (*before, latest), {saved.path.name: saved for saved in games})


def _folder() -> Path:
    return paths.home() / "evenings"
