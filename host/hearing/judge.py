"""Whether an utterance is the answer. This is the only part of hearing that sees it.

Comparing a transcript with the answer fails right answers, and prompting with the answer passes near misses.
So the answer is scored against the sound, and must be likelier than its rivals together: whatever else Whisper
heard, and the answer itself with one word changed for one that sounds like it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from host.hearing.decoder import Tree
from host.hearing.search import Transcript, is_speech, scored
from host.hearing.sounds import distance, neighbours, said_aloud, sound_alike, spoken_words
from host.hearing.usual import OPENINGS, garbled_openings
from host.language.moment import Moment
from host.language.parser import attempts

_HEARD_IN_NOISE = ("you", "thank you", "bye")
_EACH_PHONEME_UNLIKE, _MOST_ALLOWANCE = 0.6, 6.0
# The answer must be as likely as its rivals. Heard clearly it may be a little less, as a near miss would have stood
# out, and heard poorly it must be more. Set on the `tune` solutions of benchmarks/spoken_lines.yaml.
_ORDINARY_SCORE, _CLEARNESS, _MOST_CLEARNESS = -4.0, 0.25, 3.0
# Near misses get through mostly where Whisper wrote neither them nor the answer, so there it must win by more.
_MARGIN_WHEN_UNWRITTEN = 2.0
_MOST_TRANSCRIPTS, _MOST_RIVALS = 12, 4
_MOST_FRAMES = 5
_MOST_NEAR_MISSES = 14
_SECONDS_PER_SPELLED_LETTER = 0.25


@dataclass(frozen=True, slots=True)
class _Wording:
    """Words, with whatever was said around them, in one of the ways that Whisper writes."""

    words: tuple[str, ...]
    before: str = ""
    after: str = ""
    style: str = "sentence"

    @property
    def text(self) -> str:
        if self.style == "spelled":
            words = ["-".join(word.replace("'", "").upper()) for word in self.words]
        else:
            capitals = {"lower": 0, "sentence": 1, "title": len(self.words)}[self.style]
            words = [
                word.capitalize() if index < capitals or word.split("'")[0] == "i" else word
                for index, word in enumerate(self.words)
            ]
        return f"{self.before}{' '.join(words)}{self.after}"


def is_answer(answer: str, tree: Tree, transcripts: list[Transcript], seconds: float, moment: Moment) -> bool:
    heard = {t: list(_wordings_in(t.text, moment)) for t in transcripts[:_MOST_TRANSCRIPTS] if is_speech(t.text)}
    same = {t: w for t, wordings in heard.items() for w in wordings if sound_alike(answer, " ".join(w.words))}
    spellings = [_in_words(answer), tuple(spoken_words(answer)), *(wording.words for wording in same.values())]
    may_be_noise = any(not is_speech(t.text) for t in transcripts[:3])
    if not spellings[0] or (may_be_noise and any(sound_alike(answer, text) for text in _HEARD_IN_NOISE)):
        return False
    frames = [*same.values(), _Wording(()), *(w for wordings in list(heard.values())[:4] for w in wordings)]
    scores = _answer_scores(tree, spellings, frames, seconds)
    best = max(scores, key=scores.__getitem__)
    in_all_spellings = max(_total({w.text: s for w, s in scores.items()}.values()), _total(t.score for t in same))

    def odds(rival: Transcript, answers_score: float) -> float:
        # The less a transcript sounds like the answer, the likelier it is Whisper's failure and not another guess.
        allowance = _EACH_PHONEME_UNLIKE * max(distance(rival.text, best.text) - 1, 0)
        return rival.score - answers_score - min(allowance, _MOST_ALLOWANCE)

    against = [odds(transcript, in_all_spellings) for transcript in heard if transcript not in same][:_MOST_RIVALS]
    against += [transcripts[0].score - in_all_spellings - _MOST_ALLOWANCE] if transcripts else []  # even a noise
    limit = _CLEARNESS * float(np.clip(in_all_spellings - _ORDINARY_SCORE, -_MOST_CLEARNESS, _MOST_CLEARNESS))
    if not transcripts or transcripts[0] not in same:
        limit -= _MARGIN_WHEN_UNWRITTEN
    if _total(against) < limit:
        counted = {tuple(spoken_words(transcript.text)) for transcript in heard}
        fresh = [text for text in _near_misses(tree, best) if tuple(spoken_words(text)) not in counted]
        near = sorted(scored(tree, fresh), key=lambda transcript: -transcript.score)
        against += [odds(transcript, scores[best]) for transcript in near[:_MOST_RIVALS]]
    return _total(against) < limit


def _wordings_in(text: str, moment: Moment) -> Iterator[_Wording]:
    """Each stretch of a transcript that may be the solution, as in "I'd like to solve, ..., please"."""
    found = [*attempts(text, moment)[::-1], *(rest for _, rest in garbled_openings(text, moment))]
    if text.startswith("So "):  # a lead-in that lost its comma, or "solve" across a room
        found += attempts(text.removeprefix("So "), moment)
    for attempt in dict.fromkeys(found):
        before, _, after = text.rpartition(attempt)
        yield _Wording(tuple(spoken_words(attempt)), before, after.rstrip(".!?"))


def _answer_scores(
    tree: Tree, spellings: list[tuple[str, ...]], frames: list[_Wording], seconds: float
) -> dict[_Wording, float]:
    """Finds the words around the answer first, and then tries each way to write it there."""
    around = list(dict.fromkeys((frame.before, frame.after) for frame in frames))[:_MOST_FRAMES]
    around += [(f"{opening} ", "") for opening in OPENINGS[:2]]
    tried = [_Wording(spellings[0], b, a, "sentence" if b.strip()[-1:] in ".!?" else "lower") for b, a in around]
    scores = _scores(tree, tried)
    framed = max(scores, key=scores.__getitem__)
    tried = [replace(framed, words=words, style=s) for words in spellings[:3] for s in ("sentence", "title", "lower")]
    if seconds > _SECONDS_PER_SPELLED_LETTER * len("".join(spellings[1])):
        tried.append(replace(framed, words=spellings[1], style="spelled"))
    return _scores(tree, tried)


def _near_misses(tree: Tree, answer: _Wording) -> list[str]:
    """The answer with one word changed or left out: those whose first changed token fits the sound best."""
    own = [*tree.tokens(f" {answer.text}"), *tree.written_as(".")]
    after = tree.after(tree.path(own[:-1]))
    promise = {}
    for index, word in enumerate(answer.words):
        changes: list[tuple[str, ...]] = [(other,) for other in neighbours(word)]
        for others in changes + [()] * (len(answer.words) > 1):
            text = replace(answer, words=(*answer.words[:index], *others, *answer.words[index + 1 :])).text
            tokens = [*tree.tokens(f" {text}"), own[-1]]
            for at in [at for at, (ours, theirs) in enumerate(zip(own, tokens, strict=False)) if ours != theirs][:1]:
                promise[text] = after[at, tokens[at]] - after[at, own[at]] - distance(word, "".join(others))
    return sorted(promise, key=lambda text: -promise[text])[:_MOST_NEAR_MISSES]


def _in_words(answer: str) -> tuple[str, ...]:
    return tuple(" ".join(said_aloud(word)[0] for word in spoken_words(answer)).split())


def _scores(tree: Tree, wordings: list[_Wording]) -> dict[_Wording, float]:
    found = scored(tree, [wording.text for wording in wordings])
    return {wording: transcript.score for wording, transcript in zip(wordings, found, strict=True)}


def _total(scores: Iterable[float]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *scores]))
