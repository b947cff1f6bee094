"""The lines of `loose_lines.tsv` in synthetic voices, at a table: a measured room with recorded noise."""

import random
import sys
from pathlib import Path

from host.dialogue.spoken import answer_to_judge, respond_to_speech

from benchmarks.places import Place, arguments
from benchmarks.synthetic_voices import flite
from benchmarks.understanding import Result, Row, judge, report, rows, table_at
from host.language.readings import Hearing

SPOKEN_TARGETS = (0.75, 0.003, 0.05)
_VOICES = ("rms", "slt", "awb")


def heard(row: Row, place: Place) -> Result:
    """The reply to the first utterance that gets one."""
    table, rng = table_at(row.moment), random.Random(row.line)
    reply = respond_to_speech(table, Hearing())
    for utterance in place.utterances(flite(rng.choice(_VOICES), row.line, rng), row.line, table.moment):
        reply = respond_to_speech(table, place.recognizer.hear(utterance.audio, table.moment, answer_to_judge(table)))
        if reply.speech.sentences:
            break
    return judge(row, reply)


def main() -> bool:
    parser = arguments("understanding_aloud", __doc__)
    parser.add_argument("--every", type=int, default=1, help="take only one line in this many")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--first", type=int, default=0, help="the line to start from")
    parser.add_argument("--work", type=Path, help="keeps what the engine has heard, for the next run")
    options = parser.parse_args()
    place = Place("table", options.folders, options.work)
    met = report((heard(row, place) for row in rows()[options.first :: options.every]), SPOKEN_TARGETS)
    place.memory.save()
    return met


if __name__ == "__main__":
    sys.exit(not main())
