"""What simulated players sound like. Letters, NATO words, yes, no and solutions are real people; some moves are not."""

import random
from collections import defaultdict
from string import ascii_uppercase
from typing import NamedTuple

from benchmarks.places import Place
from corpus.cases import answer_of
from corpus.mixer import joined
from host.audio.files import Audio
from host.errors import UserError


class Said(NamedTuple):
    name: str
    audio: Audio


class TableVoices:
    def __init__(self, place: Place) -> None:
        self._said = defaultdict[tuple[str, str, str], list[Said]](list)
        for sample in place.samples:
            line = sample.cases[0].meant.line if sample.cases[0].meant else ""
            for speaker in ("", sample.speaker):
                self._said[sample.group, line, speaker].append(Said(sample.name, sample.audio))
        said = {answer: clip for clip in place.clips if (answer := answer_of(clip))}
        real = {answer: clip for clip in place.clips if not clip.is_synthetic and (answer := answer_of(clip))}
        self.solutions = real or said
        self.chatter = {sample.name for sample in place.samples if not sample.cases[0].meant}
        speakers = {speaker for _, _, speaker in self._said if speaker}
        self.speakers = sorted(s for s in speakers if all(("letter", c, s) in self._said for c in ascii_uppercase))
        if not self.speakers or not self.solutions:
            raise UserError("Whole games need someone's whole alphabet, and clips of the kind phrase.")

    def find(self, groups: str, line: str, rng: random.Random, speaker: str = "") -> Said | None:
        found = [said for group in groups.split() for said in self._said.get((group, line, speaker), ())]
        return rng.choice(found) if found else None

    def lines(self, group: str, speaker: str = "") -> list[str]:
        return sorted(line for own, line, who in self._said if (own, who) == (group, speaker))

    def solution(self, answer: str) -> Said:
        return Said(self.solutions[answer].path, self.solutions[answer].audio)

    def spelled(self, answer: str, speaker: str) -> Said:
        letters = [self._said["letter", letter, speaker][0].audio for letter in answer if letter.isalpha()]
        return Said(f"{speaker} spells {answer}", joined(letters, [0.1] * (len(letters) - 1)))
