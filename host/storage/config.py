"""Reads and checks config.yaml."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import yaml

from host.errors import UserError
from host.storage import paths
from host.storage.config_values import READERS, BadValue, Raw
from host.storage.settings import Settings
from host.text import harmless

VERSION = 1
_LARGEST_FILE = 100_000
_NAMES = tuple(field.name for field in fields(Settings))


def config_path(named: Path | None = None) -> Path:
    """The file that is named, else the user's own, else the one that ships."""
    if named is not None:
        return named
    own = paths.home() / "config.yaml"
    try:
        return own if own.exists() else paths.bundled("config.yaml")
    except OSError:
        return paths.bundled("config.yaml")


def load_settings(path: Path | None = None) -> Settings:
    path = config_path(path)
    values: dict[str, Any] = {}
    for line, key, raw in _entries(path):
        where = f"{path}, line {line}"
        name = key.strip().lower().replace("-", "_").replace(" ", "_")
        if name in values:
            raise UserError(f"{where}: '{name}' is set twice. Remove one of them.")
        if name not in READERS:
            raise UserError(f"{where}: there is no setting called '{harmless(key, 40)}'. {_suggestion(name)}")
        try:
            values[name] = READERS[name](raw)
        except BadValue as wanted:
            given = harmless(raw if isinstance(raw, str) else f"[{', '.join(raw)}]", 40) or "empty"
            raise UserError(f"{where}: '{name}' cannot be {given}. Use {wanted}.") from None
        if name == "version" and values[name] > VERSION:
            raise UserError(f"{where}: this file is version {values[name]}, from a newer wofhost. Update wofhost.")
    values.pop("version", None)
    return Settings(**values)


def _suggestion(name: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name, _NAMES, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Remove it; {paths.bundled('config.yaml')} lists them all."


def _entries(path: Path) -> list[tuple[int, str, Raw]]:
    """Each setting's line, name and value. Values stay text, so that YAML cannot turn `off` into false."""
    try:
        # Read as a stream of events: no nesting, however deep, is ever built.
        events = iter(yaml.parse(_text(path), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
        entries = []
        for event in events:
            if isinstance(event, yaml.MappingStartEvent):
                while isinstance(key := next(events), yaml.ScalarEvent):
                    entries.append((_line(key), key.value, _value(path, key, events)))
                if not isinstance(key, yaml.MappingEndEvent):
                    raise _not_settings(path, key)
            elif isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                raise _not_settings(path, event)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else str(path)
        problem = getattr(error, "problem", None) or "it holds characters that YAML does not allow"
        raise UserError(f"{where}: {problem}. Write one 'name: value' a line, with no indent.") from None
    return entries


def _value(path: Path, key: yaml.ScalarEvent, events: Any) -> Raw:
    event = next(events)
    if isinstance(event, yaml.ScalarEvent):
        return str(event.value).strip()
    items = []
    if isinstance(event, yaml.SequenceStartEvent):
        while isinstance(event := next(events), yaml.ScalarEvent):
            items.append(str(event.value).strip())
        if isinstance(event, yaml.SequenceEndEvent):
            return items
    raise UserError(
        f"{path}, line {_line(key)}: '{harmless(key.value, 40)}' must be followed by one value or a plain list. "
        "Settings are not grouped: write each at the start of its own line."
    )


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read it ({error.strerror}). Check the name given to --config.") from None
    if len(data) > _LARGEST_FILE:
        raise UserError(f"{path} is too large to be a config file. Check the name.")
    if path == paths.bundled("config.yaml") and data.isascii():
        return data.decode()  # spares a start with no config of the user's own from loading the decoder

    from host.storage.packs.decoding import decode
    from host.storage.packs.options import Unreadable

    try:
        return decode(data, None).replace("\xa0", " ").expandtabs(2)
    except Unreadable:
        raise UserError(f"{path} is not readable text. Save it as UTF-8.") from None


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _not_settings(path: Path, event: yaml.Event) -> UserError:
    return UserError(f"{path}, line {_line(event)}: this is not a setting. Write one 'name: value' a line.")
