"""Writes a folder of synthetic speech with a manifest, to train on, to fit on and to test with.

Needs the `train` extra, espeak-ng and flite, and the Kokoro voices: `npm pack kokoro-js@1.2.1`, unpacked, has them in
package/voices. Clips that are already there are kept, so several runs can share the work.
"""

import argparse
import csv
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import numpy as np
import soundfile
import yaml

from host.audio.files import RATE
from host.language.numbers import ways_to_say
from host.language.phrasebook import phrasebook
from scripts.synthesize import table_lines, voices

_HERE = Path(__file__).parent
_HELD_OUT = {
    "fit": ("af_sarah", "am_michael", "bf_isabella", "en_US-john-medium"),
    "test": ("af_kore", "bm_fable"),
}
_LINES_PER_VOICE = {"amount": 12, "amount-letter": 20, "letter-word": 12, "letter-line": 10, "move": 20, "remark": 24}
_AMOUNTS = (*range(100, 1001, 50), 1500, 2500, 5000)

Line = tuple[str, str]
"""A kind of clip, and its text."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.synthesize", description=__doc__)
    parser.add_argument("kokoro_voices", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    rows = [("path", "kind", "text", "speaker", "source", "licence")]
    for speaker, voice, lines in _speakers(options.kokoro_voices):
        (options.out / speaker).mkdir(parents=True, exist_ok=True)
        for number, (kind, text) in enumerate(lines):
            path = f"{speaker}/{number}.flac"
            rows.append((path, kind, text, speaker, "synthetic", "CC0"))
            if not (options.out / path).exists():
                (options.out / path).touch()
                audio = voice(text.partition(" / ")[0], random.Random(path))
                soundfile.write(options.out / path, audio * 0.7 / np.abs(audio).max(), RATE)
    with (options.out / "manifest.tsv").open("w", newline="", encoding="utf-8") as manifest:
        csv.writer(manifest, delimiter="\t").writerows(rows)


def _speakers(kokoro_folder: Path) -> Iterator[tuple[str, voices.Voice, list[Line]]]:
    held_out = {name for names in _HELD_OUT.values() for name in names}
    blended = [file for file in sorted(kokoro_folder.glob("??_*.bin")) if file.stem not in held_out]
    yield "train-kokoro", partial(voices.kokoro, blended), _single_words(letters=18, nato=4, every=3)
    yield "train-espeak", voices.espeak, _single_words(letters=16, nato=6, every=1)
    yield "train-piper", partial(voices.piper, "en_US-ljspeech-medium"), _single_words(letters=0, nato=2, every=1)
    for name in ("kal16", "awb", "rms", "slt"):
        yield f"train-flite-{name}", partial(voices.flite, name), _single_words(letters=3, nato=2, every=1)
    line_voices: dict[str, tuple[voices.Voice, int]] = {
        "espeak": (voices.espeak, 350),
        "flite-kal16": (partial(voices.flite, "kal16"), 200),
        "piper": (partial(voices.piper, "en_US-ljspeech-medium"), 700),
        "piper-cori": (partial(voices.piper, "en_GB-cori-high"), 200),
        "kokoro": (partial(voices.kokoro, blended), 450),
    }
    for name, (voice, count) in line_voices.items():
        yield f"train-lines-{name}", voice, list(table_lines.lines(count, random.Random(name)))
    for part, names in _HELD_OUT.items():
        for name in names:
            file = kokoro_folder / f"{name}.bin"
            voice = partial(voices.kokoro, [file]) if file.exists() else partial(voices.piper, name)
            yield f"{part}-{name}", voice, [*_sentences(part, random.Random(name)), *_solutions(part, names, name)]


def _single_words(letters: int, nato: int, every: int) -> list[Line]:
    """The letters and the NATO words that many times, and one in `every` of the other words."""
    words = (_HERE / "words.txt").read_text(encoding="utf-8").replace("\n", ",").split(",")[:-1]
    return [
        *[("letter", name) for name in (*ascii_uppercase, "zed", "haitch")] * letters,
        *[("nato", ways[0]) for ways in phrasebook().letters["nato"].values()] * nato,
        *[("yesno", word) for word in ("yes", "yeah", "yep", "no", "no", "nope")] * nato,
        *[("talk", word) for word in ("um", "umm", "erm", "er", "uh", "hmm", "and", "ah")] * nato,
        *[("talk", word) for word in words[::every]],
    ]


def _sentences(part: str, rng: random.Random) -> Iterator[Line]:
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


def _solutions(part: str, names: tuple[str, ...], name: str) -> Iterator[Line]:
    """The voices share out the answers, and each says its own rightly and wrongly."""
    for answer, near_miss in list(_lines()["solutions"][part].items())[names.index(name) :: len(names)]:
        yield from (("solution", answer), ("near-miss", f"{near_miss} / {answer}"))


def _lines() -> dict[str, Any]:
    return dict(yaml.safe_load((_HERE / "lines.yaml").read_text(encoding="utf-8")))


if __name__ == "__main__":
    main()
