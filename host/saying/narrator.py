"""Builds one reply from the files in `sentences/`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple, Self

import yaml

from host.names import is_plural, possessive, verbs
from host.rules.view import View
from host.saying.speech import Sentence, Speech, When, named

_MONEY_DETAILS = ("amount", "bank", "cost", "money", "stake", "wedge")
_NAME_IS_SUBJECT = re.compile(r"^{name}|{(s|has|is)}")


class Preferences(NamedTuple):
    """How the host talks."""

    style: str = "full"
    banker: str = "auto"
    currency: str = "dollars"
    """Used until a game starts, after which its rules name the currency."""
    volume: float = 1.0
    voice_rate: float = 1.0
    by_ear: bool = False


@cache
def sentences() -> dict[str, dict[str, Any]]:
    merged: dict[str, dict[str, Any]] = {}
    for file in sorted(Path(__file__).with_name("sentences").glob("*.yaml")):
        for group, wordings in yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
            merged.setdefault(group, {}).update(wordings)
    return merged


def term(key: str, /, **details: object) -> str:
    """Return a part of a sentence, with its details filled in."""
    return _Wording().format(sentences()["terms"][key], **details)


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return term("list", others=", ".join(others), last=last) if others else last


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else noun + "s"


def in_words(count: int) -> str:
    return str(sentences()["numbers"].get(str(count), count))


def counted(count: int, noun: str) -> str:
    return f"{in_words(count)} {plural(noun, count)}"


def money(amount: int, currency: str) -> str:
    sign, size = "-" * (amount < 0), abs(amount)
    for symbol, names in sentences()["currencies"].items():
        if currency.casefold() in (symbol, *names):
            return f"{sign}{symbol}{size:,}"
    return f"{sign}{size:,} {_singular(currency) if size == 1 else currency}"


def spelled(letter: str) -> str:
    return term("spelled", letter=named(letter), word=sentences()["words"][letter])


def host_at(view: View) -> str | None:
    """Return the name of the host's own seat, if it is playing."""
    return next((player.name for player in view.players if player.host), None)


def _singular(noun: str) -> str:
    return re.sub(r"(?<=[^s])s$", "", re.sub(r"(?<=nn|ub|rr)ies$", "y", noun))


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Wording(Formatter):
    """Fills `{rounds:round}` with "two rounds", and `{rounds:Round}` with "Two rounds"."""

    def format_field(self, value: object, format_spec: str) -> str:
        noun = format_spec
        text = counted(value, noun[0].lower() + noun[1:]) if noun and isinstance(value, int) else str(value)
        return _capitalized(text) if noun[:1].isupper() else text


class Narrator:
    """Collects the sentences of one reply. `explained` is its memory of what the table has been told."""

    def __init__(
        self,
        preferences: Preferences,
        variety: int = 0,
        explained: frozenset[str] = frozenset(),
        teams: bool = False,
        screen: bool = False,
        box: bool = False,
    ) -> None:
        self.preferences = preferences
        self.currency = preferences.currency
        self.explained = explained
        self.screen = screen
        self.banker = box if preferences.banker == "auto" else preferences.banker == "true"
        """True if there is play money to hand out, as there is in the boxed game."""
        self.me: str | None = None
        """The name of the host's own seat, which is spoken of in the first person."""
        self.to_a_child = self.to_a_room = False
        self.sound: str | None = None
        self.delay = 0.0
        self._teams = teams
        self._variety = variety
        self._sentences: list[Sentence] = []
        self._when = When.NOW

    @classmethod
    def in_game(
        cls, view: View, preferences: Preferences, variety: int, explained: frozenset[str], screen: bool
    ) -> Self:
        out = cls(preferences, variety, explained, view.rules.teams, screen, view.on_a_box)
        out.me, out.currency = host_at(view), view.rules.currency
        out.to_a_child, out.to_a_room = view.player.child, view.everyone
        return out

    @property
    def by_ear(self) -> bool:
        return self.preferences.by_ear

    @property
    def is_brief(self) -> bool:
        return self.preferences.style == "brief"

    @property
    def is_watched(self) -> bool:
        """True if everyone can see the screen."""
        return self.screen and not self.by_ear

    def later(self, can_wait: bool = True) -> AbstractContextManager[None]:
        """Within this block, sentences are spoken only if nobody has moved after a pause."""
        return self._spoken(When.LATER if can_wait else self._when)

    def unless_shown(self) -> AbstractContextManager[None]:
        """Within this block, sentences are not spoken to a table that is watching the screen."""
        return self._spoken(When.NEVER if self.is_watched else self._when)

    def say(self, key: str, pause: float = 0.0, /, **details: object) -> None:
        """Add the sentence with this key, in the wording that suits the table, and then `pause` seconds of quiet."""
        self._add(self._wording(key, details, self.is_brief), pause, details)

    def explain(self, key: str, **details: object) -> bool:
        """Explain a rule, unless that has been done. Return True if anything was said."""
        if self.is_brief or key in self.explained:
            return False
        self.explained |= {key}
        self._add(sentences()["explain"][key], 0.0, details)
        return True

    def advise(self, key: str) -> None:
        """Explain how to make a move, once, and aloud only if nobody has made it after a pause."""
        with self.later():
            self.explain(key)

    def warn(self, key: str) -> None:
        """Say this once in an evening, even in the brief style."""
        if key not in self.explained:
            self.explained |= {key}
            self.say(key)

    def stock(self, key: str, pause: float = 0.0, /, times: int = 3, **details: object) -> None:
        """Say a stock phrase. After this many times it has its brief wording, which may be nothing."""
        times_left = sorted({f"{key} {time}" for time in range(times)} - self.explained)
        self.explained |= {*times_left[:1]}
        self._add(self._wording(key, details, self.is_brief or not times_left), pause, details)

    def remark(self, key: str, occasion: str, **details: object) -> bool:
        """Make a remark, unless it has been made on this occasion. Return True if anything was said."""
        if self.is_brief or f"{key} {occasion}" in self.explained:
            return False
        self.explained |= {f"{key} {occasion}"}
        self.say(key, **details)
        return True

    def wait(self, seconds: float) -> None:
        """Leave at least this much quiet after what has been said."""
        if self._sentences:
            self._sentences[-1] = replace(self._sentences[-1], pause=max(seconds, self._sentences[-1].pause))

    def speech(self) -> Speech:
        return Speech(tuple(self._sentences), self.sound, self.delay)

    @contextmanager
    def _spoken(self, when: When) -> Iterator[None]:
        was, self._when = self._when, when
        yield
        self._when = was

    def _wording(self, key: str, details: dict[str, object], brief: bool) -> str:
        about_me = self._is_about_me(details)
        applies = {
            "own": about_me,
            "by_ear": self.by_ear,
            "screen": self.screen,
            "brief": brief,
            "room": self.to_a_room and not about_me,
            "child": self.to_a_child,
        }
        group = next((group for group in applies if applies[group] and key in sentences()[group]), "say")
        wording = sentences()[group][key]
        return wording if isinstance(wording, str) else str(wording[self._variety % len(wording)])

    def _is_about_me(self, details: dict[str, object]) -> bool:
        return self.me is not None and (details.get("name") == self.me or details.get("names") == [self.me])

    def _add(self, wording: str, pause: float, details: dict[str, object]) -> None:
        # Split before filling in, so that a full stop in a name or an answer starts no sentence.
        templates = re.split(r"(?<=[.!?]) ", wording) if wording else []
        about_me = self._is_about_me(details)
        for number, template in enumerate(templates, 1):
            fields = self._fields(details)
            if about_me:
                pronoun = term("I" if _NAME_IS_SUBJECT.search(template) else "me")
                fields |= {"name": pronoun, "names": pronoun, **sentences()["first_person"]}
            text = re.sub(r"([.!?])\.$", r"\1", _Wording().format(template, **fields))
            quiet = pause if number == len(templates) else 0.0
            self._sentences.append(
                Sentence(_capitalized(text) if about_me or text.startswith("the ") else text, quiet, self._when)
            )

    def _fields(self, details: dict[str, object]) -> dict[str, object]:
        fields = {"host": self.me, **details}
        if isinstance(name := details.get("name"), str):
            fields |= {"whose": possessive(name, self._teams), **verbs(is_plural(name, self._teams))}
        if isinstance(names := details.get("names"), list):
            in_order = [name for name in names if name != self.me] + [term("I")] * (self.me in names)
            fields |= {"names": listed(in_order), **verbs(len(names) > 1 or is_plural(names[0], self._teams))}
        for key in {"category", "clue"} & details.keys():
            fields[key] = re.sub(r"_{2,}", term("blank"), str(details[key]))
        for key in _MONEY_DETAILS:
            if isinstance(amount := details.get(key), int):
                fields[key] = money(amount, self.currency)
        if isinstance(letter := details.get("letter"), str) and letter:
            article = term("an" if letter in term("letters_after_an") else "a")
            fields |= {
                "letter": named(letter),
                "letters": named(letter, plural=details.get("many", False) is True),
                "a_letter": f"{article} {named(letter)}",
                "spelled": spelled(letter),
                "a_spelled": f"{article} {spelled(letter)}",
            }
        return fields
