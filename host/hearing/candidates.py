"""Lists everything that an utterance may mean, each with the evidence for it. interpreter.py weighs them."""

import math
import re
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from host.hearing.engine import Evidence, Floats, OneWord, Transcript
from host.requests import Intent, Kind, Role
from host.understanding import phonetics
from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.phrasebook import phrasebook
from host.understanding.wordings import openings, standard_wordings

SURE = 0.97
"""The letter model gets less checking when it is this sure whether a sound is a lone letter."""

# Limits, which keep one wild figure from deciding alone
_LEAST_LOG, _MOST_PHONEMES = -12.0, 12
# Limits on the time taken
_MOST_TRANSCRIPTS, _MOST_ALIKE, _MOST_LETTERS = 5, 6, 3
_PLAIN_SCORE = -3.0

_IS_F = np.array([letter == "F" for letter in ascii_uppercase], np.float32)  # every model leans towards S
_WORD = re.compile(r"[A-Za-z]+(?:'s)?")
_WORD_AND_EXAMPLE = re.compile(r"[A-Za-z']+(?P<rest>(,? (as in|is in|for|like)|,) (?P<word>[A-Za-z]{3,}))(?=\W*$)")
_WORD_AFTER = re.compile(r"(?i)\W+((?:as in|is for|like in|for|like) (?:an? |the )?)?([a-z]{2,})")


class Candidate(NamedTuple):
    intent: Intent | None
    """None is table talk."""
    text: str
    features: dict[str, float]
    letters: dict[str, Floats] | None = None
    """Where the move names a letter, it stands for all 26, and this has each feature's value for A to Z."""


def from_one_word(evidence: Evidence, word: OneWord, moment: Moment) -> list[Candidate]:
    """Return the letter model's choices: anything else, and then a letter or a no where those mean something."""
    chances = {"T": float(word.letters.sum()), "no": word.chances.get("no", 0)}  # T stands for any letter
    if any(intent.kind is Kind.WHY for intent in parse("why", moment, True)):  # Y cannot be called just now
        chances |= {"T": chances["T"] - word.chances["Y"], "why": word.chances["Y"]}
    meant = {text: each[0] for text in chances if (each := parse(text, moment, True)) and not each[0].text}
    rest = _log(1 - sum(chances[text] for text in meant))
    candidates = [Candidate(None, "", {})]
    for text, intent in meant.items():
        features = {"word": 1, "word odds": _log(chances[text]) - rest}
        if intent.letter and SURE > chances[text] > 1 - SURE:  # would the decoder write a lone letter?
            likeliest = [ascii_uppercase[at] for at in np.argsort(-word.letters)[:_MOST_LETTERS]]
            features["written"] = max(float(np.logaddexp.reduce(evidence.scores(likeliest))), _LEAST_LOG / 2)
        letters = {"alone": _letter_scores(word), "F": _IS_F} if intent.letter else None
        candidates.append(Candidate(intent, "" if letters else text, features, letters))
    return candidates


def prompted_transcripts(evidence: Evidence, moment: Moment) -> list[Transcript]:
    """Return transcripts made without the adapter, which hears moves in talk and knows no names, and after a prompt.

    Where the adapter's own cannot be bettered, they are returned instead.
    """
    first = evidence.transcripts[0]
    for meant in parse(first.text, moment, True)[:1]:
        is_unlike_talk = meant.kind.role is Role.ANSWER or (meant.amount and meant.letter)
        if meant.text or (is_unlike_talk and first.score > _PLAIN_SCORE / 2):
            return evidence.transcripts[:1]
    # Public words only. Whisper would lean towards an answer that it had been shown.
    company = f" with {', '.join(moment.players)}" if moment.players else ""
    prompt = f"{moment.host_name}, it's Hangman{company}. B for boy. T as in tiger. Buy a vowel, or solve."
    return (evidence.transcripts_after(prompt) if first.text else evidence.transcripts)[:_MOST_TRANSCRIPTS]


def from_transcripts(
    evidence: Evidence, prompted: list[Transcript], word: OneWord | None, faintness: float, moment: Moment
) -> list[Candidate]:
    """Return a candidate for each meaning of the transcripts, and for table talk. A lone letter is not among them."""
    free = evidence.transcripts[:_MOST_TRANSCRIPTS]
    best = next((transcript for transcript in free if transcript.text), free[0])
    scores = dict(free) | _likely_moves(evidence, [*free[:2], *prompted[:2]], best, moment)
    meanings: dict[object, tuple[Intent, Transcript]] = {}
    talk, top = [], max(scores.values())
    for text, score in sorted(scores.items(), key=lambda pair: -pair[1]):
        intents = parse(text, moment, True)
        if not intents or _is_any_words(intents[0], text) or (intents[0].letter and phonetics.named_letter(text)):
            talk.append(text)
        elif _is_cut_from(prompted[0].text, text, moment):
            continue
        elif _negates(text) or not _negates(best.text) or best.score < score:
            named, example = _letter_in(text, intents)
            for intent in intents[:1] if named else intents:
                key = replace(intent, letter=None if named else intent.letter, text=intent.text and "?"), example[:1]
                first, known = meanings.get(key, (intent, Transcript(text, -math.inf)))
                meanings[key] = first, known._replace(score=float(np.logaddexp(known.score, score)))
    moves = [_move(intent, said, prompted[0].text, top, word, evidence, moment) for intent, said in meanings.values()]
    text, meant = next(iter(talk), ""), parse(prompted[0].text, moment, True)
    any_words = [intent for intent in parse(text, moment, True)[:1] if intent.text]
    # The adapter hears "I'll try N" in "I'll try again". Without it, Whisper is sure of the remark.
    is_a_remark = not meant or _is_any_words(meant[0], prompted[0].text)
    features = {"plain remark": is_a_remark * math.exp(prompted[0].score)}
    return [
        *moves,
        Candidate(None, text, features | {"faint": faintness}),
        *(Candidate(intent, text, features | {"any words": 1}) for intent in any_words),
    ]


def _likely_moves(evidence: Evidence, heard: list[Transcript], best: Transcript, moment: Moment) -> dict[str, float]:
    """Return the scores of standard wordings that sound like the transcript, as "is there a P" does "this therapy"."""
    meant, texts = parse(best.text, moment, True), []
    if not any(intent.kind in moment.awaited and (best.score > _PLAIN_SCORE or intent.text) for intent in meant):
        texts += phonetics.most_alike([t.text for t in heard[:2]], standard_wordings(moment), _MOST_ALIKE)
    for text, _ in heard:
        # A word is heard better than its letter: "Oh, like lemon" may be "L, like lemon".
        mended = _WORD_AND_EXAMPLE.sub(lambda found: f"{found['word'][0].upper()}{found['rest']}", text)
        texts += [each.rstrip(".?!") for each in (text, mended) if parse(each, moment, True)]
    if not meant:
        repaired = (f"{opening} {rest}" for opening, rest in phonetics.beginning_like(best.text, openings(moment)))
        texts += [text for text in repaired if parse(text, moment, True)]
    written = {tuple(phonetics.spoken_words(transcript.text)) for transcript in evidence.transcripts}
    fresh = [
        text for words, text in {tuple(phonetics.spoken_words(t)): t for t in texts}.items() if words not in written
    ]
    return dict(zip(fresh, evidence.scores(fresh), strict=True))


def _is_cut_from(remark: str, move: str, moment: Moment) -> bool:
    """Return True if the move is only a part of the remark, as 5000 is of "come on, 5,000"."""
    part, whole = (" ".join(phonetics.spoken_words(text.replace(",", ""))) for text in (move, remark))
    return f" {part} " in f" {whole} " and not parse(remark, moment, True)


def _negates(text: str) -> bool:
    return any(word in phrasebook().lists["negations"] or word.endswith("n't") for word in phonetics.spoken_words(text))


def _is_any_words(intent: Intent, text: str) -> bool:
    """Return True for a bare solution or some names, which the sound cannot tell from talk."""
    return intent.text is not None and phonetics.length(text) <= phonetics.length(intent.text)


def _move(
    intent: Intent,
    said: Transcript,
    prompted: str,
    top: float,
    word: OneWord | None,
    evidence: Evidence,
    moment: Moment,
) -> Candidate:
    (text, score), letters = said, None
    named, example = _letter_in(text, parse(text, moment, True))
    has_its_word = bool(named and example and phonetics.named_letter(named[0]) == example[0])
    if named and score > top + _LEAST_LOG / 2 and not has_its_word:
        # A transcript is too sure of a letter that no word bears out, so all 26 are scored in its place.
        before = text[: named.start()].rstrip()
        letters = {"written": _relative(evidence.letters_after(before)), "F": _IS_F}
        if example:  # the decoder's doubts about a letter count for only so much against its word
            initial = np.array([letter == example[0] for letter in ascii_uppercase], np.float32)
            letters = {"written before a word": np.maximum(letters["written"], _LEAST_LOG / 3), "example": initial}
            letters["example in both"] = initial * (example.lower() in phonetics.spoken_words(prompted))
        elif not _WORD.search(text, named.end()) and (cut := evidence.word_after(before)):
            letters["cut out"] = _letter_scores(cut) * cut.letters.sum()
    known = word.chances if word else {}
    alike = next((name for name in known if len(name) > 1 and phonetics.sound_alike(name, text)), None)
    features = {
        "move": 1,
        "gap": -math.sqrt(max(0, top - score)),
        "phonemes": min(phonetics.length(text) - phonetics.length(intent.text or ""), _MOST_PHONEMES),
        "unlike": min(phonetics.distance(text, prompted), _MOST_PHONEMES),
        "one word": float(" " not in text),
        "with its word": float(has_its_word),
    }
    return Candidate(intent, text, features | ({"word chance": _log(known[alike])} if alike else {}), letters)


def _letter_in(text: str, intents: tuple[Intent, ...]) -> tuple[re.Match[str] | None, str]:
    """Return where the text names its letter, and any word that goes with it, in capitals: the BOY of "B for boy"."""
    letters = {intent.letter for intent in intents if intent.letter}
    names = [w for w in _WORD.finditer(text) if w[0] != "a" and phonetics.named_letter(w[0].split("'")[0]) in letters]
    named = max(reversed(names), key=lambda name: len(name[0].split("'")[0]) == 1, default=None)
    after = _WORD_AFTER.match(text, named.end()) if named else None
    if not after or not (after[1] or after[2].lower() not in phrasebook().lists["small words"]):
        return named, ""
    return named, after[2].upper() if after[2][0].upper() in letters and phonetics.is_english(after[2]) else ""


def _letter_scores(word: OneWord) -> Floats:
    return _relative(np.log(word.letters + 1e-12))


def _relative(scores: Floats) -> Floats:
    return np.asarray(np.maximum(scores - scores.max(), _LEAST_LOG), np.float32)


def _log(chance: float) -> float:
    return math.log(max(chance, math.exp(_LEAST_LOG)))
