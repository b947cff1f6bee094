"""Which words can come next in something said to the host.

This steers the search, and so may allow too much: the parser has the last word on every transcript.
"""

import re
from dataclasses import replace
from enum import Enum
from functools import lru_cache

from host.hearing.automaton import ANY_WORD, DIGITS, Automaton, literal
from host.hearing.usual import usual_wordings
from host.language.moment import Moment
from host.language.numbers import NUMBER_WORDS
from host.language.parser import needs_host_name
from host.language.phrasebook import phrasebook, phrases_for
from host.language.slots import spellings

_PUNCTUATION = frozenset({".", ",", "!", "?", "-", " $"})
_WORD = re.compile(r"\d+(?:st|nd|rd|th)?|[a-z]+|[^\s.,;:!?$-]")


class Standing(Enum):
    USUAL = "it starts one of the commonest wordings"
    LISTED = "its last word is one that the phrases list"
    OPEN = "its last word is where any word may be"
    OUTSIDE = "nothing said to the host starts so"


def plain_words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("'", ""))


class Grammar:
    def __init__(self, moment: Moment) -> None:
        self._usual = usual_wordings(moment).automaton
        self._phrases = _all_phrases(replace(moment, turn=None))

    def standing(self, text: str) -> Standing:
        """The text may stop in the middle of a word."""
        words, unfinished = plain_words(text), text[-1:].isalnum()
        if not words or self._usual.after(words[:-1]).lists(words[-1], unfinished):
            return Standing.USUAL
        point = self._phrases.after(words[:-1])
        if point.lists(words[-1], unfinished):
            return Standing.LISTED
        return Standing.OPEN if ANY_WORD in point.words else Standing.OUTSIDE

    def is_usual(self, text: str) -> bool:
        """Whether the text is the whole of a common wording."""
        return self._usual.after(plain_words(text)).complete

    def usual_pieces(self, text: str) -> set[str]:
        """What can be added to the text, in lower case, to carry on a common wording."""
        words = plain_words(text)
        point = self._usual.after(words)
        pieces = {space + start for start in point.beginnings for space in (" ", "")[: 1 + bool(words)]}
        if point.words or point.complete:
            pieces |= _PUNCTUATION
        if words and text.rstrip("'")[-1].isalnum():
            starts = self._usual.after(words[:-1]).beginnings
            endings = {start.removeprefix(words[-1]) for start in starts if start.startswith(words[-1])}
            pieces |= endings | {f"'{ending}" for ending in endings}
        return pieces


@lru_cache(maxsize=12)
def _all_phrases(moment: Moment) -> Automaton:
    automaton = Automaton(_slot_templates(moment))
    move, done = automaton.state(), automaton.state()
    name = literal(moment.host_name or "")
    hail = f"[<um>|<hail>] ({name}|{ANY_WORD})" if needs_host_name(moment) else f"[[<hail>] {name}]"
    automaton.join(f"{hail} [<lead> [<lead>]] [<answer>]", automaton.START, move)
    for phrase in phrases_for(moment, True):
        for template in phrase.say:
            automaton.join(template, move, automaton.END if phrase.open else done)
    automaton.join("(<correction>)+", done, move)
    automaton.join("[<trail>]", done, automaton.END)
    return automaton


def _slot_templates(moment: Moment) -> dict[str, str]:
    """The words that can fill each slot. Any slot that is not here takes any words."""
    letters = "|".join(" ".join(words) for words in spellings())
    examples = "|".join(literal(w) for words in phrasebook().letters["example"].values() for w in words)
    letter = f"({letters}) [(as in|for|like) ({examples}|{ANY_WORD})]"
    number = "|".join(sorted({DIGITS, *NUMBER_WORDS}))
    amount = f"[a] ({number})+ [and ({number})+|grand]"
    names = [literal(name) for name in moment.players]
    players = "|".join([*names, *(f"{name}s" for name in names), f"player ({number})"])
    return {
        **dict.fromkeys(("sound", "bare", "letter", "lone", "plain", "capital"), letter),
        **dict.fromkeys(("amount", "big", "money", "number", "count", "word", "nth"), amount),
        **dict.fromkeys(("player", "player's", "mover"), players),
        **dict.fromkeys(("plural", "capitals"), "|".join(f"{' '.join(words)}s" for words in spellings())),
        **dict.fromkeys(("initial", "offered"), f"{examples}|{ANY_WORD}"),
        "numbers": f"({number}) [({number}|and)+]",
        "me": "me",
        "topic": "|".join(topic.replace("-", " ") for topic in sorted(phrasebook().lists["topics"])),
    }
