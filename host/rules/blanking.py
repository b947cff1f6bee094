"""Keeps the answer out of what is read before a round ends."""

import re
import unicodedata
from functools import lru_cache

BLANKED = "___"
_WORD = re.compile(r"[^\W_]+|&")
_ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "est", "ly", "y", "ful", "ness")
_SHORTEST_FOUND_INSIDE = 5
"""BOARD is given away by "cupboards", but EAT is not by "weather"."""
_SHORTEST_COMPOUND = 6
_AN = re.compile(r"(?i)\b(a)n(?= [\"'(]?__)")


def blanked(text: str, answer: str) -> str:
    """Return the text with a blank for the answer, however it is spaced, accented or inflected.

    The result is "" if that was all of it. "An" before a blank becomes "a", since it would tell of a vowel.
    """
    whole = _folded(answer) if text else ""
    if not whole or whole[: max(2, len(whole) - 3)] not in _folded(text):
        return _AN.sub(r"\1", text)
    words = list(_WORD.finditer(text))
    plain, pieces, start, at = [_folded(word[0]) for word in words], [], 0, 0
    while at < len(words):
        runs = range(at + 1, min(len(words), at + len(_WORD.findall(answer)) + 2) + 1)
        if end := next((end for end in runs if _is_form_of(plain[at:end], whole)), None):
            pieces += [text[start : words[at].start()], BLANKED]
            start = words[end - 1].end()
        at = end or at + 1
    rest = "".join([*pieces, text[start:]])
    return _AN.sub(r"\1", rest) if _WORD.search(rest) else ""


def _is_form_of(words: list[str], answer: str) -> bool:
    if len(words) == 1 and (_shows_in(words[0], answer) or answer in _forms(words[0], ("s", "es"))):
        return True
    return "".join(words) in _forms(answer)


def _shows_in(word: str, answer: str) -> bool:
    """Return True if a longer word gives the answer away, as "raincloud" does RAIN, and "train" does not."""
    if len(answer) >= _SHORTEST_FOUND_INSIDE or answer not in word:
        return answer in word
    rest = f".{{{_SHORTEST_COMPOUND - len(answer)},}}"
    return len(answer) > 2 and re.fullmatch(f"{answer}{rest}|{rest}{answer}(e?s)?", word) is not None


@lru_cache(maxsize=256)
def _forms(word: str, endings: tuple[str, ...] = _ENDINGS) -> set[str]:
    """Return a word with its regular forms: hop and hopping; bake and baking; pony and ponies; leaf and leaves."""
    stems = {word, word + word[-1:], re.sub("(?<=...)e$", "", word), re.sub("y$", "i", word), re.sub("fe?$", "v", word)}
    return {word} | {stem + ending for stem in stems for ending in endings if len(word) > 1}


@lru_cache(maxsize=256)
def _folded(text: str) -> str:
    return "".join(_WORD.findall(unicodedata.normalize("NFKD", text.casefold().replace("&", "and"))))
