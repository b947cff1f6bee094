"""The words that the host knows, how common each is, and which go together."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import islice

from host.bundled import bundled
from host.rules.puzzle import BLANK

HEADER = "# dictionary 1: commonest first; a word, its uses in a billion, then FOLLOWER:times likelier after it"
EDGE = " "
_WORDS_FOR_SPELLING = 4000


class Dictionary:
    def __init__(self, lines: Iterable[str]) -> None:
        # Lines stay text until a word is wanted, so that the first move is as quick as the rest.
        self._entries = dict(line.split(" ", 1) for line in lines)
        self._rank = {word: rank for rank, word in enumerate(self._entries)}
        by_length = defaultdict(list)
        for word in self._entries:
            by_length[len(word)].append(word)
        self._by_length = {length: "\n".join(words) for length, words in by_length.items()}
        self._spellings = EDGE.join(["", *islice(self._entries, _WORDS_FOR_SPELLING), ""])
        self._between: dict[tuple[str, str], Counter[str]] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._entries

    @property
    def words(self) -> list[str]:
        return list(self._entries)

    def matching(self, pattern: str, length: int, vocabulary: int, most: int) -> dict[str, int]:
        """The commonest words that fit a regular expression, among the first `vocabulary`, each with its count."""
        found = islice(re.finditer(f"^{pattern}$", self._by_length.get(length, ""), re.MULTILINE), most)
        words = (match[0] for match in found if self._rank[match[0]] < vocabulary)
        return {word: int(self._entries[word].partition(" ")[0]) for word in words}

    def followers(self, word: str) -> dict[str, int]:
        """The words that are likelier than usual after this one, with how many times likelier."""
        return {other: int(lift) for other, lift in re.findall(r"([A-Z']+):(\d+)", self._entries.get(word, ""))}

    def between(self, before: str, after: str) -> Counter[str]:
        """How often each letter stands between these two. Either may be EDGE, or BLANK for any letter."""
        if (before, after) not in self._between:
            left, right = ("[A-Z]" if side == BLANK else side for side in (before, after))
            self._between[before, after] = Counter(re.findall(f"{left}(?=([A-Z]){right})", self._spellings))
        return self._between[before, after]


@cache
def english() -> Dictionary:
    return Dictionary(gzip.decompress(bundled("models/dictionary.txt.gz").read_bytes()).decode().splitlines()[1:])
