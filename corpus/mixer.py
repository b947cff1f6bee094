"""Replays a close recording as a laptop on a table would hear it: through a measured room, with recorded noise."""

import random
import re
from collections.abc import Callable

import numpy as np
from scipy.signal import fftconvolve

from corpus import rooms
from corpus.recordings import Clip, Part
from host.audio.files import RATE, Audio
from host.errors import UserError

NOISE_BELOW_DB = {"table": 30, "kitchen": 20}
MICROPHONES: dict[str, Callable[[Audio], Audio]] = {"8 kHz": rooms.at_8_khz, "gated": rooms.gated}
"""Two more places: each is the table, through a microphone that processes the sound."""
NOISES = ("noise", "household", "babble")

_FARTHEST_METRES = 2.0
_SPEECH_DB = -28
_BEFORE, _AFTER = RATE, 3 * RATE // 2
_SUDDEN = re.compile("bark|cry|sneeze|miaow")
"""These are things that happen, and no background."""


class Mixer:
    def __init__(self, clips: list[Clip], part: Part) -> None:
        own = [clip for clip in clips if clip.part == part]
        self.rooms: dict[str, list[Audio]] = {}
        for clip in own:
            distance = re.search(r"([\d.]+) m\b", clip.text)
            if clip.kind == "rir" and (not distance or float(distance[1]) <= _FARTHEST_METRES):
                self.rooms.setdefault(clip.speaker, []).append(clip.audio)
        self.noises: dict[str, list[Audio]] = {}
        for clip in own:
            if clip.kind in NOISES and not _SUDDEN.search(clip.path):
                self.noises.setdefault(clip.kind, []).append(clip.audio)
        if not self.rooms or not self.noises:
            raise UserError(f"There is no room or no noise to {part} with. Add clips of the kinds rir and noise.")

    def mix(self, speech: Audio, place: str, seed: str) -> Audio:
        """Return the speech in a room, seat and noise that the seed picks. The place `close` leaves it as it is."""
        speech = padded(speech)
        if place == "close":
            return speech
        if place in MICROPHONES:
            return MICROPHONES[place](self.mix(speech[_BEFORE:-_AFTER], "table", seed))
        rng = random.Random(seed)
        response, source = (rng.choice(rng.choice([*groups.values()])) for groups in (self.rooms, self.noises))
        sound = fftconvolve(speech, response)[: len(speech)]
        noise = np.resize(np.roll(source, rng.randrange(len(source))), len(sound))
        mixed = sound / speech_level(sound) + noise / noise.std() * 10 ** (-NOISE_BELOW_DB[place] / 20)
        return np.asarray(np.clip(mixed * 10 ** (_SPEECH_DB / 20), -1, 1), np.float32)


def padded(speech: Audio) -> Audio:
    return np.pad(speech, (_BEFORE, _AFTER))


def speech_level(audio: Audio) -> float:
    """Return the RMS of the 20 ms frames within 20 dB of the loudest, so that silence does not count."""
    power = (audio[: len(audio) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean() + 1e-12))


def trimmed(audio: Audio, below_db: float = 35) -> Audio:
    """Return the sound without the quiet at either end, but for 80 ms."""
    power = (audio[: len(audio) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    threshold = max(power.max() * 10 ** (-below_db / 10), min(np.percentile(power, 10) * 8, power.max() / 100))
    loud = np.flatnonzero(power >= threshold)
    return audio[max(0, loud[0] - 8) * 160 : (loud[-1] + 9) * 160]


def joined(words: list[Audio], pauses: list[float]) -> Audio:
    """Return separate recordings as one utterance, equally loud, with these seconds of quiet between them."""
    sound = np.zeros(0, np.float32)
    for word, pause in zip(words, [0.16, *pauses], strict=True):
        word = trimmed(word) * (0.05 / speech_level(word))
        start = max(0, len(sound) + round((pause - 0.16) * RATE))  # trimming leaves 80 ms at each end
        sound = np.pad(sound, (0, max(0, start + len(word) - len(sound))))
        sound[start : start + len(word)] += word
    return sound


def hurried(audio: Audio, factor: float) -> Audio:
    """Return the sound that many times as fast at the same pitch, by overlapping pieces where they best match."""
    half, slack = 240, 100
    source, window = np.pad(audio, (slack, 4 * half + slack)), np.hanning(2 * half)
    sound, last = np.zeros(int(len(audio) / factor) + 2 * half, np.float32), slack
    for start in range(0, len(sound) - 2 * half, half):
        near = round(start * factor)
        likeness = np.correlate(source[near : near + 2 * (half + slack)], source[last + half : last + 3 * half])
        last = near + int(likeness.argmax())
        sound[start : start + 2 * half] += source[last : last + 2 * half] * window
    return sound


def spelled(letters: list[Audio], seconds_each: float) -> Audio:
    """Return one person's lone letters, run together at this pace."""
    sound = joined([trimmed(letter, below_db=22) for letter in letters], [0.0] * (len(letters) - 1))
    return hurried(sound, max(1, len(sound) / RATE / len(letters) / seconds_each))
