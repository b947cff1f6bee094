"""Finds the host's name in a line that is addressed to it."""

import re
from functools import lru_cache

from host.understanding import phonetics
from host.understanding.phrasebook import phrasebook
from host.understanding.slots.line import Line, Texts
from host.understanding.tokens import words_of

_MOST_UNLIKE = 0.3  # phonemes changed, for each one of the name: Wonder is Wanda, and Wendy is not


@lru_cache(maxsize=64)
def find_host_name(line: Line) -> tuple[int, int] | None:
    """Return where the host's name starts and ends, if it opens or closes the line.

    At the end, a word that only sounds like it must not belong to the words before it, as that of "no wonder" does.
    """
    name, lists, count = words_of(line.moment.host_name), phrasebook().lists, len(line.words)
    if not 0 < len(name) <= count or name in map(words_of, line.moment.players):
        return None
    for start in range(count - len(name) + 1):
        end = start + len(name)
        runs_on = end < count and not line.tokens[end].after_break and line.words[end] in lists["after wonder"]
        if line.words[start:end] == name or (not runs_on and _sounds_like(line, start, end)):
            return start, end
        if line.words[start] not in lists["hails"] | lists["noises"]:
            break
    start = count - len(name)
    apart = line.tokens[start].after_break or line.words[start - 1] not in lists["before wonder"]
    return (start, count) if line.words[start:] == name or (apart and _sounds_like(line, start, count)) else None


def without_host_name(line: Line) -> str:
    start, end = find_host_name(line) or (0, 0)
    if end == len(line.words):
        return line.given(0, start) if {*line.words[:start]} - phrasebook().lists["hails"] else ""
    return line.text[line.tokens[end].start :] if end else line.text


def read_host_name(line: Line, at: int) -> Texts:
    if (place := find_host_name(line)) and place[0] == at:
        yield place[1], line.moment.host_name


def _sounds_like(line: Line, start: int, end: int) -> bool:
    words, name = line.words[start:end], line.moment.host_name
    is_talk = not (phrasebook().lists["small words"] | phrasebook().lists["not the host"]).isdisjoint(words)
    if not line.spoken or is_talk or words in map(words_of, line.moment.players):
        return False
    return phonetics.distance(_accentless(words), _accentless(words_of(name))) <= _MOST_UNLIKE * phonetics.length(name)


def _accentless(words: tuple[str, ...]) -> str:
    """Return the words with -er as -a and V as W, since many speakers say each pair alike."""
    return re.sub(r"[eo]r\b", "a", " ".join(words)).replace("v", "w")
