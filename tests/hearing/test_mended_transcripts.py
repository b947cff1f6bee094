"""Transcripts that are a sound away from a blurted answer or from a request."""

from dataclasses import replace

import pytest

from host.dialogue.spoken import respond_to_speech
from host.language.moment import Moment
from host.language.readings import Hearing
from tests.game import Game
from tests.hearing.scripted import Scripted

AFTER_S = Moment("hangman", "letter", called="S", board="____ __ S____")


@pytest.mark.parametrize("heard", ["Brain or Shine", "Rain or sign."])
def test_a_blurt_that_is_a_sound_away_from_the_board_is_taken_as_fitting_it(heard):
    assert Scripted({heard: -1.0}, {"Rain or shine": -3.0}).hear(AFTER_S).caption == "Rain or shine"


def test_a_blurt_is_mended_from_the_board_and_never_from_the_answer():
    engine = Scripted({"Brain or Shine": -1.0}, {"Rain or shine": -3.0})
    assert engine.hear(AFTER_S, "RAIN OR SHINE") == engine.hear(AFTER_S, "COME ON SUZIE")


@pytest.mark.parametrize(("board", "score"), [("____ __ S____", -9.0), ("____ __ _____", -3.0)])
def test_talk_is_not_bent_to_words_that_sound_unlike_it_or_to_an_empty_board(board, score):
    engine = Scripted({"Brain or Shine": -1.0}, {"Rain or shine": score})
    assert engine.hear(replace(AFTER_S, board=board)).caption == "Brain or Shine"


def test_a_word_that_sounds_like_a_players_name_may_be_that_name():
    engine = Scripted({"And should have another go": -0.5}, {"Ann should have another go": -4.0})
    assert "Ann should have another go" in engine.hear(Moment("wheel", "move", players=("Ann", "Bob"))).alternatives


def test_an_alternative_that_is_a_request_is_asked_about_and_chatter_stays_ignored():
    table, misheard = Game().type("300 R").table, Hearing(caption="Well, that's me white doubt")
    assert respond_to_speech(table, replace(misheard, alternatives=("Well, that's a white dog",))).outcome == "ignored"
    reply = respond_to_speech(table, replace(misheard, alternatives=("Well, that's me wiped out",)))
    assert (reply.outcome, reply.understood) == ("asked", "bankrupt")


def test_a_sentence_is_not_doubted_as_two_voices():
    engine = Scripted({"Buy a vowel": -0.2}, word={"": 0.4, "I": 0.6}, overlap=0.9)
    assert not engine.hear(Moment("wheel", "move")).doubtful
