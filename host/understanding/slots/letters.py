"""Reads a letter. The readers differ in how much they take on trust, since "you" and "a" are words too."""

import re
from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from host.understanding.numbers import NUMBER_WORDS, in_words
from host.understanding.phrasebook import phrasebook, spellings
from host.understanding.slots.line import Line, Texts
from host.understanding.tokens import words_of

_MOST_PICKS = 6
_HIGHEST_AS_A_WORD = 20  # "T for 300" is a spin
_BEFORE_A_WORD = (("the", "word"), ("a",), ("an",), ("the",))
_LINKS = (("as", "in"), ("as", "for"), ("like", "in"), ("like", "for"), ("is", "for"), ("for",), ("like",), ())


def _spelled(line: Line, at: int) -> Iterator[tuple[int, str, str]]:
    for end in range(at + 1, min(at + 2, len(line.words)) + 1):
        if found := spellings().get(line.words[at:end]):
            yield end, *found


def _written_out(word: str) -> str:
    return in_words(int(word)) if word.isdecimal() and len(word) <= 2 and int(word) <= _HIGHEST_AS_A_WORD else word


def read_initial(line: Line, at: int) -> Texts:
    word = _written_out(line.words[at])
    if word.isalpha() and word[0].upper() in set(ascii_uppercase) and word not in phrasebook().lists["noises"]:
        yield at + 1, word[0].upper()
        if "-".join(line.words[at : at + 2]) in phrasebook().lists["compounds"]:
            yield at + 2, word[0].upper()


def read_offered(line: Line, at: int) -> Texts:
    """Read the word that the host has asked for, but not the "okay" or "what?" that may come first."""
    return iter(()) if line.words[at] in phrasebook().lists["small words"] else read_initial(line, at)


def _with_word(line: Line, at: int) -> Texts:
    """Read "B as in boy" or "buh, ball". If letter and word disagree both are given, and by voice the word is first."""
    lists, names = phrasebook().lists, {word for name in line.moment.players for word in words_of(name)}
    sounds = ((end, letter, "phonic") for end, letter in read_phonic(line, at))
    for (end, letter, style), link in product((*_spelled(line, at), *sounds), _LINKS):
        first = end + len(link)
        if not line.has(link, end) or first >= len(line.words):
            continue
        for article in _BEFORE_A_WORD if link else ():
            first += len(article) * (line.has(article, first) and first + len(article) < len(line.words))
        word, is_sure = _written_out(line.words[first]), link[:1] == ("as",)
        # "Tea for two", "I like ice cream", "you for real", "I imagine" and "T, Tom" are remarks.
        is_a_word = style in ("sound", "everyday") or letter in "AI"
        is_its_word = bool(link) and not is_a_word and word[0].upper() == letter and first + 1 == len(line.words)
        if not (is_sure or is_its_word) and (word in NUMBER_WORDS or word in lists["small words"]):
            continue
        if not link and (len(word) < 3 or word in names or (is_a_word and not line.tokens[first].after_break)):
            continue
        if link == ("like",) and line.words[at] in ("i", "you") and not line.tokens[end].after_break:
            continue
        must_agree = not is_sure and (is_a_word or "for" not in link)
        for after, initial in read_initial(line, first):
            if initial == letter or not must_agree:
                yield from product([after], (initial, letter) if line.spoken else (letter, initial))
            if link and initial == letter and (is_sure or not is_a_word) and _is_a_second_word(line, after):
                yield after + 1, letter


def _is_a_second_word(line: Line, at: int) -> bool:
    """Return True if this word goes on from the one before, as in "F for fire engine"."""
    if at == len(line.words) or line.tokens[at].after_break:
        return False
    word, small_words = line.words[at], phrasebook().lists["small words"]
    return word.isalpha() and len(word) > 2 and word not in NUMBER_WORDS and word not in small_words


def _letters_in(line: Line, at: int, *styles: str) -> Texts:
    yield from ((end, letter) for end, letter, style in _spelled(line, at) if style in styles)
    yield from _with_word(line, at)


def read_sound(line: Line, at: int) -> Texts:
    """Read a letter however it is written, where the words around it leave no doubt."""
    return _letters_in(line, at, "capital", "name", "nato", "sound", "everyday")


def read_letter(line: Line, at: int) -> Texts:
    """Read a letter, but not "you" or "why", nor the "a" of a sentence that was cut short."""
    if line.spoken and line.given(at, at + 1) == "a":
        return _with_word(line, at)
    return _letters_in(line, at, "capital", "name", "nato", *(["sound"] if line.spoken else []))


def read_plain(line: Line, at: int) -> Texts:
    """Read a letter that could not be a guess at a word."""
    if line.spoken and line.given(at, at + 1) != "a":
        return _letters_in(line, at, "capital", "name", "sound")
    return _with_word(line, at) if line.spoken else _letters_in(line, at, "capital")


def _not_a_player(line: Line, at: int, found: Texts) -> Texts:
    """Drop a bare "Jay" or "Mike", which is said to that player, unless the host has just asked for a letter."""
    asked = line.moment.about_letter or line.moment.wants_word
    names = () if asked or len(line.words[at]) == 1 else [words_of(name)[:1] for name in line.moment.players]
    return ((end, letter) for end, letter in found if line.words[at:end] not in names)


def read_lone(line: Line, at: int) -> Texts:
    """Read a letter that may stand among fillers, unlike the "I" of "well, I"."""
    is_a_word = line.spoken and line.words[at] in ("a", "i", "gee")
    return _not_a_player(line, at, _with_word(line, at) if is_a_word else read_letter(line, at))


def read_plural(line: Line, at: int) -> Texts:
    styles = ("capital", "name", "sound", "everyday") if line.spoken else ("capital", "name")
    if line.spoken and line.given(at, at + 1) in ("as", "is", "us"):  # these sound nothing like A's, I's and U's
        return
    if line.spoken and line.words[at] == "else" and line.words[max(0, at - 2) : at] == ("there", "any"):
        yield at + 1, "L"
    for end in range(at + 1, min(at + 2, len(line.words)) + 1):
        *head, last = line.words[at:end]
        stems = [last[: -len(ending)] for ending in ("s", "es") if last.endswith(ending)]
        for stem in stems if last != "yes" else ():
            letter, style = spellings().get((*head, stem), ("", ""))
            if style in styles:
                yield end, letter
                break


def read_capitals(line: Line, at: int) -> Texts:
    """Read a plural that is no word: "Ts", but not "Is" or "peas"."""
    word = line.words[at]
    return read_plural(line, at) if len(word) == 2 and word not in ("as", "is", "us", "es") else iter(())


def read_bare(line: Line, at: int) -> Texts:
    return _not_a_player(line, at, read_sound(line, at))


def read_capital(line: Line, at: int) -> Texts:
    return _letters_in(line, at, "capital")


def read_pending(line: Line, at: int) -> Texts:
    """Read a letter, or its plural, but not one that was called earlier: that is being mended."""
    found = (*read_capital(line, at), *read_plural(line, at))
    return ((end, letter) for end, letter in found if letter not in line.moment.earlier)


def read_phonic(line: Line, at: int) -> Texts:
    """Read a letter as a small child says it: "sss", "buh" or "curly C"."""
    ways = phrasebook().letters["phonic"]
    for end in range(at + 1, min(at + 2, len(line.words)) + 1):
        said = re.sub(r"(.)\1{2,}", r"\1\1", " ".join(line.words[at:end]))
        yield from ((end, letter) for letter in ways if said in ways[letter] and not (line.spoken and said == "mm"))


def read_picks(line: Line, at: int) -> Texts:
    """Read several letters in one breath: "C, M, P and A", or run together as CMPA."""
    written = line.given(at, at + 1)
    is_run = re.fullmatch("[A-Z]{2,5}" if line.spoken else "(?i)[a-z]{4,5}", written)
    if is_run and sum(letter in "AEIOU" for letter in written.upper()) <= 1:
        yield at + 1, " ".join(written.upper())
    letters, joiners = "", ("and", "n") if line.spoken else ("and",)
    while at < len(line.words) and len(letters) < _MOST_PICKS:
        # N is given, so it is never picked: a transcript's "P n A" is "P and A".
        if letters and line.words[at] in joiners and at + 1 < len(line.words):
            at += 1 + (line.words[at + 1] in ("a", "an") and at + 2 < len(line.words) and any(read_sound(line, at + 2)))
        if not (found := max(read_sound(line, at), default=None)):
            return
        at, letters = found[0], letters + found[1]
        if len(letters) > 1:
            yield at, " ".join(letters)
