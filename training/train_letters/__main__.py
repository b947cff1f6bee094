"""Trains models/letters.npz, and in the work folder one model without each fold of speakers, to fit with.

Each stage keeps its result in the work folder and is skipped when that is there. Needs the `train` extra.
"""

import argparse
from pathlib import Path

import numpy as np
import torch

from corpus.processes import on_every_core
from corpus.recordings import read_clips
from host.hearing.whisper.letters import SHIPPED_LETTERS
from training.train_letters import training
from training.train_letters.jobs import SHARES, lone_speakers, make_examples, pool_files, train_without
from training.train_letters.sounds import kept_sounds
from training.train_letters.training import Pool

FOLDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train_letters", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--work", type=Path, default=Path("build/letters"), help="needs about 7 GB")
    parser.add_argument("--examples", type=int, default=128_000)
    parser.add_argument("--steps", type=int, default=1500)
    options = parser.parse_args()
    work: Path = options.work
    clips = read_clips(options.folders)
    sounds = kept_sounds(work / "sounds.pickle", clips)
    count = options.examples // sum(SHARES.values())
    jobs = [(file, options.folders, count) for pool in SHARES for file in pool_files(work, pool) if not file.exists()]
    on_every_core(make_examples, jobs, "shares of examples made")
    if not (work / "pretrained.pt").exists():
        torch.save(training.pretrain(Pool.load(pool_files(work, "common")), 6 * options.steps), work / "pretrained.pt")
    to_fit = {clip.speaker for clip in clips if clip.kind == "letter" and clip.part == "fit"}
    in_turn = lone_speakers(sounds) - to_fit
    folds = [to_fit, *speaker_folds([sound.speaker for sound in sounds if sound.speaker in in_turn])]
    shipped, *others = on_every_core(
        train_without, [(work, fold, options.steps) for fold in (set(), *folds)], "models trained"
    )
    outputs, targets = [each.outputs for each in others], [each.targets for each in others]
    calibration = training.calibrate(np.concatenate(outputs), np.concatenate(targets))
    everyone = {sound.speaker for sound in sounds}
    training.save(SHIPPED_LETTERS, shipped.weights, calibration, everyone)
    for number, (model, fold) in enumerate(zip(others, folds, strict=True)):
        training.save(work / f"fold{number}.npz", model.weights, calibration, everyone - fold)


def speaker_folds(speakers: list[str]) -> list[set[str]]:
    """Return folds of about equal size, from each sound's speaker. A family (`name-0`, `name-1`) stays together."""
    families: dict[str, list[str]] = {}
    for speaker in speakers:
        families.setdefault(speaker.rstrip("0123456789"), []).append(speaker)
    folds: list[list[str]] = [[] for _ in range(FOLDS)]
    for family in sorted(families.values(), key=lambda family: (-len(family), family[0])):
        min(folds, key=len).extend(family)
    return [set(fold) for fold in folds]


if __name__ == "__main__":
    main()
