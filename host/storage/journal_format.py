"""A saved game as lines of JSON: the setup, then one line for each step or undo.

Each line carries its number and its checksum, so that one that is lost, doubled or changed is noticed.
"""

import json
import zlib
from typing import Any, NamedTuple, get_args

from host.rules.events import Event
from host.rules.history import History, Step
from host.rules.state import State
from host.storage.records import from_json, to_json
from host.storage.setup import Setup

VERSION = 3
Record = dict[str, Any]
UNDO: Record = {"undo": True}

_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_DAMAGE = (ValueError, KeyError, TypeError, IndexError, RecursionError)


class Unopenable(Exception):
    """Why a file cannot be opened as a saved game."""


class Replay(NamedTuple):
    setup: Setup
    history: History
    sound: bytes
    """The lines that could be used."""
    damaged: bool
    """Whole lines were not, and not just a last one that was never finished."""
    closed: bool
    """The table said no to another game. Since version 3 the evening's file says that."""


def setup_record(setup: Setup) -> Record:
    return {"wofhost": "game", "version": VERSION, "setup": to_json(setup)}


def step_record(step: Step) -> Record:
    record = {"line": step.line, "events": [[type(event).__name__, to_json(event)] for event in step.events]}
    return record | ({"replaces": step.replaces} if step.replaces else {})


def line(record: Record, number: int) -> bytes:
    """Lines are numbered from 0."""
    record = record | {"n": number}
    return json.dumps(record | {"crc": _checksum(record)}).encode() + b"\n"


def replay(data: bytes) -> Replay | None:
    """The game as far as its lines are sound. None if it was cut off before it began."""
    *lines, _unfinished = data.split(b"\n")
    if len(lines) < 2:
        return None
    # A numbered line that comes twice running loses nothing.
    kept = [text for before, text in zip([b"", *lines], lines, strict=False) if text != before or b'"n": ' not in text]
    try:
        version = json.loads(kept[0])["version"]
        if version > VERSION:
            raise Unopenable(f"it is version {version}, from a newer wofhost. Update wofhost")
        fields = _record(kept[0], 0)["setup"]
        fields = _from_version_1(fields) if version == 1 else fields
        setup = from_json(Setup, _from_version_2(fields) if version <= 2 else fields)
        history = History(setup.state, _step(_record(kept[1], 1), setup.state))
    except _DAMAGE:
        raise Unopenable("its first lines are damaged. Start a new game") from None
    good, closed = 2, False
    for text in kept[good:]:
        try:
            record = _record(text, good)
            history = _after(history, record)
        except _DAMAGE:
            break
        good, closed = good + 1, "closed" in record
    return Replay(setup, history, b"\n".join([*kept[:good], b""]), good < len(lines), closed)


def _from_version_1(setup: Record) -> Record:
    """What can now change during a game has moved into its rules, and cards are kept apart from the deck."""
    moved = {name: setup.get(name) for name in ("rounds_wanted", "category", "level", "clock")}
    cards = {"cards": setup["deck"], "deck": []} if setup["rules"]["answers"] == "card" else {}
    return setup | {"rules": setup["rules"] | moved} | cards


def _from_version_2(setup: Record) -> Record:
    """The currency has moved into the rules, and the evening's wins out of the players."""
    wins = [(player["name"], player.get("games_won", 0)) for player in setup["players"]]
    earlier = (setup.get("earlier_games", 0), wins, setup.get("earlier_host_wins", 0))
    return setup | {"rules": setup["rules"] | {"currency": setup["currency"]}, "earlier": earlier}


def _after(history: History, record: Record) -> History:
    if "closed" in record:
        return history
    if "undo" in record:
        return history.before or history
    following = history.then(_step(record, history.state))
    if "n" not in record and not _could_be(following.state):
        raise ValueError("a line is lost or doubled")
    return following


def _could_be(state: State) -> bool:
    """Version 1 does not number its lines, so a lost or doubled one shows only in what comes of it."""
    now = state.round
    solvent = all(min(player.money, player.tokens) >= 0 for player in state.players)
    letters = len(set(now.called)) == len(now.called) and now.called.startswith("".join(f.letter for f in now.finds))
    return solvent and letters and now.number - 1 <= len(state.results) <= now.number


def _record(text: bytes, number: int) -> Record:
    record = dict(json.loads(text))
    if record.pop("crc") != _checksum(record):
        raise ValueError("bad checksum")
    if record.get("n", number) != number:
        raise ValueError("a line is lost")
    return record


def _checksum(record: Record) -> int:
    return zlib.crc32(json.dumps(record).encode())


def _step(record: Record, before: State) -> Step:
    for name, data in record["events"]:
        if name == "RulesChanged":  # until version 3 they had no currency
            data["rules"] = {"currency": before.rules.currency} | data["rules"]
    events = tuple(from_json(_EVENTS[name], data) for name, data in record["events"])
    if not events:
        raise ValueError("an empty step")
    return Step(from_json(str, record["line"]), events, from_json(int, record.get("replaces", 0)))
