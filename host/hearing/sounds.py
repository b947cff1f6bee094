"""How words sound, from the CMU pronouncing dictionary: which texts sound the same, and which words nearly do."""

import gzip
import re
from functools import cache, lru_cache
from itertools import islice, product

from host.errors import UserError
from host.language.numbers import in_words, ordinal, ways_to_say
from host.language.tokens import fold
from host.storage import paths

HEADER = "version 1: a word, then each way to say it with one character to a phoneme; commonest words first"

_EVERYDAY_WORDS = 25_000
_MOST_WAYS = 256
_WORD = re.compile(r"\d+(?:,\d{3})*(?:st|nd|rd|th)?|[a-z]+(?:'[a-z]+)*")
_DOUBLED = re.compile(r"(.)\1+")
_SYMBOLS = str.maketrans({"&": " and ", "+": " plus ", "%": " percent ", "@": " at ", "\u2019": "'"})


def spoken_words(text: str) -> list[str]:
    """In lower case and plain letters, with symbols as words. Numbers stay in digits."""
    return _WORD.findall("'".join(fold(part) for part in text.translate(_SYMBOLS).split("'")))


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


def neighbours(word: str) -> list[str]:
    """Everyday words that differ from this one by a single phoneme."""
    words, phonemes = _everyday_words()
    own = pronunciations(word)
    near = {
        way[:cut] + phoneme + way[cut + dropped :]
        for way in own
        for cut in range(len(way) + 1)
        for dropped in (0, 1)
        for phoneme in ("", *phonemes)
    }
    return sorted({words[way] for way in near if way in words} - {word} - {words.get(way) for way in own})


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
        keys |= {_DOUBLED.sub(r"\1", "".join(way)) for way in islice(ways, _MOST_WAYS)}
    return frozenset(keys - {""})


@cache
def _dictionary() -> str:
    """Kept as one string, which takes a tenth of the memory of a dict."""
    text = gzip.decompress((paths.bundled("models") / "pronunciations.txt.gz").read_bytes()).decode()
    if not text.startswith(HEADER):
        raise UserError("The pronouncing dictionary is from another version of wofhost. Reinstall wofhost.")
    return text


@cache
def _everyday_words() -> tuple[dict[str, str], str]:
    """The commonest word for each pronunciation, and all the phonemes."""
    words: dict[str, str] = {}
    for line in _dictionary().split("\n", _EVERYDAY_WORDS)[1:-1]:
        word, *ways = line.split()
        for way in ways:
            words.setdefault(way, word)
    return words, "".join(sorted(set("".join(words))))
