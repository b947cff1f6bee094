"""Reads config.yaml, and settings as people write them."""

import re
import unicodedata
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args, get_type_hints

import msgspec
import yaml

from host.errors import UserError
from host.rules.layout import BOX_ROWS, TELEVISION_ROWS
from host.storage import paths, setting_kinds
from host.storage.decoding import TooDeep, compose_yaml, decode
from host.storage.settings import Settings
from host.text import sanitize

VERSION = 1
_LARGEST_FILE = 100_000
_KINDS = get_type_hints(Settings, include_extras=True)
_RETIRED = ("learn_voices",)
"""Settings that older files may still have."""
_ONE_A_LINE = "Write one 'name: value' a line, with no indent."
_SYNONYMS: dict[str, dict[str, object]] = {
    "clock": {"false": "off", "no": "off"},
    "banker": {"yes": "true", "on": "true", "no": "false", "off": "false"},
    "board": {"box": BOX_ROWS, "television": TELEVISION_ROWS, "tv": TELEVISION_ROWS},
    "currency": {
        word: f"{name}s"
        for name, sign in (("dollar", "$"), ("pound", "£"), ("euro", "€"))
        for word in (name, f"{name}s", sign)
    },
}


def config_path(named: Path | None = None) -> Path:
    """Return the file that is named, else the user's own, else the one that ships."""
    if named is not None:
        return named
    own = paths.home() / "config.yaml"
    return own if paths.exists(own) else paths.bundled("config.yaml")


def load_settings(path: Path | None = None) -> Settings:
    path, values = config_path(path), dict[str, Any]()
    for key, node in _entries(path):
        where = f"{path}, line {key.start_mark.line + 1}"
        name = re.sub("[- ]", "_", str(key.value).strip().lower())
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        if name in values:
            raise UserError(f"{where}: '{name}' is set twice. Remove one of them.")
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise UserError(
                f"{where}: '{sanitize(name, 40)}' must be followed by one value or a plain list. "
                "Settings are not grouped: write each at the start of its own line."
            )
        written = node.value.strip() if isinstance(node, yaml.ScalarNode) else [item.value.strip() for item in items]
        if name == "version":
            values[name] = _checked_version(str(written), where)
        elif name in _KINDS:
            values[name] = _checked(name, written, f"{where}: '{name}'")
        elif name not in _RETIRED:
            raise UserError(f"{where}: there is no setting called '{sanitize(key.value, 40)}'. {_suggestion(name)}")
    values.pop("version", None)
    return Settings(**values)


def with_flag(settings: Settings, name: str, written: str) -> Settings:
    """Return the settings with one changed by the command line's flag of that name."""
    return replace(settings, **{name: _checked(name, written, f"--{name.replace('_', '-')}")})


def _checked(name: str, written: str | list[str], subject: str) -> Any:
    synonym, kind = _SYNONYMS.get(name, {}).get(str(written).lower().rstrip(".")), _KINDS[name]
    try:
        return getattr(Settings(**{name: msgspec.convert(synonym or setting_kinds.plain(written, kind), kind)}), name)
    except ValueError:
        given = sanitize(written if isinstance(written, str) else f"[{', '.join(written)}]", 40) or "empty"
        raise UserError(f"{subject} cannot be {given}. Use {get_args(kind)[1].description}.") from None


def _checked_version(written: str, where: str) -> int:
    if not (match := re.fullmatch(r"([1-9][0-9]{0,3})(\.0+)?", written)):
        raise UserError(f"{where}: 'version' is that of the file's format. Use {VERSION}, or leave it out.")
    if int(match[1]) > VERSION:
        raise UserError(f"{where}: this file is version {match[1]}, from a newer wofhost. Update wofhost.")
    return int(match[1])


def _suggestion(name: str) -> str:
    close = get_close_matches(name, _KINDS, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Remove it; {paths.bundled('config.yaml')} lists them all."


def _entries(path: Path) -> list[tuple[yaml.Node, yaml.Node]]:
    """Return each setting's name and value. Values stay text, so that YAML cannot turn `off` into false."""
    try:
        documents = [node for node in compose_yaml(_text(path)) if node.value]
    except TooDeep as error:
        raise UserError(f"{path}, line {error.line}: this is nested too deep. {_ONE_A_LINE}") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else str(path)
        problem = getattr(error, "problem", None) or "it holds characters that YAML does not allow"
        raise UserError(f"{where}: {problem}. {_ONE_A_LINE}") from None
    for node in documents:
        if not isinstance(node, yaml.MappingNode) or not all(isinstance(key.value, str) for key, _ in node.value):
            raise UserError(f"{path}, line {node.start_mark.line + 1}: this is not a setting. {_ONE_A_LINE}")
    return [entry for node in documents for entry in node.value]


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read it ({error.strerror}). Check the name given to --config.") from None
    if len(data) > _LARGEST_FILE:
        raise UserError(f"{path} is too large to be a config file. Check the name.")
    try:
        return unicodedata.normalize("NFC", decode(data)[0]).expandtabs(2)
    except UnicodeError:
        raise UserError(f"{path} is not readable text. Save it as UTF-8.") from None
