"""Rooms and backgrounds to train in: the measured and recorded ones set aside for that, and many more simulated."""

import numpy as np
import soxr

from corpus import rooms
from corpus.mixer import NOISES
from corpus.recordings import Clip
from host.audio.files import RATE, Audio

_SIMULATED_ROOMS, _SIMULATED_NOISES = 16, 60


class Surroundings:
    def __init__(self, clips: list[Clip], voices: list[Audio], rng: np.random.Generator) -> None:
        """`voices` murmur in the background."""
        own = [clip for clip in clips if clip.part == "train"]
        self._voices, self._rng = voices, rng
        self._measured = [clip.audio[: RATE // 2] for clip in own if clip.kind == "rir"]
        self._simulated = [seat for room in rooms.room_responses(_SIMULATED_ROOMS, rng) for seat in room]
        self._recorded = [clip.audio for clip in own if clip.kind in NOISES]
        self._made = [rooms.noise(4 * RATE, rng, hissing=index % 3 == 0) for index in range(_SIMULATED_NOISES)]

    def room(self) -> Audio:
        """Return a simulated room, or a measured one with its echo made louder or softer, and shorter or longer."""
        rng = self._rng
        if rng.random() < 0.5:
            return self._any(self._simulated)
        response = soxr.resample(self._any(self._measured), RATE * rng.uniform(0.8, 1.25), RATE, "LQ")
        response[np.abs(response).argmax() + 40 :] *= 10 ** (rng.uniform(-5, 5) / 20)
        return np.asarray(response, np.float32)

    def background(self, room: Audio | None, samples: int) -> Audio:
        """Return noise to add to speech whose level is 1."""
        rng = self._rng
        sound = self._stretch_of(self._made, samples) * 10 ** (rng.uniform(-20, 0) / 20)
        if rng.random() < 0.55:
            sound += self._stretch_of(self._recorded, samples) * 10 ** (rng.uniform(-10, 3) / 20)
        if room is not None and rng.random() < 0.15:
            voices = (self._any(self._voices) for _ in range(5))
            talkers = (np.resize(np.roll(voice, rng.integers(len(voice))), samples) for voice in voices)
            murmur = rooms.reverberate(np.asarray(sum(voice / voice.std() for voice in talkers)), room)
            sound += murmur / murmur.std()
        below_db = rng.uniform(18, 70) if room is None else rng.uniform(13, 35)
        return np.asarray(sound / sound.std() * 10 ** (-below_db / 20), np.float32)

    def _any(self, sounds: list[Audio]) -> Audio:
        return sounds[self._rng.integers(len(sounds))]

    def _stretch_of(self, noises: list[Audio], samples: int) -> Audio:
        noise = self._any(noises)
        stretch = np.resize(noise[self._rng.integers(max(1, len(noise) - samples)) :], samples)
        return np.asarray(stretch / (stretch.std() + 1e-4), np.float32)
