"""The notation of the files in `phrases/`, and matching it against a line in polynomial time.

(a|b) either    [a] optional    (a)+ repeated    <name> a shared part    {slot} a value
{-slot} a value that is thrown away    , punctuation or the end must stand here
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from host.understanding.tokens import Token, fold


class Node(NamedTuple):
    form: str
    """`word`, `slot`, `part`, `break`, `sequence`, `choice` or `repeat`."""
    text: str = ""
    children: tuple["Node", ...] = ()
    folded: str = ""


Value = int | str | tuple[int, ...]
Values = tuple[tuple[str, Value], ...]
Match = tuple[int, Values]
"""The index after the last word matched, and each slot's name and value."""
SlotReader = Callable[[str, int], Iterable[tuple[int, Value]]]

_PIECE = re.compile(r"[()\[\]|,+]|[^\s()\[\]|,+]+")
_CLOSERS = {"(": ")", "[": "]"}
_MOST_READINGS = 300  # of one repeat, which could otherwise double with every word


@cache
def compile_template(template: str) -> Node:
    return _read_choice(_PIECE.findall(template)[::-1], "", template)


def _read_choice(pieces: list[str], closer: str, template: str) -> Node:
    options: list[list[Node]] = [[]]
    while (piece := pieces.pop() if pieces else "") != closer:
        if piece in ("", ")", "]"):
            raise ValueError(f"unbalanced brackets in {template!r}")
        if piece == "|":
            options.append([])
        elif piece == "+":
            options[-1][-1] = Node("repeat", children=(options[-1][-1],))
        elif piece in _CLOSERS:
            options[-1].append(_read_choice(pieces, _CLOSERS[piece], template))
        elif piece[0] in "<{":
            options[-1].append(Node("part" if piece[0] == "<" else "slot", piece[1:-1]))
        else:
            options[-1].append(Node("break") if piece == "," else Node("word", piece, folded=fold(piece)))
    if closer == "]":
        options.append([])
    nodes = tuple(option[0] if len(option) == 1 else Node("sequence", children=tuple(option)) for option in options)
    return nodes[0] if len(nodes) == 1 else Node("choice", children=nodes)


Openings = tuple[frozenset[str], frozenset[Node], bool]
"""The words and slots that can come first, and whether nothing at all will do."""


class Parts:
    """The shared parts, and how each template can begin, which rules most of them out at a glance."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self._templates = templates
        self.openings: Callable[[str], Openings] = cache(lambda template: self._openings(compile_template(template)))

    def __getitem__(self, name: str) -> str:
        return self._templates[name]

    def _openings(self, node: Node) -> Openings:
        if node.form == "word":
            return frozenset({node.folded}), frozenset(), False
        if node.form == "slot":
            return frozenset(), frozenset({node}), False
        if node.form == "part":
            return self.openings(self[node.text])
        words: set[str] = set()
        slots: set[Node] = set()
        empties = []
        for child in node.children:
            more_words, more_slots, empty = self._openings(child)
            words |= more_words
            slots |= more_slots
            empties.append(empty)
            if node.form == "sequence" and not empty:
                break
        return frozenset(words), frozenset(slots), any(empties) if node.form == "choice" else all(empties)


class Matcher:
    """Matches templates against one line, reading each part and slot once at each word."""

    def __init__(self, tokens: Sequence[Token], parts: Parts, read_slot: SlotReader) -> None:
        self._tokens = tokens
        self._parts = parts
        self._read_slot = read_slot
        self._known: dict[tuple[str, str, int], list[Match]] = {}

    def match(self, template: str, at: int) -> list[Match]:
        words, slots, may_be_empty = self._parts.openings(template)
        fits = may_be_empty or (at < len(self._tokens) and self._tokens[at].word in words)
        fits = fits or bool(slots and any(self._match(slot, at) for slot in slots))
        return self._match(compile_template(template), at) if fits else []

    def reach(self, template: str, at: int) -> list[int]:
        """Return every place at which any number of repeats of the template can end, nearest first."""
        return sorted({at, *(end for end, _ in self._repeat(compile_template(template), at))})

    def _match(self, node: Node, at: int) -> list[Match]:
        form = node.form
        if form == "word":
            return [(at + 1, ())] if at < len(self._tokens) and self._tokens[at].word == node.folded else []
        if form == "sequence":
            matches: list[Match] = [(at, ())]
            for child in node.children:
                matches = self._extend(matches, child)
                if not matches:
                    break
            return matches
        if form == "choice":
            return [match for child in node.children for match in self._match(child, at)]
        if form == "break":
            return [(at, ())] if at == len(self._tokens) or self._tokens[at].after_break else []
        if form == "repeat":
            return self._repeat(node.children[0], at)
        key = (form, node.text, at)
        if key not in self._known:
            self._known[key] = self.match(self._parts[node.text], at) if form == "part" else self._slot(node.text, at)
        return self._known[key]

    def _slot(self, name: str, at: int) -> list[Match]:
        if at >= len(self._tokens):
            return []
        found = self._read_slot(name.lstrip("-"), at)
        return [(end, () if name[0] == "-" else ((name, value),)) for end, value in found]

    def _extend(self, matches: list[Match], node: Node) -> list[Match]:
        longer = [(end, values + more) for at, values in matches for end, more in self._match(node, at)]
        return list(dict.fromkeys(longer)) if len(longer) > 1 else longer

    def _repeat(self, node: Node, at: int) -> list[Match]:
        seen: dict[Match, None] = {}
        fresh: list[Match] = [(at, ())]
        while fresh := [match for match in self._extend(fresh, node) if match not in seen][:_MOST_READINGS]:
            seen.update(dict.fromkeys(fresh))
        return list(seen)
