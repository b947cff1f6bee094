"""Is the host understood? Whisper listens to every letter, plural, amount and position in each voice.

    python -m benchmarks.voice [--engine piper|system] [--only KIND]

Letters are a forced choice among the 26. Amounts and positions are transcribed freely.
"""

import argparse
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from host.audio.files import RATE, Audio
from host.audio.output.piper_voice import piper_installed
from host.audio.output.voice import Voice
from host.hearing.whisper.decoder import Decoder, Tree
from host.hearing.whisper.model import Whisper, padded_mel
from host.hearing.whisper.search import search
from host.saying.narrator import sentences
from host.saying.speech import named
from host.storage.settings import Settings
from host.understanding.numbers import read_number

_FRAMES = {"miss": "No {}.", "hit": "One {}.", "plural": "Two {}.", "first word": "{} is next."}
_WORDS = sentences()["words"]
_AMOUNTS = (*range(100, 1001, 50), 275, 1200, 1250, 1500, 1900, 2500, 3150, 5000, 10_000, 12_600)


@dataclass(frozen=True)
class Case:
    kind: str
    text: str
    meaning: str | tuple[int, ...]


def _question(letter: str) -> str:
    return f"{letter} as in {_WORDS[letter]}?"


def cases() -> Iterator[Case]:
    for kind, frame in _FRAMES.items():
        for letter in ascii_uppercase:
            yield Case(kind, frame.format(named(letter, plural=kind == "plural")), letter)
    for letter in ascii_uppercase:
        yield Case("question", _question(letter).replace(letter, named(letter), 1), letter)
    for index, amount in enumerate(_AMOUNTS):
        shown = (f"${amount:,}", f"£{amount:,}", f"€{amount:,}", f"{amount:,} points")[index % 4]
        yield Case("amount", f"That's {shown}.", (amount,))
    for first in range(1, 12):  # every window of the boxed board
        yield Case("positions", f"Windows {first}, {first + 11} and {first + 22}.", (first, first + 11, first + 22))
    for first in range(34, 44):  # and of the television board
        yield Case("positions", f"Windows {first} and {first + 9}.", (first, first + 9))


def understood(whisper: Whisper, decoder: Decoder, audio: Audio, case: Case) -> str | tuple[int, ...]:
    audio = np.pad(audio, (RATE // 4, 0))
    tree = Tree(decoder, decoder.memory(whisper.encode(padded_mel(audio, padding_seconds=1.2))))
    if isinstance(case.meaning, tuple):
        transcript = search(tree, most_tokens=24, insist=True)[0].text
        return _numbers_in(re.split(r"\.(?!\d)", transcript)[0])  # in a short window Whisper repeats its sentence
    wording = _question if case.kind == "question" else _FRAMES[case.kind].format
    texts = [wording(letter + "'s" * (case.kind == "plural")) for letter in ascii_uppercase]
    tokens = [tree.tokens(f" {text}") for text in texts]
    paths = [tree.path(text)[:-1] for text in tokens]
    nodes = sorted({node for path in paths for node in path})
    after = dict(zip(nodes, tree.after(nodes), strict=True))
    scores = [
        sum(after[n][t] for n, t in zip(path, text, strict=True)) for path, text in zip(paths, tokens, strict=True)
    ]
    return ascii_uppercase[int(np.argmax(scores))]


def _numbers_in(transcript: str) -> tuple[int, ...]:
    words = re.findall(r"[a-z]+|\d+|,", re.sub(r"(?<=\d),(?=\d{3})", "", transcript.lower()))
    numbers, at = [], 0
    while at < len(words):
        at, number = max(read_number(words, at), default=(at + 1, -1))
        numbers += [number] if number >= 0 else []
    return tuple(numbers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["piper", "system"])
    parser.add_argument("--only", choices=[*_FRAMES, "question", "amount", "positions"])
    arguments = parser.parse_args()
    whisper = Whisper(threads=1)
    decoder = Decoder(whisper)
    for engine in [arguments.engine] if arguments.engine else ["piper", "system"][not piper_installed() :]:
        results: dict[str, list[str]] = {}
        with closing(Voice(Settings(voice_engine=engine), print)) as voice:
            for case in (case for case in cases() if arguments.only in (None, case.kind)):
                clip = voice.synthesize_all(case.text)
                heard = understood(whisper, decoder, clip.trimmed().at(RATE), case) if clip else "nothing"
                results.setdefault(case.kind, []).append("" if heard == case.meaning else f"{case.meaning}>{heard}")
        for kind, mistakes in results.items():
            print(f"{engine:7} {kind:11} {mistakes.count('')}/{len(mistakes)}", *filter(None, mistakes), flush=True)


if __name__ == "__main__":
    main()
