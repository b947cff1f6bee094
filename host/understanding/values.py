"""The values that a loosely worded line gives: those that it mentions, less those that it denies or only counts."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from host.rules.puzzle import BLANK
from host.understanding import classifier
from host.understanding.mentions import Mention
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import Line

_REACH_OF_A_DENIAL = 3  # words


class Values:
    def __init__(self, line: Line, mentions: Sequence[Mention]) -> None:
        self.line, self.mentions = line, mentions

    def values(self, *sorts: str) -> list[Any]:
        return [mention.value for mention in self.mentions if mention.sort in sorts]

    def every(self, *sorts: str) -> list[Any]:
        """But for those that the line denies: the F of "S, not F"."""
        return [mention.value for mention in self.mentions if mention.sort in sorts and not self._is_denied(mention)]

    def one(self, sort: str) -> Any:
        """People correct themselves, so the last counts, unless they are torn between two."""
        values = self.every(sort)
        is_torn = len({*values}) > 1 and not {"or", "between"}.isdisjoint(self.line.words)
        return None if is_torn else next(reversed(values), None)

    def has(self, name: str) -> bool:
        return not phrasebook().lists[name].isdisjoint(self.line.words)

    def has_all(self, needs: Sequence[frozenset[str]]) -> bool:
        return all(not words.isdisjoint(self.line.words) for words in needs)

    def player(self) -> str | None:
        named = self.every("player") or self.values("player")
        return str(named[-1]) if named else self.line.moment.turn if self.has("oneself") else None

    def counts_oneself(self) -> bool:
        """As in "me and my sister Ellie"."""
        return any({*pair} in ({"me", "and"}, {"myself", "and"}) for pair in pairwise(self.line.words))

    def currency(self) -> str | None:
        """Dollars are the default, so beside another currency they are the complaint."""
        known = phrasebook().currencies
        named = [Mention(at, at + 1, "name", known[word]) for at, word in enumerate(self.line.words) if word in known]
        wanted = [str(each.value) for each in named if not self._is_denied(each)]
        return min(wanted, key="dollars".__eq__, default=None)

    def minutes(self) -> int | None:
        hours = next((count for part, count in phrasebook().hours.items() if part in " ".join(self.line.words)), None)
        return hours or next(reversed(self.every("number", "amount")), None)

    def places(self) -> tuple[int, ...]:
        """By number, or from either end of the board: "at the start", "second from last"."""
        words, lists = self.line.words, phrasebook().lists
        blanks = len(re.findall(f"[A-Z{BLANK}]", self.line.moment.board or ""))
        found = {
            each.start: int(each.value)
            for each in self.mentions
            if each.sort in ("number", "ordinal") and not self._is_denied(each) and not self._is_a_count(each)
        }
        for at, word in enumerate(words):
            if word in lists["the start"]:
                found[at] = 1
            elif word in lists["the end"] and blanks:
                counted_from = at - 1 - sum(each in ("from", "to", "the") for each in words[max(0, at - 2) : at])
                found[at] = blanks + 1 - (1 if "and" in words[counted_from:at] else found.pop(counted_from, 1))
        return tuple(dict.fromkeys(found[at] for at in sorted(found)))

    def mended_places(self) -> tuple[int, ...]:
        """None where one place is swapped for another, or words are counted: the host then asks for them all."""
        numbers = [each for each in self.mentions if each.sort in ("number", "ordinal")]
        return () if "word" in self.line.words or any(map(self._is_denied, numbers)) else self.places()

    def lengths(self) -> tuple[int, ...]:
        """Of every word, though the line may give one alone: "the second word has five letters"."""
        words, shown = self.line.words, [len(word) for word in (self.line.moment.board or "").split()]
        found = [each for each in self.mentions if each.sort == "number" and not self._is_denied(each)]
        labels = [each for each in found if words[each.start - 1 : each.start] == ("word",)]
        counts = [each for each in found if words[each.end : each.end + 1] in (("word",), ("words",))]
        lengths = [int(each.value) for each in found if each not in labels + counts]
        which = [*self.every("ordinal"), *(int(each.value) for each in labels), *[len(shown)] * ("last" in words)]
        if len(lengths) == len(which) == 1 and 1 <= which[0] <= len(shown):
            return (*shown[: which[0] - 1], *lengths, *shown[which[0] :])
        return tuple(lengths)

    def strangers(self, anywhere: bool = False) -> list[str]:
        """New names. One that is also a word needs its capital, and one without a capital must be no known word."""
        line, ordinary = self.line, classifier.weights().ordinary
        taken = {at for mention in self.mentions for at in range(mention.start, mention.end)}
        free = [at for at, word in enumerate(line.words) if at not in taken and word.isalpha() and len(word) > 1]
        capitals = [at for at in free if at and line.given(at, at + 1).istitle() and not line.tokens[at].after_break]
        unknown = [at for at in free if line.words[at] not in ordinary]
        found: list[str] = self.every("name") or (self.values("name") if anywhere else [])
        return found or [line.given(at, at + 1).title() for at in (capitals or unknown)[-1:]]

    def topic(self) -> str | None:
        words, lists = self.line.words, phrasebook().lists
        rest = [word for word in words if word not in lists["small words"] | lists["around a topic"]]
        after = [word for at, word in enumerate(words) if word in rest and {"about", "on", "with"} & {*words[:at]}]
        return " ".join((after or rest[-1:])[:3]) or None

    def _is_a_count(self, number: Mention) -> bool:
        """As in "just the one", "the last one", "three Rs" and "a second T"."""
        words = self.line.words
        is_numbered = number.start == 0 or words[number.start - 1] in phrasebook().lists["before a place"]
        is_listed = words[number.end : number.end + 1] == ("and",)
        of_a_letter = any(each.start == number.end and each.sort == "letter" for each in self.mentions)
        return of_a_letter or (words[number.start] == "one" and not is_numbered and not is_listed)

    def _is_denied(self, mention: Mention) -> bool:
        tokens, words, lists = self.line.tokens, self.line.words, phrasebook().lists
        for at in range(mention.start, max(0, mention.start - _REACH_OF_A_DENIAL), -1):
            word = tokens[at - 1].word
            if tokens[at].after_break or any(other.end == at for other in self.mentions):
                break
            # "You put Bob" is a complaint, and "can you put Bob" a request.
            is_told = "you" in words[at - 2 : at] and lists["before a request"].isdisjoint(words[at - 3 : at - 2])
            if word in lists["denials"] or (word in lists["the host's slip"] and is_told):
                return True
        return False
