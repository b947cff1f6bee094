"""Writes a folder of synthetic speech with a manifest, to train on, to fit on and to test with.

Needs the `train` extra, espeak-ng and flite. Clips that are already there are kept.
"""

import argparse
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from corpus import synthetic
from corpus import synthetic_voices as voices
from corpus.synthetic import Line, Speaker
from host.understanding.phrasebook import phrasebook
from training.synthesize import table_lines

_KOKORO_TO_FIT, _KOKORO_TO_TEST = ("af_sarah", "am_michael"), "bf_isabella"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.synthesize", description=__doc__)
    parser.add_argument("kokoro_voices", type=Path, help="package/voices, from `npm pack kokoro-js@1.2.1`")
    parser.add_argument("talk", type=Path, help="real people's lines: a .tsv with the columns conversation and line")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    synthetic.write(_held_out(options.kokoro_voices), options.out / "held-out.tsv")
    synthetic.write(_to_train(options.kokoro_voices, table_lines.real_talk(options.talk)), options.out / "train.tsv")


def _held_out(kokoro_folder: Path) -> Iterator[Speaker]:
    def kokoro(name: str) -> voices.Voice:
        return partial(voices.kokoro, [kokoro_folder / f"{name}.bin"])

    speakers: list[tuple[str, str, voices.Voice, slice]] = [
        ("fit", "flite-awb", partial(voices.flite, "awb"), slice(None)),
        *(("fit", name, kokoro(name), slice(place, None, 4)) for place, name in enumerate(_KOKORO_TO_FIT)),
        ("test", "john", partial(voices.piper, "en_US-john-medium"), slice(None)),
        ("test", _KOKORO_TO_TEST, kokoro(_KOKORO_TO_TEST), slice(None, None, 2)),
    ]
    for part, name, voice, share in speakers:
        lines = [*synthetic.moves_and_remarks(part, random.Random(name)), *synthetic.solutions(part, share)]
        yield Speaker(f"{part}-{name}", voice, lines)
    # The judge hears words without the adapter, so it can be fitted on a voice that the adapter knows.
    said = [line for line in synthetic.solutions("fit") if line[0] in ("solution", "near-miss")]
    yield Speaker("fit-ljspeech", partial(voices.piper, "en_US-ljspeech-medium"), said)


def _to_train(kokoro_folder: Path, talk: list[str]) -> Iterator[Speaker]:
    held_out = (*_KOKORO_TO_FIT, _KOKORO_TO_TEST)
    kokoro = partial(voices.kokoro, [f for f in sorted(kokoro_folder.glob("??_*.bin")) if f.stem not in held_out])
    piper = partial(voices.piper, "en_US-ljspeech-medium")
    yield Speaker("train-kokoro", kokoro, _single_words(letters=7, nato=2, every=8))
    yield Speaker("train-espeak", voices.espeak, _single_words(letters=16, nato=6, every=1))
    yield Speaker("train-piper", piper, _single_words(letters=0, nato=2, every=1))
    for name in ("kal16", "awb", "rms", "slt"):
        yield Speaker(f"train-flite-{name}", partial(voices.flite, name), _single_words(letters=3, nato=2, every=1))
    line_voices: dict[str, tuple[voices.Voice, int]] = {
        "espeak": (voices.espeak, 250),
        "flite-kal16": (partial(voices.flite, "kal16"), 150),
        "piper": (piper, 450),
        "kokoro": (kokoro, 110),
    }
    for name, (voice, count) in line_voices.items():  # each says as much talk as game, so that no voice means a move
        rng = random.Random(name)
        lines = [*table_lines.lines(count, rng), *table_lines.talk(talk, count, rng)]
        yield Speaker(f"train-lines-{name}", voice, [*lines, *table_lines.spellings(talk, count // 3, rng)])


def _single_words(letters: int, nato: int, every: int) -> list[Line]:
    """The letters and the NATO words that many times, and one in `every` of the other words."""
    words = Path(__file__).with_name("words.txt").read_text(encoding="utf-8").replace("\n", ",").split(",")[:-1]
    return [
        *[("letter", name) for name in (*ascii_uppercase, "zed", "haitch")] * letters,
        *[("nato", ways[0]) for ways in phrasebook().letters["nato"].values()] * nato,
        *[("yesno", word) for word in ("yes", "yeah", "yep", "no", "no", "nope")] * nato,
        *[("talk", word) for word in ("um", "umm", "erm", "er", "uh", "hmm", "and", "ah")] * nato,
        *[("talk", word) for word in words[::every]],
    ]


if __name__ == "__main__":
    main()
