"""Transcripts that are a sound away from a blurted answer or from a request."""

from dataclasses import replace

import pytest

from host.understanding.moment import Moment
from host.understanding.readings import Hearing
from tests.game import Game
from tests.hearing.scripted import Scripted

AFTER_S = Moment("hangman", "letter", called="S", board="____ __ S____")


@pytest.mark.parametrize("heard", ["Brain or Shine", "Rain or sign."])
def test_a_blurt_that_is_a_sound_away_from_the_board_is_taken_as_fitting_it(heard):
    assert Scripted({heard: -1.0}, {"Rain or shine": -3.0}).hear(AFTER_S).fitting_words == "Rain or shine"


def test_a_blurt_is_mended_from_the_board_and_never_from_the_answer():
    engine = Scripted({"Brain or Shine": -1.0}, {"Rain or shine": -3.0})
    assert len({engine.hear(AFTER_S, answer).fitting_words for answer in ("RAIN OR SHINE", "COME ON SUZIE")}) == 1


@pytest.mark.parametrize(("board", "score"), [("____ __ S____", -9.0), ("____ __ _____", -3.0)])
def test_talk_is_not_bent_to_words_that_sound_unlike_it_or_to_an_empty_board(board, score):
    engine = Scripted({"Brain or Shine": -1.0}, {"Rain or shine": score})
    assert engine.hear(replace(AFTER_S, board=board)).fitting_words == ""


@pytest.mark.parametrize("answer", ["RAIN OR SHINE", "ROCK OR STOVE"])
def test_a_misheard_blurt_is_asked_about_right_or_wrong(answer):
    game = Game(answer).type("300 R")
    game.take(Scripted({"Rainbow shine.": -1.0}, {"Rain or shine": -3.0}).hear(game.table.moment, answer))
    assert game.say == "Is that your answer, Ann?"
    assert (game.hear("yes").state["last_round"] is not None) == (answer == "RAIN OR SHINE")


def test_a_sentence_is_heard_again_with_the_names_and_never_with_the_answer():
    game = Game("ZEBRA CROSSING").type("300 R")
    engine = Scripted({"What a hoos turn is it": -1.0}, in_context={"Wanda, whose turn is it?": -1.0})
    assert game.take(engine.hear(game.table.moment, "ZEBRA CROSSING")).json["understood"] == "whose turn"
    assert [word for word in ("WANDA", "ANN", "BOB", "ZEBRA") if word in engine.context.upper()] == [
        "WANDA",
        "ANN",
        "BOB",
    ]


def test_a_lone_letter_is_not_transcribed():
    engine = Scripted({"T": -1.0}, word={"T": 0.6, "D": 0.4})
    assert engine.hear(AFTER_S).caption == "T"
    assert not engine.transcribed


@pytest.mark.parametrize(("prompted", "is_made"), [("A thousand.", True), ("Pass the butter.", False)])
def test_a_move_that_only_the_adapter_hears_is_not_made_unasked(prompted, is_made):
    game = Game().type("300 R")
    game.take(Scripted({"1000": -0.4}, in_context={prompted: -0.5}).hear(game.table.moment))
    assert (game.outcome == "accepted") is is_made


def test_a_lesser_transcript_counts_only_with_the_hosts_name():
    def reply(opening):
        texts = (f"{opening}that's me white doubt", f"{opening}that's me wiped out")
        return Game().type("300 R").take(Hearing(caption=texts[0], transcripts=texts)).reply

    assert (reply("Wanda, ").outcome, reply("Wanda, ").understood) == ("asked", "bankrupt")
    assert reply("Well, ").outcome == "ignored"


def test_a_sentence_is_not_doubted_as_two_voices():
    engine = Scripted({"Buy a vowel": -0.2}, word={"": 0.4, "I": 0.6}, overlap=0.9)
    assert not engine.hear(Moment("wheel", "move")).doubtful


@pytest.mark.parametrize(("heard", "fitting"), [("Rainbow shine", "Rain or shine"), ("Reyno a shine", "Reno or shine")])
def test_a_blurts_words_may_part_in_other_places(heard, fitting):
    both_rs = replace(AFTER_S, called="R", board="R___ _R _____")
    assert Scripted({heard: -1.0}, {fitting: -3.0}).hear(both_rs).fitting_words == fitting


def test_a_clear_move_is_transcribed_only_once():
    engine = Scripted({"600, T": -0.3})
    assert engine.hear(Moment("wheel", "move")).caption == "600, T"
    assert engine.context is None


def test_a_murmur_is_never_taken_for_words_that_fit_the_board():
    assert Scripted({"Mhm.": -1.0}, {"Ham": -1.5}).hear(replace(AFTER_S, called="M", board="__M")).fitting_words == ""
