"""The recordings set aside for tests, as a recognizer hears them at a table or in a kitchen."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from benchmarks.stand_ins import stand_ins
from corpus.cases import Sample, samples
from corpus.mixer import MICROPHONES, NOISE_BELOW_DB, Mixer
from corpus.processes import on_every_core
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

SHARES = 16
"""A measurement is split into this many parts, so that it can use every core."""
TAKES = 2
"""A clip is played from this many seats, each with its own stretch of noise."""


class Place:
    def __init__(self, name: str, folders: list[Path], work: Path | None = None, share: int = 0) -> None:
        everything = read_clips(folders)
        self.name, self.share = name, share
        self.clips = [clip for clip in everything if clip.part == "test"]
        self.memory = Memory(work / f"{name}{share}.pickle" if work else None)
        self._mixer = Mixer(everything, "test")

    @cached_property
    def samples(self) -> list[Sample]:
        return list(samples(self.clips))

    @cached_property
    def recognizer(self) -> Recognizer:
        letters = Path(os.environ.get("WOFHOST_LETTERS") or SHIPPED_LETTERS)
        return Recognizer(RememberingEngine(_engine(), self.memory, letters))

    def own_share(self, items: list[T]) -> list[T]:
        return items[self.share :: SHARES]

    def sound(self, audio: Audio, name: str, take: int = 0) -> Audio:
        return self._mixer.mix(audio, self.name, f"{name} {take}")

    def utterances(self, audio: Audio, name: str, moment: Moment, take: int = 0) -> list[Utterance]:
        return self.memory.utterances(self.sound(audio, name, take), closing_silence(moment))


@cache
def _engine() -> WhisperEngine:
    return WhisperEngine(threads=1)


class _Folders(argparse.Action):
    def __call__(self, _: object, options: argparse.Namespace, folders: object, flag: str | None = None) -> None:
        options.folders = folders or stand_ins()


def arguments(module: str, description: str | None) -> argparse.ArgumentParser:
    """Return a benchmark's argument parser, and have the benchmark print as it goes, into a pipe too."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.{module}", description=description)
    about = "recordings, rooms and noises, with manifests. With none, synthetic and Debian voices stand in"
    parser.add_argument("folders", type=Path, nargs="*", action=_Folders, help=about)
    return parser


def add_places(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--places", nargs="+", default=[*NOISE_BELOW_DB], choices=["close", *NOISE_BELOW_DB, *MICROPHONES]
    )
    parser.add_argument("--work", type=Path, help="keeps what the engine has heard, for the next run")


def in_each_place(measure: Callable[[Place, argparse.Namespace], T], options: argparse.Namespace) -> dict[str, list[T]]:
    """Return what each share of each place measured."""
    return {
        name: on_every_core(_measure, [(measure, name, share, options) for share in range(SHARES)], f"shares, {name}")
        for name in options.places
    }


def _measure(
    measure: Callable[[Place, argparse.Namespace], T], name: str, share: int, options: argparse.Namespace
) -> T:
    place = Place(name, options.folders, options.work, share)
    try:
        return measure(place, options)
    finally:
        place.memory.save()
