"""Spoken solutions, each set against the answer that it is and against answers that it just misses."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from corpus.cases import SOLUTION, a_letter_off, a_word_off, answer_of
from corpus.mixer import hurried, spelled
from corpus.recordings import Clip, Part
from corpus.synthetic import spellings
from host.audio.files import Audio
from host.rules.blanks import shape_of
from host.understanding.moment import Moment

_GROUPS = {
    **{"phrase": "adults", "child-phrase": "children", "solution": "synthetic", "near-miss": "synthetic"},
    **{"spelled": "spelled", "misspelled": "spelled"},
}
_HURRY = 1.5
_SECONDS_A_LETTER = 0.25, 0.45


class Attempt(NamedTuple):
    group: str
    name: str
    audio: Audio
    said: str
    answers: dict[str, str]
    """Under `right`, `a letter off`, `a word off` or `near miss`."""

    @property
    def is_spelled(self) -> bool:
        return self.group.startswith("spelled")


def attempts_in(clips: list[Clip], most: int, part: Part = "test") -> Iterator[Attempt]:
    """Yield at most that many of each sort in each group.

    A changed answer is less natural than what was said, which makes it easier to refuse. So there are clips of the
    kinds `near-miss` and `misspelled` too, whose text is what was said, a slash, and the answer that it misses.
    """
    sorted_clips = defaultdict[tuple[str, str], list[Clip]](list)
    for clip in clips:
        if answer_of(clip) or clip.kind in ("near-miss", "misspelled"):
            group = _GROUPS[clip.kind] + ", synthetic" * (clip.is_synthetic and "spelled" in clip.kind)
            sorted_clips[group, clip.kind].append(clip)
    for (group, kind), own in sorted_clips.items():
        others = [answer for clip in own if (answer := answer_of(clip))]
        for place, clip in enumerate(random.Random(kind).sample(own, min(most, len(own)))):
            said, _, missed = clip.text.upper().partition(" / ")
            answers = {"near miss": missed} if missed else _answers(answer_of(clip) or "", others, clip.path)
            if group == "spelled" and place % 2:
                yield Attempt("spelled, hurried", clip.path, hurried(clip.audio, _HURRY), said, answers)
            else:
                yield Attempt(group, clip.path, clip.audio, said, answers)
    yield from _from_lone_letters(clips, most, part)


def moment_with(answer: str, called: str = "") -> Moment:
    return replace(SOLUTION, called=called, board=shape_of(answer, but=called))


def _answers(right: str, others: list[str], seed: str) -> dict[str, str]:
    rng = random.Random(seed)
    return {"right": right, "a letter off": a_letter_off(right, rng), "a word off": a_word_off(right, others, rng)}


def _from_lone_letters(clips: list[Clip], most: int, part: Part) -> Iterator[Attempt]:
    """Yield words put together from someone's alphabet. One in three is misspelled."""
    alphabets = defaultdict[str, dict[str, Clip]](dict)
    for clip in clips:
        if clip.kind == "letter":
            alphabets[clip.speaker][clip.text[0].upper()] = clip
    words = {right.upper(): wrong.upper() for right, wrong in spellings(part).items()}
    pairs = [(speaker, word) for speaker, own in alphabets.items() if len(own) == 26 for word in words]
    for place, (speaker, word) in enumerate(random.Random(0).sample(pairs, min(3 * most // 2, len(pairs)))):
        said, name = words[word] if place % 3 == 2 else word, f"{speaker} spells {word}"
        pace = random.Random(name).uniform(*_SECONDS_A_LETTER)
        audio = spelled([alphabets[speaker][letter].audio for letter in said], pace)
        answers = _answers(word, list(words), name) if said == word else {"near miss": word}
        yield Attempt("spelled from lone letters", name, audio, said, answers)
