"""Frozen dataclasses as JSON and back, with anything that could be an answer scrambled."""

import binascii
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")

# Scrambling stops a glance at the file from spoiling a game. It is not encryption.
_SCRAMBLED_FIELDS = frozenset({"answer", "text", "board", "clue", "definition", "example"})
_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)
_FLIPPED = bytes(byte ^ 0xA5 for byte in range(256))


def to_json(value: Any, name: str = "") -> Any:
    if isinstance(value, str) and name in _SCRAMBLED_FIELDS:
        return binascii.b2a_base64(value.encode().translate(_FLIPPED), newline=False).decode()
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name), field.name) for field in fields(value)}
    return value


def from_json(kind: type[T], data: Any) -> T:
    """Raises ValueError if the data is not of that kind. A field that is missing takes its default."""
    try:
        value: T = _read(kind, data, "")
    except (TypeError, KeyError) as error:
        raise ValueError(f"not a {kind.__name__}") from error
    return value


def _read(kind: Any, data: Any, name: str) -> Any:
    if isinstance(kind, UnionType):
        return _read(next((option for option in get_args(kind) if type(data) is option), get_args(kind)[0]), data, name)
    if get_origin(kind) is tuple and isinstance(data, list):
        return tuple(_read(get_args(kind)[0], item, "") for item in data)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        hints = _hints(kind)
        return kind(**{key: _read(hints[key], item, key) for key, item in data.items()})
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(data)
    if kind is str and name in _SCRAMBLED_FIELDS:
        return binascii.a2b_base64(data).translate(_FLIPPED).decode()
    if kind in (str, int, float, bool, NoneType) and (type(data) is kind or (kind is float and type(data) is int)):
        return data
    raise TypeError(name)
