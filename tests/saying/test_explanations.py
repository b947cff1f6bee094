import random
import re

import pytest

from host.packs import open_pack
from host.packs.catalogue import BUILT_IN
from host.rules.drawing import part_names
from host.rules.state import Expecting
from host.rules.view import public_view
from host.saying.explanations import explain_term, tell_why, tell_why_refused, terms
from host.saying.narrator import Narrator, Preferences, sentences
from tests.game import Game, hangman


def why(game):
    out, history = game.table.narrator(), game.table.history
    spoke = tell_why(out, history.step.events, public_view(history.before.state), game.table.view)
    assert spoke == bool(out.speech().shown)
    return out.speech().shown


def explained(text, **more):
    out = Narrator(Preferences())
    assert explain_term(out, text, **more) == bool(out.speech().shown)
    return out.speech().shown


@pytest.fixture(scope="module")
def puzzles():
    return [puzzle for name in BUILT_IN for puzzle in open_pack(name, "wheel").puzzles]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["300"], "A spin sets what"),
        (["300 Z"], "a miss ends your turn"),
        (["300 R"], "pays your spin"),
        (["300 R", "300 R"], "called already"),
        (["300 R", "buy U"], "A vowel costs $250"),
        (["300", "E"], "without buying it"),
        (["300 R", "bankrupt"], "What you've banked is safe"),
        (["lose a turn"], "You keep your money"),
        (["free spin", "300 Z", "yes"], "token saves your turn"),
        (["solve rain or snow"], "word for word"),
        (["100 S", "solve rain or shine"], "at least $500"),
        (["900 R", "solve rain or shine"], "Only the player who solves"),
        (["give up", "yes"], "nobody keeps"),
    ],
)
def test_a_wheel_ruling_is_explained(lines, rule):
    assert rule in why(Game().type(*lines))


def test_a_larger_win_is_explained_without_the_minimum_or_the_next_round():
    said = why(Game().type("900 R", "solve rain or shine"))
    assert said == "Only the player who solves keeps their money from the round."


def test_who_starts_is_explained():
    assert "highest amount starts" in why(Game(first=None).type("300", "500"))


def test_sitting_out_is_explained():
    assert "seen the answer" in why(Game(answers="booklet").type("solve blue moon", "no"))


@pytest.mark.parametrize(
    ("lines", "rule"),
    [("Z", "each miss costs a chance"), ("ZQXJKV", "six chances"), ("CAT", "The guessers win together")],
)
def test_a_hangman_ruling_is_explained(lines, rule):
    assert rule in why(hangman("CAT").type(*lines))


def test_a_step_with_no_ruling_is_left_to_the_caller():
    assert why(Game().type("louder")) == ""


@pytest.mark.parametrize("options", [{}, {"show": True, "rounds": 1}, {"teams": True, "game": "hangman"}])
def test_every_step_of_a_random_game_can_be_asked_about(options):
    lines = ["ready", "yes", "hint", "bankrupt", "free spin", "free play", "wild card", "use wild card", "next letter"]
    lines += ["Ann buzzes", "solve apple pie", "solve garden hose", "solve rain or shine", "final spin", "C M P A"]
    lines += [f"{spin}{letter}" for letter in "RSEZO" for spin in ("", "300 ", "buy ")]
    chance, said = random.Random(1), set()
    for _ in range(6):
        game = Game(parts=part_names(6), **options)
        for _ in range(60):
            if (
                game.table.state.expecting is not Expecting.OVER
                and game.type(chance.choice(lines)).table.history.before
            ):
                said.add(why(game))
    assert len(said) > 5
    assert [each for each in said if re.search("RAIN|GARDEN|APPLE", each)] == []


@pytest.mark.parametrize("reason", [*sentences()["refusal_rules"], "owes_vowel"])
def test_a_refusal_is_explained(reason):
    out = Narrator(Preferences())
    assert reason in sentences()["say"]
    assert tell_why_refused(out, reason)
    assert out.speech().shown


def test_a_refusal_that_gives_its_own_reason_is_left_to_the_caller():
    assert not tell_why_refused(Narrator(Preferences()), "name_taken")


def test_every_built_in_category_is_explained(puzzles):
    assert {puzzle.category for puzzle in puzzles if not explained(puzzle.category)} == set()


def test_no_example_is_the_answer_to_a_puzzle(puzzles):
    example = explained("Before & After").upper()
    assert [puzzle.text for puzzle in puzzles if " " in puzzle.text and puzzle.text in example] == []


@pytest.mark.parametrize("text", ["a torso", "Torso", "the gallows", "consonants", "toss up", "before and after"])
def test_a_term_is_found_however_it_is_written(text):
    assert explained(text)


def test_every_listed_term_is_explained_and_no_other():
    assert [term for term in terms() if not explained(term)] == []
    assert explained("giraffe") == ""
    assert explained("") == ""


@pytest.mark.parametrize("text", ["Wanda", "your name"])
def test_it_explains_its_name(text):
    assert explained(text, host_name="Wanda").startswith("Wanda is my name.")
