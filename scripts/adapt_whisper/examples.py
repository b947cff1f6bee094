"""Utterances as a table gives them, each with the text that Whisper should write."""

import re
from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
import soxr

from benchmarks.mixer import joined, speech_level, trimmed
from benchmarks.recordings import Clip
from host.audio.files import RATE, Audio
from host.hearing.whisper.letter_network import LETTERS, OVERLAP
from scripts.train_letters import rooms
from scripts.train_letters.sounds import WORDS, Sound, label_of
from scripts.train_letters.surroundings import Surroundings

_SHARES = {
    **{"spelled letter": 8, "kokoro letter": 5, "robot letter": 2, "real word": 6, "synthetic word": 9},
    **{"bare amount": 5, "joined": 12, "kokoro line": 14, "line": 22, "phrase": 11, "spelled": 2, "noise": 4},
}
"""In per cent. Real speech that is no move keeps Whisper from hearing moves in everything."""
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Labelled(NamedTuple):
    audio: Audio
    text: str


def examples(clips: list[Clip], sounds: list[Sound], count: int, rng: np.random.Generator) -> Iterator[Labelled]:
    """Nobody who gave lone letters is among them, because the numbers of hearing are fitted on those people."""
    held_back = {sound.speaker for sound in sounds if sound.source == "real letter"}
    sources = _sources([clip for clip in clips if clip.speaker not in held_back], sounds)
    around = Surroundings(clips, [each.audio for each in sources["phrase"]], rng)

    def draw(source: str) -> Labelled:
        if source == "joined":
            amount, letter = draw("bare amount"), draw(rng.choice(["spelled letter", "kokoro letter"]))
            audio = joined([amount.audio, letter.audio], [rng.uniform(0.03, 0.5)])
            return Labelled(audio, f"{amount.text}, {letter.text}")
        audio, text = sources[source][rng.integers(len(sources[source]))]
        speed = rng.uniform(1.12, 1.3) if rng.random() < 0.15 else float(np.exp(rng.normal(0, 0.07)))
        return Labelled(soxr.resample(audio, RATE * speed, RATE, "LQ"), text)

    shares = np.array([*_SHARES.values()]) / sum(_SHARES.values())
    for source in rng.choice([*_SHARES], count, p=shares):
        audio, text = draw(source)
        audio = np.pad(audio, (int(rng.uniform(0.1, 0.42) * RATE), int(rng.uniform(0.08, 0.4) * RATE)))
        room = around.room() if rng.random() < 0.85 else None
        audio = audio if room is None else rooms.reverberate(audio, room)
        audio = audio / speech_level(audio) + around.background(room, len(audio))
        yield Labelled(rooms.through_microphone(audio, rng), text)


def _sources(clips: list[Clip], sounds: list[Sound]) -> dict[str, list[Labelled]]:
    sources = defaultdict[str, list[Labelled]](list)
    for sound in sounds:
        if sound.source in _SHARES and sound.label < LETTERS:
            sources[sound.source].append(Labelled(sound.audio, ascii_uppercase[sound.label]))
        elif sound.source == "household":
            sources["noise"].append(Labelled(sound.audio, ""))
    for clip in clips:
        if clip.part == "train" and (labelled := _labelled(clip)):
            sources[labelled[0]].append(Labelled(trimmed(clip.audio), labelled[1]))
    return sources


def _labelled(clip: Clip) -> tuple[str, str] | None:
    """Its source and its text."""
    if clip.kind in ("line", "bare amount"):
        is_kokoro = clip.kind == "line" and "kokoro" in clip.speaker
        return "kokoro line" if is_kokoro else clip.kind, clip.text.partition(" / ")[2]
    if clip.kind == "spelled":
        return "spelled", "-".join(clip.text.upper().split())
    if clip.kind not in ("phrase", "talk", "yesno", "nato"):
        return None
    text = WORDS[label_of(clip.text, "nato") - OVERLAP - 1] if clip.kind == "nato" else clip.text
    text = str(_NUMBER_WORDS.index(text)) if text in _NUMBER_WORDS else re.sub(r"\bi\b", "I", text)
    source = "phrase" if clip.kind == "phrase" else "synthetic word" if clip.is_synthetic else "real word"
    return source, text[0].upper() + text[1:]
