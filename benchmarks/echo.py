"""Does the host take its own voice for a player's, and does it notice a player who speaks over it or just after it?

It runs what real devices played, and what their own microphones heard, through the front end. Each folder's `echo`
subfolder holds pairs called NAME_played.flac and NAME_heard.flac. Recorded letters are added to stand for players.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np

from benchmarks.figures import Target, show
from corpus.recordings import read_clips
from host.audio.files import RATE, Audio, read_audio
from host.audio.input.endpointing import SHORTEST_SILENCE, utterances_in
from host.audio.input.front_end import Event, FrontEnd, Lost, Said, SpeechStarted
from host.audio.input.voice_activity import FRAME
from host.audio.stream import Block
from host.storage.settings import Settings

DRIVERS = ("reported", "hidden")
"""Whether the driver reports the delay between the speaker and the microphone. A real one reports part of it."""
TARGETS = {
    "nobody there: % of stops with a report of lost speech": Target(True, dict.fromkeys(DRIVERS, 5)),
    "nobody there: devices on which the host cut itself short": Target(True, dict.fromkeys(DRIVERS, 0)),
}
INTERRUPTIBLE = Settings(interrupt_by_voice=True)

_SPEAKER_BLOCK = RATE // 50
_SPEAKER_BUFFER = 3 * _SPEAKER_BLOCK
_SHORTEST_STOP = 0.4
_SHORTEST_STOP_FOR_A_LETTER = 0.7
_FIRST_INTERRUPTION = 5.0


@dataclass(frozen=True)
class Device:
    name: str
    played: Audio
    heard: Audio
    phrases: list[tuple[float, float]]
    """When each stretch of the played speech starts and ends. The rest stands for the host's silence."""
    delay: float

    def stops(self, shortest: float) -> list[float]:
        """Return when the echo of each phrase ends, if at least that much silence follows."""
        spans = [*self.phrases, (len(self.heard) / RATE - self.delay, 0)]
        return [end + self.delay for (_, end), (start, _) in pairwise(spans) if start - end >= shortest]

    def waiting_after(self, stop: float) -> "Device":
        """Return the recording as if the host had said no more, with the end of that pause drawn out."""
        end = round((stop + _SHORTEST_STOP_FOR_A_LETTER - 0.1) * RATE)
        room_tone = np.tile(self.heard[end - RATE // 5 : end][::-1], 8)
        phrases = [phrase for phrase in self.phrases if phrase[0] < stop - self.delay]
        return replace(self, heard=np.concatenate([self.heard[:end], room_tone]), phrases=phrases)

    def with_letters(self, letters: Iterator[Audio], times: list[float], decibels: float) -> Audio:
        """Return what was heard, with a letter starting at each time, that much louder than the echo."""
        sound = self.heard.copy()
        for at, letter in zip(times, letters, strict=False):
            part = sound[round(at * RATE) :][: len(letter)]
            part += at_level(letter, speech_level(self.heard) + decibels)[: len(part)]
        return sound.clip(-1, 1)


def read_device(played_file: Path) -> Device:
    name = played_file.stem.removesuffix("_played")
    played, heard = read_audio(played_file), read_audio(played_file.with_stem(f"{name}_heard"))
    played = np.pad(played, (0, max(0, len(heard) - len(played))))[: len(heard)]
    cross = np.fft.rfft(heard, 2 * len(heard)) * np.fft.rfft(played, 2 * len(heard)).conj()
    delay = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9))[:RATE]).argmax() / RATE
    return Device(name, played, heard, _phrases(played), float(delay))


def _phrases(played: Audio) -> list[tuple[float, float]]:
    """Return the spans of speech, with its breaths: the recordings that were played are never quite silent."""
    power = (played[: len(played) // _SPEAKER_BLOCK * _SPEAKER_BLOCK].reshape(-1, _SPEAKER_BLOCK) ** 2).mean(axis=1)
    times = np.arange(len(power)) * _SPEAKER_BLOCK / RATE
    sounding = power > max(30 * np.percentile(power, 10), power.max() / 10_000)
    for utterance in utterances_in(played):
        sounding |= (times >= utterance.start) & (times < utterance.end)
    runs = np.split(times[sounding], np.flatnonzero(np.diff(times[sounding]) > SHORTEST_SILENCE) + 1)
    return [(run[0], run[-1] + _SPEAKER_BLOCK / RATE) for run in runs]


def listen_to(
    heard: Audio, played: Audio, phrases: list[tuple[float, float]], settings: Settings, reported_delay: float = 0.0
) -> list[Event]:
    """Return the front end's events, on the sound's own clock. The host plays on when it is interrupted."""
    front_end, sent = FrontEnd(settings), 0
    events: list[Event] = []
    for start in range(0, len(heard) - FRAME, FRAME):
        while sent < min(start + FRAME + _SPEAKER_BUFFER, len(played)):
            sounding = any(first - _SPEAKER_BLOCK / RATE < sent / RATE < last for first, last in phrases)
            block = Block(played[sent : sent + _SPEAKER_BLOCK], RATE, sent / RATE + reported_delay, sounding=sounding)
            front_end.played(block)
            sent += _SPEAKER_BLOCK
        events += front_end.captured(Block(heard[start : start + FRAME], RATE, start / RATE), SHORTEST_SILENCE)
    return events


def speech_level(audio: Audio) -> float:
    """Return the level in dB of the 20 ms frames that are within 20 dB of the loudest."""
    power = (audio[: len(audio) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(10 * np.log10(power[power > power.max() / 100].mean()))


def at_level(audio: Audio, level: float) -> Audio:
    return audio * np.float32(10 ** ((level - speech_level(audio)) / 20))


def recorded_letters(folders: list[Path]) -> list[Audio]:
    """Return real people's letters in a fixed random order, each cut to begin where its speech does."""
    clips, letters = [clip for clip in read_clips(folders) if clip.kind == "letter"], []
    for index in np.random.default_rng(0).permutation(len(clips))[:200]:
        power = np.convolve((audio := clips[index].audio) ** 2, np.ones(160), "same")
        loud = np.flatnonzero(power > power.max() / 300)
        letters.append(audio[loud[0] : loud[-1] + 800])
    return letters


def alone(devices: list[Device], driver: str) -> dict[str, float]:
    count: Counter[str] = Counter()
    for device in devices:
        events, stops = _listen(device, device.heard, Settings(), driver), device.stops(_SHORTEST_STOP)
        count["stops"] += len(stops)
        count["lost"] += sum(any(isinstance(event, Lost) for event in _near(events, stop)) for stop in stops)
        count["heard"] += any(isinstance(event, Said) for event in events)
        count["cut"] += bool(_cuts(_listen(device, device.heard, INTERRUPTIBLE, driver)))
    return {
        "nobody there: stops": count["stops"],
        "nobody there: % of stops with a report of lost speech": 100 * count["lost"] / count["stops"],
        "nobody there: devices on which something was heard": count["heard"],
        "nobody there: devices on which the host cut itself short": count["cut"],
    }


def answering(devices: list[Device], driver: str, letters: Iterator[Audio], wait: float) -> dict[str, float]:
    """Each letter is as loud as the echo, and starts `wait` seconds after the echo of a phrase ends."""
    outcomes = []
    for device in devices:
        for stop in device.stops(_SHORTEST_STOP_FOR_A_LETTER):
            waiting = device.waiting_after(stop)
            events = _listen(waiting, waiting.with_letters(letters, [stop + wait], 0), Settings(), driver)
            outcomes.append(_near(events, stop))
    whole = [any(isinstance(event, Said) and not event.clipped for event in each) for each in outcomes]
    return {
        f"letter at {wait:+} s: letters": len(outcomes),
        f"letter at {wait:+} s: % heard, or reported lost": 100 * sum(map(bool, outcomes)) / len(outcomes),
        f"letter at {wait:+} s: % taken for whole": 100 * sum(whole) / len(outcomes),
    }


def interrupting(devices: list[Device], driver: str, letters: Iterator[Audio], decibels: int) -> dict[str, float]:
    """A letter starts in the middle of each long phrase, once the canceller has had time to learn."""
    caught = []
    for device in devices:
        middles = [(start + end) / 2 + device.delay for start, end in device.phrases if end - start > 1.2]
        times = [at for at in middles if at > _FIRST_INTERRUPTION]
        cuts = _cuts(_listen(device, device.with_letters(letters, times, decibels), INTERRUPTIBLE, driver))
        caught += [any(-0.3 < cut - at < 0.6 for cut in cuts) for at in times]
    label = f"interruption at {decibels:+} dB"
    return {f"{label}: letters": len(caught), f"{label}: % caught": 100 * sum(caught) / len(caught)}


def _listen(device: Device, heard: Audio, settings: Settings, driver: str) -> list[Event]:
    return listen_to(heard, device.played, device.phrases, settings, device.delay * (driver == "reported"))


def _near(events: list[Event], stop: float) -> list[Event]:
    return [event for event in events if isinstance(event, Said | Lost) and abs(event.start - stop) < 0.7]


def _cuts(events: list[Event]) -> list[float]:
    return [event.at for event in events if isinstance(event, SpeechStarted) and event.interrupts]


def measure(devices: list[Device], driver: str, letters: list[Audio]) -> dict[str, float]:
    figures, supply = alone(devices, driver), cycle(letters)
    for wait in (-0.2, 0.2):
        figures |= answering(devices, driver, supply, wait)
    for decibels in (10, 0, -10):
        figures |= interrupting(devices, driver, supply, decibels)
    return figures


def main() -> bool:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.echo", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="recordings, with manifests")
    folders = parser.parse_args().folders
    devices = [read_device(file) for folder in folders for file in sorted(folder.glob("echo/*_played.flac"))]
    if not devices:
        parser.error("no folder has an echo subfolder with recordings of devices")
    print(f"{len(devices)} devices", flush=True)
    letters = recorded_letters(folders)
    return show({driver: measure(devices, driver, letters) for driver in DRIVERS}, TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
