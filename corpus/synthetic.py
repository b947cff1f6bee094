"""Moves, remarks and solutions in synthetic voices, and writing them to a folder with a manifest."""

import csv
import random
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np
import soundfile
import yaml

from corpus.synthetic_voices import Voice
from host.audio.files import RATE
from host.understanding.numbers import ways_to_say
from host.understanding.phrasebook import phrasebook

_LINES_PER_VOICE = {"amount": 8, "amount-letter": 14, "letter-word": 8, "letter-line": 8, "move": 16, "remark": 20}
_AMOUNTS = (*range(100, 1001, 50), 1500, 2500, 5000)

Line = tuple[str, str]
"""A kind of clip, and its text. What follows a slash is not said."""


class Speaker(NamedTuple):
    name: str
    voice: Voice
    lines: list[Line]


def write(speakers: Iterable[Speaker], manifest: Path) -> None:
    """Clips that are already there are kept."""
    rows = [("path", "kind", "text", "speaker", "source", "licence")]
    for name, voice, lines in speakers:
        print(f"Synthesizing {len(lines)} clips for {name}", flush=True)
        (manifest.parent / name).mkdir(parents=True, exist_ok=True)
        for number, (kind, text) in enumerate(lines):
            path = f"{name}/{number}.flac"
            rows.append((path, kind, text, name, "synthetic", "CC0"))
            if not (manifest.parent / path).exists():
                rng, said = random.Random(path), text.partition(" / ")[0]
                audio = voice(_letter_names(said, rng) if kind in ("spelled", "misspelled") else said, rng)
                soundfile.write(manifest.parent / path, audio * 0.7 / np.abs(audio).max(), RATE)
    with manifest.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream, delimiter="\t").writerows(rows)


def moves_and_remarks(part: str, rng: random.Random) -> Iterator[Line]:
    for kind, templates in _lines()[part].items():
        for template in rng.sample(templates * _LINES_PER_VOICE[kind], _LINES_PER_VOICE[kind]):
            letters = "AEIOU" if "vowel}" in template else "RSTLNDHCMPGBFRSTLNWYKV"
            letter = rng.choice(ascii_uppercase if "letter}" in template else letters)
            with_article = f"{'an' if letter in 'AEFHILMNORSX' else 'a'} {letter}"
            values = dict.fromkeys(("letter", "consonant", "vowel"), letter)
            values |= {f"a-{name}": with_article for name in values}
            values["example"] = rng.choice(phrasebook().letters["example"][letter])
            values["amount"] = rng.choice(ways_to_say(rng.choice(_AMOUNTS))[:3])
            yield kind, template.format_map(values)


def solutions(part: str, share: slice = slice(None)) -> Iterator[Line]:
    """Each answer and each word to spell, rightly and wrongly."""
    for answer, near_miss in list(_lines()["solutions"][part].items())[share]:
        yield from (("solution", answer), ("near-miss", f"{near_miss} / {answer}"))
    for word, wrong in list(spellings(part).items())[share]:
        yield from (("spelled", " ".join(word)), ("misspelled", f"{' '.join(wrong)} / {word}"))


def spellings(part: str) -> dict[str, str]:
    return dict(_lines()["spellings"][part])


def _letter_names(letters: str, rng: random.Random) -> str:
    """Mostly in one breath, as a good speller goes. A lone A would be read as the article."""
    names = [{"a": "eigh", "z": rng.choice(["zed", "zee"])}.get(letter, letter.upper()) for letter in letters.split()]
    pauses = rng.choice([0, 0, 0.3, 0.8])
    return " ".join(name + "," * (rng.random() < pauses) for name in names).rstrip(",")


@cache
def _lines() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("synthetic_lines.yaml").read_text(encoding="utf-8")))
