"""Letters, and words that are not letters, in synthetic voices."""

import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from host.audio.files import RATE, read_audio
from host.hearing.letter_network import NOT_A_LETTER
from scripts.train_letters.clips import Clip, label_of, trimmed

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"

_NAMES = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "zed", "haitch"]
_WORDS = (Path(__file__).parent / "not_letters.txt").read_text(encoding="utf-8").replace("\n", ",").split(",")[:-1]
_FLITE_VOICES = ("kal16", "awb", "rms", "slt")
_ESPEAK_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-gb-x-gbclan", "en-029", "en-us-nyc")
_ESPEAK_VARIANTS = ("m1", "m3", "m7", "f1", "f2", "f4", "f5", "klatt", "klatt2", "klatt3", "Annie", "linda")
# Kokoro writes the diphthongs of "day", "eye" and "go" as A, I and O, and the British "go" as Q.
_DIPHTHONGS = {"eɪ": "A", "aɪ": "I", "oʊ": "O", "əʊ": "Q", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"}  # noqa: RUF001


def flite_and_espeak() -> Iterator[Clip]:
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/said.wav"
        for voice in _FLITE_VOICES:
            for text in _NAMES * 3 + _WORDS:
                stretch = f"duration_stretch={rng.uniform(0.85, 1.4)}"
                written = {"A": "ay", "haitch": "haytch"}.get(text, text) + rng.choice(".?")
                said = ["-p", "pau ey pau"] if text == "A" else ["-t", written]
                subprocess.run(["flite", "-voice", voice, "--setf", stretch, *said, "-o", file], check=True)
                yield _clip(file, text, f"flite-{voice}", "flite")
        for index, variant in enumerate(_ESPEAK_VARIANTS * 2):
            voice = f"{_ESPEAK_ACCENTS[index % len(_ESPEAK_ACCENTS)]}+{variant}"
            for text in _NAMES + rng.sample(_WORDS, 24):
                manner = ["-s", str(rng.randint(115, 185)), "-p", str(rng.randint(25, 85))]
                subprocess.run(["espeak-ng", "-v", voice, *manner, "-w", file, text + rng.choice(".?!")], check=True)
                yield _clip(file, text, f"espeak-{voice}", "espeak")


def kokoro(voices: Path) -> Iterator[Clip]:
    """`voices` is the folder of that name in the kokoro-js package."""
    import onnxruntime
    from huggingface_hub import hf_hub_download

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(KOKORO, "onnx/model.onnx", revision=KOKORO_REVISION), options)
    tokenizer = Path(hf_hub_download(KOKORO, "tokenizer.json", revision=KOKORO_REVISION))
    symbols = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
    rng = random.Random(0)
    for voice in sorted(voices.glob("[ab][fm]_*.bin")):
        styles = np.fromfile(voice, np.float32).reshape(-1, 1, 256)
        for text in _NAMES + rng.sample(_WORDS, 8):
            sounds = _phonemes(text, british=voice.name.startswith("b")) + rng.choice("..!?")
            tokens = [symbols[sound] for sound in sounds if sound in symbols]
            speed = np.array([rng.uniform(0.9, 1.2)], np.float32)
            inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": styles[len(tokens) - 1], "speed": speed}
            audio = soxr.resample(model.run(None, inputs)[0][0], 24_000, RATE)
            yield Clip(trimmed(audio), label_of(text), f"kokoro-{voice.stem}", _source("kokoro", text))


def _phonemes(text: str, british: bool) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-gb" if british else "en-us", f"{text}."]
    sounds = subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()
    for pair, symbol in _DIPHTHONGS.items():
        sounds = sounds.replace(pair, symbol)
    return sounds if british else sounds.replace("ː", "")  # noqa: RUF001


def _clip(file: str, text: str, speaker: str, engine: str) -> Clip:
    return Clip(trimmed(read_audio(file)), label_of(text), speaker, _source(engine, text))


def _source(engine: str, text: str) -> str:
    return f"{engine} word" if label_of(text) == NOT_A_LETTER else f"{engine} letter"
