"""How words sound, from the CMU pronouncing dictionary: which texts sound the same, and which words nearly do."""

import gzip
import math
import re
from functools import cache, lru_cache
from itertools import islice, product
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import Indel

from host.errors import UserError
from host.language.numbers import in_words, ordinal, ways_to_say
from host.language.tokens import fold
from host.storage import paths

HEADER = "version 1: a word, then each way to say it with one character to a phoneme; commonest words first"

_EVERYDAY_WORDS = 20_000
_MOST_NEIGHBOURS = 60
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
    """In lower case and plain letters, with symbols as words. Numbers stay in digits."""
    return _WORD.findall("'".join(fold(part) for part in text.translate(_SIGNS).split("'")))


def said_aloud(word: str) -> list[str]:
    """The ways to read out a number, commonest first. Any other word is itself."""
    digits = word.rstrip("stndrh").replace(",", "")
    if not digits.isdecimal() or len(digits) > 9:
        return [word]
    if word[-1].isalpha():
        return [ordinal(int(digits))]
    by_digit = " ".join(in_words(int(digit)) for digit in digits)
    return list(dict.fromkeys([*ways_to_say(int(digits)), by_digit, by_digit.replace("zero", "oh")]))


def sound_alike(first: str, second: str) -> bool:
    """KNIGHT and night, SAND CASTLE and sandcastle, 3 and three, RAIN and R-A-I-N."""
    return not _keys(first).isdisjoint(_keys(second))


def outline(text: str) -> str:
    """Three characters for each phoneme, so that the edit distance of two outlines says how unlike they sound."""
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
    """About how many phonemes one text must gain or lose to sound like the other."""
    return Indel.distance(outline(first), outline(second)) / 3


def neighbours(word: str) -> list[str]:
    """The everyday words that sound most like this one, and not just the same."""
    words = _everyday_words()
    near = process.extract(outline(word), list(words), scorer=Indel.distance, limit=_MOST_NEIGHBOURS, score_cutoff=9)
    own = {way.translate(_features()) for way in pronunciations(word)}
    return [words[sound] for sound, _, _ in near if sound not in own and words[sound] != word]


@lru_cache(maxsize=2048)
def rarity(word: str) -> float:
    """Roughly minus the log of the word's share of everyday talk, by Zipf's law."""
    start = _dictionary().find(f"\n{word} ")
    rank = _dictionary().count("\n", 0, start if start >= 0 else None) + 1
    return math.log(10 * rank)


@lru_cache(maxsize=2048)
def pronunciations(word: str) -> tuple[str, ...]:
    dictionary = _dictionary()
    start = dictionary.find(f"\n{word} ")
    return tuple(dictionary[start : dictionary.index("\n", start + 1)].split()[1:]) if start >= 0 else ()


@lru_cache(maxsize=256)
def _keys(text: str) -> frozenset[str]:
    """Every way to spell the text and every way to say it, without the spaces."""
    keys = set()
    for parts in islice(product(*map(said_aloud, spoken_words(text))), 16):
        words = " ".join(parts).split()
        keys.add("".join(words).replace("'", ""))
        ways = product(*(pronunciations(word) or (word,) for word in words))
        keys |= {"".join(way) for way in islice(ways, _MOST_WAYS)}
    return frozenset(keys - {""})


@cache
def _dictionary() -> str:
    """Kept as one string, which takes a tenth of the memory of a dict."""
    text = gzip.decompress((paths.bundled("models") / "pronunciations.txt.gz").read_bytes()).decode()
    if not text.startswith(HEADER):
        raise UserError("The pronouncing dictionary is from another version of wofhost. Reinstall wofhost.")
    return text


@cache
def _everyday_words() -> dict[str, str]:
    """The commonest word with each outline."""
    words: dict[str, str] = {}
    for line in _dictionary().split("\n", _EVERYDAY_WORDS)[1:-1]:
        word, way, *_ = line.split()
        words.setdefault(way.translate(_features()), word)
    return words
