"""Everything that an utterance may mean, each with the evidence for it. interpreter.py weighs them."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from host.hearing.engine import OTHER, Evidence, Floats, OneWord, Transcript
from host.requests import Intent, Kind
from host.understanding import phonetics
from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.phrasebook import phrasebook
from host.understanding.wordings import openings, plainest_wordings, standard_wordings

# Limits, which keep one wild figure from deciding alone
_LEAST_LOG = -12.0
_MOST_PHONEMES, _MOST_RARITY, _MOST_SECONDS = 12, 25, 1.0
# Limits on the time taken
_MOST_TRANSCRIPTS, _MOST_ALIKE = 5, 6
_WORTH_SCORING = 0.02
_SHORT_PHONEMES, _PLAIN_SCORE = 12, -3.0

_SECONDS_PER_PHONEME = 0.09  # a transcript that is too short for the speech has dropped some of it
_TOO_LONG = OneWord(dict.fromkeys(ascii_uppercase, 1e-4) | {OTHER: 1.0})
_WORD = re.compile(r"[A-Za-z]+(?:'s)?")


class Candidate(NamedTuple):
    intent: Intent | None
    """None is table talk."""
    text: str
    features: dict[str, float]
    letters: dict[str, Floats] | None = None
    """Where the move holds a bare letter, this stands for all 26: each feature's value for A to Z."""


def at_first_hearing(word: OneWord, faintness: float, moment: Moment) -> list[Candidate]:
    """From the quick opinion alone, to which any longer move is just more talk."""
    candidates = [Candidate(None, "", {"other": _log(word.chances[OTHER]), "faint": faintness})]
    for text, intent in _words(word, moment):
        if text == "T":
            candidates.append(
                Candidate(
                    intent, "", {"letter": 1, "letter chance": _lone(word)}, {"first, heard": _letter_scores(word)}
                )
            )
        else:
            candidates.append(Candidate(intent, text, {"word": 1, "word chance": _log(word.chances[text])}))
    return candidates


def from_transcripts(
    evidence: Evidence, word: OneWord | None, faintness: float, seconds: float, moment: Moment
) -> list[Candidate]:
    word = word or _TOO_LONG
    free = evidence.transcripts[:_MOST_TRANSCRIPTS]
    scores = _with_likely_moves(evidence, free, word, moment)
    best = next((transcript for transcript in free if transcript.text), free[0])
    top, other = max(scores.values()), _log(word.chances[OTHER])
    known = dict(_words(word, moment))
    candidates, talk, lone = [], [], []
    for text, score in scores.items():
        gap, intents = max(score - top, 2 * _LEAST_LOG), parse(text, moment, True)
        if "T" in known and phonetics.named_letter(text):
            lone.append(gap)
        elif name := next((name for name in known if name != "T" and phonetics.sound_alike(name, text)), None):
            features = {"word": 1, "word chance": _log(word.chances[name]), "word gap": gap}
            candidates.append(Candidate(intents[0] if intents else known[name], name, features))
        elif not intents or _is_any_words(intents[0], text):
            talk.append(Transcript(text, score))
        elif _negates(text) or not _negates(best.text) or best.score < score:
            for rank, intent in enumerate(intents):
                features = _line(intent, Transcript(text, score), best, seconds, moment) | {
                    "line gap": gap,
                    "line other": other,
                }
                candidates.append(Candidate(intent, text, features | {"second reading": float(rank > 0)}))
    candidates = _with_every_letter(_best_of_each(candidates), evidence)
    if "T" in known:
        features = {"letter": 1, "letter chance": _lone(word), "letter gap": np.logaddexp.reduce([_LEAST_LOG, *lone])}
        letters = {"alone, heard": _letter_scores(word), "alone, written": _relative(evidence.letters_after(""))}
        candidates.append(Candidate(known["T"], "", features, letters))
    return candidates + _talk(max(talk, key=lambda t: t.score, default=None), top, other, faintness, moment)


def _words(word: OneWord, moment: Moment) -> Iterator[tuple[str, Intent]]:
    """The words of the quick opinion that mean something now. T stands for any letter."""
    for text in word.chances:
        if (len(text) > 1 or text == "T") and (intents := parse(text, moment, True)) and not intents[0].text:
            yield text, intents[0]


def _with_likely_moves(evidence: Evidence, free: list[Transcript], word: OneWord, moment: Moment) -> dict[str, float]:
    """An engine expects everyday talk, and writes "is there a P" as "this therapy". So moves are scored outright."""
    heard = next((transcript.text for transcript in free if transcript.text), "")
    texts = [text.capitalize() for text, chance in word.chances.items() if text and chance > _WORTH_SCORING]
    meant = parse(heard, moment, True)
    is_awaited = any(intent.kind in moment.awaited for intent in meant)
    if not (is_awaited and (free[0].score > _PLAIN_SCORE or meant[0].text)):
        texts += phonetics.most_alike([t.text for t in free[:2]], standard_wordings(moment), _MOST_ALIKE)
    if not is_awaited or meant[0].text:
        texts += plainest_wordings(moment) if phonetics.length(heard) <= _SHORT_PHONEMES else []
    if not meant:
        repaired = (f"{opening} {rest}" for opening, rest in phonetics.beginning_like(heard, openings(moment)))
        texts += [text for text in repaired if parse(text, moment, True)]
    written = {tuple(phonetics.spoken_words(transcript.text)) for transcript in free}
    fresh = [text for text in dict.fromkeys(texts) if tuple(phonetics.spoken_words(text)) not in written]
    return dict(free) | dict(zip(fresh, evidence.scores(fresh), strict=True))


def _negates(text: str) -> bool:
    return any(word in phrasebook().lists["negations"] or word.endswith("n't") for word in phonetics.spoken_words(text))


def _is_any_words(intent: Intent, text: str) -> bool:
    """As a bare solution or some names are. The sound cannot tell those from talk."""
    return intent.text is not None and phonetics.length(text) <= phonetics.length(intent.text)


def _talk(best: Transcript | None, top: float, other: float, faintness: float, moment: Moment) -> list[Candidate]:
    """Only the best of the talk counts: the rest are mostly misspellings of whatever was said."""
    text, score = best or ("", top + _LEAST_LOG)
    features = {
        "talk gap": max(score - top, _LEAST_LOG),
        "talk score": max(score, _LEAST_LOG),
        "other": other,
        "noise": float(best is not None and not text),
        "made-up word": float(not phonetics.is_english(text)),
    }
    owed = [Candidate(intent, text, features | {"any words": 1}) for intent in parse(text, moment, True)[:1]]
    return [Candidate(None, text, features | {"faint": faintness}), *owed]


def _line(intent: Intent, transcript: Transcript, best: Transcript, seconds: float, moment: Moment) -> dict[str, float]:
    text = transcript.text
    unlike = min(phonetics.distance(text, best.text), _MOST_PHONEMES)
    standard = phonetics.is_among(text, standard_wordings(moment))
    return {
        "line": 1,
        "line score": max(transcript.score, 2 * _LEAST_LOG),
        "phonemes": min(phonetics.length(text) - phonetics.length(intent.text or ""), _MOST_PHONEMES),
        "seconds left over": min(max(seconds - _SECONDS_PER_PHONEME * phonetics.length(text), 0), _MOST_SECONDS),
        "unlike": unlike,
        "unlike, by share": unlike / max(phonetics.length(text), 1),
        "unlike a clear one": unlike * math.exp(best.score / 2),
        "standard wording": float(standard),
        "rarity": standard * min(phonetics.rarity(text), _MOST_RARITY),
        "amount": float(intent.kind is Kind.AMOUNT),
        "with a letter": float(bool(intent.letter)),
    }


def _best_of_each(candidates: list[Candidate]) -> list[Candidate]:
    """One wording for each meaning. A move with a bare letter is one meaning, whichever the letter."""
    kept: dict[tuple[Intent, bool], Candidate] = {}
    for candidate in sorted(candidates, key=lambda c: -c.features.get("line gap", c.features.get("word gap", 0))):
        assert candidate.intent
        bare = _bare_letter(candidate) is not None
        meaning = replace(candidate.intent, letter=None if bare else candidate.intent.letter)
        kept.setdefault((replace(meaning, text="?") if meaning.text else meaning, bare), candidate)
    return list(kept.values())


def _with_every_letter(candidates: list[Candidate], evidence: Evidence) -> list[Candidate]:
    """A transcript is too sure of its letter, so that is heard anew. The first such move gets the letter model too."""
    result, heard = [], None
    for candidate in candidates:
        if place := _bare_letter(candidate):
            before, after = candidate.text[: place.start()].rstrip(), candidate.text[place.end() :]
            letters = {"written": _relative(evidence.letters_after(before))}
            if not _WORD.search(after) and (heard := heard or evidence.word_after(before)):
                lone = math.exp(_lone(heard))
                # "a U" cannot be cut cleanly, and then sounds like W.
                paused = "paused" if candidate.intent and candidate.intent.amount else "run on"
                letters = {f"{paused}, written": letters["written"], f"{paused}, heard": _letter_scores(heard)}
                letters["heard as a letter"] = _letter_scores(heard) * lone
            candidate = candidate._replace(letters=letters)
        result.append(candidate)
    return result


def _bare_letter(candidate: Candidate) -> re.Match[str] | None:
    """Where the text names its letter, unless a word gives it, as in "bravo" and "B as in boy"."""
    letter = candidate.intent.letter if candidate.intent else None
    words = list(_WORD.finditer(candidate.text)) if letter else []
    places = [word for word in words if phonetics.named_letter(word[0].removesuffix("'s")) == letter]
    for previous, word in zip(["", *(word[0].lower() for word in words)], words, strict=False):
        nato = word[0].lower() in phrasebook().letters["nato"][letter or ""]
        if nato or (previous in ("in", "for", "like") and word[0][0].upper() == letter and word not in places):
            return None
    return places[-1] if places else None


def _letter_scores(word: OneWord) -> Floats:
    return _relative(np.log(word.letters + 1e-12))


def _lone(word: OneWord) -> float:
    return _log(float(word.letters.sum()))


def _relative(scores: Floats) -> Floats:
    return np.asarray(np.maximum(scores - scores.max(), _LEAST_LOG), np.float32)


def _log(chance: float) -> float:
    return max(math.log(chance + 1e-30), _LEAST_LOG)
