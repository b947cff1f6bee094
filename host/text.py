"""Makes what users write safe to show and to say."""

import unicodedata

# Controls, direction overrides, surrogates and private use (which marks letters in the host's speech).
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Co"})


def sanitize(text: str, limit: int = 500) -> str:
    """One line of at most `limit` printable characters, with single spaces."""
    line = " ".join(text.split())
    if not line.isprintable():
        line = " ".join("".join(c for c in line if unicodedata.category(c) not in _UNSAFE_CATEGORIES).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
