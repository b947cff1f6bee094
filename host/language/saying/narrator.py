"""Builds one reply from the files in `sentences/`."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from host.language.names import is_plural, possessive, verbs
from host.language.saying.speech import Sentence, Speech, named

_SYMBOLS = {"dollars": "$", "pounds": "£", "euros": "€"}
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_STARTS_WITH_A_VOWEL_SOUND = "AEFHILMNORSX"
_TIMES_TO_PROMPT = 3
_MONEY_DETAILS = ("amount", "bank", "cost", "money", "stake", "wedge")


class Preferences(NamedTuple):
    """How the host talks."""

    style: str = "full"
    banker: str = "auto"
    currency: str = "dollars"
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


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else noun + "s"


def in_words(count: int) -> str:
    return _SMALL_NUMBERS[count] if count < len(_SMALL_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{in_words(count)} {plural(noun, count)}"


def money(amount: int, currency: str) -> str:
    symbol = _SYMBOLS.get(currency)
    return f"{symbol}{amount:,}" if symbol else f"{amount:,} {currency}"


def spelled(letter: str) -> str:
    return f"{named(letter)} as in {sentences()['words'][letter]}"


class Narrator:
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
        self.explained = explained
        self.screen = screen
        self.banker = box if preferences.banker == "auto" else preferences.banker == "true"
        """Whether there is play money to hand out. The boxed game has some."""
        self.sound: str | None = None
        self.delay = 0.0
        self._teams = teams
        self._variety = variety
        self._sentences: list[Sentence] = []

    def say(self, key: str, pause: float = 0.0, /, **details: object) -> None:
        wording = sentences()["say"][key]
        if self.preferences.style == "brief":
            wording = sentences()["brief"].get(key, wording)
        if self.screen:
            wording = sentences()["screen"].get(key, wording)
        self._add(wording if isinstance(wording, str) else wording[self._variety % len(wording)], pause, details)

    def explain(self, key: str, **details: object) -> bool:
        """Explains a rule unless that has been done. Returns whether it spoke."""
        if self.preferences.style == "brief" or key in self.explained:
            return False
        self.explained |= {key}
        self._add(sentences()["explain"][key], 0.0, details)
        return True

    def prompt(self, key: str, **details: object) -> None:
        """For what the table soon knows by heart, so that it is said only the first few times."""
        times = (f"{key} {time}" for time in range(_TIMES_TO_PROMPT))
        if time := next((time for time in times if time not in self.explained), None):
            self.explained |= {time}
        if time or not self._sentences:
            self.say(key, **details)

    def remark(self, key: str, occasion: str, **details: object) -> bool:
        """Says it unless it has been said on this occasion. Returns whether it spoke."""
        if self.preferences.style == "brief" or f"{key} {occasion}" in self.explained:
            return False
        self.explained |= {f"{key} {occasion}"}
        self.say(key, **details)
        return True

    def speech(self) -> Speech:
        return Speech(tuple(self._sentences), self.sound, self.delay)

    def _add(self, wording: str, pause: float, details: dict[str, object]) -> None:
        # Split before filling in, so that a full stop in a name or an answer starts no sentence.
        templates = re.split(r"(?<=[.!?]) ", wording) if wording else []
        fields = self._fields(details)
        for number, template in enumerate(templates, 1):
            text = re.sub(r"([.!?])\.$", r"\1", template.format_map(fields))
            self._sentences.append(Sentence(text, pause if number == len(templates) else 0.0))

    def _fields(self, details: dict[str, object]) -> dict[str, object]:
        fields = dict(details)
        if isinstance(name := details.get("name"), str):
            fields |= {"whose": possessive(name, self._teams), **verbs(is_plural(name, self._teams))}
        if isinstance(names := details.get("names"), list):
            fields |= {"names": listed(names), **verbs(len(names) > 1 or is_plural(names[0], self._teams))}
        for key in {"category", "clue"} & details.keys():
            fields[key] = re.sub(r"_{2,}", "blank", str(details[key]))
        for key in _MONEY_DETAILS:
            if isinstance(amount := details.get(key), int):
                fields[key] = money(amount, self.preferences.currency)
        if isinstance(letter := details.get("letter"), str) and letter:
            article = "an" if letter in _STARTS_WITH_A_VOWEL_SOUND else "a"
            fields |= {
                "letter": named(letter),
                "letters": named(letter, plural=details.get("many", False) is True),
                "a_letter": f"{article} {named(letter)}",
                "spelled": spelled(letter),
                "a_spelled": f"{article} {spelled(letter)}",
            }
        return fields
