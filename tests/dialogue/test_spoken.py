import pytest

from host.dialogue.clock import lapse
from tests.game import Game, hangman

B_OR_D = {"B": 0.55, "D": 0.4}


def test_a_sure_letter_is_played():
    assert hangman().hear("R").state["called"] == "R"


def test_a_doubtful_letter_is_asked_about_with_a_word_and_both_readings_can_be_tapped():
    game = hangman().hear(B_OR_D)
    assert (game.outcome, game.say, game.state["called"]) == ("asked", "B as in boy?", "")
    assert game.json["question"] == ["yes", "no", "B", "D"]


@pytest.mark.parametrize(("answers", "called"), [(["yes"], "B"), (["no", "yes"], "D"), (["D"], "D"), (["bravo"], "B")])
def test_the_answer_may_be_yes_no_or_the_letter_again(answers, called):
    game = hangman().hear(B_OR_D)
    for answer in answers:
        game.hear(answer)
    assert game.state["called"] == called


def test_a_letter_given_again_keeps_the_spin_that_came_with_it():
    game = Game().hear({"300 M": 0.6, "300 N": 0.35}).hear("N")
    assert game.each("round") == [600, 0]


def test_when_the_readings_run_out_it_asks_for_a_word():
    game = hangman().hear({**B_OR_D, "G": 0.001}).hear("no").hear("no")
    assert "word" in game.say
    assert game.hear("giraffe").state["called"] == "G"


def test_a_stray_word_is_not_taken_for_a_letter_that_was_never_in_the_running():
    game = hangman().hear(B_OR_D).hear("no").hear("no").hear("sandwich")
    assert (game.outcome, game.state["called"]) == ("asked", "")


def test_it_never_asks_the_same_thing_twice():
    game = hangman().hear(B_OR_D)
    first = game.say
    assert game.hear(B_OR_D).say != first
    assert game.state["called"] == ""


def test_a_reading_that_had_a_no_is_not_played_however_sure():
    game = hangman().hear(B_OR_D).hear("no").hear("B")
    assert (game.outcome, game.state["called"]) == ("asked", "")


def test_an_unsure_yes_reveals_nothing():
    game = hangman().hear(B_OR_D).hear({"yes": 0.5, "no": 0.4})
    assert (game.outcome, game.state["called"]) == ("asked", "")


def test_a_yes_after_the_question_has_lapsed_is_table_talk():
    game = hangman().type("ready").hear(B_OR_D)
    game.reply = game.reply._replace(stage=lapse(game.table))
    assert (game.hear("yes").outcome, game.say, game.state["called"]) == ("ignored", "", "")


@pytest.mark.parametrize(
    ("before", "line"),
    [(["300 R", "300"], "R"), (["300"], "E"), (["300 R", "buy E"], "buy E"), ([], "pass"), ([], "solve rain or snow")],
)
def test_it_asks_before_anything_that_would_cost_the_turn_by_a_foul(before, line):
    game = Game().type(*before)
    assert (game.hear(line, clear=True).outcome, game.at[0]) == ("asked", "Ann")
    assert game.hear("yes").at == ("Bob", "move")


@pytest.mark.parametrize("wedge", ["bankrupt", "lose a turn"])
def test_it_asks_before_a_lost_turn_unless_sure(wedge):
    assert Game().hear({wedge: 0.7, "score": 0.25}).outcome == "asked"
    assert Game().hear(wedge).at == ("Bob", "move")


def test_a_letter_is_never_bent_away_from_one_already_called():
    assert Game().type("300 B", "300").hear(B_OR_D).say == "B as in boy?"


def test_chatter_gets_silence_and_a_caption_and_a_garbled_move_gets_a_prompt():
    game = Game().hear({})
    assert (game.outcome, game.say, game.json["heard"]) == ("ignored", "", "pass the salt")
    assert Game().hear({}, garbled=True).say


def test_a_setting_confirms_every_letter():
    assert hangman(settings={"confirm_letters": True}).hear("R").outcome == "asked"


def test_with_every_letter_confirmed_a_yes_still_plays_it():
    assert hangman(settings={"confirm_letters": True}).hear("R").hear("yes").state["called"] == "R"


def test_nothing_said_in_a_pause_is_a_move():
    game = hangman().hear("pause")
    assert (game.hear("R").outcome, game.say) == ("ignored", "")
    assert game.hear("resume").hear("R").state["called"] == "R"


def test_a_spoken_quit_is_confirmed():
    game = Game().hear("quit")
    assert game.reply.effect is None
    assert game.hear("yes").reply.effect == "quit"


def test_nothing_heard_is_shown_while_a_secret_is_wanted():
    assert hangman(answers="setter").hear({}).json["heard"] is None


def test_with_every_letter_confirmed_saying_it_again_plays_it():
    assert hangman(settings={"confirm_letters": True}).hear("R").hear("R").state["called"] == "R"


def test_an_unsure_word_leads_to_a_question_that_can_be_answered():
    game = hangman().hear(B_OR_D).hear(B_OR_D).hear({"bravo": 0.7})
    assert game.hear("yes").state["called"] == "B"


def test_a_stray_number_does_not_end_the_masking_of_a_secret():
    game = hangman(answers="setter").hear("five")
    assert (game.outcome, game.state["expecting"]) == ("asked", "secret")
    assert game.type("zebra").hear("five").outcome == "ignored"
    assert game.type("zebra").state["board"] == "_____"


def test_word_lengths_by_voice():
    assert hangman(answers="setter").hear("five").hear("yes").state["board"] == "_____"
    assert hangman(answers="setter").hear("five letters").state["board"] == "_____"


def test_ready_is_table_talk_while_a_consonant_is_owed():
    assert Game().hear("ready").outcome == "accepted"
    assert Game().type("300").hear("ready").outcome == "ignored"


def test_a_call_that_was_misheard_as_a_correction_is_a_call_after_the_no():
    game = hangman().type("R", "N").hear({"I said S": 0.7, "I said C": 0.2}).hear("no").hear("S")
    assert game.state["called"] == "RNS"
