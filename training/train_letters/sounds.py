"""Labelled sounds to train on, cut from recordings."""

import pickle
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from pocketsphinx import Decoder

from corpus.mixer import trimmed
from corpus.processes import JOBS, on_every_core
from corpus.recordings import Clip
from host.audio.files import RATE, Audio
from host.hearing.whisper.letter_network import ANYTHING_ELSE, OVERLAP
from host.understanding.phrasebook import phrasebook

WORDS = [*(ways[0] for ways in phrasebook().letters["nato"].values()), "yes", "no"]
"""What the model listens for besides letters."""
OUTPUTS = OVERLAP + 1 + len(WORDS)

_PERMISSIVE = ("MIT", "BSD", "CC-BY-3", "CC-BY-4", "CC0", "Apache")
_UNUSED_KINDS = ("rir", "noise", "opening", "ending")
_SINGLE_WORDS = ("letter", "nato", "yesno", "talk")
_LONGEST_LINE = 1.7  # seconds. The letter model is not asked about much longer speech
_SAME_AS = {"zed": "z", "haitch": "h", "yeah": "yes", "yep": "yes", "nope": "no", "know": "no"}
_LIKE_LETTERS = {"oh", "a", "i", "you", "why", "are", "see", "be", "sea", "tea", "eye", "the", "our"}


@dataclass(frozen=True, slots=True, eq=False)
class Sound:
    audio: Audio
    label: int
    speaker: str
    source: str
    """What sort of sound it is, which sets how often it is drawn."""


def kept_sounds(path: Path, clips: list[Clip]) -> list[Sound]:
    """Return the sounds in the clips. Cutting them is slow, so they are kept in the file."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        shares = on_every_core(sounds_in, [(clips[at::JOBS],) for at in range(JOBS)], "shares of clips cut")
        path.write_bytes(pickle.dumps([sound for share in shares for sound in share]))
    return list(pickle.loads(path.read_bytes()))


def sounds_in(clips: Iterable[Clip]) -> list[Sound]:
    """Return sounds only from clips whose licence lets the weights be shipped under MIT."""
    aligner = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    aligner.add_word("ay_", "EY", True)
    return [
        sound
        for clip in clips
        if clip.part == "train" or (clip.part == "fit" and clip.kind == "letter")
        if clip.licence.startswith(_PERMISSIVE) and clip.kind not in _UNUSED_KINDS
        for sound in _sounds_of(clip, aligner, random.Random(clip.path))
    ]


def _sounds_of(clip: Clip, aligner: Decoder, rng: random.Random) -> Iterator[Sound]:
    if clip.is_synthetic:
        voice, audio = "kokoro" if "kokoro" in clip.speaker else "robot", trimmed(clip.audio)
        if clip.kind in _SINGLE_WORDS:
            yield Sound(audio, label_of(clip.text, clip.kind), clip.speaker, f"{voice} {clip.kind}")
        elif " " in clip.text and len(audio) < _LONGEST_LINE * RATE:
            yield Sound(audio, ANYTHING_ELSE, clip.speaker, "short line")
    elif clip.kind == "phonic":
        yield Sound(trimmed(clip.audio), ANYTHING_ELSE, clip.speaker, "phonic")
    elif clip.kind in ("conversation", "household"):
        yield from (Sound(piece, ANYTHING_ELSE, clip.speaker, clip.kind) for piece in _loud_pieces(clip.audio, rng))
    elif clip.kind in ("spelled", "phrase") or " " in clip.text:
        yield from _split(clip, aligner, rng)
    else:
        yield Sound(trimmed(clip.audio), label_of(clip.text, clip.kind), clip.speaker, f"real {clip.kind}")


def label_of(text: str, kind: str = "") -> int:
    word = WORDS[ascii_uppercase.index(text[0].upper())] if kind == "nato" else _SAME_AS.get(text.lower(), text.lower())
    if word in WORDS:
        return OVERLAP + 1 + WORDS.index(word)
    return ascii_uppercase.index(word.upper()) if len(word) == 1 else ANYTHING_ELSE


def _split(clip: Clip, aligner: Decoder, rng: random.Random) -> Iterator[Sound]:
    """Yield each word of a string, found by forced alignment, and a pair of neighbours as something else."""
    audio, words, spelled = clip.audio, clip.text.lower().split(), clip.kind == "spelled"
    if not all(aligner.lookup_word(word) for word in words):
        return
    aligner.set_align_text(" ".join("ay_" if word == "a" and spelled else word for word in words))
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
        if spelled and len(word) == 1 and len(piece) >= 0.14 * RATE:
            yield Sound(_faded(piece), label_of(word), clip.speaker, "spelled letter")
        elif word not in _LIKE_LETTERS and len(word) > 1 and len(piece) >= 0.22 * RATE:
            yield Sound(_faded(piece), label_of(word), clip.speaker, "string word")
    if len(spans) > 1:
        first = rng.randrange(len(spans) - 1)
        for stretch in (audio[spans[first][0] : spans[first + 1][1]], audio[spans[0][0] : spans[-1][1]]):
            yield Sound(_faded(stretch[: 3 * RATE // 2]), ANYTHING_ELSE, clip.speaker, "string word")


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
