"""What the benchmarks hear when given no recordings. Anyone can make it, and it is easier than a real table."""

import csv
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import soundfile

from benchmarks import debian_voices
from benchmarks.measured_speech import MOVES
from corpus import rooms, synthetic
from corpus import synthetic_voices as voices
from corpus.synthetic import Line
from host.audio.files import RATE
from host.audio.output.piper_voice import piper_installed
from host.understanding.phrasebook import phrasebook

FOLDER = Path("build/stand-ins")

_ROOMS, _NOISES = 4, 6


def stand_ins() -> list[Path]:
    """Return the folders, which are made the first time."""
    name, voice = "john", partial(voices.piper, "en_US-john-medium")
    if not piper_installed():
        name, voice = "flite-slt", partial(voices.flite, "slt")
    lines = [*synthetic.moves("test", MOVES, random.Random(name)), *synthetic.solutions("test")]
    lines += [Line("yesno", word) for word in ("yes", "no", "yeah", "nope")]
    _once(FOLDER / name / "manifest.tsv", partial(synthetic.write, [synthetic.Speaker(f"test-{name}", voice, lines)]))
    _once(FOLDER / "rooms" / "manifest.tsv", _write_rooms)
    if debian_voices.are_installed():
        letters, source = FOLDER / "debian", "letters by three of Debian's voices"
        _once(letters / "manifest.tsv", debian_voices.write)
    else:
        letters, source = FOLDER / "flite", f"Flite's letters (for people's, run: {debian_voices.INSTALL})"
        nato = [Line("nato", ways[0]) for ways in phrasebook().letters["nato"].values()]
        alphabet = [*(Line("letter", letter) for letter in ascii_uppercase), *nato]
        speaker = synthetic.Speaker("test-flite-rms", partial(voices.flite, "rms"), alphabet)
        _once(letters / "manifest.tsv", partial(synthetic.write, [speaker]))
    print(f"No recordings were named, so this runs on a synthetic voice, {source}, and simulated rooms and noises.")
    print("The figures in docs/ are from the recordings in corpus/recordings.md, which are harder.", flush=True)
    return [FOLDER / name, FOLDER / "rooms", letters]


def _once(manifest: Path, write: Callable[[Path], None]) -> None:
    if not manifest.exists():
        manifest.parent.mkdir(parents=True, exist_ok=True)
        write(manifest)


def _write_rooms(manifest: Path) -> None:
    rng, rows = np.random.default_rng(18), [("path", "kind", "text", "speaker")]
    seats = rooms.room_responses(_ROOMS, rng)
    sounds = [("rir", f"room-{number}", seat) for number, room in enumerate(seats) for seat in room]
    sounds += [("noise", "noise", rooms.noise(10 * RATE, rng)) for _ in range(_NOISES)]
    for number, (kind, source, audio) in enumerate(sounds):
        soundfile.write(manifest.with_name(f"{number}.flac"), 0.9 * audio / np.abs(audio).max(), RATE)
        rows.append((f"{number}.flac", kind, "simulated", source))
    with manifest.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream, delimiter="\t").writerows(rows)
