"""A simulated laptop in a simulated living room, whose microphone hears its own speaker as well as the players."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyroomacoustics
from scipy.signal import fftconvolve

from corpus.recordings import read_clips
from host.audio.files import RATE, Audio
from host.audio.input.endpointing import SHORTEST_SILENCE
from host.audio.input.front_end import Event, FrontEnd, Said, SpeechStarted
from host.audio.input.voice_activity import FRAME
from host.audio.stream import Block
from host.storage.settings import Settings

PLAYER_DB = -28.0
NOISE_DB = -60.0

_SPEAKER_BLOCK = RATE // 50
_SPEAKER_BUFFER = 3 * _SPEAKER_BLOCK
_SIZE = (5.0, 4.0, 2.6)
_MICROPHONE = np.array([2.3, 1.9, 0.8])


@dataclass(frozen=True)
class Room:
    speaker: Audio
    """The impulse response from the laptop's speaker, 25 cm from the microphone."""
    seat: Audio
    """The same from a player, about a metre away."""


def living_room(reverberation: float = 0.4) -> Room:
    absorption, order = pyroomacoustics.inverse_sabine(reverberation, _SIZE)
    room = pyroomacoustics.ShoeBox(_SIZE, fs=RATE, materials=pyroomacoustics.Material(absorption), max_order=order)
    room.add_microphone(_MICROPHONE)
    room.add_source(_MICROPHONE + np.array([0.2, 0.14, -0.05]))
    room.add_source(_MICROPHONE + np.array([-0.6, 0.7, 0.4]))
    room.compute_rir()
    speaker, seat = (response[: int(1.25 * reverberation * RATE)] for response in room.rir[0])
    return Room(*(np.asarray(response / np.linalg.norm(response), np.float32) for response in (speaker, seat)))


def speech_level(audio: Audio) -> float:
    """In dB, over the 20 ms frames that are within 20 dB of the loudest."""
    power = (audio[: len(audio) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(10 * np.log10(power[power > power.max() / 100].mean()))


def at_level(audio: Audio, level: float) -> Audio:
    return audio * np.float32(10 ** ((level - speech_level(audio)) / 20))


def small_speaker(audio: Audio) -> Audio:
    """A cheap speaker flattens the peaks, which an echo canceller cannot predict."""
    return np.asarray(np.tanh(audio / 1.5) * 1.5, np.float32)


def recorded(folders: list[Path], kind: str, count: int) -> list[tuple[str, Audio]]:
    """Texts and clips, spread over the manifests, each cut to begin where its speech does."""
    rows, clips = [clip for clip in read_clips(folders) if clip.kind == kind], []
    for index in np.random.default_rng(0).permutation(len(rows))[:count]:
        audio = rows[index].audio
        power = np.convolve(audio**2, np.ones(160), "same")
        loud = np.flatnonzero(power > power.max() / 300)
        clips.append((rows[index].text, audio[max(0, loud[0] - 320) : loud[-1] + 800]))
    return clips


def listen_to(microphone: Audio, played: Audio, settings: Settings) -> list[SpeechStarted | Said]:
    """What the ears make of this sound while the speaker plays that, on the sound's own clock.

    The host plays on when it is interrupted.
    """
    front_end = FrontEnd(settings)
    events: list[Event] = []
    sent = 0
    for start in range(0, len(microphone) - FRAME, FRAME):
        while sent < min(start + FRAME + _SPEAKER_BUFFER, len(played)):
            block = played[sent : sent + _SPEAKER_BLOCK]
            front_end.played(Block(block, RATE, sent / RATE, sounding=bool(block.any())))
            sent += _SPEAKER_BLOCK
        events += front_end.captured(Block(microphone[start : start + FRAME], RATE, start / RATE), SHORTEST_SILENCE)
    return [event for event in events if isinstance(event, SpeechStarted | Said)]


def echo_of(played: Audio, room: Room, level: float, delay: float = 0.0) -> Audio:
    """The host's voice at the microphone. `delay` is latency that the driver does not report."""
    late = np.pad(small_speaker(played), (round(delay * RATE), 0))
    return at_level(fftconvolve(late, room.speaker)[: len(played)].astype(np.float32), level)


def from_a_seat(clip: Audio, room: Room) -> Audio:
    return at_level(fftconvolve(clip, room.seat).astype(np.float32), PLAYER_DB)


def hiss(samples: int, seed: int = 0) -> Audio:
    return np.random.default_rng(seed).standard_normal(samples, np.float32) * np.float32(10 ** (NOISE_DB / 20))
