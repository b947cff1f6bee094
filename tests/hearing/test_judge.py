from dataclasses import replace

import pytest

from host.hearing import board, judge
from host.hearing.weights import fitted
from host.understanding.moment import Moment
from tests.hearing.scripted import Scripted

BLANK = Moment("wheel", "solution", board="____ __ _____")
ANSWER = "RAIN OR SHINE"


def test_a_garbled_transcript_that_nobody_could_have_meant_does_not_defeat_the_answer():
    assert Scripted({"Reno shy in": -5.0}, {"Rain or shine": -6.5}).hear(BLANK, ANSWER).solved


def test_a_rival_that_fits_the_board_and_was_plainly_said_does():
    assert not Scripted({"Rain or shone.": -0.5}, {"Rain or shine": -8.0}).hear(BLANK, ANSWER).solved


def test_a_rival_counts_for_less_once_the_board_rules_it_out():
    engine = Scripted({"Rain or shone.": -2.0}, {"Rain or shine": -5.0})
    filled = replace(BLANK, called="I", board="__I_ __ __I__")
    assert engine.hear(filled, ANSWER).match > engine.hear(BLANK, ANSWER).match


def test_two_tries_that_just_miss_are_accepted_together_and_two_far_misses_are_not():
    assert [judge.accepts(tries, fitted()) for tries in ([-0.1], [-0.1, -0.1], [-9, -9], [-9, 0.1])] == [0, 1, 0, 1]


def test_the_judge_leaves_no_trace_of_the_answer_in_what_was_heard():
    engine = Scripted({"Rain or shone.": -0.5})
    near, far = (replace(engine.hear(BLANK, answer), match=None) for answer in (ANSWER, "PAIN IN SHOES"))
    assert near == far
    assert near.clear


def test_nothing_is_judged_unless_it_is_an_attempt():
    hearing = Scripted({"Rain or shine.": -0.5}).hear(replace(BLANK, expecting="consonant"), ANSWER)
    assert (hearing.match, hearing.solved) == (None, False)


@pytest.mark.parametrize(
    ("text", "fits"), [("Rain or shine", True), ("rain, or-shone!", True), ("Main or shine", False), ("rain", False)]
)
def test_what_fits_the_board(text, fits):
    assert board.fits(text, replace(BLANK, called="RT", board="R___ _R _____")) is fits
