"""Transcripts that are a sound away from a blurted answer or from a request."""

from dataclasses import replace

import pytest

from host.language.moment import Moment
from host.language.readings import Hearing
from tests.game import Game
from tests.hearing.scripted import Scripted

AFTER_S = Moment("hangman", "letter", called="S", board="____ __ S____")


@pytest.mark.parametrize("heard", ["Brain or Shine", "Rain or sign."])
def test_a_blurt_that_is_a_sound_away_from_the_board_is_taken_as_fitting_it(heard):
    assert Scripted({heard: -1.0}, {"Rain or shine": -3.0}).hear(AFTER_S).blurt == "Rain or shine"


def test_a_blurt_is_mended_from_the_board_and_never_from_the_answer():
    engine = Scripted({"Brain or Shine": -1.0}, {"Rain or shine": -3.0})
    assert len({engine.hear(AFTER_S, answer).blurt for answer in ("RAIN OR SHINE", "COME ON SUZIE")}) == 1


@pytest.mark.parametrize(("board", "score"), [("____ __ S____", -9.0), ("____ __ _____", -3.0)])
def test_talk_is_not_bent_to_words_that_sound_unlike_it_or_to_an_empty_board(board, score):
    engine = Scripted({"Brain or Shine": -1.0}, {"Rain or shine": score})
    assert engine.hear(replace(AFTER_S, board=board)).blurt == ""


@pytest.mark.parametrize("answer", ["RAIN OR SHINE", "ROCK OR STOVE"])
def test_a_misheard_blurt_is_asked_about_right_or_wrong(answer):
    game = Game(answer).type("300 R")
    game.take(Scripted({"Rainbow shine.": -1.0}, {"Rain or shine": -3.0}).hear(game.table.moment, answer))
    assert game.say == "Is that your answer, Ann?"
    assert (game.hear("yes").state["last_round"] is not None) == (answer == "RAIN OR SHINE")


@pytest.mark.parametrize("opening", ["Wanda, ", ""])
def test_a_word_that_sounds_like_a_players_name_may_be_that_name_but_not_in_talk(opening):
    engine = Scripted({f"{opening}And should have another go": -0.5}, {f"{opening}Ann should have another go": -4.0})
    transcripts = engine.hear(Moment("wheel", "move", players=("Ann", "Bob"))).transcripts
    assert (f"{opening}Ann should have another go" in transcripts) == bool(opening)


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
    assert Scripted({heard: -1.0}, {fitting: -3.0}).hear(both_rs).blurt == fitting
