"""Loads the files in `phrases/`."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import yaml

from host.requests import Intent, Kind
from host.understanding.moment import Moment
from host.understanding.templates import Parts
from host.understanding.tokens import words_of

_FILES = ("words", "answers", "calls", "requests", "wordings")  # of two phrases that fit equally, the earlier wins


@dataclass(frozen=True)
class Phrase:
    """One group of ways to say one kind of thing. The head of `requests.yaml` explains each field."""

    kind: Kind
    choice: str
    say: tuple[str, ...]
    when: frozenset[str]
    unless: frozenset[str]
    exact: bool
    open: bool
    numbers: tuple[int, ...]
    examples: Mapping[str, str]

    def applies(self, facts: frozenset[str]) -> bool:
        return (not self.when or not self.when.isdisjoint(facts)) and self.unless.isdisjoint(facts)


@dataclass(frozen=True)
class Phrasebook:
    phrases: tuple[Phrase, ...]
    parts: Parts
    letters: Mapping[str, Mapping[str, tuple[str, ...]]]
    """For each style of naming a letter, each letter's spellings."""
    lists: Mapping[str, frozenset[str]]
    wordings: Mapping[str, tuple[str, ...]]
    hours: Mapping[str, int]
    """Parts of an hour, in minutes."""
    currencies: Mapping[str, str]
    """The currency that each word stands for."""
    rule_topics: Mapping[str, tuple[frozenset[str], ...]]
    """A question is about the first rule for which it has a word from each set."""


def _phrase(entry: dict[str, Any]) -> Phrase:
    intent = Intent.labelled(entry["kind"])
    return Phrase(
        kind=intent.kind,
        choice=intent.choice,
        say=tuple(entry["say"]),
        when=frozenset(entry.get("when", "").split()),
        unless=frozenset(entry.get("unless", "").split()),
        exact=entry.get("exact") == "true",
        open=entry.get("open") == "true",
        numbers=tuple(map(int, entry.get("numbers", "").split())),
        examples=entry["examples"],
    )


@cache
def phrasebook() -> Phrasebook:
    # The base loader reads every scalar as text, so that yes, no and on stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    folder = Path(__file__).with_name("phrases")
    files = [yaml.load((folder / f"{name}.yaml").read_bytes(), loader) for name in _FILES]
    data = ChainMap(*files)
    return Phrasebook(
        phrases=tuple(_phrase(entry) for file in files for entry in file.get("phrases", ())),
        parts=Parts({name: part for file in files for name, part in file.get("parts", {}).items()}),
        letters={
            style: {letter: tuple(spellings.split("|")) for letter, spellings in table.items()}
            for style, table in data["letters"].items()
        },
        lists={name: frozenset(words.split()) for name, words in data["lists"].items()},
        wordings={name: tuple(wordings.split(" | ")) for name, wordings in data["wordings"].items()},
        hours={words: int(minutes) for words, minutes in data["hours"].items()},
        currencies={word: name for name, words in data["currencies"].items() for word in words.split()},
        rule_topics={
            name: tuple(frozenset(words.split()) for words in sets) for name, sets in data["rule topics"].items()
        },
    )


@cache
def spellings() -> dict[tuple[str, ...], tuple[str, str]]:
    """For each way to write a letter, the letter and the style: `capital`, or one in the phrasebook."""
    table: dict[tuple[str, ...], tuple[str, str]] = {(c.lower(),): (c, "capital") for c in ascii_uppercase}
    for style, letters in phrasebook().letters.items():
        if style not in ("example", "phonic"):
            table |= {words_of(way): (letter, style) for letter, ways in letters.items() for way in ways}
    return table


@lru_cache(maxsize=64)
def phrases_for(moment: Moment, spoken: bool) -> tuple[Phrase, ...]:
    """The phrases that can be said now, in the file's order."""
    flags = {
        "spoken" if spoken else "typed": True,
        "paused" if moment.paused else moment.expecting: True,
        f"{moment.game}-game": True,
        "lobby": not moment.game,
        "asking": moment.asking,
        "waiting": moment.waiting,
        "about-letter": moment.about_letter or moment.wants_word,
        "wants-word": moment.wants_word,
    }
    facts = frozenset(fact for fact, holds in flags.items() if holds)
    understood = moment.understood
    return tuple(phrase for phrase in phrasebook().phrases if phrase.kind in understood and phrase.applies(facts))
