"""Labelled clips to train on."""

import csv
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from host.audio.files import Audio
from host.hearing.letter_network import NOT_A_LETTER


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    audio: Audio
    label: int
    """0 to 25 for A to Z, or NOT_A_LETTER."""
    speaker: str
    source: str
    """What sort of clip it is, which sets how often it is drawn."""


def label_of(text: str) -> int:
    letter = {"ZED": "Z", "HAITCH": "H"}.get(text.upper(), text.upper())
    return ascii_uppercase.index(letter) if len(letter) == 1 else NOT_A_LETTER


def manifest_rows(folder: Path) -> list[dict[str, str]]:
    with (folder / "manifest.tsv").open(newline="", encoding="utf-8") as manifest:
        return list(csv.DictReader(manifest, delimiter="\t"))


def trimmed(audio: Audio, below_db: float = 35) -> Audio:
    """Without the quiet at either end, but for 80 ms."""
    power = (audio[: len(audio) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    threshold = max(power.max() * 10 ** (-below_db / 10), min(np.percentile(power, 10) * 8, power.max() / 100))
    loud = np.flatnonzero(power >= threshold)
    return audio[max(0, loud[0] - 8) * 160 : (loud[-1] + 9) * 160]


def save_clips(clips: list[Clip], path: Path) -> None:
    np.savez(
        path,
        audio=np.concatenate([clip.audio for clip in clips]),
        ends=np.cumsum([len(clip.audio) for clip in clips]),
        labels=[clip.label for clip in clips],
        speakers=[clip.speaker for clip in clips],
        sources=[clip.source for clip in clips],
    )


def load_clips(path: Path) -> list[Clip]:
    with np.load(path) as saved:
        sounds = np.split(saved["audio"], saved["ends"][:-1])
        return list(map(Clip, sounds, *(saved[name].tolist() for name in ("labels", "speakers", "sources"))))
