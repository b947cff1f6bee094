"""Reads a saved game without its spins and letters, so that thousands of games can be counted in a second.

Only the events that decide who played, who won and which words were missed are decoded, and the rules apply them as
usual. An abridged game is good for counting, and cannot be played on.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from host.rules import events as e
from host.rules.history import History, Step
from host.rules.state import Player, Rules, State
from host.storage import journal_format, saves
from host.storage.records import from_json

_ROSTER = (e.PlayerJoined, e.PlayerLeft, e.PlayerRenamed, e.EveryoneSeated)
SCORES = frozenset(
    kind.__name__ for kind in (*_ROSTER, e.BankMoved, e.PointsGiven, e.RoundEnded, e.GameEnded, e.Awaited)
)
"""The events that decide who won."""
WORDS = SCORES | {kind.__name__ for kind in (e.RoundOpened, e.ClueGiven, e.LetterGiven, e.TurnPassed, e.Buzzed)}
"""Those, and the events that decide which words were missed."""
_ONLY_THE_LATEST = frozenset(kind.__name__ for kind in (e.TurnPassed, e.Buzzed, e.Awaited))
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


def read(path: Path, warn: saves.Warn, kinds: frozenset[str] = WORDS) -> Abridged | None:
    """Return the abridged game, as far as its lines are sound, or None if it cannot be opened."""
    with suppress(OSError, ValueError, IndexError, RecursionError):
        first, *lines = _sound_lines(path.read_bytes())
        if (setup := first.setup) and lines and first.version <= journal_format.VERSION:
            opening = History(State(Rules(setup.rules.game, teams=setup.rules.teams), setup.players), Step("", ()))
            return Abridged(setup.pack, setup.follows, opening.then(Step("", _events(lines, kinds))))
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


def _events(lines: list[_Line], kinds: frozenset[str]) -> tuple[e.Event, ...]:
    """Return the events of these kinds that have not been undone or replaced."""
    standing = [lines[:1]]  # the steps that stand at each point to which undo can return
    for line in lines[1:]:
        if line.undo and len(standing) > 1:
            standing.pop()
        elif line.events:
            standing.append([*standing[-1][: max(1, len(standing[-1]) - line.replaces)], line])
    kept, latest = list[tuple[str, msgspec.Raw]](), dict[str, msgspec.Raw]()
    for name, data in (event for line in standing[-1] for event in line.events if event[0] in kinds):
        latest.pop(name, None)
        latest[name] = data
        if name not in _ONLY_THE_LATEST:
            kept += latest.items()
            latest.clear()
    # Unscrambling is slow, and only the words need it.
    scrambled = e.RoundEnded.__name__ if kinds == WORDS else None
    return tuple(
        from_json(e.RoundEnded, msgspec.json.decode(data))
        if name == scrambled
        else msgspec.json.decode(data, type=getattr(e, name))
        for name, data in (*kept, *latest.items())
    )
