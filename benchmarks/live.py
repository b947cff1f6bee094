"""`wofhost listen` on the audio loop: how soon it replies, and what it costs to wait.

The reply time runs from the end of the player's speech at the microphone to the first sound at the speaker. With
--against, another checkout hears each clip in its turn, since times from different runs do not compare.
"""

import argparse
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import at_most, show
from benchmarks.live_host import LiveHost
from benchmarks.places import Place, arguments
from corpus.attempts import attempts_in
from corpus.mixer import padded
from host.app.pauses import SOLUTION_SILENCE
from host.audio.files import Audio
from host.audio.input.endpointing import utterances_in

TARGETS = {
    **{f"{group}: against the other": at_most(1, 1) for group in ("letter", "amount and letter", "right solution")},
    "megabytes: against the other": at_most(1, 1),
    "megabytes, at the peak": at_most(600, 600),
    "waiting: per cent of a core": at_most(10, 10),
}

_HERE = Path(__file__).parents[1]
_IDLE_SECONDS = 8
_REVERBERATION = 0.2


class Trial(NamedTuple):
    group: str
    audio: Audio
    speech_ends: float
    answer: str


def _trial(place: Place, group: str, clip: Audio, name: str, answer: str = "") -> Trial:
    """The clip without its noise tells the speech from a clatter that follows it."""
    said = max(utterances_in(padded(clip), SOLUTION_SILENCE), key=lambda each: each.end - each.start)
    audio = place.sound(clip, name)
    ends = max((each.end for each in utterances_in(audio) if each.start < said.end), default=said.end)
    return Trial(group, audio, min(ends, said.end + _REVERBERATION), answer)


def _trials(place: Place, count: int) -> Iterator[Trial]:
    rng = random.Random(0)
    for group, source in (("letter", "letter"), ("amount and letter", "amount-letter")):
        found = [sample for sample in place.samples if sample.group == source]
        for sample in rng.choices(found, [sample.cases[0].weight for sample in found], k=count):
            yield _trial(place, group, sample.audio, sample.name)
    said = [each for each in attempts_in(place.clips, count) if "right" in each.answers and not each.is_spelled]
    for attempt in rng.sample(said, count):
        yield _trial(place, "right solution", attempt.audio, attempt.name, attempt.answers["right"])


def _times(trials: list[Trial], options: argparse.Namespace, figures: dict[str, float]) -> dict[str, list[float]]:
    """For one sort of trial, in one game."""
    group, times = trials[0].group, defaultdict[str, list[float]](list)
    flags = ["--game", "wheel" if group == "amount and letter" else "hangman", "--players", "Ann,Bob", "--first", "Ann"]
    with ExitStack() as stack:
        if group == "right solution":
            pack = Path(stack.enter_context(tempfile.TemporaryDirectory()), "answers.txt")
            pack.write_text("\n".join([*(trial.answer for trial in trials), "SPARE"]), encoding="utf-8")
            flags += ["--pack", str(pack), "--in-order", "--rounds", "all"]
        trees = {"this": _HERE} | ({"the other": options.against} if options.against else {})
        hosts = {name: stack.enter_context(LiveHost(tree, [*flags, *options.flags])) for name, tree in trees.items()}
        for host in hosts.values():
            (_ask_to_solve if group == "right solution" else _cut_short)(host)
        for trial in trials:
            seconds = {name: _reply_time(host, trial) for name, host in hosts.items()}
            print(f"{group}:", *(f"{name} {f'{1000 * s:.0f} ms' if s else 'no time'};" for name, s in seconds.items()))
            for name, each in seconds.items() if all(seconds.values()) else ():
                times[name].append(1000 * (each or 0))
        for name, host in hosts.items():
            key = "megabytes, at the peak" + f", {name}" * (name != "this")
            figures[key] = max(figures.get(key, 0), host.peak_megabytes())
        if group == "right solution":
            figures["waiting: per cent of a core"] = 100 * hosts["this"].waiting_share(_IDLE_SECONDS)
            figures["waiting: megabytes"] = hosts["this"].megabytes()
    return times


def _reply_time(host: LiveHost, trial: Trial) -> float | None:
    """None if it was ignored, or a solution was not taken."""
    if not trial.answer:
        seconds, _ = host.speak(trial.audio, trial.speech_ends)
        if seconds:
            host.type("undo")  # it drops a question or an echo too
        return seconds
    seconds, reply = host.speak(trial.audio, trial.speech_ends)
    if reply.get("outcome") != "accepted":
        host.type("cancel")
        host.type(f"solve {trial.answer}")
    _ask_to_solve(host)
    return seconds if reply.get("outcome") == "accepted" else None


def _ask_to_solve(host: LiveHost) -> None:
    host.type("solve")
    _cut_short(host)


def _cut_short(host: LiveHost) -> None:
    """A puzzle is read out with pauses for drawing, and a clip that began in one would be talked over."""
    host.type("whose turn")


def main() -> bool:
    parser = arguments("live", __doc__)
    parser.add_argument("--clips", type=int, default=6, help="of each sort")
    parser.add_argument("--against", type=Path, help="the folder of another checkout")
    parser.add_argument("--flags", nargs=argparse.REMAINDER, default=[], help="for `wofhost listen`, such as --screen")
    options = parser.parse_args()
    trials, figures = list(_trials(Place("table", options.folders), options.clips)), dict[str, float]()
    for group in dict.fromkeys(trial.group for trial in trials):
        times = _times([trial for trial in trials if trial.group == group], options, figures)
        medians = {name: statistics.median(each) for name, each in times.items()}
        figures[f"{group}: timed"] = len(times["this"])
        figures |= {f"{group}: median ms, {name}": median for name, median in medians.items()}
        if options.against and medians:
            figures[f"{group}: against the other"] = medians["this"] / medians["the other"]
    if options.against:
        ours, theirs = figures["megabytes, at the peak"], figures["megabytes, at the peak, the other"]
        figures["megabytes: against the other"] = ours / theirs
    return show({"table": figures}, TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
