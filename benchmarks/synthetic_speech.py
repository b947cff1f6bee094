"""Has synthetic voices say the lines in spoken_lines.yaml, and writes a manifest that room.py can read."""

import csv
import os
import subprocess
import wave
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, fields, replace
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import yaml

from host.audio.files import RATE, read_audio

Voice = Callable[[str, Path], None]

_VOICES = {
    "tune": ("espeak:en-us+m3", "flite:slt", "piper:en_US-john-medium", "flite:awb"),
    "report": (
        *("espeak:en-us", "flite:rms", "piper:en_US-ljspeech-medium"),
        *("espeak:en-gb+f2", "flite:kal16", "piper:en_GB-cori-high"),
    ),
}
_VOICES_PER_LINE = 3
_CARRIERS = ("{}", "solve {}", "{}", "I'd like to solve the puzzle, {}", "{}", "is it {}")


@dataclass(frozen=True)
class Clip:
    path: str
    kind: str
    text: str
    speaker: str
    meaning: str
    """The typed line, or for a solution `right` or `wrong`. Empty for a remark."""
    answer: str = ""


def make_clips(part: str, folder: Path, piper_folders: list[Path]) -> list[Clip]:
    """Clips that are already in the folder are kept. A Piper voice that is not found is left out."""
    voices = {name: voice for name in _VOICES[part] if (voice := _voice(name, piper_folders))}
    names = list(voices)
    clips = []
    for number, line in enumerate(_lines(part)):
        # A solution and its near miss must be said by the same voices.
        for turn in range(len(names) if line.kind == "solution" else _VOICES_PER_LINE):
            name = names[(number * _VOICES_PER_LINE + turn) % len(names)]
            said = line.text
            if line.kind == "solution":
                said = _CARRIERS[(number + turn) % len(_CARRIERS)].format(said)
            stem = "".join(c if c.isalnum() else "-" for c in f"{name} {said}")
            clips.append(replace(line, path=f"{stem}.flac", text=said, speaker=name))
    folder.mkdir(parents=True, exist_ok=True)
    for clip in clips:
        if not (folder / clip.path).exists():
            _record(voices[clip.speaker], clip.text, folder / clip.path)
    with (folder / "manifest.tsv").open("w", newline="", encoding="utf-8") as manifest:
        csv.writer(manifest, delimiter="\t").writerows([[f.name for f in fields(Clip)], *map(astuple, clips)])
    return clips


def _lines(part: str) -> Iterator[Clip]:
    kinds = yaml.safe_load(Path(__file__).with_name("spoken_lines.yaml").read_text(encoding="utf-8"))[part]
    for kind, lines in kinds.items():
        for text in lines:
            if kind == "solution":
                for said, ruling in (text, "right"), (lines[text], "wrong"):
                    yield Clip("", kind, said.lower().replace("&", "and"), "", ruling, text)
            else:
                yield Clip("", kind, text, "", "" if kind == "remark" else str(lines[text]))


def _record(voice: Voice, text: str, target: Path) -> None:
    raw = target.with_suffix(".wav")
    voice(text + ".", raw)
    soundfile.write(target, np.pad(read_audio(raw), RATE // 4) * 0.8, RATE)
    raw.unlink()


def _voice(name: str, piper_folders: list[Path]) -> Voice | None:
    engine, voice = name.split(":")
    if engine != "piper":
        return partial(_espeak if engine == "espeak" else _flite, voice)
    file = next((file for folder in piper_folders for file in folder.rglob(f"{voice}.onnx")), None)
    return _Piper(file) if file else None


def _espeak(voice: str, text: str, target: Path) -> None:
    subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", target, text], check=True)


def _flite(voice: str, text: str, target: Path) -> None:
    subprocess.run(["flite", "-voice", voice, "-t", text, "-o", target], check=True)


class _Piper:
    def __init__(self, file: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        from piper import PiperVoice

        self._voice = PiperVoice.load(file)

    def __call__(self, text: str, target: Path) -> None:
        with wave.open(str(target), "wb") as file:
            self._voice.synthesize_wav(text, file)
