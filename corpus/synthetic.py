"""Moves, remarks and solutions in synthetic voices, and writing them to a folder with a manifest."""

import csv
import random
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np
import soundfile
import yaml

from corpus.processes import on_every_core
from corpus.recordings import Part
from corpus.synthetic_voices import Voice
from host.audio.files import RATE
from host.bundled import bundled
from host.hearing.prior import POPULARITY
from host.rules.puzzle import VOWELS
from host.understanding.numbers import ways_to_say
from host.understanding.phrasebook import phrasebook
from host.understanding.wordings import DEFAULT_AMOUNTS

_WORD_PARTS = ("train", "train", "train", "fit", "test")
_LETTER_SOUNDS = "BDFGHJKLMNPRSTVWYZ"
_PROSE = ("talk", "talk line", "remark", "near-call", "request", "solution", "near-miss")


class Line(NamedTuple):
    kind: str
    text: str
    """As a transcript would have it. What follows a slash is not said."""
    meaning: str = ""


class Speaker(NamedTuple):
    name: str
    voice: Voice
    lines: list[Line]


def write(speakers: Iterable[Speaker], manifest: Path) -> None:
    """Write the manifest and its clips. Whatever is already there is kept, so a run can be resumed."""
    voices, rows = {}, [("path", "kind", "text", "meaning", "speaker", "licence")]
    for name, voice, lines in speakers:
        voices[name] = voice
        (manifest.parent / name).mkdir(parents=True, exist_ok=True)
        rows += [(f"{name}/{number}.ogg", *line, name, "CC0") for number, line in enumerate(lines)]
    if not manifest.exists():
        with manifest.open("w", newline="", encoding="utf-8") as stream:
            csv.writer(stream, delimiter="\t").writerows(rows)
    with manifest.open(newline="", encoding="utf-8") as stream:
        jobs = [
            (manifest.parent / row["path"], voices[row["speaker"]], Line(row["kind"], row["text"]))
            for row in csv.DictReader(stream, delimiter="\t")
            if not (manifest.parent / row["path"]).exists()
        ]
    on_every_core(_synthesize, jobs, "clips synthesized")


def moves(part: Part, counts: Mapping[str, int], rng: random.Random) -> Iterator[Line]:
    """Yield that many lines of each kind, from the wordings in `synthetic_lines.yaml`."""
    for kind, count in counts.items():
        forms = wordings(part, kind)
        for form in (rng.sample(forms, len(forms)) * count)[:count]:
            letters = [c for c in ascii_uppercase if kind != "amount-letter" or c not in VOWELS]
            letters = [*VOWELS] if "vowel}" in form else [*_LETTER_SOUNDS] if "{sound}" in form else letters
            letter, other = rng.choices(sorted(letters), [POPULARITY[c] ** 0.5 for c in sorted(letters)], k=2)
            amount = str(rng.choice(DEFAULT_AMOUNTS))
            text = form.format_map(
                dict.fromkeys(("letter", "vowel"), letter)
                | dict.fromkeys(("a-letter", "a-vowel"), f"{article(letter)} {letter}")
                | {"word": rng.choice(words(part)[letter]), "sound": f"{letter.lower()}uh"}
                | {"amount": amount, "other": other}
            )
            meaning = [amount] * kind.startswith("amount") + [letter] * ("letter" in kind)
            yield Line(kind, text[0].upper() + text[1:], " ".join(meaning))


def wordings(part: Part, kind: str) -> list[str]:
    return [*_lines()["everywhere"].get(kind, ()), *_lines()[part][kind]]


def article(letter: str) -> str:
    return "an" if letter in "AEFHILMNORSX" else "a"


@cache
def words(part: Part) -> dict[str, list[str]]:
    """Return the words that may go with each letter. They are split among the parts, but for a rare letter's few."""
    puzzles = " ".join((bundled("puzzles") / name).read_text("utf-8") for name in ("hangman.tsv", "children.tsv"))
    found = {word.lower() for word in re.findall(r"\t([A-Z]{3,9})\t", puzzles)}
    result = {}
    for letter, examples in phrasebook().letters["example"].items():
        own = sorted({*examples, *(word for word in found if word[0] == letter.lower())})
        result[letter] = [w for w in own if _WORD_PARTS[zlib.crc32(w.encode()) % len(_WORD_PARTS)] == part] or own
    return result


def solutions(part: Part, share: slice = slice(None)) -> Iterator[Line]:
    """Yield each answer and each word to spell, said rightly and wrongly."""
    for answer, near_miss in list(_lines()["solutions"][part].items())[share]:
        yield from (Line("solution", answer), Line("near-miss", f"{near_miss} / {answer}"))
    for word, wrong in list(spellings(part).items())[share]:
        yield from (Line("spelled", " ".join(word)), Line("misspelled", f"{' '.join(wrong)} / {word}"))


def spellings(part: Part) -> dict[str, str]:
    return dict(_lines()["spellings"][part])


def _synthesize(file: Path, voice: Voice, line: Line) -> None:
    rng = random.Random(f"{file.parent.name}/{file.name}")
    audio = voice(_pronounced(line, rng), rng)
    soundfile.write(file, audio * 0.7 / np.abs(audio).max(), RATE, compression_level=0.3)


def _pronounced(line: Line, rng: random.Random) -> str:
    """Return the text respelled so that a synthesizer says it as a player would."""
    text = line.text.partition(" / ")[0]
    if line.kind in ("spelled", "misspelled"):
        pauses = rng.choice([0, 0, 0.3, 0.8])  # mostly in one breath, as a good speller goes
        text = " ".join(letter + "," * (rng.random() < pauses) for letter in text.upper().split()).rstrip(",")
    if line.kind in _PROSE or text == "A":
        return text
    # Taught to write "a grand" as 1000, Whisper would write "Grandma" so too.
    text = re.sub(r"\b\d+\b", lambda n: rng.choice([w for w in ways_to_say(int(n[0]))[:3] if "grand" not in w]), text)
    text = re.sub(r"\bA\b(?! [A-Z], please)", "eigh", re.sub(r"\bZ\b", rng.choice(["zed", "zee"]), text))
    return re.sub(r"\ba$", "uh", text) if line.kind == "opening" else text


@cache
def _lines() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("synthetic_lines.yaml").read_text(encoding="utf-8")))
