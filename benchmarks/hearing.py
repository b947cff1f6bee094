"""What the host makes of single recordings in measured rooms with recorded noise. Each goes the way of `wofhost hear`.

Figures are per cent, with letters weighted as players call them. A ! marks a missed target, and the run then fails.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from benchmarks.figures import at_least, at_most, show
from benchmarks.places import TAKES, Place, add_places, arguments, in_each_place
from corpus.attempts import attempts_in, moment_with
from corpus.cases import SOLUTION, TALK, Case, Sample
from corpus.progress import counted
from host.app.trial import Verdict, try_utterances
from host.dialogue.policy import UNNOTICED
from host.requests import Kind
from host.understanding.parser import parse

_SPELLED = ("spelled", "spelled, hurried", "spelled, synthetic", "spelled from lone letters")
TARGETS = {
    **{f"letter, {game}: asked or ignored": at_most(15, 25) for game in ("hangman", "wheel")},
    **{f"letter, {game}: echoed": at_most(25, 25) for game in ("hangman", "wheel")},
    **{f"letter, {game}: wrong": at_most(0.6, 1) for game in ("hangman", "wheel")},
    "joined: right with no question": at_least(85, 75),
    "table talk: makes a move": at_most(0, 0),
    "solution, adults: right": at_least(95, 88),
    "solution, children: right": at_least(85, 75),
    **{f"solution, {group}: right": at_least(80, 70) for group in _SPELLED},
    **{f"solution, {group}: a letter off": at_most(12, 12) for group in ("adults", "children", *_SPELLED)},
    **{f"solution, {group}: a word off": at_most(2, 2) for group in ("adults", "children", *_SPELLED)},
    "solution, synthetic: near miss": at_most(100 / 6, 100 / 6),
}
_MOST_SENTENCES = 25


def measure(place: Place, options: argparse.Namespace) -> dict[str, float]:
    sums, totals = defaultdict[str, float](float), defaultdict[str, float](float)
    trials = defaultdict[str, set[str]](set)
    moves = _moves(place, options.every) if "moves" in options.parts else iter(())
    solutions = _solutions(place, options.solutions) if "solutions" in options.parts else iter(())
    for group, name, weight, outcomes in counted(chain(moves, solutions), f"trials, {place.name}"):
        trials[group].add(name)
        for outcome, share in outcomes.items():
            sums[f"{group}: {outcome}"] += weight * share
            totals[f"{group}: {outcome}"] += weight
    counts = {f"{group}: clips": float(len(names)) for group, names in trials.items()}
    figures = counts | {name: 100 * sums[name] / total for name, total in totals.items()}
    return dict(sorted(figures.items(), key=lambda item: item[0].partition(":")[0]))


Trial = tuple[str, str, float, dict[str, float]]
"""A group, the clip's name, its weight, and how far it had each outcome."""


def _moves(place: Place, every: int) -> Iterator[Trial]:
    sentences = Counter[str]()
    for sample in place.samples[::every]:
        sentences[sample.group] += 1
        if sample.group.endswith("phrase") and sentences[sample.group] > _MOST_SENTENCES:
            continue
        for take in range(TAKES if sample.group == "letter" else 1):
            for case in sample.cases:
                utterances = place.utterances(sample.audio, sample.name, case.moment, take)
                if sample.group in TALK:
                    verdicts = [try_utterances([each], place.recognizer, case.moment) for each in utterances]
                    yield from (("table talk", sample.name, 1, _of_talk(verdict, case)) for verdict in verdicts)
                else:
                    verdict = try_utterances(utterances, place.recognizer, case.moment)
                    yield _group(sample, case), sample.name, case.weight, _of_a_move(verdict, case)


def _group(sample: Sample, case: Case) -> str:
    return f"letter, {case.moment.game}" if sample.group == "letter" else sample.group


def _of_a_move(verdict: Verdict, case: Case) -> dict[str, float]:
    assert case.meant
    right = verdict.value in (case.meant.line, f"buy {case.meant.line}")
    unasked = verdict.decision == "act" or verdict.echo
    # The amount alone does no harm: the host then asks for the consonant.
    no_harm = right or (case.meant.amount is not None and verdict.value == replace(case.meant, letter=None).line)
    return {
        "best reading right": right,
        "right with no question": right and unasked,
        "echoed": verdict.echo,
        "asked or ignored": not unasked,
        "wrong": (unasked and not no_harm) * (UNNOTICED if verdict.echo else 1),
    }


def _of_talk(verdict: Verdict, case: Case) -> dict[str, float]:
    intents = parse(verdict.value, case.moment) if verdict.value else ()
    # A solution is asked about by the dialogue, and after a stray no the host only asks again.
    changes = any(intent.kind.changes_game and intent.kind not in (Kind.SOLVE, Kind.NO) for intent in intents)
    unasked = verdict.decision == "act" or verdict.echo
    return {"makes a move": unasked and changes, "gets any reply": verdict.decision != "ignore"}


def _solutions(place: Place, most: int) -> Iterator[Trial]:
    for attempt in attempts_in(place.clips, most):
        utterances = place.utterances(attempt.audio, attempt.name, SOLUTION)
        accepted = {
            sort: float(try_utterances(utterances, place.recognizer, moment_with(answer), answer).value == "right")
            for sort, answer in attempt.answers.items()
        }
        yield f"solution, {attempt.group}", attempt.name, 1, accepted


def main(argv: list[str] | None = None) -> bool:
    parser = arguments("hearing", __doc__)
    add_places(parser)
    parser.add_argument("--parts", nargs="+", default=["moves", "solutions"], choices=["moves", "solutions"])
    parser.add_argument("--every", type=int, default=1, help="of the moves, take only one clip in this many")
    parser.add_argument("--solutions", type=int, default=20, help="the most of each sort")
    return show(in_each_place(measure, parser.parse_args(argv)), TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
