"""How likely an attempt is to be the answer. This is the only part of hearing that sees it.

Comparing a transcript with the answer fails right answers, and prompting with the answer passes near misses. So the
answer is scored against the sound, and so are its rivals: what else a player looking at this board could have meant.
"""

import math
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from host.hearing.engine import Evidence, Transcript
from host.hearing.weights import Weights, weighed
from host.rules.blanks import shape_of
from host.understanding import phonetics
from host.understanding.fitting import spelling
from host.understanding.moment import Moment
from host.understanding.parser import attempts
from host.understanding.wordings import openings

Words = tuple[str, ...]

# Limits on the time taken
_MOST_TRANSCRIPTS, _MOST_FRAMES, _MOST_NEIGHBOURS = 5, 4, 12
_HOPELESS_GAP = -25.0
_SECONDS_PER_SPELLED_LETTER = 0.18
_PLAIN_WORD = re.compile(r"\b[A-Za-z][a-z]{3,}")
# Limits, which keep one wild figure from deciding alone
_MOST_LEAD, _MOST_LAG, _MOST_PHONEMES = 4.0, -12.0, 8.0


class _Frame(NamedTuple):
    """What was said around the solution, and how the engine writes the words in it."""

    before: str = ""
    after: str = ""
    capitals: int = 1
    names: frozenset[str] = frozenset({"i"})

    def around(self, words: Words) -> str:
        cased = [
            w.capitalize() if i < self.capitals or w.split("'")[0] in self.names else w for i, w in enumerate(words)
        ]
        return f"{self.before}{' '.join(cased)}{self.after}"


def log_odds(evidence: Evidence, seconds: float, answer: str, moment: Moment, weights: Weights) -> float:
    """Return the log-odds that the attempt is the answer. It is accepted from zero up."""
    if not phonetics.length(answer):
        return -np.inf
    odds = weighed(as_said(evidence, answer, moment), weights.said)
    if odds < 0 and (spelled := as_spelled(evidence, seconds, answer, moment)):
        return max(odds, weighed(spelled, weights.spelled))
    return odds


def accepts(tries: Sequence[float], weights: Weights) -> bool:
    """Return True if the last try is accepted, alone or together with the one before it."""
    return tries[-1] >= 0 or (len(tries) > 1 and sum(tries[-2:]) / 2 + weights.second_try >= 0)


def as_said(evidence: Evidence, answer: str, moment: Moment) -> dict[str, float]:
    free = _spoken(evidence)
    heard = [(score, frame, words) for text, score in free for frame, words in _framings(text, moment)]
    same = {score for score, _, words in heard if phonetics.sound_alike(answer, " ".join(words))}
    names = frozenset({"i", *(name.lower() for text, _ in free for name in re.findall(r"(?<= )[A-Z][a-z]+", text))})
    frames = [frame._replace(names=names) for frame in (_Frame(), *(frame for _, frame, _ in heard))]
    frame, own, score = _best_writing(evidence, answer, frames)
    total = max([score, *same])
    others = [(each, words) for each, its, words in heard if each not in same and its[:2] == frame[:2]]
    unlike = min((phonetics.distance(answer, " ".join(words)) for _, _, words in heard), default=_MOST_PHONEMES)
    gap = max(total - free[0].score, _HOPELESS_GAP)
    features = {
        "bias": 1.0,
        "gap": gap,
        "gap to a clear one": gap * min(math.exp(free[0].score / 2), 1) * bool(free[0].text),
        "written": float(free[0].score in same),
        "score": max(total, _HOPELESS_GAP),
        "score for each phoneme": total / max(phonetics.length(answer), 2),
        "unlike, by share": min(unlike / max(phonetics.length(answer), 2), 2),
        "noise": float(not evidence.transcripts[0].text),
    }
    rivals = {} if gap <= _HOPELESS_GAP else dict(_rivals(own, [w for _, w in others], answer, moment))
    leads = dict(zip(rivals, score - np.array(evidence.scores([frame.around(r) for r in rivals])), strict=True))
    for name, wanted in (("fits", True), ("does not fit", False)):
        lead, rival = min(((leads[r], r) for r in rivals if rivals[r] == wanted), default=(_MOST_LEAD, own))
        lead = float(np.clip(lead, _MOST_LAG, _MOST_LEAD))
        apart = min(phonetics.distance(" ".join(rival), " ".join(own)), _MOST_PHONEMES)
        features |= {f"lead, {name}": lead, f"lag, {name}": min(lead, 0), f"apart, {name}": apart * (lead < 0)}
        if lead < _MOST_LEAD:  # a familiar answer has a head start, which owes nothing to the sound
            ours, theirs = evidence.expectations([frame.around(own), frame.around(rival)])
            features[f"head start, {name}"] = float(np.clip(ours - theirs, _MOST_LAG, -_MOST_LAG))
    return features


def as_spelled(evidence: Evidence, seconds: float, answer: str, moment: Moment) -> dict[str, float] | None:
    """Return features that set each letter against others that could stand there, or None if it is not spelled."""
    words = [word.upper().replace("'", "") for word in phonetics.spoken_words(answer) if not word[0].isdigit()]
    letters = "".join(words)
    if len(letters) < 2 or seconds < _SECONDS_PER_SPELLED_LETTER * len(letters):
        return None
    plain, evidence = evidence, evidence.as_spelled
    free = _spoken(evidence)[0]
    framings = list(_framings(free.text, moment))
    if framings and min(len(_PLAIN_WORD.findall(free.text.removeprefix(f.before))) for f, _ in framings) > 1:
        return None
    befores = dict.fromkeys(["", *(frame.before for frame, _ in framings)])
    ways = [" ".join("-".join(word) for word in words), "-".join(letters), " ".join(letters)]
    texts = [(before, way) for before in list(befores)[:2] for way in dict.fromkeys(ways)]
    score, (before, way) = max(zip(evidence.scores(["".join(text) for text in texts]), texts, strict=True))
    hidden = [letter not in moment.called for letter in ascii_uppercase]
    leads = []
    for place in (at for at, letter in enumerate(way) if letter.isalpha() and letter not in moment.called):
        scores = evidence.letters_after((before + way[:place]).rstrip())
        own = ascii_uppercase.index(way[place])
        leads.append(scores[own] - max(s for i, s in enumerate(scores) if i != own and hidden[i]))
    worst, second, *_ = np.clip(sorted([*leads, _MOST_LEAD, _MOST_LEAD]), _MOST_LAG, _MOST_LEAD).tolist()
    written = re.sub("[^A-Z]", "", free.text.removeprefix(before).upper())
    gap = max(score - free.score, _HOPELESS_GAP)
    return {
        "bias": 1.0,
        "gap": gap,
        "gap to a clear one": gap * min(math.exp(free.score / 2), 1),
        "gap, as any words": max(plain.scores([before + ways[0]])[0] - _spoken(plain)[0].score, _HOPELESS_GAP),
        "score for each letter": score / len(letters),
        "worst lead": worst,
        "second worst lead": second,
        "alike": SequenceMatcher(None, written, letters).ratio(),
        "another length": float(len(written) != len(letters)),
        "unlike, by share": min(phonetics.distance(before + way, free.text) / phonetics.length(way), 2),
    }


def _spoken(evidence: Evidence) -> list[Transcript]:
    return ([each for each in evidence.transcripts if each.text] or evidence.transcripts)[:_MOST_TRANSCRIPTS]


def _framings(text: str, moment: Moment) -> Iterator[tuple[_Frame, Words]]:
    """Yield each stretch of a transcript that may be the solution, as in "I'd like to solve, ..., please"."""
    garbled = (rest for _, rest in phonetics.beginning_like(text, openings(moment)))
    after_a_pause = attempts(text.replace(" ", ", ", 1), moment)  # a lead-in often loses its comma
    for attempt in dict.fromkeys([*attempts(text, moment)[::-1], *garbled, *(a for a in after_a_pause if a in text)]):
        before, _, after = text.rpartition(attempt)
        frame = _Frame(before, after.rstrip(".!?"), int(before.strip()[-1:] in ".!?"))
        yield frame, tuple(phonetics.spoken_words(attempt))


def _best_writing(evidence: Evidence, answer: str, frames: list[_Frame]) -> tuple[_Frame, Words, float]:
    """Return the likeliest words around the answer, the likeliest way to write it there, and their score."""
    in_digits = tuple(phonetics.spoken_words(answer))
    in_words = tuple(" ".join(phonetics.said_aloud(word)[0] for word in in_digits).split())
    frames = list(dict.fromkeys(frames))[:_MOST_FRAMES]
    _, frame = max(zip(evidence.scores([frame.around(in_words) for frame in frames]), frames, strict=True))
    ways = [(frame._replace(capitals=n), words) for words in {in_words, in_digits} for n in {0, 1, len(words)}]
    score, (frame, words) = max(zip(evidence.scores([frame.around(w) for frame, w in ways]), ways, strict=True))
    return frame, words, score


def _rivals(own: Words, heard: list[Words], answer: str, moment: Moment) -> Iterator[tuple[Words, bool]]:
    """Yield the answer with one part as heard, or one word changed for a like one, and whether that fits the board."""
    shown = spelling(shape_of(answer, but=moment.called), moment.called)
    changes = [
        (start, end, words[first:last])
        for words in heard
        for sort, start, end, first, last in SequenceMatcher(None, own, words).get_opcodes()
        if sort != "equal"
    ]
    neighbours = [
        (phonetics.distance(word, other), place, other)
        for place, word in enumerate(own)
        for other in phonetics.neighbours(word, spelling(shape_of(word.upper(), but=moment.called), moment.called))
    ]
    changes += [(place, place + 1, (other,)) for _, place, other in sorted(neighbours)[:_MOST_NEIGHBOURS]]
    for start, end, words in changes:
        rival = (*own[:start], *words, *own[end:])
        if rival and not phonetics.sound_alike(" ".join(words), " ".join(own[start:end])):
            same_shape = list(map(len, rival)) == list(map(len, own))
            yield rival, same_shape and bool(shown.fullmatch(re.sub("[^a-z]", "", "".join(rival))))
