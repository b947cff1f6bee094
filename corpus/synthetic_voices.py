"""Synthetic voices. Each takes a text and gives its sound, a little differently every time."""

import json
import random
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from huggingface_hub import hf_hub_download

from host.audio.files import RATE, Audio, read_audio
from host.audio.onnx import runtime, session

Voice = Callable[[str, random.Random], Audio]

_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_KOKORO_REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
# Kokoro writes the diphthongs of "day", "eye" and "go" as A, I and O, and the British "go" as Q.
_DIPHTHONGS = {"eɪ": "A", "aɪ": "I", "oʊ": "O", "əʊ": "Q", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"}  # noqa: RUF001
_ESPEAK_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-gb-x-gbclan", "en-029", "en-us-nyc")
_ESPEAK_VARIANTS = ("m1", "m3", "m7", "f1", "f2", "f4", "f5", "klatt", "klatt2", "klatt3", "Annie", "linda")
KOKORO_HELD_OUT = {
    "fit": ("af_sarah", "am_michael", "bf_lily", "bm_george"),
    "test": ("af_kore", "am_puck", "bf_isabella", "bm_lewis"),
}


def kokoro_for(part: str, folder: Path) -> Voice:
    """Return a voice that blends the Kokoro voices in the folder that this part may use."""
    parts = {name: own for own, names in KOKORO_HELD_OUT.items() for name in names}
    return partial(kokoro, [file for file in sorted(folder.glob("??_*.bin")) if parts.get(file.stem, "train") == part])


def espeak(text: str, rng: random.Random) -> Audio:
    voice = f"{rng.choice(_ESPEAK_ACCENTS)}+{rng.choice(_ESPEAK_VARIANTS)}"
    manner = ["-s", str(rng.randint(115, 185)), "-p", str(rng.randint(25, 85))]
    return _run(lambda file: ["espeak-ng", "-v", voice, *manner, "-w", file, text + rng.choice(".?!")])


def flite(voice: str, text: str, rng: random.Random) -> Audio:
    stretch = f"duration_stretch={rng.uniform(0.85, 1.4)}"
    said = ["-p", "pau ey pau"] if text == "A" else ["-t", text.replace("haitch", "haytch") + rng.choice(".?")]
    return _run(lambda file: ["flite", "-voice", voice, "--setf", stretch, *said, "-o", file])


def piper(voice: str, text: str, rng: random.Random) -> Audio:
    """`voice` is a name such as en_US-john-medium."""
    model = _piper(voice)
    from piper import SynthesisConfig

    chunks = list(model.synthesize(f"{text}.", SynthesisConfig(length_scale=rng.uniform(0.95, 1.25))))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.asarray(soxr.resample(samples, chunks[0].sample_rate, RATE), np.float32)


def kokoro(files: list[Path], text: str, rng: random.Random) -> Audio:
    """A fresh blend of two of these voices, one of them English. So a few dozen voices give any number."""
    english, other = rng.choice([file for file in files if file.name[0] in "ab"]), rng.choice(files)
    model, symbols = _kokoro()
    sounds = _phonemes(text, british=english.name[0] == "b") + rng.choice("..!?")
    tokens = [symbols[sound] for sound in sounds if sound in symbols]
    own, added = (np.fromfile(file, np.float32).reshape(-1, 1, 256)[len(tokens) - 1] for file in (english, other))
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]]),
        "style": own + np.float32(rng.uniform(-0.25, 0.75)) * (added - own),
        "speed": np.array([rng.uniform(0.85, 1.2)], np.float32),
    }
    return np.asarray(soxr.resample(model.run(None, inputs)[0][0], 24_000, RATE), np.float32)


@cache
def _kokoro() -> tuple[Any, dict[str, int]]:
    model = Path(hf_hub_download(_KOKORO, "onnx/model.onnx", revision=_KOKORO_REVISION))
    tokenizer = Path(hf_hub_download(_KOKORO, "tokenizer.json", revision=_KOKORO_REVISION))
    symbols = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
    return session(model), symbols


@cache
def _piper(voice: str) -> Any:
    runtime()
    from piper import PiperConfig, PiperVoice

    path = f"en/{voice.replace('-', '/')}/{voice}.onnx"
    model, config = (Path(hf_hub_download("rhasspy/piper-voices", name)) for name in (path, f"{path}.json"))
    return PiperVoice(session=session(model), config=PiperConfig.from_dict(json.loads(config.read_bytes())))


def _phonemes(text: str, british: bool) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-gb" if british else "en-us", f"{text}."]
    sounds = ", ".join(subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip().splitlines())
    for pair, symbol in _DIPHTHONGS.items():
        sounds = sounds.replace(pair, symbol)
    return sounds if british else sounds.replace("ː", "")  # noqa: RUF001


def _run(command: Callable[[str], list[str]]) -> Audio:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(command(f"{folder}/said.wav"), check=True)
        return read_audio(f"{folder}/said.wav")
