from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

import pytest

from host.language.grammar import UNKNOWN, grammar
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.parser import parse
from host.language.phrases import example_words, letter_spellings, nato_word, plain_intents, wordings

MOVE = Moment("wheel", "move", "booklet", ("Ann", "Bob"), "Ann")
HANGMAN = Moment("hangman", "letter")


@pytest.mark.parametrize("letter", ascii_uppercase)
def test_every_way_to_name_a_letter_is_that_letter(letter):
    ways = [*letter_spellings(letter), nato_word(letter), *(f"{letter} as in {w}" for w in example_words(letter))]
    assert {parse(way, HANGMAN, spoken=True) for way in ways} == {(Intent(Kind.LETTER, letter=letter),)}


def test_wordings_are_in_words_and_fit_the_moment():
    assert wordings(Intent(Kind.AMOUNT, 350, "T"), MOVE)[0] == "three fifty, T"
    assert (
        wordings(Intent(Kind.NUMBERS, numbers=(4, 19)), replace(MOVE, expecting="positions"))[0] == "four and nineteen"
    )
    assert "correct" in wordings(Intent(Kind.YES), replace(MOVE, expecting="verdict"))
    assert "correct" not in wordings(Intent(Kind.YES), MOVE)
    assert wordings(Intent(Kind.UNDO), replace(MOVE, host_name="Max"))[0] == "Max, undo"
    assert all(wordings(intent, MOVE) for intent in plain_intents(MOVE))


def pairs_of(sentences):
    return {pair for sentence in sentences for pair in pairwise(["", *sentence.split(), ""])}


def test_the_grammar_covers_what_can_be_said_now():
    listed = grammar(MOVE)
    said = ["three fifty", "six hundred t", "i'd like to buy an o", "b as in boy", "bravo", "zed", "miss a turn", "yes"]
    assert pairs_of([*said, "it's bob's turn", f"solve {UNKNOWN}", UNKNOWN]) <= pairs_of(listed)
    assert not any("bankrupt" in sentence for sentence in grammar(HANGMAN))
    assert pairs_of(["four and nineteen", "none"]) <= pairs_of(grammar(replace(MOVE, expecting="positions")))


def test_the_grammar_leaves_out_words_that_the_recognizer_lacks():
    listed = grammar(HANGMAN, knows=lambda word: word != "zed")
    assert "z" in listed
    assert not any("zed" in sentence.split() for sentence in listed)


def test_the_grammar_begins_with_the_hosts_name_when_moves_must():
    assert {sentence.split()[0] for sentence in grammar(replace(HANGMAN, host_name="Max"))} == {"max", UNKNOWN}
