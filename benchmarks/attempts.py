"""Spoken solutions, each set against the answer that it is and against answers that it just misses."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from benchmarks.cases import SOLUTION, a_letter_off, a_word_off, answer_of
from benchmarks.recordings import Clip
from host.language.moment import Moment
from host.rules.blanks import shape_of

GROUPS = {"phrase": "adults", "child-phrase": "children", "spelled": "spelled", "solution": "synthetic"}


class Attempt(NamedTuple):
    clip: Clip
    answers: dict[str, str]
    """Under `right`, `a letter off`, `a word off` or `familiar`."""


def attempts_in(clips: list[Clip], most: int) -> Iterator[Attempt]:
    """At most that many of each group.

    A changed answer is less natural than what was said, which makes it easier to refuse. So there are clips of the kind
    `near-miss` too, whose text is what was said, a slash, and the familiar answer that it misses.
    """
    for kind in GROUPS:
        answers = {clip: answer for clip in clips if clip.kind == kind and (answer := answer_of(clip))}
        for clip in random.Random(kind).sample(list(answers), min(most, len(answers))):
            rng, answer = random.Random(clip.path), answers[clip]
            wrong = a_letter_off(answer, rng), a_word_off(answer, list(answers.values()), rng)
            yield Attempt(clip, {"right": answer, "a letter off": wrong[0], "a word off": wrong[1]})
    yield from (Attempt(c, {"familiar": c.text.partition(" / ")[2].upper()}) for c in clips if c.kind == "near-miss")


def moment_with(answer: str, called: str = "") -> Moment:
    return replace(SOLUTION, called=called, board=shape_of(answer, but=called))
