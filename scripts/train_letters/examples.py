"""Turns clips into training examples: other voices, other rooms, and sometimes two people at once."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

from host.audio.files import RATE, Audio
from host.hearing.letter_network import NOT_A_LETTER, OVERLAP
from host.hearing.letter_sound import WINDOW, focus
from host.hearing.whisper import log_mel
from scripts.train_letters import rooms
from scripts.train_letters.clips import Clip

_SAMPLES = 2 * RATE
_SHARES = {
    "real letter": 40,
    "spelled letter": 30,
    "kokoro letter": 22,
    "flite letter": 4,
    "espeak letter": 4,
    "real word": 9,
    "chatter": 3,
    "string word": 4,
    "kokoro word": 3,
    "flite word": 4,
    "espeak word": 1.5,
}


@dataclass(frozen=True, slots=True)
class Examples:
    mels: NDArray[np.float16]
    targets: NDArray[np.float32]
    speakers: NDArray[np.str_]


class Stage:
    """`extras` are the clips that speak over others. They must not hold a speaker who is to be held out.

    A hissing stage is always a room, with noise such as water or frying that masks the consonants.
    """

    def __init__(
        self, responses: list[list[Audio]], extras: list[Clip], rng: np.random.Generator, hissing: bool = False
    ) -> None:
        self._responses, self._extras, self._rng = responses, extras, rng
        self._noises = [rooms.noise(2 * _SAMPLES, rng, hissing) for _ in range(400)]
        self._in_a_room = 1.0 if hissing else 0.7

    def examples(self, clips: list[Clip], count: int) -> Examples:
        mels = np.empty((count, 80, round(WINDOW * 100)), np.float16)
        targets = np.zeros((count, OVERLAP + 1), np.float32)
        drawn = [clips[index] for index in self._rng.choice(len(clips), count, p=_chances(clips))]
        for index, clip in enumerate(drawn):
            mels[index], targets[index] = self._example(clip)
        return Examples(mels, targets, np.array([clip.speaker for clip in drawn]))

    def _example(self, clip: Clip) -> tuple[Audio, Audio]:
        rng = self._rng
        target = np.zeros(OVERLAP + 1, np.float32)
        seats = self._responses[rng.integers(len(self._responses))] if rng.random() < self._in_a_room else None
        speed = rng.uniform(1.15, 1.45) if rng.random() < 0.15 else float(np.exp(rng.normal(0, 0.07)))
        source = clip.audio
        if clip.label == NOT_A_LETTER and rng.random() < 0.08:
            source = rooms.tune(rng) if rng.random() < 0.6 else rooms.clatter(rng)
        start = int(rng.uniform(0.05, 0.4) * RATE) if rng.random() < 0.85 else 0
        sound, end = self._placed(source, speed, start, seats)
        target[clip.label] = 1
        if rng.random() < 0.1:
            other = self._extras[rng.integers(len(self._extras))]
            other_start = max(0, start + int(rng.uniform(-0.2, 0.25) * RATE))
            second, other_end = self._placed(other.audio, rng.uniform(0.9, 1.25), other_start, seats)
            gain = 10 ** (rng.uniform(-9, 2) / 20)
            sound, end = sound + gain * second, max(end, other_end)
            if other.label != NOT_A_LETTER:
                target[other.label] += gain**2
                target /= target.sum()
            target[OVERLAP] = other.speaker != clip.speaker
        sound = rooms.through_microphone(sound + self._background(seats), rng)
        end += int(rng.uniform(0.05, 0.35) * RATE if seats else rng.uniform(-0.04, 0.15) * RATE)
        mel = log_mel(focus(sound[:end])[0], WINDOW)
        # Letters in a string are hurried, and a sped-up voice should sound smaller, not quicker.
        usual = 1.25 if clip.source in ("spelled letter", "string word") else 1.0
        return _stretched(mel, usual * speed ** rng.random() * rng.uniform(0.85, 1.15)), target

    def _placed(self, audio: Audio, speed: float, start: int, seats: list[Audio] | None) -> tuple[Audio, int]:
        voice = soxr.resample(audio, RATE * speed, RATE, "LQ")[: _SAMPLES - start]
        sound = np.pad(voice, (start, _SAMPLES - start - len(voice)))
        if seats:
            sound = rooms.reverberate(sound, seats[self._rng.integers(len(seats))])
        power = (sound.reshape(-1, 320) ** 2).mean(axis=1)
        return sound / np.sqrt(power[power >= power.max() / 100].mean() + 1e-12), start + len(voice)

    def _background(self, seats: list[Audio] | None) -> Audio:
        rng = self._rng
        start = rng.integers(_SAMPLES)
        sound = self._noises[rng.integers(len(self._noises))][start : start + _SAMPLES]
        below_db = rng.uniform(12, 32) if seats else rng.uniform(20, 70)
        if seats and rng.random() < 0.08:
            talkers = (self._extras[index].audio for index in rng.integers(len(self._extras), size=4))
            murmur = sum(np.resize(np.roll(voice, start), _SAMPLES) / voice.std() for voice in talkers)
            murmur = rooms.reverberate(np.asarray(murmur), seats[0])
            sound, below_db = (sound + 2 * murmur / murmur.std()) / np.sqrt(5), below_db + 5
        return np.asarray(sound * 10 ** (-below_db / 20), np.float32)


def _stretched(mel: Audio, factor: float) -> Audio:
    """Slower or quicker from the speech on, but never so slow that its end is lost."""
    frames = mel.shape[1]
    last_loud = np.flatnonzero(mel.max(axis=0) > mel.max() - 0.4)[-1]
    factor = min(factor, max(1.0, (frames - 20) / max(1, last_loud - 10)))
    steps = np.arange(frames)
    source = np.minimum(np.minimum(steps, 15) + np.maximum(steps - 15, 0) / factor, frames - 1)
    return mel[:, source.round().astype(int)]


def _chances(clips: list[Clip]) -> NDArray[np.float64]:
    """Each source gets its share. Within it, rare letters and people with few clips are drawn more."""
    letters = Counter((clip.source, clip.label) for clip in clips)
    voices = Counter((clip.source, clip.speaker) for clip in clips)
    weights = [letters[c.source, c.label] ** -0.8 * max(26, voices[c.source, c.speaker]) ** -0.5 for c in clips]
    totals: defaultdict[str, float] = defaultdict(float)
    for clip, weight in zip(clips, weights, strict=True):
        totals[clip.source] += weight
    chances = np.array([w * _SHARES[c.source] / totals[c.source] for c, w in zip(clips, weights, strict=True)])
    return np.asarray(chances / chances.sum())
