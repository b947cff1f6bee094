"""Which words can come next in something said to the host.

This steers the search, and so may allow too much: the parser has the last word on every transcript.
"""

import re
from collections import defaultdict
from enum import Enum
from functools import lru_cache

from host.language.moment import Moment
from host.language.numbers import NUMBER_WORDS
from host.language.parser import needs_host_name
from host.language.phrasebook import phrasebook, phrases_for
from host.language.slots import spellings
from host.language.templates import Node, compile_template
from host.language.tokens import words_of

_ANY_WORD = "*"
_DIGITS = "#"
_WORD = re.compile(r"\d+(?:st|nd|rd|th)?|[a-z]+|[^\s.,;:!?$-]")


class Standing(Enum):
    LISTED = "its last word is one that the phrases list"
    OPEN = "its last word is where any word may be"
    OUTSIDE = "nothing said to the host starts so"


def plain_words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("'", ""))


class Grammar:
    """A word automaton, made deterministic as it is used."""

    def __init__(self, moment: Moment) -> None:
        self._slots = _slot_templates(moment)
        self._words: list[dict[str, list[int]]] = []
        self._skips: list[list[int]] = []
        self._points: dict[frozenset[int], _Point] = {}
        start, move, done = self._state(), self._state(), self._state()
        name = " ".join(words_of(moment.host_name or ""))
        hail = f"[<um>|<hail>] ({name}|{_ANY_WORD})" if needs_host_name(moment) else f"[[<hail>] {name}]"
        self._join(f"{hail} [<lead> [<lead>]] [<answer>]", start, move)
        for phrase in phrases_for(moment, True):
            for template in phrase.say:
                self._join(template, move, self._state() if phrase.open else done)
        self._join("(<correction>)+", done, move)
        self._join("<trail>", done, self._state())
        self._start = self._point([start])

    def standing(self, text: str) -> Standing:
        """The text may stop in the middle of a word."""
        words = [_DIGITS if word[0].isdigit() else word for word in plain_words(text)]
        if not words:
            return Standing.LISTED
        point = self._start
        for word in words[:-1]:
            point = self._after(point, word)
        if words[-1] in (point.beginnings if text[-1].isalpha() else point.words) and words[-1] != _ANY_WORD:
            return Standing.LISTED
        return Standing.OPEN if _ANY_WORD in point.words else Standing.OUTSIDE

    def _after(self, point: "_Point", word: str) -> "_Point":
        word = word if word in point.words else _ANY_WORD
        if word not in point.next:
            point.next[word] = self._point([*point.words.get(word, ()), *point.words.get(_ANY_WORD, ())])
        return point.next[word]

    def _point(self, states: list[int]) -> "_Point":
        reached = set(states)
        while states:
            fresh = set(self._skips[states.pop()]) - reached
            reached |= fresh
            states += fresh
        key = frozenset(reached)
        if key not in self._points:
            self._points[key] = _Point([self._words[state] for state in key])
        return self._points[key]

    def _state(self) -> int:
        self._words.append({})
        self._skips.append([])
        return len(self._words) - 1

    def _join(self, template: str, start: int, end: int) -> None:
        self._add(compile_template(template), start, end)

    def _add(self, node: Node, start: int, end: int) -> None:
        match node.form:
            case "word":
                self._words[start].setdefault(node.folded, []).append(end)
            case "part":
                self._join(phrasebook().parts[node.text], start, end)
            case "slot":
                self._join(self._slots.get(node.text.lstrip("-"), f"({_ANY_WORD})+"), start, end)
            case "choice":
                for child in node.children:
                    self._add(child, start, end)
            case "repeat":
                first, last = self._state(), self._state()
                self._skips[start].append(first)
                self._add(node.children[0], first, last)
                self._skips[last] += [first, end]
            case "sequence" if node.children:
                stops = [start, *(self._state() for _ in node.children[1:]), end]
                for index, child in enumerate(node.children):
                    self._add(child, stops[index], stops[index + 1])
            case _:
                self._skips[start].append(end)


class _Point:
    """Everywhere that the automaton can be after some words."""

    def __init__(self, states: list[dict[str, list[int]]]) -> None:
        words = defaultdict[str, list[int]](list)
        for state in states:
            for word, targets in state.items():
                words[word] += targets
        self.words = dict(words)
        self.beginnings = {word[:length] for word in words for length in range(1, len(word) + 1)}
        self.next: dict[str, _Point] = {}


@lru_cache(maxsize=6)
def grammar_for(moment: Moment) -> Grammar:
    return Grammar(moment)


def _slot_templates(moment: Moment) -> dict[str, str]:
    """The words that can fill each slot. Any slot that is not here takes any words."""
    letters = "|".join(" ".join(words) for words in spellings())
    examples = "|".join(" ".join(words_of(w)) for words in phrasebook().letters["example"].values() for w in words)
    letter = f"({letters}) [(as in|for|like) ({examples}|{_ANY_WORD})]"
    number = "|".join(sorted({_DIGITS, *NUMBER_WORDS}))
    amount = f"[a] ({number})+ [and ({number})+|grand]"
    names = [" ".join(words_of(name)) for name in moment.players]
    players = "|".join([*names, *(f"{name}s" for name in names), f"player ({number})"])
    return {
        **dict.fromkeys(("sound", "bare", "letter", "lone", "plain", "capital"), letter),
        **dict.fromkeys(("amount", "big", "money", "number", "count", "word", "nth"), amount),
        **dict.fromkeys(("player", "player's", "mover"), players),
        **dict.fromkeys(("plural", "capitals"), "|".join(f"{' '.join(words)}s" for words in spellings())),
        **dict.fromkeys(("initial", "offered"), f"{examples}|{_ANY_WORD}"),
        "numbers": f"({number}) [({number}|and)+]",
        "me": "me",
        "topic": "|".join(topic.replace("-", " ") for topic in sorted(phrasebook().lists["topics"])),
    }
