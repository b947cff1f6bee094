"""Turns sounds into training examples: other voices, rooms and noises, and sometimes two people at once."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

from corpus import rooms
from corpus.mixer import speech_level
from corpus.recordings import Clip
from host.audio.files import RATE, Audio
from host.hearing.whisper.letter_network import ANYTHING_ELSE, LETTERS, OVERLAP
from host.hearing.whisper.letter_window import WINDOW, focus
from host.hearing.whisper.model import log_mel
from training.train_letters.sounds import OUTPUTS, Sound
from training.train_letters.surroundings import Surroundings

_SAMPLES = 2 * RATE
_SHARES = {
    **{"real letter": 42, "spelled letter": 26, "kokoro letter": 18, "robot letter": 5},
    **{"real nato": 5, "kokoro nato": 4, "robot nato": 3},
    **{"real yesno": 4, "kokoro yesno": 1, "robot yesno": 0.7},
    **{"real talk": 3, "kokoro talk": 8, "robot talk": 4, "string word": 9, "conversation": 2, "household": 1.5},
    **{"short line": 7, "phonic": 1},
}


@dataclass(frozen=True, slots=True)
class Examples:
    mels: NDArray[np.float16]
    targets: NDArray[np.float32]
    speakers: NDArray[np.str_]


class Augmenter:
    """`clips` give the measured rooms and recorded noises, and `extras` the voices that speak over others."""

    def __init__(self, clips: list[Clip], extras: list[Sound], rng: np.random.Generator) -> None:
        self._rng = rng
        self._around = Surroundings(clips, [sound.audio for sound in extras], rng)
        self._extras = extras

    def examples(self, sounds: list[Sound], count: int) -> Examples:
        mels = np.empty((count, 80, round(WINDOW * 100)), np.float16)
        targets = np.zeros((count, OUTPUTS), np.float32)
        drawn = [sounds[index] for index in self._rng.choice(len(sounds), count, p=_chances(sounds))]
        for index, sound in enumerate(drawn):
            mels[index], targets[index] = self._example(sound)
        return Examples(mels, targets, np.array([sound.speaker for sound in drawn]))

    def _example(self, sound: Sound) -> tuple[Audio, Audio]:
        rng = self._rng
        target = np.zeros(OUTPUTS, np.float32)
        target[sound.label] = 1
        room = self._around.room() if rng.random() < 0.85 else None
        speed = rng.uniform(1.15, 1.45) if rng.random() < 0.15 else float(np.exp(rng.normal(0, 0.07)))
        source = sound.audio
        if sound.label == ANYTHING_ELSE and rng.random() < 0.06:
            source = rooms.tune(rng) if rng.random() < 0.5 else rooms.clatter(rng)
        follows_a_word = sound.label < LETTERS and rng.random() < 0.1
        start = int(rng.uniform(0.15, 0.5) * RATE) if follows_a_word or rng.random() < 0.85 else 0
        mix, end = self._placed(source, speed, start, room)
        begin = 0
        if follows_a_word:  # as in "six hundred, T", cut where the first part dies away
            stop = start + int(rng.uniform(-0.12, 0.04) * RATE)
            mix += self._placed(self._extra().audio[-stop:], 1, 0, room)[0] * rng.uniform(0.3, 1)
            begin = max(0, stop - int(rng.uniform(0, 0.07) * RATE))
        elif rng.random() < 0.06:
            other = self._extra()
            other_start = max(0, start + int(rng.uniform(-0.2, 0.25) * RATE))
            second, other_end = self._placed(other.audio, rng.uniform(0.9, 1.25), other_start, room)
            gain = 10 ** (rng.uniform(-7, 2) / 20)
            mix, end = mix + gain * second, max(end, other_end)
            target[other.label] += gain**2 * (other.label != ANYTHING_ELSE)
            target /= target.sum()
            target[OVERLAP] = 1
        mix = rooms.through_microphone(mix + self._around.background(room, _SAMPLES), rng)
        end += int(rng.uniform(-0.02, 0.35) * RATE)
        mel = log_mel(focus(mix[begin : max(end, begin + 1600)])[0], WINDOW)
        # Letters in a string are hurried, and a sped-up voice should sound smaller, not quicker.
        stretch = 1.25 if sound.source in ("spelled letter", "string word") else 1.0
        return _stretched(mel, stretch * speed ** rng.random() * rng.uniform(0.8, 1.15)), target

    def _extra(self) -> Sound:
        return self._extras[self._rng.integers(len(self._extras))]

    def _placed(self, audio: Audio, speed: float, start: int, room: Audio | None) -> tuple[Audio, int]:
        voice = soxr.resample(audio, RATE * speed, RATE, "LQ")[: _SAMPLES - start]
        sound = np.pad(voice, (start, _SAMPLES - start - len(voice)))
        sound = sound if room is None else rooms.reverberate(sound, room)
        return sound / speech_level(sound), start + len(voice)


def _stretched(mel: Audio, factor: float) -> Audio:
    """Return the log-mel made slower or quicker from the speech on, but never so slow that its end is lost."""
    frames = mel.shape[1]
    last_loud = np.flatnonzero(mel.max(axis=0) > mel.max() - 0.4)[-1]
    factor = min(factor, max(1.0, (frames - 20) / max(1, last_loud - 10)))
    steps = np.arange(frames)
    source = np.minimum(np.minimum(steps, 15) + np.maximum(steps - 15, 0) / factor, frames - 1)
    return mel[:, source.round().astype(int)]


def _chances(sounds: list[Sound]) -> NDArray[np.float64]:
    """Return each sound's chance. Within a source's share, rare letters and people with few sounds are drawn more."""
    letters = Counter((sound.source, sound.label) for sound in sounds)
    voices = Counter((sound.source, sound.speaker) for sound in sounds)
    weights = [letters[c.source, c.label] ** -0.8 * max(26, voices[c.source, c.speaker]) ** -0.5 for c in sounds]
    totals: defaultdict[str, float] = defaultdict(float)
    for sound, weight in zip(sounds, weights, strict=True):
        totals[sound.source] += weight
    chances = np.array([w * _SHARES[c.source] / totals[c.source] for c, w in zip(sounds, weights, strict=True)])
    return np.asarray(chances / chances.sum())
