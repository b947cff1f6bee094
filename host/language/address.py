"""Whether a line is addressed to the host by name."""

import re

from host.language.phrasebook import phrasebook
from host.language.slots import Line
from host.language.tokens import words_of

_MOST_UNLIKE = 0.3  # phonemes changed, for each one of the name: Wonder is Wanda, and Wendy is not


def is_host_name(line: Line, start: int, end: int, name: str) -> bool:
    words, wanted = line.words[start:end], words_of(name)
    if words == wanted or not wanted:
        return bool(wanted)
    is_talk = not phrasebook().lists["small words"].isdisjoint(words) or words == ("wanna",)
    if not line.spoken or is_talk or words in map(words_of, line.moment.players):
        return False
    from host.language import phonetics

    return phonetics.distance(_accentless(words), _accentless(wanted)) <= _MOST_UNLIKE * phonetics.length(name)


def _accentless(words: tuple[str, ...]) -> str:
    """Many speakers end a word alike in -er and -a, or have one sound for V and W."""
    return re.sub(r"[eo]r\b", "a", " ".join(words)).replace("v", "w")


def without_host_name(line: Line, name: str) -> str | None:
    """The rest of a line that starts or ends with the name, or None if it does neither.

    A word that only sounds like the name must stand apart as a name does, unlike the end of "no wonder".
    """
    count, size, tokens = len(line.words), len(words_of(name)), line.tokens
    if not 0 < size <= count or (words_of(name) in map(words_of, line.moment.players)):
        return None
    start = int(count > size and line.words[0] in phrasebook().lists["hails"])
    end = start + size
    apart = end == count or tokens[end].after_break or line.words[start:end] == words_of(name)
    if apart and is_host_name(line, start, end, name):
        return line.text[tokens[end].start :] if end < count else ""
    start = count - size
    apart = tokens[start].after_break or line.given(start, count).istitle() or line.words[start:] == words_of(name)
    if start and apart and is_host_name(line, start, count, name):
        return line.given(0, start)
    return None
