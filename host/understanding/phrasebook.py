"""Loads the files in `phrases/`."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import yaml

from host.requests import Intent, Kind
from host.understanding.moment import Moment
from host.understanding.templates import Parts
from host.understanding.tokens import words_of

# Of two phrases that fit equally, the earlier wins.
_FILES = ("words", "answers", "calls", "requests", "table", "wordings")
ORDINARY_WORDS = Path(__file__).with_name("phrases") / "ordinary.txt"


@dataclass(frozen=True)
class Phrase:
    """One group of ways to say one kind of thing. The head of `requests.yaml` explains each field."""

    intent: Intent
    """The request, with the values that the words imply."""
    say: tuple[str, ...]
    when: frozenset[str]
    unless: frozenset[str]
    traits: frozenset[str]
    examples: Mapping[str, str]

    @property
    def kind(self) -> Kind:
        return self.intent.kind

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
    keywords: Mapping[str, list[tuple[tuple[str, ...], str]]]
    """For each slot, its words and the value that they stand for."""
    rule_topics: Mapping[str, tuple[frozenset[str], ...]]
    """A question is about the first rule for which it has a word from each set."""


def _phrase(entry: dict[str, Any]) -> Phrase:
    numbers = tuple(map(int, entry.get("numbers", "").split()))
    intent = replace(Intent.labelled(entry["kind"]), numbers=numbers, text=entry.get("text"))
    when, unless = (frozenset(entry.get(field, "").split()) for field in ("when", "unless"))
    traits = frozenset(entry.keys() & {"exact", "open", "part", "first"})
    return Phrase(intent, tuple(entry["say"]), when, unless, traits, entry["examples"])


@cache
def phrasebook() -> Phrasebook:
    # The base loader reads every scalar as text, so that yes, no and on stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = [yaml.load(ORDINARY_WORDS.with_name(f"{name}.yaml").read_bytes(), loader) for name in _FILES]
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
        keywords={
            slot: [(words_of(way), value) for value, ways in values.items() for way in ways.split("|")]
            for slot, values in data["keywords"].items()
        },
        rule_topics={
            name: tuple(frozenset(words.split()) for words in sets) for name, sets in data["rule topics"].items()
        },
    )


@cache
def ordinary_words() -> frozenset[str]:
    """Return the words of the classifier's examples that are not names. Training writes the file."""
    return frozenset(ORDINARY_WORDS.read_text(encoding="utf-8").split())


@cache
def spellings() -> dict[tuple[str, ...], tuple[str, str]]:
    """Return, for each way to write a letter, the letter and the style: `capital`, or one in the phrasebook."""
    table: dict[tuple[str, ...], tuple[str, str]] = {(c.lower(),): (c, "capital") for c in ascii_uppercase}
    for style, letters in phrasebook().letters.items():
        if style not in ("example", "phonic"):
            table |= {words_of(way): (letter, style) for letter, ways in letters.items() for way in ways}
    return table


@lru_cache(maxsize=64)
def phrases_for(moment: Moment, spoken: bool) -> tuple[Phrase, ...]:
    """Return the phrases that can be said now, in the file's order."""
    flags = {
        "spoken" if spoken else "typed": True,
        "paused" if moment.paused else moment.expecting: True,
        f"{moment.game}-game": True,
        "lobby": not moment.game,
        "asking": moment.asking,
        "waiting": moment.waiting,
        "about-letter": moment.about_letter or moment.wants_word,
        "wants-word": moment.wants_word,
        "rival": moment.has_rival,
        "y-callable": Kind.LETTER in moment.awaited and not (moment.has_y or moment.waiting or moment.paused),
    }
    facts = frozenset(fact for fact, holds in flags.items() if holds)
    # Before a game, people say who is playing without waiting to be asked.
    understood = moment.understood | (set() if moment.game else {Kind.NAMES, Kind.NUMBERS})
    return tuple(phrase for phrase in phrasebook().phrases if phrase.kind in understood and phrase.applies(facts))
