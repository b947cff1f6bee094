"""What the host makes of single recordings in measured rooms with recorded noise, through recognizer and dialogue.

Each is said at a quiet table, and also a second after four remarks. Figures are per cent, with letters weighted as
players call them. A move is "taken" if it is played or echoed rightly. A ! marks a missed target, and the run fails.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from benchmarks import understanding
from benchmarks.figures import Target, at_least, at_most, show
from benchmarks.places import SHARES, TAKES, Place, add_places, arguments, in_each_place
from corpus.attempts import attempts_in, moment_with
from corpus.cases import HANGMAN, MOVE, SOLUTION, TALK, Case, Sample, samples
from host.app.trial import Verdict, table_at, try_hearing, try_utterances
from host.audio.input.endpointing import Utterance
from host.dialogue.conversation import respond_to_speech
from host.dialogue.policy import UNNOTICED
from host.dialogue.solutions import answer_to_judge
from host.dialogue.stage import GameStage
from host.requests import Kind
from host.understanding.attention import Timing
from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.readings import Hearing

WAYS = {"letter": 35, "letter-line": 30, "joined sentence": 10, "letter-word": 20, "nato": 5}
"""How people call a Hangman letter, in per cent. The mix is assumed: no family has been counted."""

_REMARKS = ("I had pasta for lunch", "It was raining all morning", "Look at the cat", "He never comes on time")
_SENTENCES, _MOST_SENTENCES = ("phrase", "child-phrase"), 50
_SPELLED = ("spelled", "spelled, hurried", "spelled, synthetic", "spelled from lone letters")
_GAMES = ("hangman", "wheel")


def _at_the_table(limit: float, at_most: bool = False) -> Target:
    return Target(at_most, {"table": limit})


TARGETS = {
    "letter, hangman: taken": _at_the_table(80),
    "letter, hangman: taken amid talk": _at_the_table(70),
    **{f"letter-word, {game}: played at once": _at_the_table(88) for game in _GAMES},
    **{f"nato, {game}: played at once": _at_the_table(95) for game in _GAMES},
    **{f"letter-line, {game}: taken": _at_the_table(70) for game in _GAMES},
    **{f"{way}, {game}: wrong": _at_the_table(1, at_most=True) for way in WAYS for game in _GAMES},
    **{f"talk, {game}: makes a move {when}": at_most(0, 0) for game in _GAMES for when in ("alone", "in a run")},
    **{f"talk, {game}: gets a reply in a run": _at_the_table(3, at_most=True) for game in _GAMES},
    **{f"talk, {game}: gets a reply alone": _at_the_table(5, at_most=True) for game in _GAMES},
    "request: understood": _at_the_table(80),
    "joined: taken": at_least(85, 75),
    "solution, adults: right": at_least(95, 88),
    "solution, children: right": at_least(85, 75),
    **{f"solution, {group}: right": at_least(80, 70) for group in _SPELLED},
    **{f"solution, {group}: a letter off": at_most(12, 12) for group in ("adults", "children", *_SPELLED)},
    **{f"solution, {group}: a word off": at_most(2, 2) for group in ("adults", "children", *_SPELLED)},
    "solution, synthetic: near miss": at_most(100 / 6, 100 / 6),
}


class Trial(NamedTuple):
    group: str
    name: str
    weight: float
    outcomes: dict[str, float]
    """How far it had each, from 0 to 1."""
    caption: str = ""


def measure(place: Place, options: argparse.Namespace) -> list[Trial]:
    moves = chain(_moves(place, options.every), _requests(place, options.every)) if "moves" in options.parts else ()
    return [*moves, *(_solutions(place, options.solutions) if "solutions" in options.parts else ())]


def figures(trials: list[Trial]) -> dict[str, float]:
    sums, totals = defaultdict[str, float](float), defaultdict[str, float](float)
    for group, _, weight, outcomes, _ in trials:
        for outcome, share in outcomes.items():
            sums[f"{group}: {outcome}"] += weight * share
            totals[f"{group}: {outcome}"] += weight
    found = {f"{group}: trials": float(count) for group, count in Counter(trial.group for trial in trials).items()}
    found |= {name: 100 * sums[name] / total for name, total in totals.items()}
    ways = {way: share for way, share in WAYS.items() if f"{way}, hangman: taken" in found}
    for outcome in ("taken amid talk", "taken", "played at once", "wrong") if ways else ():
        mixed = sum(share * found[f"{way}, hangman: {outcome}"] for way, share in ways.items())
        found[f"a mix of ways, hangman: {outcome}"] = mixed / sum(ways.values())
    return dict(sorted(found.items(), key=lambda item: item[0].partition(":")[0]))


def _moves(place: Place, every: int) -> Iterator[Trial]:
    clips = [clip for clip in place.clips if clip.kind not in ("request", *_SENTENCES)]
    clips += [clip for kind in _SENTENCES for clip in [c for c in place.clips if c.kind == kind][:_MOST_SENTENCES]]
    for sample in samples(clips, slice(place.share, None, SHARES * every)):
        if sample.group in TALK:
            yield from _talk(place, sample)
            continue
        for take in range(TAKES if sample.group in ("letter", "nato", "phonic") else 1):
            for case in sample.cases:
                stage, found = table_at(case.moment), place.utterances(sample.audio, sample.name, case.moment, take)
                hearings = [(each, place.recognizer.hear(each.audio, stage.moment)) for each in found if not each.cut]
                quiet, amid = _verdict(stage, hearings, 1), _verdict(_after_remarks(case.moment, stage), hearings, None)
                group = f"{sample.group}, {case.moment.game}" if sample.group in WAYS else sample.group
                outcomes = _of_a_move(quiet, case) | {"taken amid talk": _of_a_move(amid, case)["taken"]}
                yield Trial(group, sample.name, case.weight, outcomes, quiet.caption)


def _talk(place: Place, sample: Sample) -> Iterator[Trial]:
    for moment in (HANGMAN, MOVE):
        # Two letters are on the board, so that a remark can be taken for a guess at the answer.
        stage = table_at(replace(moment, called="RS"), "RAIN OR SHINE" if moment is MOVE else "HORSE")
        for each in (each for each in place.utterances(sample.audio, sample.name, moment) if not each.cut):
            hearings, outcomes = [(each, place.recognizer.hear(each.audio, stage.moment))], dict[str, float]()
            for when, verdict in {
                "alone": _verdict(stage, hearings, 6),
                "in a run": _verdict(_after_remarks(moment, stage), hearings, None),
            }.items():
                kinds = {intent.kind for intent in parse(verdict.value or "", moment)} - {Kind.SOLVE, Kind.NO}
                moves = (verdict.decision == "act" or verdict.echo) and any(kind.changes_game for kind in kinds)
                outcomes |= {f"makes a move {when}": float(moves), f"gets a reply {when}": verdict.decision != "ignore"}
            if hearings[0][1].caption:  # or it was only the room's noise
                yield Trial(f"talk, {moment.game}", sample.name, 1, outcomes, hearings[0][1].caption)


def _after_remarks(moment: Moment, stage: GameStage) -> GameStage:
    """Return the stage after four remarks, of which the last ended at time zero."""
    return replace(stage, attention=_remembered_talk(moment.game).attention)


@cache
def _remembered_talk(game: str) -> GameStage:
    stage = table_at(HANGMAN if game == "hangman" else MOVE)
    for place, text in enumerate(_REMARKS, 1 - len(_REMARKS)):
        timing = Timing(2.5 * place - 1.5, 2.5 * place, -11)
        stage = respond_to_speech(stage, Hearing(caption=text, transcripts=(text,), score=-1), timing).stage
    return stage


def _verdict(stage: GameStage, hearings: list[tuple[Utterance, Hearing]], since_prompt: float | None) -> Verdict:
    """Return the first that is not ignored. The speech begins at 1 s, that long after a prompt or else after talk."""
    verdict, prompted = Verdict(), -11 if since_prompt is None else 1 - since_prompt
    for utterance, hearing in hearings:
        latest, stage = try_hearing(stage, hearing, Timing(max(1, utterance.start), max(1, utterance.end), prompted))
        if latest.decision != "ignore":
            return latest
        verdict = latest if latest.caption else verdict
    return verdict


def _of_a_move(verdict: Verdict, case: Case) -> dict[str, float]:
    assert case.meant
    right = verdict.value in (case.meant.line, f"buy {case.meant.line}")
    unasked = verdict.decision == "act" or verdict.echo
    # The amount alone does no harm: the host then asks for the consonant.
    no_harm = right or (case.meant.amount is not None and verdict.value == replace(case.meant, letter=None).line)
    no_harm |= not any(intent.kind.changes_game for intent in parse(verdict.value or "", case.moment))
    return {
        "best reading right": right,
        "played at once": right and verdict.decision == "act",
        "taken": right and unasked,
        "ignored": verdict.decision == "ignore",
        "wrong": (unasked and not no_harm) * (UNNOTICED if verdict.echo else 1),
    }


def _requests(place: Place, every: int) -> Iterator[Trial]:
    for clip in place.own_share([clip for clip in place.clips if clip.kind == "request"][::every]):
        moment, _, meaning = clip.meaning.partition(": ")
        stage = understanding.table_at(moment)
        reply = respond_to_speech(stage, Hearing(), Timing(0, 0, 0))
        for each in place.utterances(clip.audio, clip.path, stage.moment):
            hearing = place.recognizer.hear(each.audio, stage.moment, answer_to_judge(stage))
            reply = respond_to_speech(reply.stage, hearing, Timing(each.start, each.end, -2))
            if reply.speech.sentences:
                break
        result = understanding.judge(understanding.Row(moment, clip.text, meaning), reply)
        outcomes = {"understood": result.understood, "ignored": reply.outcome == "ignored", "wrong": result.harmed}
        yield Trial("request", clip.path, 1, dict(outcomes))


def _solutions(place: Place, most: int) -> Iterator[Trial]:
    for attempt in place.own_share(list(attempts_in(place.clips, most))):
        utterances = place.utterances(attempt.audio, attempt.name, SOLUTION)
        accepted = {
            sort: float(try_utterances(utterances, place.recognizer, moment_with(answer), answer).value == "right")
            for sort, answer in attempt.answers.items()
        }
        yield Trial(f"solution, {attempt.group}", attempt.name, 1, accepted)


def main(argv: list[str] | None = None) -> bool:
    parser = arguments("hearing", __doc__)
    add_places(parser)
    parser.add_argument("--parts", nargs="+", default=["moves", "solutions"], choices=["moves", "solutions"])
    parser.add_argument("--every", type=int, default=1, help="of the moves, take only one clip in this many")
    parser.add_argument("--solutions", type=int, default=60, help="the most of each sort")
    trials = in_each_place(measure, parser.parse_args(argv))
    return show({place: figures([*chain(*shares)]) for place, shares in trials.items()}, TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
