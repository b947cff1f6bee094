"""Templates in the notation of `phrases.yaml`, as an automaton that can be followed one word at a time."""

import sys
from collections import defaultdict
from functools import cached_property, lru_cache

from host.language.phrasebook import phrasebook
from host.language.templates import Node, compile_template
from host.language.tokens import words_of

ANY_WORD = "*"
DIGITS = "#"


def literal(text: str) -> str:
    """A template for just these words. A player's name may hold anything, brackets too."""
    return " ".join(word for word in words_of(text) if word.isalnum())


@lru_cache(maxsize=256)
def _beginnings(words: frozenset[str]) -> frozenset[str]:
    return frozenset(sys.intern(word[:length]) for word in words for length in range(1, len(word) + 1))


class Point:
    """Everywhere that the automaton can be after some words."""

    def __init__(self, states: list[dict[str, list[int]]], complete: bool) -> None:
        self.complete = complete
        words = defaultdict[str, list[int]](list)
        for state in states:
            for word, targets in state.items():
                words[word] += targets
        # Hundreds of points are reached in an evening, and most are alike, so they share what they can.
        shared: dict[tuple[int, ...], tuple[int, ...]] = {}
        self.words = {word: shared.setdefault(tuple(targets), tuple(targets)) for word, targets in words.items()}
        self.beginnings = _beginnings(frozenset(words))
        self.next: dict[str, Point] = {}

    def lists(self, word: str, unfinished: bool) -> bool:
        if word[0].isdigit() and DIGITS in self.words:
            return True
        return word[0].isalnum() and word in (self.beginnings if unfinished else self.words)


class Automaton:
    """Over words, and made deterministic as it is used."""

    START, END = 0, 1

    def __init__(self, slots: dict[str, str]) -> None:
        self._slots = slots
        self._words: list[dict[str, list[int]]] = [{}, {}]
        self._skips: list[list[int]] = [[], []]
        self._points: dict[frozenset[int], Point] = {}

    @cached_property
    def _start(self) -> Point:
        return self._point([self.START])

    def after(self, words: list[str]) -> Point:
        point = self._start
        for word in words:
            label = word if word in point.words else DIGITS if word[0].isdigit() else ANY_WORD
            if label not in point.next:
                point.next[label] = self._point([*point.words.get(label, ()), *point.words.get(ANY_WORD, ())])
            point = point.next[label]
        return point

    def _point(self, states: list[int]) -> Point:
        reached = set(states)
        while states:
            fresh = set(self._skips[states.pop()]) - reached
            reached |= fresh
            states += fresh
        key = frozenset(reached)
        if key not in self._points:
            self._points[key] = Point([self._words[state] for state in key], self.END in key)
        return self._points[key]

    def state(self) -> int:
        self._words.append({})
        self._skips.append([])
        return len(self._words) - 1

    def join(self, template: str, start: int, end: int) -> None:
        self._add(compile_template(template), start, end)

    def _add(self, node: Node, start: int, end: int) -> None:
        match node.form:
            case "word":
                self._words[start].setdefault(node.folded, []).append(end)
            case "part":
                self.join(phrasebook().parts[node.text], start, end)
            case "slot":
                self.join(self._slots.get(node.text.lstrip("-"), f"({ANY_WORD})+"), start, end)
            case "choice":
                for child in node.children:
                    self._add(child, start, end)
            case "repeat":
                first, last = self.state(), self.state()
                self._skips[start].append(first)
                self._add(node.children[0], first, last)
                self._skips[last] += [first, end]
            case "sequence" if node.children:
                stops = [start, *(self.state() for _ in node.children[1:]), end]
                for index, child in enumerate(node.children):
                    self._add(child, stops[index], stops[index + 1])
            case _:
                self._skips[start].append(end)
