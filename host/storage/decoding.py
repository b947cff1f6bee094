"""The library calls that turn a user's file into text, and YAML into nodes that know their lines."""

import re

import yaml
from charset_normalizer import from_bytes

DEEPEST = 16
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_NOT_CONTENT = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]|^```\\w* *\r?$", re.M)
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class TooDeep(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with \\n ending each line and no controls or chat fences, and its encoding. Raises UnicodeError."""
    if encoding is None:
        # Any even number of bytes is valid UTF-16: offered always, it would turn a short "café" into Chinese.
        allowed = _WIDE_ENCODINGS if data.count(0) > len(data) / 4 else _ENCODINGS
        # A list is all short lines and punctuation, which the library would otherwise dismiss or misjudge as noise.
        matches = from_bytes(data, cp_isolation=allowed, threshold=10)
        if not matches:
            raise UnicodeError
        encoding = min(matches, key=lambda match: match.encoding == "cp1252").encoding
    text = re.sub("[\x0b\x0c\xa0\u2028\u2029]", " ", _NOT_CONTENT.sub("", data.decode(encoding)))
    return re.sub("\r{1,2}\n|\r", "\n", text), encoding


def compose_yaml(text: str) -> list[yaml.Node]:
    """One node for each document, with every value left as text."""
    depth = 0
    for event in yaml.parse(text, LOADER):  # The composer recurses in C, where deep nesting is a crash.
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            raise TooDeep(event.start_mark.line + 1 if event.start_mark else 1)
    return list(yaml.compose_all(text, LOADER))
