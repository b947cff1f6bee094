"""Reads `examples/*.txt`.

`[LABEL]` opens the examples of a request: an `Intent`'s label, or a label from `host.understanding.classifier`.
`[LABEL/text]` gives the request that text.
A line that starts with `~` is chatter that is easily taken for that request.
`(a|b)` is either and `[a|b]` is either or nothing; such a line stands for a sample of its wordings.
Tom, Mia and Grandma are playing. Only names and letters have capitals.
"""

import hashlib
import random
import re
from pathlib import Path
from typing import NamedTuple

from host.understanding.classifier import CHATTER

PLAYERS = ("Tom", "Mia", "Grandma")
_FILES = sorted(Path(__file__).with_name("examples").glob("*.txt"))
_CHOICE = re.compile(r"\(([^)]*)\)|\[([^]]*)\]")
_WORDINGS_FOR_EACH_BAR = 2


class Example(NamedTuple):
    text: str
    label: str
    sampled: bool
    """It is one of a line's several wordings, which are too alike for some to test the others."""


def digest() -> str:
    return hashlib.sha256("".join(path.read_text(encoding="utf-8") for path in _FILES).encode()).hexdigest()


def examples() -> list[Example]:
    found, label = [], CHATTER
    for line in (line for path in _FILES for line in path.read_text(encoding="utf-8").splitlines() if line):
        if re.fullmatch(r"\[[A-Z_]{2,}( [a-z_ ]+)?(/[a-z]+)?\]", line):
            label = line[1:-1]
            continue
        rng, text = random.Random(line), line.removeprefix("~ ")
        wordings = [_wording(text, rng) for _ in range(text.count("|") * _WORDINGS_FOR_EACH_BAR or 1)]
        found += [Example(each, label if text == line else CHATTER, "|" in text) for each in dict.fromkeys(wordings)]
    return found


def _wording(text: str, rng: random.Random) -> str:
    def choose(choice: re.Match[str]) -> str:
        return "" if choice[2] and rng.random() < 0.5 else rng.choice((choice[1] or choice[2]).split("|"))

    return " ".join(_CHOICE.sub(choose, text).split()).strip(", ")
