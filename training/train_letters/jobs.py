"""The parts of the training that run in processes of their own."""

import zlib
from pathlib import Path

import numpy as np
import torch

from corpus.recordings import read_clips
from host.hearing.whisper.letter_window import encoder_input, spectrogram_input
from host.hearing.whisper.model import Whisper
from training.train_letters import training
from training.train_letters.examples import Augmenter
from training.train_letters.sounds import Sound, kept_sounds
from training.train_letters.training import Pool, Trained

SHARES = {"common": 11, "lone": 5}
"""People who gave lone letters are in a pool of their own, since they take turns to be left out."""


def pool_files(work: Path, pool: str) -> list[Path]:
    return [work / f"{pool}{share}.npz" for share in range(SHARES[pool])]


def lone_speakers(sounds: list[Sound]) -> set[str]:
    return {sound.speaker for sound in sounds if sound.source == "real letter"}


def make_examples(file: Path, folders: list[Path], count: int) -> None:
    clips, whisper = read_clips(folders), Whisper(threads=1)
    sounds = kept_sounds(file.with_name("sounds.pickle"), clips)
    in_turn = lone_speakers(sounds)
    extras = [sound for sound in sounds if sound.speaker not in in_turn and sound.source != "household"]
    own = [sound for sound in sounds if (sound.speaker in in_turn) == file.name.startswith("lone")]
    made = Augmenter(clips, extras, np.random.default_rng(zlib.crc32(file.name.encode()))).examples(own, count)
    mels = made.mels.astype(np.float32)
    batches = np.array_split(mels, 1 + count // 100)
    frames = np.concatenate([encoder_input(batch, whisper).astype(np.float16) for batch in batches])
    spectrograms = spectrogram_input(mels).astype(np.float16)
    np.savez(file, spectrograms=spectrograms, frames=frames, targets=made.targets, speakers=made.speakers)


def train_without(work: Path, without: set[str], steps: int) -> Trained:
    torch.set_num_threads(1)
    common, lone = (Pool.load(pool_files(work, pool)) for pool in SHARES)
    return training.train(torch.load(work / "pretrained.pt"), common, lone, without, steps)
