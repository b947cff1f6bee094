"""Utterances as a table gives them, each with the text that Whisper should write."""

import re
from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
import soxr

from corpus import rooms
from corpus.mixer import hurried, joined, speech_level, spelled, trimmed
from corpus.recordings import Clip
from host.audio.files import RATE, Audio
from host.hearing.whisper.letter_network import LETTERS, OVERLAP
from training.train_letters.sounds import WORDS, Sound, label_of
from training.train_letters.surroundings import Surroundings

_SHARES = {
    **{"spelled letter": 6, "kokoro letter": 3, "robot letter": 1, "real word": 4, "synthetic word": 5, "noise": 3},
    **{"bare amount": 3, "joined": 7, "kokoro line": 5, "line": 12},
    **{"kokoro talk line": 6, "talk line": 21, "phrase": 8},
    **{"spelled": 6, "synthetic spelled": 5, "joined letters": 5},
}
"""In per cent. With less talk than moves, Whisper learns to hear moves in everything."""
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Labelled(NamedTuple):
    audio: Audio
    text: str


def examples(clips: list[Clip], sounds: list[Sound], count: int, rng: np.random.Generator) -> Iterator[Labelled]:
    """Nobody who gave lone letters is among them, because the numbers of hearing are fitted on those people."""
    held_back = {sound.speaker for sound in sounds if sound.source == "real letter"}
    sources = _sources([clip for clip in clips if clip.speaker not in held_back], sounds)
    around = Surroundings(clips, [each.audio for each in sources["phrase"]], rng)

    by_speaker = defaultdict[str, list[Sound]](list)
    for sound in sounds:
        if sound.source in ("spelled letter", "kokoro letter"):
            by_speaker[sound.speaker].append(sound)
    alphabets = [own for own in by_speaker.values() if len(own) > 8]

    def spelling() -> Labelled:
        own = alphabets[rng.integers(len(alphabets))]
        letters = [own[at] for at in rng.integers(len(own), size=rng.integers(3, 8))]
        audio = spelled([letter.audio for letter in letters], rng.uniform(0.22, 0.45))
        return Labelled(audio, "-".join(ascii_uppercase[letter.label] for letter in letters))

    def draw(source: str) -> Labelled:
        if source == "joined":
            amount, letter = draw("bare amount"), draw(rng.choice(["spelled letter", "kokoro letter"]))
            audio = joined([amount.audio, letter.audio], [rng.uniform(0.03, 0.5)])
            return Labelled(audio, f"{amount.text}, {letter.text}")
        audio, text = spelling() if source == "joined letters" else sources[source][rng.integers(len(sources[source]))]
        if source == "spelled" or rng.random() < 0.25:
            audio = hurried(audio, rng.uniform(1, 1.7 if source == "spelled" else 1.3))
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
    if clip.kind in ("line", "talk line", "bare amount"):
        is_kokoro = clip.kind != "bare amount" and "kokoro" in clip.speaker
        return "kokoro " * is_kokoro + clip.kind, clip.text.partition(" / ")[2]
    if clip.kind == "spelled":
        return "synthetic " * clip.is_synthetic + "spelled", "-".join(clip.text.upper().split())
    if clip.kind not in ("phrase", "talk", "yesno", "nato"):
        return None
    text = WORDS[label_of(clip.text, "nato") - OVERLAP - 1] if clip.kind == "nato" else clip.text
    text = str(_NUMBER_WORDS.index(text)) if text in _NUMBER_WORDS else re.sub(r"\bi\b", "I", text)
    source = "phrase" if clip.kind == "phrase" else "synthetic word" if clip.is_synthetic else "real word"
    return source, text[0].upper() + text[1:]
