"""Simulated rooms, noises and microphones, to go with the few that are recorded."""

import numpy as np
import pyroomacoustics
import soxr
from scipy import fft, ndimage, signal

from host.audio.files import RATE, Audio

_SEATS = 4


def room_responses(rooms: int, rng: np.random.Generator) -> list[list[Audio]]:
    """Return, for each room, the impulse response from each seat, starting at the direct sound."""
    return [_room(rng) for _ in range(rooms)]


def _room(rng: np.random.Generator) -> list[Audio]:
    size = rng.uniform([3, 3, 2.3], [7.5, 6, 3.2])
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(0.2, 0.65), size)
    room = pyroomacoustics.ShoeBox(
        size,
        fs=RATE,
        materials=pyroomacoustics.Material(absorption),
        max_order=min(order, 36),
        air_absorption=False,
        use_rand_ism=bool(rng.random() < 0.5),
    )
    microphone = np.array([*(size[:2] * rng.uniform(0.3, 0.7, 2)), rng.uniform(0.6, 1.0)])
    room.add_microphone(microphone)
    for _ in range(_SEATS):
        angle, reach = rng.uniform(0, 2 * np.pi), rng.uniform(0.3, 1.7)
        seat = microphone + np.array([reach * np.cos(angle), reach * np.sin(angle), rng.uniform(0.1, 0.6)])
        room.add_source(seat.clip(0.2, size - 0.2))
    room.compute_rir()
    starts = [max(0, int((np.abs(response) > np.abs(response).max() / 4).argmax()) - 40) for response in room.rir[0]]
    return [r[start : start + RATE // 2].astype(np.float32) for r, start in zip(room.rir[0], starts, strict=True)]


def noise(samples: int, rng: np.random.Generator, hissing: bool = False) -> Audio:
    """Return coloured noise of unit power that may throb, hum and clatter. A hiss has its power in the treble."""
    time = np.arange(samples) / RATE
    tilt = (1 + np.fft.rfftfreq(samples, 1 / RATE) / rng.uniform(50, 800)) ** -rng.uniform(-0.1, 1.3)
    if hissing:
        tilt = np.linspace(rng.uniform(0.3, 1.5), 1, len(tilt))
    sound = fft.irfft(fft.rfft(rng.standard_normal(samples)) * tilt * _bumps(len(tilt), 5, rng), samples)
    knots = rng.normal(0, rng.choice([0.02, 0.15, 0.4]), int(time[-1] * rng.uniform(3, 20)) + 2)
    sound *= np.exp(np.interp(time, np.linspace(0, time[-1], len(knots)), knots))
    sound /= sound.std()
    if rng.random() < 0.2:
        pitch = rng.choice([50, 60, rng.uniform(70, 400)])
        sound += sum(rng.uniform(0, 1.5 / n) * np.sin(2 * np.pi * pitch * n * time) for n in range(1, 6))
    for _ in range(int(time[-1] * rng.choice([0, 1, 3, 8]))):
        knock = clatter(rng)
        start = rng.integers(samples - len(knock))
        sound[start : start + len(knock)] += knock * rng.uniform(1, 12)
    return np.asarray(sound / sound.std(), np.float32)


def clatter(rng: np.random.Generator) -> Audio:
    """Return a knock or a clink."""
    time = np.arange(RATE // 4) / RATE
    ring = sum(np.sin(2 * np.pi * pitch * time) for pitch in np.exp(rng.uniform(np.log(150), np.log(7000), 4)))
    click = rng.standard_normal(len(time)) * np.exp(-time / rng.uniform(0.002, 0.02))
    return np.asarray(ring / 4 * np.exp(-time / rng.uniform(0.005, 0.07)) + click / 2, np.float32)


def tune(rng: np.random.Generator) -> Audio:
    """Return a pitched sound that is no voice: a beep, a chord, a squeak."""
    time = np.arange(int(rng.uniform(0.15, 1.0) * RATE)) / RATE
    sound = np.zeros(len(time))
    for _ in range(rng.integers(1, 4)):
        glide = np.exp(rng.choice([0, 0, rng.normal(0, 0.6)]) * time)
        phase = 2 * np.pi * np.cumsum(np.exp(rng.uniform(np.log(90), np.log(900))) * glide) / RATE
        sound += sum(rng.random() / n * np.sin(n * phase) for n in range(1, rng.integers(2, 9)))
    return np.asarray(sound * np.exp(-time * rng.choice([0, 3, 10])), np.float32)


def through_microphone(audio: Audio, rng: np.random.Generator) -> Audio:
    """Return the sound through an uneven microphone. Some clip, some run at 8 kHz, and some have a noise gate."""
    hertz = np.fft.rfftfreq(len(audio), 1 / RATE)
    response = _bumps(len(hertz), 3.5, rng) / np.sqrt(1 + (rng.uniform(20, 250) / (hertz + 1)) ** 4)
    if rng.random() < 0.1:
        response /= np.sqrt(1 + (hertz / rng.uniform(3500, 7000)) ** 40)
    heard = fft.irfft(fft.rfft(audio) * response, len(audio)).astype(np.float32)
    heard = at_8_khz(heard) if rng.random() < 0.1 else heard
    heard = gated(heard, rng.uniform(10, 28), rng.uniform(0.02, 0.2)) if rng.random() < 0.15 else heard
    limit = np.abs(heard).max() * (rng.uniform(0.3, 0.9) if rng.random() < 0.08 else 1)
    return np.asarray(heard.clip(-limit, limit), np.float32)


def at_8_khz(audio: Audio) -> Audio:
    """Return the sound as a Bluetooth headset gives it."""
    return np.asarray(soxr.resample(soxr.resample(audio, RATE, 8000), 8000, RATE)[: len(audio)], np.float32)


def gated(audio: Audio, below_db: float = 18, hold: float = 0.08) -> Audio:
    """Return the sound through a noise gate, which opens that far below its peak and stays open for `hold` seconds."""
    power = ndimage.uniform_filter1d(audio**2, RATE // 100)
    is_open = power > power.max() * 10 ** (-below_db / 10)
    width = round(hold * RATE) | 1
    held = ndimage.maximum_filter1d(is_open.astype(np.float32), width, origin=width // 2)
    return np.asarray(audio * np.maximum(ndimage.uniform_filter1d(held, RATE // 200), 0.003), np.float32)


def reverberate(audio: Audio, response: Audio) -> Audio:
    return np.asarray(signal.fftconvolve(audio, response)[: len(audio)], np.float32)


def _bumps(bins: int, spread_db: float, rng: np.random.Generator) -> Audio:
    decibels = np.interp(np.sqrt(np.linspace(0, 1, bins)), np.linspace(0, 1, 8), rng.normal(0, spread_db, 8))
    return np.asarray(10 ** (decibels / 20), np.float32)
