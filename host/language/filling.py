"""Finds a request's letter, amount, number or name among what a loosely worded line mentions."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from host.language import classifier, phonetics
from host.language.intents import Intent, Kind
from host.language.mentions import Mention
from host.language.phrasebook import phrasebook
from host.language.slots import Line, spins
from host.rules.puzzle import VOWELS
from host.rules.state import LEVELS

_REACH_OF_A_DENIAL = 3  # words
_OF_A_PLAYER = (
    Kind.REMOVE,
    Kind.GO_EASY,
    Kind.STARTS,
    Kind.TURN,
    Kind.BUZZ,
    Kind.GIVE_POINT,
    Kind.TAKE_POINT,
    Kind.WAS_PLAYER,
)


def filled(kind: Kind, line: Line, mentions: Sequence[Mention]) -> Intent | None:
    """None if the line lacks a value that the request needs. A missing player is left for the host to ask about."""
    said = _Said(line, mentions)
    letter, amount, moment = said.one("letter"), said.one("amount"), line.moment
    numbers = tuple(said.every("number", "ordinal"))
    match kind:
        case Kind.LETTER:
            return Intent(kind, letter=letter) if letter and not amount else None
        case Kind.AMOUNT if letter in VOWELS:  # the amount is the vowel's price
            return Intent(Kind.BUY, letter=letter)
        case Kind.AMOUNT if amount in spins(moment) and {*said.values("player")} <= {moment.turn}:
            corrects = moment.after_letter and (said.has("corrects") or len(said.values("amount")) > 1)
            is_new = letter is not None and letter != moment.called[-1:]
            return Intent(Kind.CORRECT, amount) if corrects and not is_new else Intent(kind, amount, letter)
        case Kind.BUY:
            return Intent(kind, letter=letter) if letter is None or letter in VOWELS else None
        case Kind.CORRECT if letter:
            return Intent(kind, letter=letter)
        case Kind.MEND if letter and letter in moment.called:
            return Intent(kind, letter=letter)
        case Kind.CALLED | Kind.LETTERS:
            return Intent(Kind.CALLED, letter=letter) if letter else Intent(Kind.LETTERS)
        case Kind.WHERE if letter := letter or _last_hit(line) or moment.called[-1:]:
            return Intent(kind, letter=letter)
        case Kind.READ_WORD:
            return Intent(kind, numbers=(number,)) if (number := _word_number(said, numbers)) else Intent(Kind.BOARD)
        case Kind.RULES:
            topics = phrasebook().rule_topics
            return Intent(kind, text=next((name for name, needs in topics.items() if said.has_all(needs)), None))
        case Kind.NUMBERS if numbers and moment.expecting == "players":
            return Intent(kind, numbers=(sum(said.every("number")),))
        case Kind.NUMBERS if places := said.places():
            return Intent(kind, numbers=places)
        case Kind.COUNT | Kind.ROUNDS if counts := said.every("number"):
            return Intent(kind, numbers=(counts[-1],))
        case Kind.ROUNDS if {"all", "every"}.isdisjoint(line.words):
            return None
        case Kind.CARD if amount or numbers:
            return Intent(kind, numbers=(amount or numbers[-1],))
        case Kind.MONEY:
            return Intent(kind, player=said.one("player"))
        case Kind.GIVE | Kind.TAKE if amount:
            return Intent(Kind.TAKE if said.has("minus") else kind, amount, player=said.player())
        case Kind.GIVE_POINT if said.has("minus"):
            return filled(Kind.TAKE_POINT, line, mentions)
        case Kind.USE_SETTER | Kind.SHOUTED:
            return Intent(kind, player=said.one("player"))
        case Kind.MINUTES:
            return Intent(kind, numbers=(minutes,)) if (minutes := said.minutes()) else None
        case Kind.CURRENCY if currency := said.currency():
            return Intent(kind, text=currency)
        case Kind.RIVAL:
            return Intent(kind, text=next((word for word in line.words if word in LEVELS), None))
        case Kind.GIVE_POINT | Kind.TAKE_POINT if numbers and numbers[-1] > 1:
            return Intent(kind, numbers=numbers[-1:], player=said.player())
        case _ if kind in _OF_A_PLAYER:
            return Intent(kind, player=said.player())
        case Kind.ADD:
            return Intent(kind, text=", ".join(said.strangers() or said.every("player")) or None)
        case Kind.NAMES if names := said.every("name", "player"):
            return Intent(kind, text=", ".join(dict.fromkeys([*["me"] * said.counts_oneself(), *names])))
        case Kind.RENAME if names := said.strangers(anywhere=True):
            return Intent(kind, text=names[-1], player=next(iter(said.values("player")), None) or _renamed(line, names))
        case Kind.TOPIC:
            return Intent(kind, text=said.topic())
    return Intent(kind) if kind.bare_line else None


class _Said:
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
        """Not the count in "just the one, number five"."""
        words = self.line.words
        found = [each for each in self.mentions if each.sort in ("number", "ordinal") and not self._is_denied(each)]
        counts = [each for each in found if words[each.start] == "one" and words[each.start - 1] in ("the", "theres")]
        return tuple(int(each.value) for each in found if each not in counts)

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

    def _is_denied(self, mention: Mention) -> bool:
        tokens, lists = self.line.tokens, phrasebook().lists
        for at in range(mention.start, max(0, mention.start - _REACH_OF_A_DENIAL), -1):
            word = tokens[at - 1].word
            if tokens[at].after_break or any(other.end == at for other in self.mentions):
                break
            if word in lists["denials"] or (word in lists["the host's slip"] and "you" in self.line.words[at - 2 : at]):
                return True
        return False


def _last_hit(line: Line) -> str | None:
    return next((letter for letter in reversed(line.moment.called) if letter in (line.moment.board or "")), None)


def _word_number(said: _Said, numbers: tuple[int, ...]) -> int | None:
    words, line = (said.line.moment.board or "").split(), said.line
    ordinals = said.every("ordinal")
    if ordinals:
        return int(ordinals[-1])
    if {"last", "final", "end"} & {*line.words}:
        return len(words)
    if "middle" in line.words:
        return (len(words) + 1) // 2
    if numbers:
        return numbers[-1]
    changed = [number for number, word in enumerate(words, 1) if (_last_hit(line) or " ") in word]
    return changed[0] if len(changed) == 1 else None


def _renamed(line: Line, names: list[str]) -> str | None:
    """Whoever has the name that sounds most like the new one."""
    players = line.moment.players
    return min(players, key=lambda player: phonetics.distance(player, names[-1]), default=None)
