"""Reads a saved game without its spins and letters, so that thousands of games can be counted in a second.

Only the events that decide who played, who won and which words were missed are decoded, and the rules apply them as
usual. An abridged game is good for counting, and cannot be played on.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from host.rules import events as e
from host.rules.history import History, Step
from host.rules.state import Player, Rules, State
from host.storage import journal_format, saves
from host.storage.records import from_json

_ROUNDS = (e.RoundOpened, e.ClueGiven, e.LetterGiven, e.RoundEnded, e.GameEnded)
_PLAYERS = (e.BankMoved, e.PointsGiven, e.PlayerJoined, e.PlayerLeft, e.PlayerRenamed, e.EveryoneSeated)
_EVERY: dict[str, type[Any]] = {kind.__name__: kind for kind in (*_ROUNDS, *_PLAYERS)}
_LATEST: dict[str, type[Any]] = {kind.__name__: kind for kind in (e.TurnPassed, e.Buzzed, e.Awaited)}
"""Of these, each one overrides the one before."""
_ENDED_BOARD = re.compile(rb'"board": "([^"]*)"')


class Abridged(NamedTuple):
    pack: str | None
    follows: str | None
    history: History


class _Rules(msgspec.Struct):
    game: str
    teams: bool = False


class _Setup(msgspec.Struct):
    rules: _Rules
    players: tuple[Player, ...]
    pack: str | None = None
    follows: str | None = None


class _Line(msgspec.Struct):
    crc: int
    n: int | None = None
    version: int = 0
    setup: _Setup | None = None
    events: list[tuple[str, msgspec.Raw]] = []
    replaces: int = 0
    undo: bool = False


_decode = msgspec.json.Decoder(_Line).decode


def read(path: Path, warn: saves.Warn) -> Abridged | None:
    """Return the abridged game, as far as its lines are sound, or None if it cannot be opened."""
    with suppress(OSError, ValueError, IndexError, RecursionError):
        first, *lines = _sound_lines(path.read_bytes())
        if (setup := first.setup) and lines and first.version <= journal_format.VERSION:
            opening = History(State(Rules(setup.rules.game, teams=setup.rules.teams), setup.players), Step("", ()))
            return Abridged(setup.pack, setup.follows, opening.then(Step("", tuple(_events(lines)))))
    saved = saves.read(path, warn)  # which says what is wrong with the file
    return saved and Abridged(saved.game.setup.pack, None, saved.game.history)


def answers_in(path: Path) -> list[str]:
    """Return the answer of every round that has ended in this file, even if that was undone. Quicker than `read`."""
    answers = []
    with suppress(OSError, ValueError):
        for board in _ENDED_BOARD.findall(path.read_bytes()):
            answers.append(from_json(dict[str, str], {"board": board.decode()})["board"])
    return answers


def _sound_lines(data: bytes) -> Iterator[_Line]:
    """Yield the lines up to the first that is changed or out of place, leaving out one that is doubled."""
    number = 0
    with suppress(ValueError):
        for text in data.split(b"\n")[:-1]:
            line = _decode(text)
            if line.n == number - 1:
                continue
            if line.n not in (None, number) or line.crc != zlib.crc32(text[: text.rindex(b', "crc"')] + b"}"):
                return
            number += 1
            yield line


def _events(lines: list[_Line]) -> Iterator[e.Event]:
    standing = [lines[:1]]
    """The steps that stand after each line that undo can return to."""
    for line in lines[1:]:
        if line.undo and len(standing) > 1:
            standing.pop()
        elif line.events:
            standing.append([*standing[-1][: max(1, len(standing[-1]) - line.replaces)], line])
    latest: dict[str, msgspec.Raw] = {}
    for name, data in (event for line in standing[-1] for event in line.events):
        if name in _LATEST:
            latest.pop(name, None)
            latest[name] = data
        elif name in _EVERY:
            yield from (msgspec.json.decode(each, type=_LATEST[kind]) for kind, each in latest.items())
            yield from_json(_EVERY[name], msgspec.json.decode(data))
            latest.clear()
    yield from (msgspec.json.decode(each, type=_LATEST[kind]) for kind, each in latest.items())
