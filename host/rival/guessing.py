"""What a board probably says: the chance of each letter, and the likeliest solutions."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from heapq import nlargest
from operator import itemgetter

from host.rival.dictionary import EDGE, Dictionary
from host.rules.puzzle import BLANK, letter_of

Weights = dict[str, float]

_WORD = re.compile(r"[A-Z_]+(?:'[A-Z_]+)?")
_FLATTENING = 0.6
"""The power to which counts are raised: puzzles use common words less than talk does."""
_UNKNOWN_WEIGHT = 4.0
"""Of a word that the dictionary lacks, against the counts so flattened: about that of its rarest words."""
_UNKNOWN = ""
_MOST_CANDIDATES = 4000
"""Over the whole board. The rest are too rare to change a move, and would slow it."""
_MOST_PAIRED = 30
_MOST_SOLUTIONS = 12


@dataclass(frozen=True)
class Guess:
    letters: Weights
    """For each letter that may be hidden, the chance that it is."""
    solutions: list[tuple[str, float]]
    """With their chances, the likeliest first."""


def guess(board: str, hidden: Collection[str], dictionary: Dictionary, vocabulary: int) -> Guess:
    """`hidden` holds the letters that a blank may be."""
    board = "".join(letter_of(character) or character for character in board)
    patterns = _WORD.findall(board)
    most = _MOST_CANDIDATES // max(len(patterns), 1)
    candidates = {pattern: _candidates(pattern, hidden, dictionary, vocabulary, most) for pattern in set(patterns)}
    words = _in_context([candidates[pattern] for pattern in patterns], dictionary)
    absent = dict.fromkeys(sorted(hidden), 1.0)
    for pattern, weights in zip(patterns, words, strict=True):
        for letter, chance in _letters(pattern, weights, hidden, dictionary).items():
            absent[letter] *= 1 - chance
    return Guess({letter: 1 - chance for letter, chance in absent.items()}, _solutions(board, words))


def _candidates(pattern: str, hidden: Collection[str], dictionary: Dictionary, vocabulary: int, most: int) -> Weights:
    if BLANK not in pattern:
        return {pattern: 1.0}
    blank = f"[{''.join(sorted(hidden))}]" if hidden else "(?!)"
    counts = dictionary.matching(pattern.replace(BLANK, blank), len(pattern), vocabulary, most)
    if not counts and pattern[-2:] in ("'S", f"'{BLANK}") and BLANK in pattern[:-2]:
        owners = dictionary.matching(pattern[:-2].replace(BLANK, blank), len(pattern) - 2, vocabulary, most)
        counts = {f"{owner}'S": count for owner, count in owners.items() if pattern[-1] == "S" or "S" in hidden}
    return {word: count**_FLATTENING for word, count in counts.items()} | {_UNKNOWN: _UNKNOWN_WEIGHT}


def _in_context(words: Sequence[Weights], dictionary: Dictionary) -> list[Weights]:
    """Each word's chances, given those of its neighbours: the forward-backward algorithm over the known pairs."""
    forward = [_normalized(weights) for weights in words]
    pairs: list[list[tuple[str, str, float]]] = []
    for at in range(1, len(words)):
        pairs.append(
            [
                (before, word, lift - 1)
                for before in nlargest(_MOST_PAIRED, forward[at - 1], key=forward[at - 1].__getitem__)
                for word, lift in dictionary.followers(before).items()
                if word in words[at]
            ]
        )
        weights = dict(forward[at])
        for before, word, extra in pairs[-1]:
            weights[word] += forward[at][word] * forward[at - 1][before] * extra
        forward[at] = _normalized(weights)
    chances, backward = list(forward), Weights()
    for at in reversed(range(len(pairs))):
        after = _normalized({word: weight * backward.get(word, 1) for word, weight in words[at + 1].items()})
        backward = {}
        for before, word, extra in pairs[at]:
            backward[before] = backward.get(before, 1) + after[word] * extra
        chances[at] = _normalized({word: chance * backward.get(word, 1) for word, chance in forward[at].items()})
    return chances


def _letters(pattern: str, weights: Weights, hidden: Collection[str], dictionary: Dictionary) -> Weights:
    """The chance that each letter is in one of this word's blanks."""
    blanks = [at for at, character in enumerate(pattern) if character == BLANK]
    if not blanks or not hidden:
        return {}
    chances = {letter: weights[_UNKNOWN] * chance for letter, chance in _spelled(pattern, hidden, dictionary).items()}
    in_blanks = itemgetter(*blanks)
    for word, chance in weights.items():
        for letter in set(in_blanks(word)) if word != _UNKNOWN else ():
            chances[letter] += chance
    return chances


def _spelled(pattern: str, hidden: Collection[str], dictionary: Dictionary) -> Weights:
    """The same for a word that the dictionary lacks, from the letters on each side of each blank."""
    absent, padded = dict.fromkeys(sorted(hidden), 1.0), f"{EDGE}{pattern}{EDGE}"
    for (before, after), times in Counter(re.findall(f"(?=(.){BLANK}(.))", padded)).items():
        counts = dictionary.between(before, after)
        for letter, chance in _normalized({letter: counts[letter] + 1.0 for letter in absent}).items():
            absent[letter] *= (1 - chance) ** times
    return {letter: 1 - chance for letter, chance in absent.items()}


def _solutions(board: str, words: Sequence[Weights]) -> list[tuple[str, float]]:
    first, *gaps = _WORD.split(board)
    solutions = [(first, 1.0)]
    for weights, gap in zip(words, gaps, strict=True):
        likeliest = nlargest(_MOST_SOLUTIONS, (item for item in weights.items() if item[0]), key=itemgetter(1))
        longer = [(text + word + gap, so_far * chance) for text, so_far in solutions for word, chance in likeliest]
        solutions = nlargest(_MOST_SOLUTIONS, longer, key=itemgetter(1))
    return solutions


def _normalized(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}
