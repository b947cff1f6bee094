from collections import defaultdict
from dataclasses import replace

import pytest

from host.understanding.moment import Moment
from tests.game import course
from tests.hearing.scripted import Scripted

MOVE = Moment("wheel", "move", players=("Ann", "Bob"), turn="Ann")
LETTER = Moment("hangman", "letter")
CONSONANT, VOWEL = Moment("wheel", "consonant"), Moment("wheel", "vowel")
ASKED = replace(LETTER, asking=True, about_letter=True, offered="T")


def chances(moment, *script, **more):
    return defaultdict(float, {r.intent.line: r.probability for r in Scripted(*script, **more).hear(moment).readings})


def lone(**letters):
    return Scripted({f"{letter}.": -2.0 for letter in letters}, word=letters)


def outcome(engine, moment):
    hearing = engine.hear(moment)
    return course(hearing, moment), hearing.readings[0].intent.line if hearing.readings else None


def test_a_plain_letter_needs_no_transcript():
    engine = lone(T=0.999)
    assert outcome(engine, LETTER) == ("act", "T")
    assert not engine.transcribed


def test_a_transcript_never_makes_a_lone_letter_of_what_the_letter_model_calls_something_else():
    assert outcome(Scripted({"M.": -0.1}, word={"": 0.999}), LETTER)[0] == "ignore"


def test_a_longer_remark_is_not_taken_for_a_letter_with_a_word():
    assert chances(LETTER, {"Oh, jacket potato there, Tim": -5.0}, {"O as in orange": -6.0})["O"] == 0


@pytest.mark.parametrize("said", ["B for banana", "B as in banana", "B, like banana", "B, banana", "Buh, ball"])
def test_a_word_settles_its_letter(said):
    assert outcome(Scripted({said: -0.3}), LETTER) == ("act", "B")


def test_of_two_letters_that_sound_equally_likely_the_popular_one_wins():
    assert outcome(lone(T=0.5, P=0.5), LETTER)[1] == outcome(lone(P=0.5, T=0.5), LETTER)[1] == "T"


def test_a_called_letter_gives_way_to_one_that_is_not():
    assert outcome(lone(T=0.5, P=0.5), replace(LETTER, called="T"))[1] == "P"


def test_the_sort_of_letter_that_is_owed_wins():
    assert (outcome(lone(D=0.5, E=0.5), CONSONANT)[1], outcome(lone(D=0.5, E=0.5), VOWEL)[1]) == ("D", "E")


def test_a_rare_letter_said_plainly_is_played():
    assert outcome(lone(Q=0.999), CONSONANT) == ("act", "Q")


@pytest.mark.parametrize(("moment", "letter"), [(replace(CONSONANT, called="B"), "B"), (CONSONANT, "E"), (VOWEL, "B")])
def test_a_foul_is_heard_for_what_it_is_and_asked_about(moment, letter):
    assert outcome(lone(**{letter: 0.99, "D": 0.005, "I": 0.005}), moment) == ("ask", letter)


@pytest.mark.parametrize(("moment", "letter"), [(LETTER, "O"), (LETTER, "Y"), (CONSONANT, "Y"), (ASKED, "O")])
def test_oh_and_why_are_asked_about_and_never_echoed(moment, letter):
    assert outcome(lone(**{letter: 0.999}), moment) == ("ask", letter)


@pytest.mark.parametrize("moment", [VOWEL, replace(ASKED, offered="O")])
def test_oh_is_an_o_once_a_vowel_is_owed_or_the_host_has_asked_about_it(moment):
    assert outcome(lone(O=0.999), moment) == ("act", "O")


def test_a_players_name_is_not_played_as_its_nato_twin():
    mike = Scripted({"Mike.": -0.5}, word={"mike": 0.999})
    assert outcome(mike, LETTER) == ("act", "M")
    assert outcome(mike, replace(LETTER, players=("Ann", "Mike")))[0] in ("ask", "ignore")


def test_a_move_that_sounds_like_the_transcript_beats_it():
    assert chances(LETTER, {"This therapy": -1.8}, {"Is there a P": -2.5})["P"] > 0.5


def test_a_move_inside_a_remark_does_not():
    assert chances(MOVE, {"Come on, 5,000": -0.7}, {"5000": -12.0})["5000"] < 0.1


@pytest.mark.parametrize(
    ("remark", "move"),
    [("I'm not bankrupt", "I'm bankrupt"), ("I don't want to solve", "I want to solve"), ("Never pass", "Pass")],
)
def test_a_remark_is_never_bent_onto_a_move_by_dropping_its_not(remark, move):
    assert sum(chances(MOVE, {remark: -1.0, move: -1.5}).values()) < 0.01


def test_the_tables_own_wheel_makes_an_odd_amount_likely():
    heard = {"175": -2.0, "150": -2.1}
    unknown, known = (chances(moment, heard) for moment in (MOVE, replace(MOVE, amounts=(150, 175))))
    assert known["175"] / known["150"] > 5 * unknown["175"] / unknown["150"]


def test_a_word_outweighs_the_letter_before_it():
    assert outcome(Scripted({"D as in boy": -1.0}, {"D": -1.0, "B": -3.0}), LETTER)[1] == "B"


def test_however_plain_a_letter_is_it_is_asked_about_if_its_word_has_another():
    assert outcome(Scripted({"E for boy": -0.1}, {"E": 0.0}), LETTER) == ("ask", "E")


@pytest.mark.parametrize(("letter", "written"), [("N", "And"), ("A", "Hey"), ("R", "Ah"), ("I", "Hi")])
def test_a_letter_that_is_also_a_remark_needs_a_transcript_to_agree(letter, written):
    assert outcome(Scripted({written: -0.5}, word={letter: 0.999}), LETTER) == ("ask", letter)
    assert outcome(Scripted({letter: -0.5}, word={letter: 0.999}), LETTER) == ("act", letter)


def test_one_that_the_letter_model_doubts_needs_both_transcripts():
    assert outcome(Scripted({"R": -0.1}, word={"R": 0.93}, in_context={"Ah.": -1.0}), LETTER) == ("ask", "R")
    assert outcome(Scripted({"R": -0.1}, word={"R": 0.93}, in_context={"R.": -1.0}), LETTER) == ("act", "R")


def test_a_yes_that_passes_for_s_reveals_nothing():
    assert outcome(Scripted({"Yes": -0.5}, word={"S": 0.999}), ASKED) == ("ask", "S")


def test_a_move_that_neither_transcript_has_is_asked_about():
    assert outcome(Scripted({"Uh, symphony": -3.0}, {"S, symphony": -3.1}), LETTER) == ("ask", "S")
    assert outcome(Scripted({"And for nose": -3.0}, {"N for nose": -3.1}), LETTER)[0] in ("act", "echo")


def test_a_call_counts_for_little_if_whisper_is_sure_of_a_remark_without_the_adapter():
    sure, unsure = ({"I'll try again": score} for score in (-0.1, -5.0))
    assert outcome(Scripted({"I'll try N": -0.3}, in_context=sure), LETTER)[0] in ("ask", "ignore")
    assert chances(LETTER, {"I'll try N": -0.3}, in_context=unsure)["N"] > 0.9


def test_a_letter_that_is_heard_anew_is_still_in_its_sentence():
    hearing = Scripted({"Is there a B": -1.0}, {"Is there a T": -1.1}).hear(LETTER)
    assert (hearing.caption, hearing.doubtful) == ("Is there a T", False)


def test_the_letter_after_an_amount_is_heard_anew_with_what_is_called_in_mind():
    engine = Scripted({"600, B.": -1.5, "600, D.": -1.6})
    assert outcome(engine, replace(MOVE, called="B"))[1] == "600 D"


def test_a_noise_means_nothing():
    assert outcome(Scripted(), LETTER)[0] == "ignore"


@pytest.mark.parametrize(("called", "line"), [("", "Y"), ("Y", "why")])
def test_why_is_a_question_once_y_has_been_called(called, line):
    assert outcome(lone(Y=0.999), replace(LETTER, called=called))[1] == line


def test_a_word_mends_the_letter_that_was_misheard_before_it():
    assert outcome(Scripted({"Oh, like lemon": -1.5}, {"L, like lemon": -2.5}), LETTER)[1] == "L"


def test_a_transcript_far_behind_the_best_is_not_passed_on():
    said = {"Wanda, shut it all down.": -3.0, "Wanda shot it all down.": -4.0, "Wanda": -7.0}
    assert Scripted(said).hear(MOVE).transcripts == ("Wanda, shut it all down.", "Wanda shot it all down.")
