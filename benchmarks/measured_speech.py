"""Writes the synthetic speech that is measured. No model has learnt from its talk.

Kokoro's voices come from `npm pack kokoro-js@1.2.1`. The requests and chatter are those of `held_out_lines.tsv`.
"""

import argparse
import random
from functools import partial
from pathlib import Path

from benchmarks.understanding import HELD_OUT, rows
from corpus import synthetic
from corpus import synthetic_voices as voices
from corpus.synthetic import Line, Speaker
from corpus.talk import conversations

MOVES = {"letter-line": 120, "letter-word": 105, "amount-letter": 30, "amount": 10, "move": 16, "remark": 34}
_LINES_OF_TALK = 150


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.measured_speech", description=__doc__)
    parser.add_argument("kokoro_voices", type=Path)
    parser.add_argument("talk", type=Path, help="real talk over a game: a .tsv with the columns conversation and line")
    parser.add_argument("out", type=Path)
    parser.add_argument("--held-out", action="store_true", help="use one other voice, whose misses nobody reads")
    options = parser.parse_args()
    own: dict[str, voices.Voice] = {
        "flite-slt": partial(voices.flite, "slt"),
        "john": partial(voices.piper, "en_US-john-medium"),
        "kokoro": voices.kokoro_for("test", options.kokoro_voices),
    }
    if options.held_out:
        own = {"cori": partial(voices.piper, "en_GB-cori-high")}
    talk = [Line("talk line", line) for _, lines in conversations(options.talk) for line in lines]
    loose = [Line("remark", row.line) for row in rows(HELD_OUT) if row.meaning == "chatter"]
    loose += [Line("request", r.line, f"{r.moment}: {r.meaning}") for r in rows(HELD_OUT) if r.meaning != "chatter"]
    speakers = []
    for place, (name, voice) in enumerate(own.items()):
        share = slice(place, None, len(own))
        lines = [*synthetic.moves("test", MOVES, random.Random(name)), *synthetic.solutions("test", share)]
        lines += [
            Line("opening", text) for text in ("Is there a", "Is there an", "Can I have a", "Can I have an", "I'll try")
        ]
        speakers.append(Speaker(f"test-{name}", voice, [*lines, *talk[share][-_LINES_OF_TALK:], *loose[share]]))
    synthetic.write(speakers, options.out / "manifest.tsv")


if __name__ == "__main__":
    main()
