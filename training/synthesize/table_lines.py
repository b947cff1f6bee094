"""For Whisper's adapter to learn from: moves in their standard wordings, loose requests, talk and spelling."""

import csv
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

from corpus.synthetic import Line
from host.understanding.moment import Moment
from host.understanding.numbers import ways_to_say
from host.understanding.parser import parse
from host.understanding.wordings import DEFAULT_AMOUNTS, standard_wordings
from training.train_requests.reading import PLAYERS, examples

_SHARES = {"amount": 14, "amount and letter": 14, "letter": 18, "awaited": 10, "other wording": 10, "example": 34}
_LONGEST, _LONGEST_TALK = 60, 40  # characters
_FIGURE_IN_WORDS = re.compile("hundred|thousand|fifty")
_MOMENTS = (Moment("wheel", "move", players=PLAYERS), Moment("hangman", "letter", players=PLAYERS, after_letter=True))


def lines(count: int, rng: random.Random) -> Iterator[Line]:
    """The text is "what is said / how it is written"."""
    wordings: dict[str, dict[object, list[str]]] = {sort: {} for sort in _SHARES}
    for moment in _MOMENTS:
        for text in standard_wordings(moment):
            for intent in parse(text, moment, True)[:1] if " " in text or len(text) > 1 else ():
                sort = "amount" if intent.amount else "awaited" if intent.kind in moment.awaited else "other wording"
                sort = {"amount": "amount and letter", "awaited": "letter"}.get(sort, sort) if intent.letter else sort
                wordings[sort].setdefault((intent.kind, len(text.split())), []).append(text)
    taught = [each.text for each in examples() if len(each.text) < _LONGEST and not _FIGURE_IN_WORDS.search(each.text)]
    wordings["example"][None] = taught
    for sort in rng.choices([*_SHARES], [*_SHARES.values()], k=count):
        text = rng.choice(rng.choice([*wordings[sort].values()]))
        text = str(rng.choice(DEFAULT_AMOUNTS)) if sort == "amount" and rng.random() < 0.6 else text
        said = re.sub(r"\b\d+\b", lambda digits: rng.choice(_ways_to_say(int(digits[0]))), text)
        said = re.sub(r"\bA\b", "eigh", said)  # or it is read as the article
        yield "bare amount" if text.isdecimal() else "line", f"{said} / {text[0].upper()}{text[1:]}"


def _ways_to_say(amount: int) -> list[str]:
    """Taught to write "a grand" as 1000, Whisper writes "Grandma" so too."""
    return [way for way in ways_to_say(amount)[:3] if "grand" not in way]


def real_talk(file: Path) -> list[str]:
    """What people said in meetings. One conversation in four is left for fitting and measuring."""
    with file.open(newline="", encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    said = {row["line"].rstrip(".,") for row in rows if zlib.crc32(row["conversation"].encode()) % 4}
    return sorted(line for line in said if re.fullmatch(r"[A-Z][A-Za-z',? ]+", line) and len(line) < _LONGEST_TALK)


def talk(said: list[str], count: int, rng: random.Random) -> list[Line]:
    return [("talk line", f"{line} / {line.rstrip('?')}") for line in rng.sample(said, count)]


def spellings(said: list[str], count: int, rng: random.Random) -> Iterator[Line]:
    """Most are misspelled, or the adapter would learn to mend a child's spelling."""
    for word in rng.sample(sorted(set(re.findall(r"\b[a-z]{3,8}\b", " ".join(said)))), count):
        letters = [rng.choice(ascii_lowercase) if rng.random() < 0.25 else letter for letter in word]
        yield "spelled", " ".join(letters)
