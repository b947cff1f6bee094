"""Recordings set in moments of a game, each with what its speaker meant."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from corpus.mixer import joined, trimmed
from corpus.recordings import Clip
from corpus.synthetic import article
from host.audio.files import Audio
from host.requests import Intent, Kind
from host.rules.puzzle import VOWELS
from host.understanding import phonetics
from host.understanding.moment import Moment
from host.understanding.parser import parse

HANGMAN, MOVE = Moment("hangman", "letter"), Moment("wheel", "move")
ASKED = Moment("wheel", "consonant", asking=True, about_letter=True)
SOLUTION = Moment("wheel", "solution")
TALK = (
    *("talk", "talk line", "remark", "near-call", "phrase", "child-phrase", "conversation"),
    *("household", "noise", "babble"),
)

_BY_FREQUENCY = "ETAONRISHLDCUMPGBFYWKVXJZQ"
_CALLS_IN_A_ROUND = {"hangman": 8, "wheel": 14}
_LONGEST_ANSWER = 52  # letters, as on the television board


class Case(NamedTuple):
    moment: Moment
    meant: Intent | None
    """None is table talk."""
    weight: float = 1.0


class Sample(NamedTuple):
    """One sound, which serves for several cases."""

    group: str
    name: str
    speaker: str
    audio: Audio
    cases: list[Case]


def samples(clips: list[Clip], share: slice = slice(None)) -> Iterator[Sample]:
    """Yield every clip that is a move or table talk, and real people's letters joined to amounts and sentences."""
    amounts = [clip for clip in clips if clip.kind == "amount" and re.search(r"^\d+$|(hundred|fifty)$", clip.text)]
    openings = [clip for clip in clips if clip.kind == "opening"]
    amounts = [clip for clip in amounts if not clip.is_synthetic] or amounts
    for clip in clips[share]:
        rng = random.Random(clip.path)
        if cases := _cases(clip, rng):
            audio = clip.audio if clip.kind in TALK else trimmed(clip.audio)
            yield Sample(clip.kind, clip.path, clip.speaker, audio, cases)
        if clip.kind == "letter" and openings:
            wrong = {"a", "an"} - {article(clip.text[0].upper())}
            opening = rng.choice([each for each in openings if each.text.split()[-1] not in wrong])
            audio = joined([opening.audio, clip.audio], [rng.uniform(0, 0.12)])
            yield Sample("joined sentence", f"{opening.path}+{clip.path}", clip.speaker, audio, cases)
        if clip.kind == "letter" and amounts and (letter := clip.text[0].upper()) not in VOWELS:
            amount = rng.choice(amounts)
            audio = joined([amount.audio, clip.audio], [rng.uniform(0.05, 0.35)])
            meant = replace(parse(amount.text, MOVE)[0], letter=letter)
            case = Case(replace(MOVE, called=_called("wheel", letter, rng)), meant, _share("wheel", letter))
            yield Sample("joined", f"{amount.path}+{clip.path}", clip.speaker, audio, [case])


def answer_of(clip: Clip) -> str | None:
    """Return the puzzle that a clip solves, if it could be one."""
    text = clip.text.replace(" ", "") if clip.kind == "spelled" else clip.text
    plain = re.fullmatch(r"[a-z' ]+", text.lower()) and 3 <= len(text.replace(" ", "")) <= _LONGEST_ANSWER
    return text.upper() if plain and clip.kind in ("phrase", "child-phrase", "spelled", "solution") else None


def a_letter_off(answer: str, rng: random.Random) -> str:
    """Return the answer with a letter changed: to a real word if there is one, and never one that sounds the same."""
    words = answer.lower().split()
    changes = [
        (place, word[:at] + letter + word[at + 1 :])
        for place, word in enumerate(words)
        for at in range(len(word))
        for letter in ascii_lowercase
        if len(word) > 2 and word[at] not in (letter, "'")
    ] or [(0, f"{words[0]}x")]
    rng.shuffle(changes)
    unlike = ((place, word) for place, word in changes if not phonetics.sound_alike(word, words[place]))
    place, word = next((change for change in unlike if _is_common(change[1])), changes[0])
    return " ".join([*words[:place], word, *words[place + 1 :]]).upper()


def a_word_off(answer: str, others: list[str], rng: random.Random) -> str:
    """Return the answer with one word changed for a word of another answer."""
    words = answer.split()
    place = rng.randrange(len(words))
    vocabulary = sorted({word for other in others for word in other.split()})
    word = rng.choice([word for word in vocabulary if phonetics.distance(word, words[place]) > 2])
    return " ".join([*words[:place], word, *words[place + 1 :]])


def pick_letter(called: str, vowel: bool | None, rng: random.Random) -> str:
    """Return a letter that has not been called, mostly a common one. With `vowel` as None, either sort will do."""
    letters = [c for c in _BY_FREQUENCY if c not in called and vowel in (None, c in VOWELS)]
    return rng.choices(letters, [1 / (rank + 2) for rank in range(len(letters))])[0]


def _cases(clip: Clip, rng: random.Random) -> list[Case]:
    if clip.kind in TALK:
        moments = (HANGMAN, HANGMAN, MOVE, MOVE, rng.choice([ASKED, Moment("wheel", "consonant")]))
        is_measured = clip.part == "test"  # a remark that reads just like a move teaches a fit nothing
        return [Case(moment, None) for moment in moments if is_measured or not parse(clip.text, moment, True)]
    if clip.kind == "yesno":
        return [Case(ASKED, parse(clip.text, ASKED, True)[0])]
    if clip.kind == "request":
        return [Case(MOVE, next(iter(parse(clip.text, MOVE, True)), None))]
    if clip.kind in ("amount", "amount-letter", "move"):
        return [Case(MOVE, meant) for meant in parse(clip.meaning or clip.text, MOVE, True)[:1]]
    if clip.kind not in ("letter", "nato", "phonic", "letter-word", "letter-line"):
        return []
    letter = clip.meaning or clip.text[0].upper()
    games = (HANGMAN, Moment("wheel", "vowel" if letter in VOWELS else "consonant"))
    meant = Intent(Kind.LETTER, letter=letter)
    return [Case(replace(m, called=_called(m.game, letter, rng)), meant, _share(m.game, letter)) for m in games]


def _called(game: str, letter: str, rng: random.Random) -> str:
    return rng.choice(_calls(game)[letter])


def _share(game: str, letter: str) -> float:
    """Return how often it is called. The letters average 1."""
    return 26 * len(_calls(game)[letter]) / sum(map(len, _calls(game).values()))


@cache
def _calls(game: str) -> dict[str, list[str]]:
    """Return, for each letter, what had been called before it, each time that it came up in many rounds."""
    rng, calls = random.Random(0), dict[str, list[str]]()
    for _ in range(1000):
        called = ""
        for _ in range(_CALLS_IN_A_ROUND[game]):
            buys = not set(VOWELS) <= set(called) and rng.random() < 0.22
            letter = pick_letter(called, buys if game == "wheel" else None, rng)
            calls.setdefault(letter, []).append(called)
            called += letter
    return calls


def _is_common(word: str) -> bool:
    return bool(phonetics.pronunciations(word)) and phonetics.rarity(word) < 12
