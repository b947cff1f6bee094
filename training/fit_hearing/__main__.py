"""Fits models/hearing.json and models/attention.json, on what corpus/split.yaml sets aside for fitting."""

import argparse
from pathlib import Path

import msgspec

from host.hearing import weights
from host.understanding.attention import WEIGHTS_FILE
from training.fit_hearing import attention, moves, solutions
from training.fit_hearing.material import gathered


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.fit_hearing", description=__doc__)
    parser.add_argument("part", choices=["interpreter", "judge", "attention"])
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--talk", type=Path, help="for attention: real talk, with the columns conversation and line")
    parser.add_argument("--work", type=Path, default=Path("build"), help="holds letters/, and keeps what was heard")
    options = parser.parse_args()
    where = options.folders, options.work
    if options.part == "interpreter":
        _write(weights.FILE, moves.fit_interpreter(gathered(moves.gather, *where), weights.fitted()))
    elif options.part == "judge":
        _write(weights.FILE, solutions.fit_judge(gathered(solutions.gather, *where), weights.fitted()))
    elif options.talk:
        _write(WEIGHTS_FILE, attention.fit_attention(gathered(attention.gather, *where), options.talk))
    else:
        parser.error("attention needs --talk")


def _write(file: Path, fitted: object) -> None:
    file.write_bytes(msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")


if __name__ == "__main__":
    main()
