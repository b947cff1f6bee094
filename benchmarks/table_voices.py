"""The voices of simulated players across the simulated room: real letters, words and yeses; the rest synthetic."""

import csv
import random
from pathlib import Path

import soundfile

from benchmarks.hearing import recordings
from benchmarks.hearing.recordings import Clip
from host.audio.files import RATE
from host.language.numbers import in_words
from host.storage.settings import Settings
from tests.table import synthetic

_SYNTHETIC_VOICES = ("rms", "slt", "awb")
_LINES = {
    **{str(wedge): in_words(wedge) if isinstance(wedge, int) else wedge for wedge in Settings().spare_wheel},
    **{"buy a vowel": "I'd like to buy a vowel", "solve": "I'd like to solve"},
}


class TableVoices:
    def __init__(self, source: Path, work: Path) -> None:
        self.folder = work / "room"
        self.clips = [clip for clip in recordings.read_manifest(source) if clip.kind != "spelled"]
        self.clips += [
            Clip(f"{voice}-{line.replace(' ', '-')}.flac", "move", line, voice)
            for voice in _SYNTHETIC_VOICES
            for line in _LINES
        ]
        if not all((self.folder / clip.path).exists() for clip in self.clips):
            self._record(source, work / "close")

    def saying(self, kind: str, text: str, speaker: str = "") -> list[Clip]:
        return [
            clip
            for clip in self.clips
            if (clip.kind, clip.text.upper()) == (kind, text.upper()) and speaker in ("", clip.speaker)
        ]

    def any_saying(self, line: str, rng: random.Random) -> Clip | None:
        """None for a solution, which no voice here can say."""
        clips = self.saying("letter", line) or self.saying("yesno", line) or self.saying("move", line)
        return rng.choice(clips) if clips else None

    def _record(self, source: Path, close: Path) -> None:
        close.mkdir(parents=True, exist_ok=True)
        recordings.gather([clip for clip in self.clips if clip.kind != "move"], source, close, {})
        with (close / "manifest.tsv").open("a", newline="", encoding="utf-8") as manifest:
            for clip in self.clips:
                if clip.kind == "move":
                    soundfile.write(close / clip.path, synthetic(_LINES[clip.text] + ".", clip.speaker), RATE)
                    csv.writer(manifest, delimiter="\t").writerow((clip.path, clip.kind, clip.text, clip.speaker))
        recordings.play_in_room(source / "room.py", close, self.folder)
