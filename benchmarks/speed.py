"""How long recognition takes in a kitchen's noise, in turn with stock Whisper base on the same clips.

Run it on an idle machine. A ! marks a missed target, and the run then fails.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks.figures import at_least, show
from benchmarks.places import Place, arguments
from benchmarks.stock_whisper import StockWhisper
from corpus.attempts import attempts_in, moment_with
from corpus.cases import SOLUTION
from host.audio.input.endpointing import Utterance
from host.hearing.recognizer import load_recognizer
from host.storage.settings import Settings

TARGETS = {"letter: times as fast": at_least(10, 10), "joined: times as fast": at_least(2.5, 2.5)}


def main() -> bool:
    parser = arguments("speed", __doc__)
    parser.add_argument("--clips", type=int, default=25, help="of each sort")
    options = parser.parse_args()
    place, recognizer, rng = Place("kitchen", options.folders), load_recognizer(Settings()), random.Random(0)
    stock = StockWhisper()
    figures: dict[str, float] = {}
    for group in ("letter", "joined"):
        found = [(sample, case) for sample in place.samples if sample.group == group for case in sample.cases]
        ours, theirs = [], []
        chosen = rng.choices(found, [case.weight for _, case in found], k=options.clips)
        for take, (sample, case) in enumerate(chosen):  # no sound comes twice, since the engine would remember it
            for utterance in _longest(place.utterances(sample.audio, sample.name, case.moment, take)):
                ours.append(_milliseconds(partial(recognizer.hear, utterance.audio, case.moment)))
                theirs.append(_milliseconds(partial(stock.transcribe, utterance.audio)))
                print(f"{group}: {ours[-1]:.0f} ms, and stock {theirs[-1]:.0f} ms")
        figures |= {f"{group}: median ms": statistics.median(ours), f"{group}: stock": statistics.median(theirs)}
        figures[f"{group}: times as fast"] = statistics.median(theirs) / statistics.median(ours)
    times = [
        _milliseconds(partial(recognizer.hear, utterance.audio, moment_with(answer), answer))
        for attempt in attempts_in(place.clips, options.clips // 3)
        if (answer := attempt.answers.get("right")) and not attempt.is_spelled
        for utterance in _longest(place.utterances(attempt.audio, attempt.name, SOLUTION))
    ]
    figures["solution: median ms"] = statistics.median(times)
    return show({"kitchen": figures}, TARGETS)


def _longest(utterances: list[Utterance]) -> list[Utterance]:
    return sorted(utterances, key=lambda utterance: len(utterance.audio))[-1:]


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    sys.exit(not main())
