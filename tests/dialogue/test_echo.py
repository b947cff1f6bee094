from dataclasses import replace

import pytest

from host.app.timer import Timer
from host.dialogue.conversation import respond_to_lost_speech
from host.understanding.attention import Timing
from tests.game import Game, hangman

T_OR_D = {"T": 0.93, "D": 0.07}


def test_a_fairly_sure_letter_is_repeated_and_changes_nothing_yet():
    game = hangman().hear(T_OR_D)
    assert (game.outcome, game.json["echo"], game.state["called"]) == ("asked", True, "")
    assert game.say == "If I repeat a letter wrongly, say no. T, tango."
    assert game.json["question"] == ["yes", "no", "T", "D"]


def test_in_silence_it_is_played_as_a_reply_of_its_own_and_explained_only_once():
    game = hangman().hear(T_OR_D).stay_silent()
    assert (game.outcome, game.json["heard"], game.json["echo"], game.state["called"]) == ("accepted", None, False, "T")
    assert game.hear({"S": 0.93, "F": 0.07}).say == "S, sierra."


def test_a_spin_is_echoed_with_its_letter():
    game = Game().hear({"600 R": 0.93, "600 L": 0.07})
    assert game.say.endswith("$600. R, romeo.")
    assert game.stay_silent().each("round") == [1200, 0]


@pytest.mark.parametrize(("answers", "called"), [(["yes"], "T"), (["T"], "T"), (["no", "yes"], "D"), (["P"], "P")])
def test_yes_no_and_another_letter_answer_it(answers, called):
    game = hangman().hear(T_OR_D)
    for answer in answers:
        game.hear(answer)
    assert game.state["called"] == called


@pytest.mark.parametrize("objection", ["no", "cancel", "undo", {"no": 0.6}, {"no": 0.15}, {"P": 0.15}, {"P": 0.6}])
def test_whatever_may_be_an_objection_stops_it(objection):
    game = hangman().hear(T_OR_D).hear(objection)
    assert not game.table.echoing
    assert game.state["called"] == ""


def test_another_letter_that_is_fairly_sure_takes_its_place():
    game = hangman().hear(T_OR_D).hear({"P": 0.6})
    assert (game.outcome, game.json["understood"], game.state["called"]) == ("asked", "P", "")


def test_talk_that_runs_on_stops_the_echo_of_what_may_have_been_talk():
    game = hangman().hear(T_OR_D)
    game.reply = game.reply._replace(stage=replace(game.table, question=game.table.question._replace(for_host=0.95)))
    assert game.overhear("we had lunch by the lake", after=0.5).say == "T as in tiger?"
    assert (game.overhear("and then it rained", after=0.5).say, game.json["question"]) == ("", None)


def test_table_talk_does_not_stop_it():
    game = hangman().hear(T_OR_D).hear({})
    assert (game.outcome, game.json["echo"]) == ("ignored", False)
    assert game.stay_silent().state["called"] == "T"


@pytest.mark.parametrize("settings", [{"confirm_letters": True}, {"listening": "key"}])
def test_it_asks_instead_where_the_table_wants_that_or_could_not_object(settings):
    game = hangman(settings=settings).hear(T_OR_D)
    assert (game.say, game.json["echo"]) == ("T as in tiger?", False)


@pytest.mark.parametrize(("before", "letter"), [(["300 R", "300"], "R"), (["300"], "E"), (["300 R"], "E")])
def test_a_foul_or_an_offer_to_buy_is_never_echoed(before, letter):
    game = Game().type(*before).hear({letter: 0.93, "D": 0.07})
    assert (game.outcome, game.json["echo"]) == ("asked", False)


def test_the_beat_is_short_and_does_not_run_in_a_pause():
    game, timer = hangman().hear(T_OR_D), Timer()
    timer.set(game.table, by_voice=True, now=0)
    assert (timer.is_up(0.9), timer.is_up(1.5)) == (False, True)
    timer.set(game.hear("pause").table, by_voice=True, now=0)
    assert not timer.is_up(100)


def test_speech_that_the_hosts_own_voice_covered_turns_it_into_a_question():
    reply = respond_to_lost_speech(hangman().hear(T_OR_D).table, Timing(0, 0.3, 0))
    assert (reply.speech.shown, reply.stage.echoing) == ("T as in tiger?", False)
    assert respond_to_lost_speech(hangman().table, Timing(0, 0.3, 0)).speech.shown == ""
