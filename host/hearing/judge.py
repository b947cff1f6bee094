"""Whether an utterance is the answer. This is the only part of hearing that sees it.

Comparing a transcript with the answer fails right answers, and prompting with the answer passes near misses.
So the answer is scored against the sound, and must be both plausible and likelier than its rivals.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.hearing.decoder import Decoder, Tree
from host.hearing.search import Transcript, is_speech
from host.hearing.sounds import neighbours, said_aloud, sound_alike, spoken_words
from host.language.moment import Moment
from host.language.parser import attempts

_USUAL_OPENINGS = ("", "Solve ", "Is it ")
_MOST_FRAMES = 6
_MOST_RIVALS = 16
_SECONDS_PER_SPELLED_LETTER = 0.25
_NODES_AT_ONCE = 48  # each takes 150 kB of scores

_HOPELESS = -12.0


@dataclass(frozen=True, slots=True)
class Wording:
    """Words, with whatever was said around them, in one of the ways that Whisper writes."""

    words: tuple[str, ...]
    before: str = ""
    after: str = ""
    style: str = "sentence"

    @property
    def text(self) -> str:
        if self.style == "spelled":
            middle = " ".join("-".join(word.replace("'", "").upper()) for word in self.words)
        else:
            opens = self.style == "sentence"
            middle = " ".join(
                word.capitalize()
                if self.style == "title" or (opens and not index) or word.split("'")[0] == "i"
                else word
                for index, word in enumerate(self.words)
            )
        return f" {self.before}{middle}{self.after}"


@dataclass(frozen=True, slots=True)
class Evidence:
    answer: float
    others: tuple[tuple[str, float, float], ...]
    best: float
    best_prior: float
    rivals: tuple[tuple[str, float, float], ...]
    text: str


class Judge:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._stops = [decoder.end, *(decoder.tokens(stop)[0] for stop in ".!?")]

    def accepts(self, answer: str, tree: Tree, transcripts: list[Transcript], seconds: float, moment: Moment) -> bool:
        e = self.evidence(answer, tree, transcripts, seconds, moment)
        return all(e.answer > s - 1 for _, s, _ in e.others) and all(e.best > s for _, s, _ in e.rivals)

    def evidence(
        self, answer: str, tree: Tree, transcripts: list[Transcript], seconds: float, moment: Moment
    ) -> Evidence:
        heard = [t for t in transcripts if is_speech(t.text)]
        same = [t for t in heard if any(sound_alike(answer, attempt) for attempt in attempts(t.text, moment))]
        others = [t for t in heard if t not in same]
        words = tuple(" ".join(said_aloud(word)[0] for word in spoken_words(answer)).split())
        framed = [
            Wording(words, before, after, "lower" if before[-2:-1] not in ".!?" else "sentence")
            for before, after in _frames(heard, moment)
        ]
        framed += [
            Wording(tuple(spoken_words(a)), *_around(a, t.text), "sentence")
            for t in same[:1]
            for a in attempts(t.text, moment)
            if sound_alike(answer, a)
        ][:1]
        scores = self._scores(tree, framed)
        first = max(scores, key=scores.__getitem__)
        styles = ["sentence", "title", "lower"]
        if seconds > _SECONDS_PER_SPELLED_LETTER * len("".join(words)):
            styles.append("spelled")
        scores = self._scores(
            tree,
            [
                replace(first, words=w, style=s)
                for w in (first.words, words, tuple(spoken_words(answer)))
                for s in styles
            ],
        )
        best = max(scores, key=scores.__getitem__)
        by_text = {w.text: s for w, s in scores.items()}
        total = max(_total(by_text.values()), _total(t.score for t in same))
        rivals = self._scores(tree, self._rivals(tree, best))
        deaf = self._decoder.deaf_tree()
        priors = self._scores(deaf, [best, *rivals])
        free = others[:6]
        fp = self._text_scores(deaf, [" " + t.text.rstrip(".!?") for t in free])
        return Evidence(
            total,
            tuple((t.text, t.score, p) for t, p in zip(free, fp)),
            scores[best],
            priors[best],
            tuple((w.text, s, priors[w]) for w, s in rivals.items()),
            best.text,
        )

    def _rivals(self, tree: Tree, answer: Wording) -> list[Wording]:
        """The answer with one word changed for a near one: those whose first changed token fits the sound best."""
        own = self._decoder.tokens(answer.text)
        after = tree.after(tree.path(own))
        promise = {}
        for index, word in enumerate(answer.words):
            for other in [*neighbours(word), *([""] if len(answer.words) > 1 else [])]:
                rival = replace(
                    answer, words=tuple(w for w in (*answer.words[:index], other, *answer.words[index + 1 :]) if w)
                )
                tokens = [*self._decoder.tokens(rival.text), self._stops[1]]
                parting = next((at for at, token in enumerate(own) if tokens[at] != token), len(own))
                fit = after[parting, own[parting]] if parting < len(own) else 0
                promise[rival] = after[parting, tokens[parting]] - fit
        return sorted(promise, key=lambda rival: -promise[rival])[:_MOST_RIVALS]

    def _scores(self, tree: Tree, wordings: Sequence[Wording]) -> dict[Wording, float]:
        return dict(zip(wordings, self._text_scores(tree, [wording.text for wording in wordings]), strict=True))

    def _text_scores(self, tree: Tree, texts: Sequence[str]) -> list[float]:
        """The log-probability of each text and then a stop."""
        steps = []
        for text in texts:
            tokens = self._decoder.tokens(text)
            steps.append(dict(zip(tree.path(tokens), [*([token] for token in tokens), self._stops], strict=True)))
        nodes = sorted({node for path in steps for node in path})
        totals = [0.0] * len(texts)
        for start in range(0, len(nodes), _NODES_AT_ONCE):
            batch = nodes[start : start + _NODES_AT_ONCE]
            for node, after in zip(batch, tree.after(batch), strict=True):
                for index, path in enumerate(steps):
                    totals[index] += _total(after[path[node]]) if node in path else 0
        return totals


def _frames(heard: list[Transcript], moment: Moment) -> list[tuple[str, str]]:
    """What may have been said before and after the solution, as in "I'd like to solve, ..., please"."""
    found = [_around(attempt, t.text) for t in heard[:4] for attempt in attempts(t.text, moment)[::-1]]
    return list(dict.fromkeys([*((opening, "") for opening in _USUAL_OPENINGS), *found]))[:_MOST_FRAMES]


def _around(attempt: str, text: str) -> tuple[str, str]:
    before, _, after = text.rpartition(attempt)
    return before, after.rstrip(".!?")


def _total(scores: Iterable[float]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *scores]))
