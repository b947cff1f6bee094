"""Fits models/hearing.json, on the speakers, rooms and noises that benchmarks/split.yaml sets aside for that.

The letters of the people whom the letter model was trained on are used too, each through the fold that lacks them.
"""

import argparse
from pathlib import Path

import msgspec
import numpy as np

from benchmarks.mixer import Mixer
from benchmarks.recordings import read_clips
from benchmarks.remembering import Memory, RememberingEngine
from host.hearing.weights import FILE, fitted
from host.hearing.whisper.engine import WhisperEngine
from scripts.fit_hearing import moves, solutions


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.fit_hearing", description=__doc__)
    parser.add_argument("part", choices=["interpreter", "judge"])
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--folds", type=Path, default=Path(__file__).with_name("folds"))
    parser.add_argument("--work", type=Path, default=Path("build/fit"), help="keeps what the engine has heard")
    options = parser.parse_args()
    clips = read_clips(options.folders)
    memory, mixer = Memory(options.work / f"{options.part}.pickle"), Mixer(clips, "fit")
    engine = WhisperEngine(threads=1)
    files = sorted(options.folds.glob("fold*.npz"))
    folds = [(RememberingEngine(engine, memory, file), set(np.load(file)["speakers"].tolist())) for file in files]
    strangers = {clip.speaker: fold for clip in clips for fold, known in folds[::-1] if clip.speaker not in known}
    in_turn = set.union(*(known for _, known in folds)) & strangers.keys()
    clips = [clip for clip in clips if clip.part == "fit" or clip.speaker in in_turn]
    try:
        if options.part == "judge":
            judged = solutions.gather(clips, folds[0][0], mixer, memory)
            weights = solutions.fit_judge(judged, fitted())
        else:
            heard = moves.gather(clips, lambda speaker: strangers.get(speaker, folds[0][0]), mixer, memory)
            weights = moves.fit_interpreter(heard, fitted())
    finally:
        memory.save()
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
