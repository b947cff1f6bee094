"""Writes synthetic speech to train on and to fit on. Needs the `train` extra, espeak-ng and flite."""

import argparse
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from corpus import synthetic
from corpus import synthetic_voices as voices
from corpus.synthetic import Line, Speaker
from training.synthesize import lines

_TRAINING_MOVES = {"letter-line": 400, "letter-word": 250, "amount-letter": 120, "amount": 50}
_FITTING_MOVES = {"letter-line": 100, "letter-word": 80, "amount-letter": 40, "amount": 15, "move": 48, "remark": 39}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.synthesize", description=__doc__)
    parser.add_argument("kokoro_voices", type=Path, help="package/voices, from `npm pack kokoro-js@1.2.1`")
    parser.add_argument("talk", type=Path, help="real people's lines: a .tsv with the columns conversation and line")
    parser.add_argument("requests", type=Path, help="loose requests and chatter, with the columns line and meaning")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    speakers = [
        *_to_train(options.kokoro_voices, lines.real_talk(options.talk, "train")),
        *_to_fit(options.kokoro_voices, lines.real_talk(options.talk, "fit"), lines.loose_lines(options.requests)),
    ]
    synthetic.write(speakers, options.out / "manifest.tsv")


def _to_train(kokoro_folder: Path, talk: list[str]) -> Iterator[Speaker]:
    """Each voice says as much talk as game, so that no voice comes to mean a move."""
    speakers: dict[str, tuple[voices.Voice, float, int]] = {
        "espeak": (voices.espeak, 0.4, 6),
        "flite-kal16": (partial(voices.flite, "kal16"), 0.25, 2),
        "flite-rms": (partial(voices.flite, "rms"), 0.35, 2),
        "piper": (partial(voices.piper, "en_US-ljspeech-medium"), 0.7, 2),
        "kokoro": (voices.kokoro_for("train", kokoro_folder), 0.8, 5),
    }
    for name, (voice, scale, words) in speakers.items():
        rng = random.Random(name)
        said = [
            *synthetic.moves("train", {kind: round(scale * count) for kind, count in _TRAINING_MOVES.items()}, rng),
            *lines.requests(round(scale * 400), rng),
            *lines.remarks(talk, round(scale * 800), rng),
            *lines.openings("train", round(scale * 120), rng),
            *lines.endings(round(scale * 120), rng),
            *lines.spellings(talk, round(scale * 120), rng),
            *lines.single_words(words, talk),
        ]
        yield Speaker(f"train-{name}", voice, said)


def _to_fit(kokoro_folder: Path, talk: list[str], loose: list[Line]) -> Iterator[Speaker]:
    speakers: dict[str, tuple[voices.Voice, int]] = {
        "flite-awb": (partial(voices.flite, "awb"), 1),
        "kokoro": (voices.kokoro_for("fit", kokoro_folder), 2),
    }
    short = [line for line in talk if len(line.split()) <= 2]  # nearly all the talk that sounds like a move is short
    for name, (voice, scale) in speakers.items():
        rng = random.Random(name)
        said = [
            *synthetic.moves("fit", {kind: scale * count for kind, count in _FITTING_MOVES.items()}, rng),
            *synthetic.solutions("fit"),
            *(Line("talk line", line) for line in rng.sample(sorted(set(talk)), 80 * scale)),
            *(Line("talk", line) for line in rng.sample(sorted(set(short)), 100 * scale)),
            *rng.sample(loose, 200 * scale),
            *lines.letters(scale),
            *lines.openings("fit", 12 * scale, rng),
            *[Line("near-call", text[0].upper() + text[1:]) for text in synthetic.wordings("fit", "near-call")] * scale,
        ]
        yield Speaker(f"fit-{name}", voice, said)


if __name__ == "__main__":
    main()
