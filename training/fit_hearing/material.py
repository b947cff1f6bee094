"""The utterances that the weights are fitted on. Each speaker is heard by a letter model trained without them."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from corpus.cases import HANGMAN, MOVE, TALK, Case, samples
from corpus.mixer import Mixer
from corpus.processes import on_every_core
from corpus.recordings import read_clips
from corpus.remembering import Memory, RememberingEngine
from host.app.pauses import closing_silence
from host.audio.files import RATE, Audio
from host.hearing.engine import Engine
from host.hearing.whisper.engine import WhisperEngine

T = TypeVar("T")

SHARES = 16
PLAYERS = ("Tom", "Mia", "Grandma")
_PLACES = {"table": 50, "kitchen": 30, "close": 10, "gated": 5, "8 kHz": 5}
_MOST_SENTENCES = 100
_TAKES_OF_A_REAL_LETTER = 4
_MOST_SECONDS = 4.0
_BACKGROUNDS_KEPT = 0.25


class Utterance(NamedTuple):
    group: str
    name: str
    audio: Audio
    engine: Engine
    case: Case


class Material:
    """One share of the material, for one process."""

    def __init__(self, folders: list[Path], work: Path, share: int) -> None:
        everything = read_clips(folders)
        self.share, self.mixer = share, Mixer(everything, "fit")
        self.memory = Memory(work / "fit" / f"{share}.pickle")
        files = sorted((work / "letters").glob("fold*.npz"))
        self._folds = [(RememberingEngine(_engine(), self.memory, f), set(np.load(f)["speakers"])) for f in files]
        left_out = {speaker for _, own in self._folds for _, other in self._folds for speaker in own - other}
        self.clips = [c for c in everything if c.part == "fit" or (c.speaker in left_out and c.kind == "letter")]
        self.clips += [clip for clip in everything if clip.speaker in left_out and clip.kind == "nato"]

    def engine_for(self, speaker: str = "") -> Engine:
        return next((engine for engine, known in self._folds if speaker not in known), self._folds[0][0])

    def utterances(self) -> Iterator[Utterance]:
        """Yield each sample in a place chosen at random, with the room's own noises as `background`."""
        counts = Counter[str]()
        people = {clip.speaker for clip in self.clips if clip.kind == "letter" and not clip.is_synthetic}
        new_to_the_adapter = people - {clip.speaker for clip in self.clips if clip.part == "train"}
        for sample in samples(self.clips, slice(self.share, None, SHARES)):
            rng, engine, seconds = random.Random(sample.name), self.engine_for(sample.speaker), len(sample.audio) / RATE
            counts[sample.group] += 1
            if sample.group.endswith("phrase") and counts[sample.group] > _MOST_SENTENCES / SHARES:
                continue
            if sample.group.startswith("joined") and sample.speaker not in new_to_the_adapter:
                continue
            takes = _TAKES_OF_A_REAL_LETTER if sample.speaker in people and sample.group != "joined" else 1
            for take, place in enumerate(rng.choices([*_PLACES], [*_PLACES.values()], k=takes)):
                sound = self.mixer.mix(sample.audio, place, f"{sample.name} {take}")
                case = rng.choices(sample.cases, [each.weight for each in sample.cases])[0]
                case = case._replace(moment=replace(case.moment, players=PLAYERS))
                for found in self.memory.utterances(sound, closing_silence(case.moment)):
                    overlap = min(found.end, 1 + seconds) - max(found.start, 1)
                    is_whole = sample.group in TALK or overlap > 0.6 * seconds
                    if overlap < 0 and rng.random() < _BACKGROUNDS_KEPT:
                        noise = Case(rng.choice([HANGMAN, MOVE]), None)
                        yield Utterance("background", sample.name, found.audio, engine, noise)
                    elif overlap > 0 and is_whole and found.end - found.start < _MOST_SECONDS:
                        yield Utterance(sample.group, sample.name, found.audio, engine, case)


def gathered(gather: Callable[[Material], list[T]], folders: list[Path], work: Path) -> list[T]:
    """Return what `gather` finds in every share."""
    shares = on_every_core(_gather, [(gather, folders, work, share) for share in range(SHARES)], "shares heard")
    return [each for share in shares for each in share]


def _gather(gather: Callable[[Material], list[T]], folders: list[Path], work: Path, share: int) -> list[T]:
    material = Material(folders, work, share)
    try:
        return gather(material)
    finally:
        material.memory.save()


@cache
def _engine() -> WhisperEngine:
    return WhisperEngine(threads=1)
