"""The lines of `held_out_lines.tsv` in synthetic voices, at a table: a measured room with recorded noise."""

import random
import sys
from functools import partial
from pathlib import Path

from benchmarks.places import Place, arguments
from benchmarks.understanding import HELD_OUT, Result, Row, judge, report, rows, table_at
from corpus.progress import counted
from corpus.synthetic_voices import Voice, flite, piper
from host.dialogue.conversation import respond_to_speech
from host.dialogue.solutions import answer_to_judge
from host.understanding.attention import Timing
from host.understanding.readings import Hearing

SPOKEN_TARGETS, NAMED_TARGETS = (0.8, 0.003, 0.05), (0.9, 0.003, 1.0)
_VOICES: dict[str, list[Voice]] = {
    "flite": [partial(flite, name) for name in ("rms", "slt", "awb")],
    "piper": [partial(piper, "en_US-john-medium")],
}
_AFTER_THE_PROMPT = 3.0


def heard(row: Row, place: Place, voices: list[Voice], named: bool) -> Result:
    """The reply to the first utterance that gets one, but for a greeting that the rest of the line forestalls."""
    table, rng = table_at(row.moment), random.Random(row.line)
    name = table.settings.host_name
    text = rng.choice([f"{name}, {row.line}", f"{row.line.rstrip('.?!')}, {name}"]) if named else row.line
    reply = respond_to_speech(table, Hearing(), Timing(0, 0, 0))
    for utterance in place.utterances(rng.choice(voices)(text, rng), text, table.moment):
        hearing = place.recognizer.hear(utterance.audio, table.moment, answer_to_judge(table))
        reply = respond_to_speech(reply.stage, hearing, Timing(utterance.start, utterance.end, 1 - _AFTER_THE_PROMPT))
        if reply.speech.sentences and not reply.stage.attention.called:
            break
    return judge(row, reply)


def main() -> bool:
    parser = arguments("understanding_aloud", __doc__)
    parser.add_argument("--every", type=int, default=3, help="take only one line in this many")
    parser.add_argument("--voices", choices=_VOICES, default="flite")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--work", type=Path, help="keeps what the engine has heard, for the next run")
    options = parser.parse_args()
    place = Place("table", options.folders, options.work)
    chosen, voices = rows(HELD_OUT)[:: options.every], _VOICES[options.voices]
    print("At a quiet table:")
    met = report(counted((heard(row, place, voices, named=False) for row in chosen), "lines"), SPOKEN_TARGETS)
    print("With the host's name:")
    requests = [row for row in chosen if row.meaning != "chatter"]
    met &= report(counted((heard(row, place, voices, named=True) for row in requests), "lines"), NAMED_TARGETS)
    place.memory.save()
    return met


if __name__ == "__main__":
    sys.exit(not main())
