"""Finds which request a sentence is, whatever its wording, with a linear model that `training/train_requests` trains.

A second model of the same form has seen real talk too, and says only whether a sentence is a request at all.
"""

import math
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from typing import TypeVar

import msgspec

from host.bundled import bundled
from host.errors import UserError
from host.understanding.mentions import mentions_in
from host.understanding.slots import Line

VERSION = 1
CHATTER, GUESS, OTHER = "CHATTER", "GUESS", "OTHER"
"""The labels that are no `Kind`: talk among players, a bare solution, and a request that the host cannot meet."""

REQUEST = "REQUEST"
"""The second model has this label and CHATTER."""

UNUSUAL = "#unusual"
"""The feature that counts words found in one example or none, which are the mark of talk about other things."""

_RAREST = 127
_PAIR_SPAN = 4
_LETTERS_IN_A_PIECE = 4
# How much each sort of feature counts
_WORDS, _PIECES, _PAIRS, _MEANING, _UNUSUAL = 1.0, 0.7, 0.5, 0.7, 0.3


class WordVectors(msgspec.Struct):
    """What everyday words mean, so that a word in no example still counts like its synonyms."""

    version: int
    vectors: dict[str, bytes]


class ClassifierWeights(msgspec.Struct):
    version: int
    trained_on: str
    """A digest of the examples."""
    labels: list[str]
    biases: list[float]
    unit: float
    """What one step of a stored weight is worth."""
    features: dict[str, bytes]
    """A byte for the feature's rarity, then a label's index and a signed weight for each label that it bears on."""
    meanings: list[bytes]
    """For each label, a signed byte for each dimension of the word vectors."""


_Model = TypeVar("_Model", WordVectors, ClassifierWeights)


def _load(name: str, model: type[_Model]) -> _Model:
    try:
        loaded = msgspec.msgpack.decode((bundled("models") / name).read_bytes(), type=model)
    except (OSError, msgspec.DecodeError):
        loaded = None
    if loaded is None or loaded.version != VERSION:
        raise UserError(f"{name} is missing, damaged or from another version of wofhost. Reinstall wofhost.")
    return loaded


@cache
def weights() -> ClassifierWeights:
    return _load("requests.msgpack", ClassifierWeights)


@cache
def talk_weights() -> ClassifierWeights:
    return _load("talk.msgpack", ClassifierWeights)


@cache
def word_vectors() -> dict[str, bytes]:
    return _load("word_vectors.msgpack", WordVectors).vectors


def knows(word: str) -> bool:
    return word in weights().features or word in word_vectors()


def masked(line: Line) -> list[str]:
    """Return the words, with each letter, number and name replaced by its sort."""
    words = list(line.words)
    for start, end, sort, value in reversed(mentions_in(line)):
        if sort in ("player", "name") and line.is_a_clause(start, end):
            words[start:end] = ["#name", "#spoken-to"]
        elif sort in ("player", "name"):
            words[start:end] = ["#name", "is"] if line.given(start, end)[-2:] in ("'s", "\u2019s") else ["#name"]
        elif sort != "ordinal" and value != 1:  # "a second" and "this one" are seldom numbers
            words[start:end] = [f"#{sort}"]
    return words


def feature_groups(words: Sequence[str]) -> tuple[tuple[float, set[str]], ...]:
    neighbours = (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    pairs = {f"{word}+{later}" for at, word in enumerate(words, 1) for later in words[at : at + _PAIR_SPAN]}
    pieces = {piece for word in words if word[0] != "#" for piece in _pieces(f"<{word}>")}
    return (_WORDS, {*words, *neighbours}), (_PIECES, pieces), (_PAIRS, pairs)


def _pieces(word: str) -> Iterator[str]:
    return (f"~{word[at : at + _LETTERS_IN_A_PIECE]}" for at in range(len(word) - _LETTERS_IN_A_PIECE + 1))


def encode(words: Sequence[str], features: dict[str, bytes]) -> tuple[dict[str, float], list[float]]:
    """Return the value of each known feature, and the sum of the words' vectors. Rare words count for more in both."""
    values = {
        UNUSUAL: _UNUSUAL * math.sqrt(sum(word not in features or features[word][0] == _RAREST for word in words))
    }
    for share, group in feature_groups(words):
        rarities = {name: features[name][0] for name in group if name in features}
        values |= zip(rarities, _scaled([*rarities.values()], share), strict=True)
    vectors = word_vectors()
    rows = [
        [(features[word][0] if word in features else _RAREST) * number for number in array("b", vectors[word])]
        for word in dict.fromkeys(words)
        if word in vectors
    ]
    return values, _scaled([sum(column) for column in zip(*rows, strict=True)], _MEANING)


def _scaled(numbers: Sequence[float], length: float) -> list[float]:
    scale = length / (math.hypot(*numbers) or 1)
    return [number * scale for number in numbers]


def odds(words: Sequence[str], model: ClassifierWeights) -> dict[str, float]:
    """Return a number in proportion to the chance of each label, before the moment is taken into account."""
    values, meaning = encode(words, model.features)
    scores = [sum(map(mul, meaning, array("b", row))) for row in model.meanings]
    for name, value in values.items():
        entry = model.features[name]
        for label, weight in zip(entry[1::2], array("b", entry[2::2]), strict=True):
            scores[label] += weight * value
    return {
        label: math.exp(score * model.unit + bias)
        for label, score, bias in zip(model.labels, scores, model.biases, strict=True)
    }


def chance_of_a_request(line: Line) -> float:
    found = odds(masked(line), talk_weights())
    return found[REQUEST] / sum(found.values())
