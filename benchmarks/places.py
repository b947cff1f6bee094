"""The recordings set aside for tests, as a recognizer hears them at a table or in a kitchen."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from benchmarks.stand_ins import stand_ins
from corpus.cases import Sample, samples
from corpus.mixer import NOISE_BELOW_DB, Mixer
from corpus.processes import side_by_side
from corpus.recordings import read_clips
from corpus.remembering import Memory, RememberingEngine
from host.app.pauses import closing_silence
from host.audio.files import Audio
from host.audio.input.endpointing import Utterance
from host.hearing.recognizer import Recognizer
from host.hearing.whisper.engine import WhisperEngine
from host.hearing.whisper.letters import SHIPPED_LETTERS
from host.understanding.moment import Moment

T = TypeVar("T")

TAKES = 2
"""A clip is played from this many seats, each with its own stretch of noise."""


class Place:
    def __init__(self, name: str, folders: list[Path], work: Path | None = None) -> None:
        everything = read_clips(folders)
        self.name = name
        self.clips = [clip for clip in everything if clip.part == "test"]
        self.memory = Memory(work / f"{name}.pickle" if work else None)
        self._mixer = Mixer(everything, "test")

    @cached_property
    def samples(self) -> list[Sample]:
        return list(samples(self.clips))

    @cached_property
    def recognizer(self) -> Recognizer:
        letters = Path(os.environ.get("WOFHOST_LETTERS") or SHIPPED_LETTERS)
        return Recognizer(RememberingEngine(WhisperEngine(letters, threads=1), self.memory, letters))

    def sound(self, audio: Audio, name: str, take: int = 0) -> Audio:
        return self._mixer.mix(audio, self.name, f"{name} {take}")

    def utterances(self, audio: Audio, name: str, moment: Moment, take: int = 0) -> list[Utterance]:
        return self.memory.utterances(self.sound(audio, name, take), closing_silence(moment))


class _Folders(argparse.Action):
    def __call__(self, _: object, options: argparse.Namespace, folders: object, flag: str | None = None) -> None:
        options.folders = folders or stand_ins()


def arguments(module: str, description: str | None) -> argparse.ArgumentParser:
    """A benchmark prints as it goes, into a pipe too."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.{module}", description=description)
    about = "recordings, rooms and noises, with manifests. With none, synthetic and Debian voices stand in"
    parser.add_argument("folders", type=Path, nargs="*", action=_Folders, help=about)
    return parser


def add_places(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--places", nargs="+", default=[*NOISE_BELOW_DB], choices=["close", *NOISE_BELOW_DB])
    parser.add_argument("--work", type=Path, help="keeps what the engine has heard, for the next run")


def in_each_place(measure: Callable[[Place, argparse.Namespace], T], options: argparse.Namespace) -> dict[str, T]:
    jobs = [(measure, name, options) for name in options.places]
    return dict(zip(options.places, side_by_side(_measure, jobs), strict=True))


def _measure(measure: Callable[[Place, argparse.Namespace], T], name: str, options: argparse.Namespace) -> T:
    place = Place(name, options.folders, options.work)
    try:
        return measure(place, options)
    finally:
        place.memory.save()
