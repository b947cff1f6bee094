"""A saved game as lines of JSON: the setup, then one line for each step or undo.

Each line carries its number and its checksum, so that one that is lost, doubled or changed is noticed.
"""

import json
import zlib
from typing import Any, NamedTuple, get_args

from host.rules.events import Event
from host.rules.history import History, Step
from host.storage import older_games
from host.storage.records import from_json, to_json
from host.storage.setup import Setup

VERSION = 4
Record = dict[str, Any]

_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError, RecursionError)


class Unopenable(Exception):
    """Why a file cannot be opened as a saved game."""


class Replay(NamedTuple):
    setup: Setup
    history: History
    damaged: bool
    """Whole lines could not be used. A last line that was never finished does not count."""
    closed: bool
    """The table said no to another game. Since version 3 the evening's file says that."""


def setup_record(setup: Setup) -> Record:
    return {"wofhost": "game", "version": VERSION, "setup": to_json(setup)}


def records_between(saved: History | None, history: History) -> list[Record]:
    """Return the undos and steps that lead from one history to the other."""
    undone, steps = history.changes_since(saved)
    return [{"undo": True}] * undone + [_step_record(step) for step in steps]


def line(record: Record, number: int) -> bytes:
    """Return a record as a line of the file, in which the first is number 0."""
    record = record | {"n": number}
    return json.dumps(record | {"crc": _checksum(record)}).encode() + b"\n"


def replay(data: bytes) -> Replay | None:
    """Return the game as far as its lines are sound, or None if it was cut off before it began."""
    *lines, _unfinished = data.split(b"\n")
    if len(lines) < 2:
        return None
    # A numbered line that comes twice running loses nothing.
    kept = [text for before, text in zip([b"", *lines], lines, strict=False) if text != before or b'"n": ' not in text]
    try:
        version = json.loads(kept[0])["version"]
        if version > VERSION:
            raise Unopenable(f"it is version {version}, from a newer wofhost. Update wofhost")
        setup = from_json(Setup, older_games.upgraded_setup(checked_record(kept[0], 0)["setup"], version))
        history = History(setup.state, _step(checked_record(kept[1], 1), setup, version))
    except _DAMAGE:
        raise Unopenable("its first lines are damaged. Start a new game") from None
    good, closed = 2, False
    for text in kept[good:]:
        try:
            record = checked_record(text, good)
            history = after(history, record, setup, version)
        except _DAMAGE:
            break
        good, closed = good + 1, "closed" in record
    return Replay(setup, history, good < len(lines), closed)


def ends_the_game(last_line: bytes) -> bool:
    """Return True if a file with this last line holds a game that was played out."""
    return last_line.endswith(b"\n") and (b'["GameEnded", ' in last_line or last_line.startswith(b'{"closed"'))


def checked_record(text: bytes, number: int) -> Record:
    """Return the record in a line. Raises ValueError if it was changed, or is not the line with this number."""
    record = dict(json.loads(text))
    if record.pop("crc") != _checksum(record):
        raise ValueError("bad checksum")
    if record.get("n", number) != number:
        raise ValueError("a line is lost")
    return record


def after(history: History, record: Record, setup: Setup, version: int = VERSION) -> History:
    """Return the history after one more record. Raises ValueError if that cannot be what came next."""
    if "closed" in record:
        return history
    if "undo" in record:
        return history.before or history
    following = history.then(_step(record, setup, version))
    if "n" not in record and not older_games.could_be_version_1(following.state):
        raise ValueError("a line is lost or doubled")
    if version == 3 and not older_games.could_follow(following, setup):
        raise ValueError("steps are lost or doubled")
    return following


def _checksum(record: Record) -> int:
    return zlib.crc32(json.dumps(record).encode())


def _step_record(step: Step) -> Record:
    record = {"line": step.line, "events": [[type(event).__name__, to_json(event)] for event in step.events]}
    return record | ({"replaces": step.replaces} if step.replaces else {})


def _step(record: Record, setup: Setup, version: int) -> Step:
    for name, data in record["events"]:
        if name == "RulesChanged":
            data["rules"] = older_games.upgraded_rules(data["rules"], setup.rules.currency, version)
    events = tuple(from_json(_EVENTS[name], data) for name, data in record["events"])
    if not events:
        raise ValueError("an empty step")
    return Step(from_json(str, record["line"]), events, from_json(int, record.get("replaces", 0)))
