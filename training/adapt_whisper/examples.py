"""Utterances as a table gives them, each with the text that Whisper should write."""

import pickle
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
import soxr

from corpus import rooms
from corpus.mixer import hurried, joined, speech_level, spelled, trimmed
from corpus.recordings import Clip, read_clips
from corpus.synthetic import article
from host.audio.files import RATE, Audio
from host.hearing.whisper.decoder import Decoder
from host.hearing.whisper.letter_network import LETTERS, OVERLAP
from host.hearing.whisper.letter_window import decoder_input
from host.hearing.whisper.model import Whisper
from training.train_letters.sounds import WORDS, Sound, kept_sounds, label_of
from training.train_letters.surroundings import Surroundings

_SHARES = {
    **{"spelled letter": 2, "kokoro letter": 1, "real letter": 1, "real word": 3, "synthetic word": 4, "noise": 2},
    **{"kokoro move": 16, "move": 6, "kokoro request": 7, "request": 3},
    **{"amount and letter": 4, "opening and letter": 8, "letter and ending": 3},
    **{"kokoro talk": 16, "talk": 7, "phrase": 6},
    **{"spelled": 4, "synthetic spelled": 3, "joined letters": 4},
}
_MOVES = ("line", "letter-line", "letter-word", "amount-letter", "amount")
"""In per cent. With less talk than moves, Whisper learns to hear moves in everything."""
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Labelled(NamedTuple):
    audio: Audio
    text: str
    letter: str = ""
    """The letter that an ending goes with."""


def write_encoded(file: Path, folders: list[Path], sounds: Path, count: int) -> None:
    """Write that many examples to the file, each as its encoder frames and its tokens."""
    whisper, clips, rng = Whisper(threads=1), read_clips(folders), np.random.default_rng(zlib.crc32(file.name.encode()))
    decoder, encoded = Decoder(whisper), []
    for audio, text, _ in examples(clips, kept_sounds(sounds, clips), count, rng):
        tokens = [*decoder.prompt, *decoder.tokens(f" {text}".rstrip()), decoder.end]
        encoded.append((whisper.encode(decoder_input(audio)[1]).astype(np.float16), tokens))
    file.write_bytes(pickle.dumps(encoded))


def examples(clips: list[Clip], sounds: list[Sound], count: int, rng: np.random.Generator) -> Iterator[Labelled]:
    """Yield utterances in rooms with noise. Real people's letters are joined into sentences, as well as said alone."""
    trained_on = {clip.speaker for clip in clips if clip.part == "train"}
    sources = _sources(clips, [sound for sound in sounds if sound.speaker in trained_on])
    around = Surroundings(clips, [each.audio for each in sources["phrase"]], rng)

    by_speaker = defaultdict[str, list[Sound]](list)
    for sound in sounds:
        if sound.source in ("spelled letter", "kokoro letter", "real letter") and sound.speaker in trained_on:
            by_speaker[sound.speaker].append(sound)
    alphabets = [own for own in by_speaker.values() if len(own) > 8]

    def spelling() -> Labelled:
        own = alphabets[rng.integers(len(alphabets))]
        letters = [own[at] for at in rng.integers(len(own), size=rng.integers(3, 8))]
        audio = spelled([letter.audio for letter in letters], rng.uniform(0.22, 0.45))
        return Labelled(audio, "-".join(ascii_uppercase[letter.label] for letter in letters))

    def any_of(source: str, letter: str = "") -> Labelled:
        own = [each for each in sources[source] if each.text == letter] if letter else sources[source]
        return own[rng.integers(len(own))]

    def with_a_real_letter(source: str) -> Labelled:
        who = rng.choice(["real letter", "spelled letter"])
        if source == "letter and ending":
            second = any_of("ending")
            first, gap = any_of(who, second.letter), " "
        elif source == "amount and letter":
            first, second, gap = any_of("bare amount"), any_of(who), ", "
        else:
            first, second, gap = any_of("opening"), any_of(who), " "
            while first.text.split()[-1].lower() in {"a", "an"} - {article(second.text)}:
                second = any_of(who)
        pause = rng.uniform(0.03, 0.5) if gap == ", " else rng.uniform(-0.06, 0.2)
        return Labelled(joined([first.audio, second.audio], [pause]), first.text + gap + second.text)

    def draw(source: str) -> Labelled:
        audio, text, _ = (
            spelling()
            if source == "joined letters"
            else with_a_real_letter(source)
            if " and " in source
            else any_of(source)
        )
        if source == "spelled" or rng.random() < 0.25:
            audio = hurried(audio, rng.uniform(1, 1.7 if source == "spelled" else 1.3))
        speed = rng.uniform(1.12, 1.3) if rng.random() < 0.15 else float(np.exp(rng.normal(0, 0.07)))
        return Labelled(soxr.resample(audio, RATE * speed, RATE, "LQ"), text)

    shares = np.array([*_SHARES.values()]) / sum(_SHARES.values())
    for source in rng.choice([*_SHARES], count, p=shares):
        audio, text, _ = draw(source)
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
            each = Labelled(trimmed(clip.audio), labelled[1], clip.meaning)
            sources[labelled[0]].append(each)
            sources["bare amount"] += [each] * (clip.kind == "amount" and clip.text.isdecimal())
    return sources


def _labelled(clip: Clip) -> tuple[str, str] | None:
    """Return the clip's source and its text, or None if it is not used."""
    if clip.kind in ("opening", "ending"):
        return clip.kind, clip.text
    if clip.kind in (*_MOVES, "request", "talk line"):
        source = "move" if clip.kind in _MOVES else clip.kind.removesuffix(" line")
        return "kokoro " * ("kokoro" in clip.speaker) + source, clip.text.rstrip(".?!")
    if clip.kind == "spelled":
        return "synthetic " * clip.is_synthetic + "spelled", "-".join(clip.text.upper().split())
    if clip.kind not in ("phrase", "talk", "yesno", "nato"):
        return None
    text = WORDS[label_of(clip.text, "nato") - OVERLAP - 1] if clip.kind == "nato" else clip.text
    text = str(_NUMBER_WORDS.index(text)) if text in _NUMBER_WORDS else re.sub(r"\bi\b", "I", text)
    source = "phrase" if clip.kind == "phrase" else "synthetic word" if clip.is_synthetic else "real word"
    return source, text[0].upper() + text[1:]
