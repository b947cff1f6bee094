"""Builds one reply from the lines in `lines.yaml`."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from host.language.speech import Sentence, Speech, named

_SYMBOLS = {"dollars": "$", "pounds": "£", "euros": "€"}
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_STARTS_WITH_A_VOWEL_SOUND = "AEFHILMNORSX"
_MONEY_DETAILS = ("amount", "bank", "cost", "money", "stake")


class Manner(NamedTuple):
    style: str = "full"
    banker: bool = True
    currency: str = "dollars"


@cache
def lines() -> dict[str, dict[str, Any]]:
    text = Path(__file__).with_name("lines.yaml").read_text(encoding="utf-8")
    loaded: dict[str, dict[str, Any]] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return loaded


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


class Narrator:
    def __init__(self, manner: Manner, variety: int = 0, explained: frozenset[str] = frozenset()) -> None:
        self.manner = manner
        self.explained = explained
        self.sound: str | None = None
        self._variety = variety
        self._sentences: list[Sentence] = []

    def say(self, key: str, pause: float = 0.0, /, **details: object) -> None:
        line = lines()["say"][key]
        if self.manner.style == "brief":
            line = lines()["brief"].get(key, line)
        self._add(line if isinstance(line, str) else line[self._variety % len(line)], pause, details)

    def explain(self, key: str, **details: object) -> bool:
        """Explains a rule unless that has been done. Returns whether it spoke."""
        if self.manner.style == "brief" or key in self.explained:
            return False
        self.explained |= {key}
        self._add(lines()["explain"][key], 0.0, details)
        return True

    def speech(self) -> Speech:
        return Speech(tuple(self._sentences), self.sound)

    def _add(self, line: str, pause: float, details: dict[str, object]) -> None:
        # Split before filling in, so that a full stop in a name or an answer starts no sentence.
        templates = re.split(r"(?<=[.!?]) ", line) if line else []
        fields = self._fields(details)
        for number, template in enumerate(templates, 1):
            text = re.sub(r"([.!?])\.$", r"\1", template.format_map(fields))
            self._sentences.append(Sentence(text, pause if number == len(templates) else 0.0))

    def _fields(self, details: dict[str, object]) -> dict[str, object]:
        fields = dict(details)
        for key in _MONEY_DETAILS:
            if isinstance(amount := details.get(key), int):
                fields[key] = money(amount, self.manner.currency)
        if isinstance(letter := details.get("letter"), str) and letter:
            article = "an" if letter in _STARTS_WITH_A_VOWEL_SOUND else "a"
            spelled = f"{named(letter)} as in {lines()['words'][letter]}"
            fields |= {
                "letter": named(letter),
                "letters": named(letter, plural=details.get("many", False) is True),
                "a_letter": f"{article} {named(letter)}",
                "spelled": spelled,
                "a_spelled": f"{article} {spelled}",
            }
        return fields
