"""Frozen records as JSON and back, with anything that could be an answer scrambled."""

import binascii
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

# Scrambling stops a glance at the file from spoiling a game. It is not encryption.
_SCRAMBLED_FIELDS = frozenset({"answer", "text", "board", "clue", "definition", "example", "talk"})
_FLIPPED = bytes(byte ^ 0xA5 for byte in range(256))


def to_json(value: Any) -> Any:
    return _with_secrets(msgspec.to_builtins(value), _scrambled)


def from_json(kind: type[T], data: Any) -> T:
    """Return the record, with defaults for missing fields. Raises ValueError if the data is not of that kind."""
    return msgspec.convert(_with_secrets(data, _unscrambled), kind)


def _with_secrets(data: Any, change: Callable[[str], str], name: str = "") -> Any:
    if isinstance(data, dict):
        return {key: _with_secrets(item, change, key) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [_with_secrets(item, change) for item in data]
    return change(data) if isinstance(data, str) and name in _SCRAMBLED_FIELDS else data


def _scrambled(text: str) -> str:
    return binascii.b2a_base64(text.encode().translate(_FLIPPED), newline=False).decode()


def _unscrambled(text: str) -> str:
    return binascii.a2b_base64(text).translate(_FLIPPED).decode()
