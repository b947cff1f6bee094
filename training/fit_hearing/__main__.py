"""Fits models/hearing.json, on the speakers, rooms and noises that corpus/split.yaml sets aside for that.

The letters of the people whom the letter model was trained on are used too, each through the fold that lacks them.
"""

import argparse
from pathlib import Path

import msgspec

from corpus.mixer import Mixer
from corpus.recordings import read_clips
from corpus.remembering import Memory
from host.hearing.weights import FILE, fitted
from training.fit_hearing import moves, solutions
from training.fit_hearing.strangers import FOLDS, Strangers


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.fit_hearing", description=__doc__)
    parser.add_argument("part", choices=["interpreter", "judge"])
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--folds", type=Path, default=FOLDS)
    parser.add_argument("--work", type=Path, default=Path("build/fit"), help="keeps what the engine has heard")
    options = parser.parse_args()
    clips = read_clips(options.folders)
    memory, mixer = Memory(options.work / f"{options.part}.pickle"), Mixer(clips, "fit")
    strangers = Strangers(clips, memory, options.folds)
    try:
        if options.part == "judge":
            judged = solutions.gather(strangers.clips, strangers.engine_for(""), mixer, memory)
            weights = solutions.fit_judge(judged, fitted())
        else:
            heard = moves.gather(strangers.clips, strangers.engine_for, mixer, memory)
            weights = moves.fit_interpreter(heard, fitted())
    finally:
        memory.save()
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
