"""Sentences that cover what can be said at a moment, for a recognizer that takes a grammar.

Such a grammar is compiled to pairs of neighbouring words, so a sentence is listed only if it brings a new pair.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import pairwise
from string import ascii_uppercase

from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.numbers import in_words, ordinal, ways_to_say
from host.language.parser import needs_host_name
from host.language.phrasebook import phrasebook, phrases_for
from host.language.phrases import example_words, nato_word, plain_intents
from host.language.slots import HIGHEST_WINDOW, SLOTS, spins
from host.language.templates import Node, compile_template
from host.language.tokens import words_of

UNKNOWN = "[unk]"
"""Stands for any speech outside the grammar."""

_LISTED_PER_REPEAT = 200

Words = tuple[str, ...]


def grammar(moment: Moment, knows: Callable[[str], bool] = bool) -> list[str]:
    """In lower case, and only with words that the recognizer `knows`."""
    expander = _Expander(moment, knows)
    # Phrases for speech alone are misspellings in transcripts, which a grammar never makes.
    phrases = [phrase for phrase in phrases_for(moment, True) if "spoken" not in phrase.when]
    said = [words for phrase in phrases for template in phrase.say for words in expander.expand(template)]
    said += expander.expand("(um|okay|no|yes|sorry) {capital}|{capital} (please|no {capital})")
    if moment.host_name:
        named = [name + words for name in expander.known([moment.host_name]) for words in said]
        said = named if needs_host_name(moment) else said + named
    listed = [words for words in _with_new_pairs(said) if words]
    likeliest = expander.known([*_likeliest(moment), UNKNOWN])
    return [" ".join(words) for words in listed + likeliest * (1 + len(listed) // _LISTED_PER_REPEAT)]


def _likeliest(moment: Moment) -> list[str]:
    """Pairs are weighted by how often they are listed, so these are repeated, every letter as often as any other."""
    intents = [intent for intent in plain_intents(moment) if intent.kind in moment.awaited]
    intents += [Intent(Kind.LETTER, letter=letter) for letter in ascii_uppercase if Kind.LETTER in moment.understood]
    opening = f"{moment.host_name} " if needs_host_name(moment) else ""
    return [opening + intent.line for intent in intents]


def _with_new_pairs(sentences: Iterable[Words]) -> list[Words]:
    seen: set[tuple[str, str]] = set()
    kept = []
    for words in sorted(dict.fromkeys(sentences), key=len):
        pairs = set(pairwise(("", *words, "")))
        if not pairs <= seen:
            seen |= pairs
            kept.append(words)
    return kept


class _Expander:
    def __init__(self, moment: Moment, knows: Callable[[str], bool]) -> None:
        self._moment = moment
        self._knows = knows
        self._done: dict[Node, list[Words]] = {}

    def known(self, texts: Iterable[str]) -> list[Words]:
        sentences = (tuple(text.lower().replace("-", " ").split()) for text in texts)
        return [words for words in sentences if all(map(self._knows, words))]

    def expand(self, template: str) -> list[Words]:
        return self._expand(compile_template(template))

    def _expand(self, node: Node) -> list[Words]:
        """Shortest first."""
        if node not in self._done:
            self._done[node] = _with_new_pairs(self._sentences(node))
        return self._done[node]

    def _sentences(self, node: Node) -> list[Words]:
        children = [self._expand(child) for child in node.children]
        match node.form:
            case "word":
                return self.known([node.text])
            case "slot":
                return self.known(self._values(node.text.lstrip("-")))
            case "part" if node.text == "um":
                return self.known(["um", "uh"])
            case "part":
                return self.expand(phrasebook().parts[node.text])
            case "choice" | "repeat":
                return [words for child in children for words in child]
        return reduce(_joined, children) if children else [()]

    def _values(self, slot: str) -> list[str]:
        moment = self._moment
        field = SLOTS[slot][0]
        if field == "letter":
            return [way for letter in ascii_uppercase for way in _ways_to_name(letter, slot)]
        if field == "amount":
            return [way for amount in spins(moment) for way in ways_to_say(amount)]
        if field == "player":
            names = [" ".join(map(_said, words_of(name))) for name in moment.players]
            names += [f"player {in_words(seat + 1)}" for seat in range(len(names))]
            return [slot] if slot == "me" else [name + ("'s" if slot == "player's" else "") for name in names]
        if field == "text":
            return sorted(phrasebook().lists["topics"]) if slot == "topic" else [UNKNOWN]
        numbers = range(1, HIGHEST_WINDOW + 1)
        counted, ordered = [in_words(n) for n in numbers], [ordinal(n) for n in numbers[:20]]
        if slot == "numbers":
            return counted + ordered + [f"{a} and {b}" for ways in (counted, ordered) for a, b in pairwise(ways)]
        return ordered if slot == "nth" else counted


def _said(word: str) -> str:
    return in_words(int(word)) if word.isdecimal() else word


def _ways_to_name(letter: str, slot: str) -> list[str]:
    if slot in ("plural", "capitals"):
        return [f"{letter}'s"]
    if slot in ("initial", "offered"):
        return list(example_words(letter))
    with_word = [f"{letter} {link} {word}" for word in example_words(letter) for link in ("as in", "for")]
    british = {"Z": ["zed"], "H": ["haitch"]}.get(letter, [])
    return [letter] if slot == "capital" else [letter, *british, nato_word(letter), *with_word]


def _joined(heads: list[Words], tails: list[Words]) -> list[Words]:
    """Every head, every tail, and every pair of words that can meet between them."""
    if not (heads and tails):
        return []
    by_last = {head[-1:]: head for head in reversed(heads)}
    by_first = {tail[:1]: tail for tail in reversed(tails)}
    meetings = [head + tail for head in by_last.values() for tail in by_first.values()]
    return _with_new_pairs([*(head + tails[0] for head in heads), *(heads[0] + tail for tail in tails), *meetings])
