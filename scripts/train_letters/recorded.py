"""Real people's letters and words, from a folder with a manifest."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder

from host.audio.files import RATE, Audio, read_audio
from host.hearing.letter_network import NOT_A_LETTER
from scripts.train_letters.clips import Clip, label_of, manifest_rows, trimmed

_PERMISSIVE = ("MIT", "BSD", "CC-BY-3", "CC-BY-4", "CC0")
_LIKE_LETTERS = {"oh", "a", "i", "you", "why", "are", "see", "be"}


def recorded(folder: Path) -> Iterator[Clip]:
    """Only clips whose licence lets the weights be shipped under MIT. Noise is left for the test room."""
    aligner = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    aligner.add_word("ay_", "EY", True)
    rng = random.Random(0)
    for row in manifest_rows(folder):
        if not row["licence"].startswith(_PERMISSIVE) or row["kind"] == "noise":
            continue
        audio, speaker, words = read_audio(folder / row["path"]), row["speaker"], row["text"].lower().split()
        if row["kind"] == "letter":
            yield Clip(trimmed(audio), label_of(row["text"]), speaker, "real letter")
        elif row["kind"] == "conversation":
            yield from (Clip(piece, NOT_A_LETTER, speaker, "chatter") for piece in _loud_pieces(audio, rng))
        elif row["kind"] == "spelled" or len(words) > 1:
            yield from _split(audio, words, speaker, aligner, rng)
        else:
            yield Clip(trimmed(audio), NOT_A_LETTER, speaker, "real word")


def _split(audio: Audio, words: list[str], speaker: str, aligner: Decoder, rng: random.Random) -> Iterator[Clip]:
    """Each word of a string, found by forced alignment, and a pair of neighbours as something that is not a letter."""
    if not all(aligner.lookup_word(word) for word in words):
        return
    aligner.set_align_text(" ".join("ay_" if word == "a" else word for word in words))
    aligner.start_utt()
    aligner.process_raw((audio * 32767).astype(np.int16).tobytes(), full_utt=True)
    aligner.end_utt()
    spans = [(s.start_frame * 160, s.end_frame * 160 + 320) for s in aligner.seg() or () if s.word[0] not in "<[("]
    if len(spans) != len(words):
        return
    for index, (word, (start, end)) in enumerate(zip(words, spans, strict=True)):
        before = spans[index - 1][1] if index else 0
        after = spans[index + 1][0] if index + 1 < len(spans) else len(audio)
        piece = audio[min(start, max(before, start - 960)) : max(end, min(after, end + 960))]
        if len(piece) < 0.14 * RATE:
            continue
        if len(word) == 1:
            yield Clip(_faded(piece), label_of(word), speaker, "spelled letter")
        elif word not in _LIKE_LETTERS:
            yield Clip(_faded(piece), NOT_A_LETTER, speaker, "string word")
    if len(spans) > 1:
        first = rng.randrange(len(spans) - 1)
        yield Clip(_faded(audio[spans[first][0] : spans[first + 1][1]]), NOT_A_LETTER, speaker, "string word")


def _loud_pieces(audio: Audio, rng: random.Random) -> Iterator[Audio]:
    start = 0
    while start + RATE < len(audio):
        piece = audio[start : start + int(rng.uniform(0.35, 1.0) * RATE)]
        start += len(piece)
        if piece.std() > 0.6 * audio.std():
            yield _faded(piece)


def _faded(piece: Audio) -> Audio:
    samples = np.arange(len(piece))
    faded: Audio = (piece * np.minimum(samples / 80, samples[::-1] / 400).clip(0, 1)).astype(np.float32)
    return faded
