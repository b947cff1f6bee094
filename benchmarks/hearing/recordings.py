"""The clips of a folder with a manifest: close, across the simulated room, and with a second voice over them."""

import csv
import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from host.audio.files import RATE, Audio, read_audio
from host.errors import UserError
from host.hearing.letter_sound import focus

TALK = ("talk", "conversation", "noise")
KINDS = ("letter", "overlap", "nato", "yesno", *TALK)
"""`overlap` clips are made here, from the letters."""

_COLUMNS = ("path", "kind", "text", "speaker")
_SECOND_VOICE_DB = -3


@dataclass(frozen=True, slots=True)
class Clip:
    path: str
    kind: str
    text: str
    speaker: str
    second_speaker: str = ""


def read_manifest(folder: Path) -> list[Clip]:
    path = folder / "manifest.tsv"
    if not path.is_file():
        raise UserError(f"There is no {path}. Name a folder that has one, with the columns {', '.join(_COLUMNS)}.")
    with path.open(newline="", encoding="utf-8") as manifest:
        rows = csv.DictReader(manifest, delimiter="\t", restval="")
        if missing := [column for column in _COLUMNS if column not in (rows.fieldnames or ())]:
            raise UserError(f"{path}, line 1: add the column {missing[0]}, with tabs between columns.")
        return [Clip(*(row[column] for column in _COLUMNS)) for row in rows]


def gather(clips: list[Clip], source: Path, target: Path, seconds: dict[Clip, list[Clip]]) -> list[Clip]:
    """Writes the clips and their manifest under `target`. Each key of `seconds` also gets one of its second voices."""
    sounds = {clip: read_audio(source / clip.path) for clip in clips}
    for clip, choices in seconds.items():
        rng = random.Random(clip.path)
        second = rng.choice(choices)
        both = Clip(f"overlap/{clip.path}", "overlap", clip.text, clip.speaker, second.speaker)
        sounds[both] = _together(read_audio(source / clip.path), read_audio(source / second.path), rng)
    for clip, audio in sounds.items():
        if not (target / clip.path).resolve().is_relative_to(target.resolve()):
            raise UserError(f"{source / 'manifest.tsv'}: {clip.path} is outside the folder. Move it inside.")
        (target / clip.path).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(target / clip.path, audio, RATE)
    with (target / "manifest.tsv").open("w", newline="", encoding="utf-8") as manifest:
        rows = [_COLUMNS, *((clip.path, clip.kind, clip.text, clip.speaker) for clip in sounds)]
        csv.writer(manifest, delimiter="\t").writerows(rows)
    return list(sounds)


def play_in_room(script: Path, close: Path, room: Path) -> None:
    subprocess.run([sys.executable, "-B", script, close, room], check=True)


def _together(first: Audio, second: Audio, rng: random.Random) -> Audio:
    """The second voice is a little quieter, and starts within 150 ms of the first."""
    first, second = focus(first)[0], focus(second)[0] * 10 ** (_SECOND_VOICE_DB / 20)
    mix = np.zeros(2 * RATE, np.float32)
    for voice, start in ((first, 0.15), (second, rng.uniform(0, 0.3))):
        mix[int(start * RATE) :][: len(voice)] += voice
    return mix / max(1.0, float(np.abs(mix).max()))
