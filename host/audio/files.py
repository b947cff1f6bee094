"""Recordings of any rate and channel count, read as mono 16 kHz."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from host.audio.downmix import Downmixer
from host.errors import UserError
from host.text import sanitize

RATE = 16_000
Audio: TypeAlias = NDArray[np.float32]

_LOWEST_RATE = 4_000


def read_audio(path: Path | str) -> Audio:
    """Return the whole recording."""
    return np.concatenate([np.zeros(0, np.float32), *read_blocks(path, seconds=30)])


def read_blocks(path: Path | str, seconds: float = 0.5) -> Iterator[Audio]:
    """Return the recording in blocks of about that length. A file that cannot be opened is refused at once."""
    return _blocks(_open(Path(path)), Path(path), seconds)


def _open(path: Path) -> soundfile.SoundFile:
    name = sanitize(str(path))
    if path.is_dir():
        raise UserError(f"{name} is a folder. Name the recordings in it.")
    try:
        if not path.exists():
            raise UserError(f"There is no recording at {name}. Check the path.")
        path.open("rb").close()
        sound = soundfile.SoundFile(path)
    except OSError as error:
        raise UserError(f"Cannot read {name}: {error.strerror}. Check the file and its permissions.") from None
    except (soundfile.SoundFileError, TypeError, ValueError):
        raise UserError(f"{name} is not a recording that I can read. Use WAV, FLAC, OGG or MP3.") from None
    if sound.samplerate < _LOWEST_RATE:
        sound.close()
        raise UserError(f"{name} has only {sound.samplerate} samples a second. Record speech at 8000 or more.")
    return sound


def _blocks(sound: soundfile.SoundFile, path: Path, seconds: float) -> Iterator[Audio]:
    size = max(1, round(seconds * sound.samplerate))
    resampler = soxr.ResampleStream(sound.samplerate, RATE, 1) if sound.samplerate != RATE else None
    downmixer = Downmixer()
    with sound:
        while True:
            try:
                channels = sound.read(size, dtype="float32", always_2d=True)
            except soundfile.SoundFileError:
                raise UserError(f"{sanitize(str(path))} is damaged or cut short. Record or copy it again.") from None
            last = len(channels) < size
            # A file of floats can hold anything, and one NaN would deafen the speech detector for good.
            block = downmixer.mono(np.nan_to_num(channels).clip(-1, 1))
            if resampler:
                block = resampler.resample_chunk(block, last=last)
            if len(block):
                yield block
            if last:
                return
