"""A saved game as lines of JSON: the setup, then one line for each step or undo. Each carries its checksum."""

import json
import zlib
from typing import Any, NamedTuple, get_args

from host.rules.events import Event
from host.rules.history import History, Step
from host.storage.records import from_json, to_json
from host.storage.setup import Setup

VERSION = 1
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_DAMAGE = (ValueError, KeyError, TypeError, IndexError, RecursionError)


class Unopenable(Exception):
    """Why a file cannot be opened as a saved game."""


class Replay(NamedTuple):
    setup: Setup
    history: History
    good_bytes: int
    damaged: bool
    """Whole lines were lost, and not just a last one that was never finished."""


def opening_lines(setup: Setup, step: Step) -> bytes:
    return _line({"wofhost": "game", "version": VERSION, "setup": to_json(setup)}) + step_line(step)


def step_line(step: Step) -> bytes:
    return _line({"line": step.line, "events": [[type(event).__name__, to_json(event)] for event in step.events]})


def undo_line() -> bytes:
    return _line({"undo": True})


def replay(data: bytes) -> Replay | None:
    """The game as far as its lines are sound. None if it was cut off before it began."""
    *lines, _unfinished = data.split(b"\n")
    if len(lines) < 2:
        return None
    try:
        version = json.loads(lines[0])["version"]
        if version > VERSION:
            raise Unopenable(f"it is version {version}, from a newer wofhost. Update wofhost")
        setup = from_json(Setup, _record(lines[0])["setup"])
        history = History(setup.state, _step(_record(lines[1])))
    except _DAMAGE:
        raise Unopenable("its first lines are damaged. Start a new game") from None
    good = 2
    for line in lines[good:]:
        try:
            record = _record(line)
            history = (history.before or history) if "undo" in record else history.then(_step(record))
        except _DAMAGE:
            break
        good += 1
    return Replay(setup, history, sum(len(line) + 1 for line in lines[:good]), good < len(lines))


def _line(record: dict[str, Any]) -> bytes:
    return json.dumps(record | {"crc": _checksum(record)}).encode() + b"\n"


def _record(line: bytes) -> dict[str, Any]:
    record = dict(json.loads(line))
    if record.pop("crc") != _checksum(record):
        raise ValueError("bad checksum")
    return record


def _checksum(record: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(record).encode())


def _step(record: dict[str, Any]) -> Step:
    return Step(
        from_json(str, record["line"]), tuple(from_json(_EVENTS[name], data) for name, data in record["events"])
    )
