from dataclasses import replace

import pytest

from host.hearing.grammar import Grammar, Standing
from host.hearing.letter_evidence import has_a_word_for
from host.hearing.meanings import meanings
from host.hearing.search import Transcript, is_speech
from host.hearing.usual import garbled_openings, usual_wordings
from host.language.moment import Moment
from host.language.parser import parse
from host.language.phrasebook import phrasebook, phrases_for

MOVE = Moment("wheel", "move", players=("Ann", "Bob"), turn="Ann")
LETTER = Moment("hangman", "letter")


def chances(moment, *transcripts):
    found = meanings([Transcript(*transcript) for transcript in transcripts], moment, letter_apart=True)
    return {meaning.intent.line: meaning.probability for meaning in found}


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        (" $6", Standing.USUAL),
        (" 1,000, T", Standing.USUAL),
        (" Bankr", Standing.USUAL),
        (" Um, we landed", Standing.LISTED),
        (" Solve zebra", Standing.OPEN),
        (" Who wants", Standing.OUTSIDE),
    ],
)
def test_the_standing_of_an_unfinished_transcript(text, standing):
    assert Grammar(MOVE).standing(text) is standing


def test_the_search_can_follow_every_example_in_the_phrases():
    phrases = [phrase for phrase in phrasebook().phrases if phrase in phrases_for(MOVE, True)]
    examples = [example for phrase in phrases for example in phrase.examples if parse(example, MOVE, True)]
    assert len(examples) > 50
    assert [e for e in examples if Grammar(MOVE).standing(e.rstrip(".!?")) is Standing.OUTSIDE] == []


@pytest.mark.parametrize("name", ["O'Neil (Jr)", "[a|b", "{amount}", "<lead>+", "雨", "R2-D2", "*", "!!"])
def test_a_name_is_never_read_as_a_template(name):
    moment = replace(MOVE, players=(name, "Bob"), host_name=name)
    assert Grammar(moment).standing(" zebra crossing") in Standing
    assert Grammar(replace(moment, host_name=None)).is_usual("300")


@pytest.mark.parametrize(("heard", "meant"), [("Amazon Monkey", "M as in monkey"), ("This therapy.", "Is there a P")])
def test_wordings_are_found_by_their_sound(heard, meant):
    assert meant in usual_wordings(LETTER).like(heard)


def test_an_opening_is_found_by_its_sound():
    assert ("Solve", "table tennis") in garbled_openings("Solved table tennis.", MOVE)
    assert not list(garbled_openings("Grandma wants tea", MOVE))


def test_a_move_that_sounds_like_the_transcript_beats_it():
    assert chances(LETTER, ("Amazon Monkey", -1.8), ("M as in monkey", -9.0))["M"] > 0.5


def test_a_move_inside_a_remark_does_not():
    assert chances(MOVE, ("Come on, 5,000", -0.7), ("5,000", -8.0))["5000"] < 0.1


def test_the_tables_own_wheel_makes_an_odd_amount_likely():
    heard = ("175", -2.0), ("150", -2.1)
    unknown, known = (chances(moment, *heard) for moment in (MOVE, replace(MOVE, amounts=(150, 175))))
    assert known["175"] / known["150"] > 10 * unknown["175"] / unknown["150"]


def test_a_word_outweighs_the_letter_before_it():
    assert list(chances(LETTER, ("D as in boy", -1.0))) == ["B", "D"]


def test_nothing_heard_means_nothing():
    assert chances(LETTER) == chances(LETTER, ("you", -0.5), ("[", -2.0)) == {}


@pytest.mark.parametrize(("text", "speech"), [("(laughs)", False), ("...", False), (" $300", True), ('"Yes"', True)])
def test_noises_are_told_from_speech(text, speech):
    assert is_speech(text) is speech


@pytest.mark.parametrize(
    ("text", "expected"), [("300, bravo", True), ("B for boy", True), ("I'll go for bee", False), ("buy B", False)]
)
def test_a_letter_given_by_a_word_is_noticed(text, expected):
    assert has_a_word_for("B", text) is expected
