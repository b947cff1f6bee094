"""Every example in the phrase data means what it says."""

import re
from pathlib import Path

import pytest

from host.requests import UNWORDED, Kind
from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.phrasebook import phrasebook, phrases_for
from host.understanding.templates import compile_template

PLAYERS = ("Ann", "Bob")
MOMENTS = [
    Moment("wheel", "move", "booklet", PLAYERS, "Ann"),
    Moment("hangman", "letter", "setter", PLAYERS, "Ann"),
    *(
        Moment("wheel", expecting, "booklet", PLAYERS, "Ann")
        for expecting in ("positions", "verdict", "token", "solution", "card", "secret", "over", "opening")
    ),
    *(Moment("", expecting) for expecting in ("resume", "game", "players")),
    Moment("", "players", players=PLAYERS),
    Moment("", "players", players=PLAYERS, asking=True),
    Moment("hangman", "letter", asking=True, about_letter=True),
    Moment("hangman", "letter", "pack", PLAYERS, "Ann", after_letter=True),
    Moment("wheel", "buzz", "pack", PLAYERS, round_kind="toss_up"),
    Moment("wheel", "picks", "pack", PLAYERS, round_kind="bonus"),
    Moment("hangman", "letter", wants_word=True),
    Moment("wheel", "move", "pack", PLAYERS, "Ann", waiting=True),
    Moment("wheel", "move", "pack", ("Ann", "Wanda"), "Ann"),
]


def first_moment(phrase):
    if phrase.when == {"hangman-game", "solution"} or not phrase.when & {"solution"}:
        moments = [moment for moment in MOMENTS if moment.expecting != "solution"]
    else:
        moments = MOMENTS
    if phrase.kind is Kind.LETTER:  # where none can be called, "why" is a question
        moments = [moment for moment in moments if Kind.LETTER in moment.awaited]
    ways = ((moment, spoken) for moment in moments for spoken in (False, True))
    return next(way for way in ways if phrase in phrases_for(*way))


@pytest.mark.parametrize(
    ("phrase", "said", "meant"),
    [pytest.param(phrase, *pair, id=pair[0]) for phrase in phrasebook().phrases for pair in phrase.examples.items()],
)
def test_example(phrase, said, meant):
    moment, spoken = first_moment(phrase)
    for by_voice in {spoken, phrase in phrases_for(moment, True)}:
        assert [(intent.kind, intent.line) for intent in parse(said, moment, by_voice)] == [(phrase.kind, meant)]


def test_every_kind_has_a_phrase_and_every_phrase_an_example():
    assert {(phrase.kind, phrase.intent.choice) for phrase in phrasebook().phrases} == {
        (kind, choice) for kind in Kind for choice in kind.lines if kind not in UNWORDED
    }
    assert all(phrase.examples for phrase in phrasebook().phrases)


def test_every_line_in_the_players_page_is_understood():
    page = (Path(__file__).parents[2] / "docs" / "saying.md").read_text(encoding="utf-8")
    lines = [line for row in page.splitlines() if row.startswith("|") for line in re.findall(r"`(.+?)`", row)]
    # Where any words are a solution or a name, being understood proves nothing.
    strict = [moment for moment in MOMENTS if moment.expecting != "solution" and not moment.wants_word]
    assert lines
    assert [line for line in lines if not any(parse(line, moment, spoken=True) for moment in strict)] == []


@pytest.mark.parametrize("kind", [Kind.COUNT, Kind.CARD, Kind.NUMBERS, Kind.PLACES, Kind.LENGTHS])
def test_every_way_to_say_a_thing_with_numbers_gives_a_number(kind):
    def gives_a_number(node):
        if node.form == "part":
            return gives_a_number(compile_template(phrasebook().parts[node.text]))
        if node.form == "slot":
            return node.text in ("number", "numbers")
        return (all if node.form == "choice" else any)(map(gives_a_number, node.children))

    phrases = [phrase for phrase in phrasebook().phrases if phrase.kind is kind and not phrase.intent.numbers]
    templates = [template for phrase in phrases for template in phrase.say]
    assert [template for template in templates if not gives_a_number(compile_template(template))] == []
