"""Reads the values inside a phrase: letters, amounts, numbers, players and free text."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from string import ascii_uppercase

from host.language.moment import Moment
from host.language.numbers import NUMBER_WORDS, read_amount, read_number, read_ordinal
from host.language.phrasebook import phrasebook
from host.language.templates import Value
from host.language.tokens import Token, words_of

MOST_PLAYERS = 6
HIGHEST_WINDOW = 52
_LONGEST_NAME = 24
_LINKS = (("as", "in"), ("as", "for"), ("like", "in"), ("is", "for"), ("for",), ("like",))
_NUMBER_SOUNDS = {"won": 1, "to": 2, "too": 2, "tree": 3, "for": 4, "fore": 4, "ate": 8}
_POINT = re.compile(r"(\d+)[.:](\d+)")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    tokens: tuple[Token, ...]
    words: tuple[str, ...]
    moment: Moment
    spoken: bool

    def has(self, words: tuple[str, ...], at: int) -> bool:
        return self.words[at : at + len(words)] == words

    def given(self, start: int, end: int) -> str:
        """These words as they were written."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def clause(self, at: int, longest: int = 10) -> tuple[str, ...]:
        """The words from here to the next punctuation."""
        ends = (i for i in range(at + 1, min(at + longest, len(self.words))) if self.tokens[i].after_break)
        return self.words[at : next(ends, at + longest)]


Texts = Iterator[tuple[int, str]]
Numbers = Iterator[tuple[int, int]]


@cache
def spellings() -> dict[tuple[str, ...], tuple[str, str]]:
    """For each way to write a letter, the letter and the style: `capital`, or one in the phrasebook."""
    table: dict[tuple[str, ...], tuple[str, str]] = {(c.lower(),): (c, "capital") for c in ascii_uppercase}
    for style, letters in phrasebook().letters.items():
        if style != "example":
            table |= {words_of(way): (letter, style) for letter, ways in letters.items() for way in ways}
    return table


def _spelled(line: Line, at: int) -> Iterator[tuple[int, str, str]]:
    for end in range(at + 1, min(at + 2, len(line.words)) + 1):
        if found := spellings().get(line.words[at:end]):
            yield end, *found


def _initial(line: Line, at: int) -> Texts:
    word = line.words[at]
    if word.isalpha() and word[0].upper() in set(ascii_uppercase) and word not in phrasebook().lists["noises"]:
        yield at + 1, word[0].upper()


def _with_word(line: Line, at: int) -> Texts:
    """B as in boy. If letter and word disagree both are given, and by voice the word is the likelier."""
    small_words = phrasebook().lists["small words"]
    for (end, letter, style), link in product(_spelled(line, at), _LINKS):
        first = end + len(link)
        if not line.has(link, end) or first >= len(line.words):
            continue
        if line.words[first] in ("a", "an", "the") and first + 1 < len(line.words):
            first += 1
        word, loose = line.words[first], link[0] != "as"
        for _, initial in _initial(line, first):
            # "Tea for two", "I like cake" and "you for real" are remarks.
            if loose and (word in NUMBER_WORDS or word in small_words):
                continue
            if loose and initial != letter and (style in ("sound", "everyday") or letter in "AI" or "like" in link):
                continue
            ends = [first + 1]
            if first + 1 < len(line.words) and f"{word}-{line.words[first + 1]}" in phrasebook().lists["compounds"]:
                ends.append(first + 2)
            yield from product(ends, (initial, letter) if line.spoken else (letter, initial))


def _letters_in(line: Line, at: int, *styles: str) -> Texts:
    yield from ((end, letter) for end, letter, style in _spelled(line, at) if style in styles)
    yield from _with_word(line, at)


def _sound(line: Line, at: int) -> Texts:
    """A letter however it is written, where the words around it leave no doubt."""
    return _letters_in(line, at, "capital", "name", "nato", "sound", "everyday")


def _letter(line: Line, at: int) -> Texts:
    """Not "you" or "why", nor the "a" of a sentence that was cut short."""
    if line.spoken and line.given(at, at + 1) == "a":
        return _with_word(line, at)
    return _letters_in(line, at, "capital", "name", "nato", *(["sound"] if line.spoken else []))


def _plain(line: Line, at: int) -> Texts:
    """A letter that could not be a guess at a word."""
    if line.spoken and line.given(at, at + 1) != "a":
        return _letters_in(line, at, "capital", "name", "sound")
    return _with_word(line, at) if line.spoken else _letters_in(line, at, "capital")


def _not_a_player(line: Line, at: int, found: Texts) -> Texts:
    """A bare "Jay" or "Mike" is said to that player, unless the host has just asked for a letter."""
    asked = line.moment.about_letter or line.moment.wants_word
    names = () if asked or len(line.words[at]) == 1 else [words_of(name)[:1] for name in line.moment.players]
    return ((end, letter) for end, letter in found if line.words[at:end] not in names)


def _lone(line: Line, at: int) -> Texts:
    """A letter that may stand among fillers, unlike the "I" of "well, I"."""
    starts_a_sentence = line.spoken and line.words[at] in ("a", "i")
    return _not_a_player(line, at, _with_word(line, at) if starts_a_sentence else _letter(line, at))


def _plural(line: Line, at: int) -> Texts:
    styles = ("capital", "name", "sound", "everyday") if line.spoken else ("capital", "name")
    for end in range(at + 1, min(at + 2, len(line.words)) + 1):
        *head, last = line.words[at:end]
        stems = [last[: -len(ending)] for ending in ("s", "es") if last.endswith(ending)]
        for stem in stems if last != "yes" else ():
            letter, style = spellings().get((*head, stem), ("", ""))
            if style in styles:
                yield end, letter
                break


def _money(line: Line, at: int) -> Numbers:
    if point := _POINT.fullmatch(line.words[at]):
        whole, cents = int(point[1]), point[2]
        if line.spoken and len(cents) == 2 and whole < 25:  # how "three fifty" is transcribed
            yield at + 1, whole * 100 + int(cents)
        elif cents == "00":
            yield at + 1, whole
    for length, amount in read_amount(line.clause(at)):
        # Typed, "3 50" is two numbers.
        if line.spoken or length != 2 or not "".join(line.words[at : at + 2]).isdecimal():
            yield at + length, amount


def spins(moment: Moment) -> tuple[int, ...]:
    return moment.amounts or tuple(range(25, 10_001, 25))


def _amount(line: Line, at: int) -> Numbers:
    return ((end, amount) for end, amount in _money(line, at) if not line.spoken or amount in spins(line.moment))


def _number(line: Line, at: int) -> Numbers:
    clause = line.clause(at)
    if found := [*read_number(clause), *read_ordinal(clause)]:
        length, number = max(found)
        yield at + length, number
    elif line.spoken and line.words[at] in _NUMBER_SOUNDS:
        # Not the "to" of "four to six".
        if at == 0 or line.tokens[at].after_break or not any(read_number(line.words[:at], at - 1)):
            yield at + 1, _NUMBER_SOUNDS[line.words[at]]


def _cardinal(line: Line, at: int) -> Numbers:
    return (found for found in _number(line, at) if found not in _ordinal(line, at))


def _ordinal(line: Line, at: int) -> Numbers:
    return ((at + length, number) for length, number in read_ordinal(line.clause(at)))


def _cuts(digits: str) -> Iterator[tuple[int, ...]]:
    if not digits:
        yield ()
    for size in range(1, min(2, len(digits)) + 1):
        if digits[0] != "0" and int(digits[:size]) <= HIGHEST_WINDOW:
            yield from ((int(digits[:size]), *rest) for rest in _cuts(digits[size:]))


def _run_together(line: Line, digits: str) -> list[tuple[int, ...]]:
    """What a transcript's "419" stood for: windows are read out in rising order, and words are short."""
    cuts = list(_cuts(digits))
    if line.moment.expecting != "positions":
        return sorted(cuts, key=len)[-1:]
    rising = [cut for cut in cuts if all(a < b for a, b in pairwise(cut))] or cuts
    return [cut for cut in rising if len(cut) == min(map(len, rising))]


def _group(line: Line, at: int) -> tuple[int, list[tuple[int, ...]]]:
    """Where the next entry of a list ends, and what it may mean."""
    word = line.words[at]
    if line.spoken and (point := _POINT.fullmatch(word)):
        return at + 1, [(int(point[1]), int(point[2]))]
    if line.spoken and word.isdecimal() and len(word) <= 8 and int(word) > HIGHEST_WINDOW:
        return at + 1, _run_together(line, word)
    for end, number in _number(line, at):
        return end, [(number,)] if not line.spoken or number < 100 else []
    return at, []


def _numbers(line: Line, at: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    joiners = phrasebook().lists["joiners"]
    readings: list[tuple[int, ...]] = [()]
    while readings and at < len(line.words):
        at, meanings = _group(line, at)
        readings = [reading + meaning for reading in readings for meaning in meanings][:4]
        yield from ((at, reading) for reading in readings)
        while at < len(line.words) and line.words[at] in joiners:
            at += 1


def _player(line: Line, at: int, ending: str = "") -> Texts:
    players = line.moment.players
    named = [(name, words) for name in players if (words := words_of(name))]
    found = [
        (at + len(words), name)
        for name, words in named
        if line.has(words, at) or line.has((*words[:-1], words[-1] + ending), at)
    ]
    as_written = [(end, name) for end, name in found if line.text.startswith(name, line.tokens[at].start)]
    yield from as_written or found
    if not found and line.words[at] == "player" and at + 1 < len(line.words):
        seat = line.words[at + 1].removesuffix(ending)
        for _, number in read_number([seat]):
            called_so = [name for name, words in named if words == ("player", str(number))]
            yield from ((at + 2, name) for name in called_so or players[max(number - 1, 0) : number])
    elif not found:
        for name, words in named:
            if len(words) > 1:  # "Jo" for "Grandma Jo"
                if line.words[at] in {word + end for word in words if word.isalpha() for end in ("", ending)}:
                    yield at + 1, name
            elif line.spoken and sound_of(line.words[at]) in (sound_of(words[0]), sound_of(words[0]) + ending):
                yield at + 1, name


def sound_of(name: str) -> str:
    """Roughly how a name sounds, so that Ann is Anne and Sara is Sarah."""
    if len(name) == 1:
        name = phrasebook().letters["name"].get(name.upper(), (name,))[0]
    for old, new in ((r"ph", "f"), (r"ck?", "k"), (r"(?<=[^st])h", ""), (r"(ie|ey|y|ee|ea)(?=s?$)", "i"), (r"z", "s")):
        name = re.sub(old, new, name)
    return re.sub(r"(.)\1+", r"\1", re.sub(r"(?<=\w\w)e(?=s?$)", "", name))


def _text(line: Line, at: int) -> Texts:
    """The rest of the line."""
    start = line.tokens[at].start
    if line.text[start - 1 : start] in ("$", "£", "€"):
        start -= 1
    yield len(line.words), line.text[start : line.tokens[-1].end]


def _names(line: Line, at: int) -> Texts:
    lists = phrasebook().lists
    names: list[list[int]] = []
    for index in range(at, len(line.words)):
        word, token = line.words[index], line.tokens[index]
        if word == "and":
            continue
        joined = index > at and token.start - line.tokens[index - 1].end <= (line.text[token.start - 1] == "-")
        titled = index > at and line.words[index - 1] in lists["titles"] and word not in lists["titles"]
        parted = index == at or line.words[index - 1] == "and" or (token.after_break and not _abbreviated(line, index))
        if parted or (_parted_by_spaces(line, at) and not joined and not titled):
            names.append([index, index + 1])
        else:
            names[-1][1] = index + 1
        if not names or len(names) > MOST_PLAYERS:
            return
        given = [line.given(start, end) for start, end in names]
        if word in lists["small words"] | lists["noises"] and not line.has(("names",), at - 1):
            return
        if all(len(name) <= _LONGEST_NAME and name[0].isalpha() and name.count(" ") < 3 for name in given):
            yield index + 1, ", ".join(given)


def _abbreviated(line: Line, index: int) -> bool:
    return line.words[index - 1] in ("mr", "mrs", "ms", "dr") and line.text[line.tokens[index - 1].end] == "."


def _parted_by_spaces(line: Line, at: int) -> bool:
    """Whether "Ann Bob" is two people: it is when nothing else parts the names."""
    if any(token.after_break for token in line.tokens[at + 1 :]):
        return False
    return line.spoken or not ("and" in line.words[at:] or line.has(("names",), at - 1))


SLOTS: dict[str, tuple[str, Callable[[Line, int], Iterable[tuple[int, Value]]]]] = {
    "sound": ("letter", _sound),
    "bare": ("letter", lambda line, at: _not_a_player(line, at, _sound(line, at))),
    "letter": ("letter", _letter),
    "lone": ("letter", _lone),
    "plain": ("letter", _plain),
    "capital": ("letter", lambda line, at: _letters_in(line, at, "capital")),
    "plural": ("letter", _plural),
    "initial": ("letter", _initial),
    "amount": ("amount", _amount),
    "big": ("amount", lambda line, at: (f for f in _money(line, at) if f[0] == len(line.words) and f[1] >= 100)),
    "money": ("amount", _money),
    "number": ("numbers", _cardinal),
    "numbers": ("numbers", _numbers),
    "word": ("word", _cardinal),
    "nth": ("word", _ordinal),
    "player": ("player", _player),
    "player's": ("player", lambda line, at: _player(line, at, "s")),
    "me": (
        "player",
        lambda line, at: [(at + 1, line.moment.turn)] if line.moment.turn and line.words[at] == "me" else [],
    ),
    "mover": ("player", lambda line, at: (found for found in _player(line, at) if found[1] == line.moment.turn)),
    "text": ("text", _text),
    "topic": (
        "text",
        lambda line, at: _text(line, at) if "-".join(line.words[at:]) in phrasebook().lists["topics"] else (),
    ),
    "names": ("text", _names),
}
"""For each slot, the field that it fills and its reader."""
