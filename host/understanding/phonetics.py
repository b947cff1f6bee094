"""How words sound, from the CMU pronouncing dictionary: which texts sound the same, and which words nearly do."""

import gzip
import math
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, product
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from host.bundled import bundled
from host.errors import UserError
from host.understanding.numbers import in_words, ordinal, ways_to_say
from host.understanding.phrasebook import spellings
from host.understanding.tokens import fold

HEADER = "version 1: a word, then each way to say it with one character to a phoneme; commonest words first"

_EVERYDAY_WORDS = 20_000
_MOST_NEIGHBOURS, _FARTHEST_NEIGHBOUR = 4, 3
_LEAST_LIKENESS = 0.55
_MOST_GARBLED = 0.65  # changed phonemes, for each one of an opening
_BEAM, _RARITY = 8, 1.5
_MOST_CHANGED = 0.45  # the same, for a phrase that is to fit the board
_LONGEST_OPENING = 10  # words
_MOST_WAYS = 256
_WORD = re.compile(r"\d+(?:,\d{3})*(?:st|nd|rd|th)?|[a-z]+(?:'[a-z]+)*")
_DOUBLED = re.compile(r"(.)\1+")
_SIGNS = str.maketrans({"&": " and ", "+": " plus ", "%": " percent ", "@": " at ", "\u2019": "'"})

_PHONEMES = "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
SYMBOLS = {phoneme: chr(ord("0") + number) for number, phoneme in enumerate(_PHONEMES.split())}

# Phonemes that a room makes hard to tell apart: broadly, and then closely.
_BROADLY_ALIKE = (
    *("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW", "B D G P T K DH TH F V HH", "S Z SH ZH CH JH"),
    "M N NG L R W Y",
)
_CLOSELY_ALIKE = (
    *("AA AO AW AY", "AE EH AH", "IH IY EY Y", "OW OY UH UW W L", "ER R", "P B", "T D", "K G", "F V TH DH", "HH"),
    *("S Z", "SH ZH CH JH", "M N NG"),
)
# For a word that Whisper has made up.
_LETTER_SOUNDS = "AH B K D EH F G HH IH JH K L M N OW P K R S T AH V W S IY Z"


def spoken_words(text: str) -> list[str]:
    """Return the words in lower case and plain letters, with symbols as words. Numbers stay in digits."""
    return _WORD.findall("'".join(fold(part) for part in text.translate(_SIGNS).split("'")))


def said_aloud(word: str) -> list[str]:
    """Return the ways to read out a number, commonest first. Any other word is itself."""
    digits = word.rstrip("stndrh").replace(",", "")
    if not digits.isdecimal() or len(digits) > 9:
        return [word]
    if word[-1].isalpha():
        return [ordinal(int(digits))]
    by_digit = " ".join(in_words(int(digit)) for digit in digits)
    return list(dict.fromkeys([*ways_to_say(int(digits)), by_digit, by_digit.replace("zero", "oh")]))


def sound_alike(first: str, second: str) -> bool:
    """Return True for texts that sound the same: KNIGHT and night, 3 and three, RAIN and R-A-I-N."""
    return not _keys(first).isdisjoint(_keys(second))


@lru_cache(maxsize=4096)
def _outline(text: str) -> str:
    """Return three characters for each phoneme, so that edit distance says how unlike two texts sound."""
    return "".join(map(_word_outline, spoken_words(text)))


@lru_cache(maxsize=2048)
def _word_outline(word: str) -> str:
    by_letter = dict(zip(ascii_lowercase, map(SYMBOLS.__getitem__, _LETTER_SOUNDS.split()), strict=True))
    ways = (
        next(iter(pronunciations(part)), None) or "".join(by_letter.get(c, "") for c in _DOUBLED.sub(r"\1", part))
        for part in said_aloud(word)[0].split()
    )
    return "".join(ways).translate(_features())


@cache
def _features() -> dict[int, str]:
    features = {ord(symbol): symbol for symbol in SYMBOLS.values()}
    for number, group in enumerate((*_CLOSELY_ALIKE, *_BROADLY_ALIKE)):
        for phoneme in group.split():
            features[ord(SYMBOLS[phoneme])] += ascii_lowercase[number]
    return features


def distance(first: str, second: str) -> float:
    """Return about how many phonemes one text must gain or lose to sound like the other."""
    return Indel.distance(_outline(first), _outline(second)) / 3


def length(text: str) -> int:
    """Return the number of phonemes."""
    return len(_outline(text)) // 3


def named_letter(text: str) -> str | None:
    """Return the letter that a word names: B for "B.", "bee" or "be", but not for "bravo"."""
    letter, style = spellings().get(tuple(spoken_words(text)), (None, ""))
    return letter if style != "nato" else None


def is_english(text: str) -> bool:
    return all(word[0].isdigit() or pronunciations(word) for word in spoken_words(text))


def most_alike(heard: Sequence[str], texts: tuple[str, ...], most: int) -> list[str]:
    """Return those of the texts that sound most like anything heard, if any do."""
    known = _by_outline(texts)
    found = [
        (-likeness, sound)
        for each in heard
        for sound, likeness, _ in process.extract(
            _outline(each), known.keys(), scorer=Indel.normalized_similarity, limit=most, score_cutoff=_LEAST_LIKENESS
        )
    ]
    return list(dict.fromkeys(known[sound] for _, sound in sorted(found)))[:most]


def beginning_like(text: str, openings: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each opening that the text may have begun with, and the rest: "Salt, pencil" was "solve, pencil"."""
    words = text.rstrip(".!?").split()
    for opening in openings:
        changes = {n: distance(" ".join(words[:n]), opening) for n in range(1, min(len(words), _LONGEST_OPENING))}
        count = min(changes, key=changes.__getitem__, default=0)
        if count and changes[count] <= _MOST_GARBLED * length(opening):
            yield opening, " ".join(words[count:])


class Choice(NamedTuple):
    """Words, the commonest first, and their outlines."""

    words: list[str]
    sounds: list[str]


class Phrase(NamedTuple):
    cost: float
    """It grows with how unlike the phrase sounds, and how rare its words are."""
    unlike: float
    words: tuple[str, ...]


@lru_cache(maxsize=32)
def spelled_like(spelling: re.Pattern[str], letters: int) -> Choice:
    """Return the everyday words that have so many letters, and such a spelling."""
    found = [each for each in _everyday_words().get(letters, ()) if spelling.fullmatch(each[0])]
    return Choice([word for word, _ in found], [sound for _, sound in found])


def nearest_phrases(heard: str, choices: Sequence[Choice]) -> list[Phrase]:
    """Return the phrases, of one word from each choice, that sound most like what was heard."""
    sound = _outline(heard)
    reached = {0: [Phrase(0, 0, ())]}
    for words, sounds in choices:
        further: dict[int, list[Phrase]] = {}
        size = len(words[0]) if words else 0
        for start, phrases in reached.items():
            for end in range(start + 3 * max(1, size // 2), min(len(sound), start + 3 * (size + 2)) + 1, 3):
                near = process.extract(
                    sound[start:end], sounds, scorer=Indel.distance, limit=_BEAM, score_cutoff=3 * _FARTHEST_NEIGHBOUR
                )
                further.setdefault(end, []).extend(
                    Phrase(
                        so_far.cost + apart + _RARITY * math.log1p(rank),
                        so_far.unlike + apart,
                        (*so_far.words, words[rank]),
                    )
                    for so_far in phrases
                    for _, apart, rank in near
                    if so_far.unlike + apart <= _MOST_CHANGED * len(sound)
                )
        reached = {end: sorted({*phrases})[:_BEAM] for end, phrases in further.items() if phrases}
    return reached.get(len(sound), [])


def neighbours(word: str, spelling: re.Pattern[str]) -> list[str]:
    """Return the everyday words of this length and spelling that sound most like this one, but not the same."""
    others, sounds = spelled_like(spelling, len(word))
    near = process.extract(
        _outline(word), sounds, scorer=Indel.distance, limit=_MOST_NEIGHBOURS + 1, score_cutoff=3 * _FARTHEST_NEIGHBOUR
    )
    return [others[index] for _, apart, index in near if apart]


@lru_cache(maxsize=512)
def homophones(word: str) -> tuple[str, ...]:
    """Return the other words that are said just as this one usually is."""
    dictionary, found, at = _dictionary(), [], 0
    for way in pronunciations(word)[:1]:
        while (at := dictionary.find(f" {way}", at + 1)) >= 0:
            if dictionary[at + len(way) + 1] in " \n":
                found.append(dictionary[dictionary.rindex("\n", 0, at) + 1 : at].split()[0].replace("'", ""))
    return tuple(other for other in found if other != word)[:_MOST_NEIGHBOURS]


def rarity(text: str) -> float:
    """Return roughly minus the log of its words' share of everyday talk, by Zipf's law."""
    return sum(_rarity(word) for written in spoken_words(text) for word in said_aloud(written)[0].split())


@lru_cache(maxsize=2048)
def _rarity(word: str) -> float:
    start = _dictionary().find(f"\n{word} ")
    rank = _dictionary().count("\n", 0, start if start >= 0 else None) + 1
    return math.log(10 * rank)


@lru_cache(maxsize=6)
def _by_outline(texts: tuple[str, ...]) -> dict[str, str]:
    return {_outline(text): text for text in reversed(texts)}


@lru_cache(maxsize=2048)
def pronunciations(word: str) -> tuple[str, ...]:
    dictionary = _dictionary()
    start = dictionary.find(f"\n{word} ")
    return tuple(dictionary[start : dictionary.index("\n", start + 1)].split()[1:]) if start >= 0 else ()


@lru_cache(maxsize=256)
def _keys(text: str) -> frozenset[str]:
    """Return every way to spell the text and every way to say it, without the spaces."""
    keys = set()
    for parts in islice(product(*map(said_aloud, spoken_words(text))), 16):
        words = " ".join(parts).split()
        keys.add("".join(words).replace("'", ""))
        ways = product(*(pronunciations(word) or (word,) for word in words))
        keys |= {"".join(way) for way in islice(ways, _MOST_WAYS)}
    return frozenset(keys - {""})


@cache
def _dictionary() -> str:
    """Return the dictionary as one string, which takes a tenth of the memory of a dict."""
    text = gzip.decompress((bundled("models") / "pronunciations.txt.gz").read_bytes()).decode()
    if not text.startswith(HEADER):
        raise UserError("The pronouncing dictionary is from another version of wofhost. Reinstall wofhost.")
    return text


@cache
def _everyday_words() -> dict[int, list[tuple[str, str]]]:
    """Return the everyday words by their length, each with its outline. The commonest come first."""
    words: dict[int, list[tuple[str, str]]] = {}
    for line in _dictionary().split("\n", _EVERYDAY_WORDS)[1:-1]:
        word, way, *_ = line.split()
        words.setdefault(len(word), []).append((word, way.translate(_features())))
    return words
