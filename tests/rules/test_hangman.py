import pytest

from host.dialogue.clock import seconds_allowed
from host.rules.drawing import part_names
from tests.game import hangman

SIX = ["head", "torso", "left arm", "right arm", "left leg", "right leg"]


class TestPrintedRules:
    def test_a_setter_chooses_and_a_guesser_calls_letters(self):
        game = hangman(answers="setter", first=None)
        assert game.at == ("Ann", "secret")
        assert game.type("tea pot", "tea pot").at == ("Bob", "letter")

    def test_a_gallows_and_one_blank_per_letter_with_gaps_between_words(self):
        game = hangman("TEA POT")
        assert game.state["board"] == "___ ___"
        assert "Draw a gallows" in game.say
        assert "Two words. Word 1: 3 letters. Word 2: 3 letters." in game.say

    def test_a_hit_fills_every_matching_blank_by_word_and_position(self):
        game = hangman("TEA POT").type("T")
        assert game.state["board"] == "T__ __T"
        assert "Word 1, letter 1. Word 2, letter 3." in game.say

    def test_a_miss_is_noted_and_one_part_is_drawn_and_named(self):
        game = hangman().type("Z")
        assert (game.state["misses"], game.state["parts"]) == ("Z", ["head"])
        assert "Draw the head" in game.say

    def test_six_parts(self):
        assert hangman().type(*"BCDFGJ").state["last_round"]["parts"] == SIX

    def test_eight_adds_hands_or_feet(self):
        assert part_names(8) == (*SIX, "left hand", "right hand")
        assert part_names(8, "feet") == (*SIX, "left foot", "right foot")

    def test_ten_adds_both(self):
        game = hangman(parts=10).type(*"BCDFGJKLM")
        assert game.state["expecting"] == "letter"
        assert game.type("P").state["parts"] == [*SIX, "left hand", "right hand", "left foot", "right foot"]

    def test_the_guesser_wins_by_announcing_the_answer_before_the_drawing_is_complete(self):
        assert hangman(names=("Ann",)).type(*"BCDFG", "solve rain or shine").state["winners"] == ["Ann"]

    def test_otherwise_the_setter_wins(self):
        game = hangman(answers="setter", first=None).type("tea", "tea", *"BCDFGJ")
        assert (game.state["winners"], game.each("wins")) == (["Ann"], [1, 0])


def test_guessers_take_one_guess_each_and_each_scores_a_win():
    game = hangman("HI", names=("Ann", "Bob", "Cy"))
    assert [game.type(letter).at[0] for letter in "HZ"] == ["Bob", "Cy"]
    assert (game.type("I").each("wins"), game.state["winners"]) == ([1, 1, 1], ["Ann", "Bob", "Cy"])


def test_when_the_host_wins_there_are_no_winners_and_it_offers_another():
    game = hangman().type(*"BCDFGJ")
    assert (game.state["winners"], game.state["board"], game.json["question"]) == ([], "RAIN OR SHINE", ["yes", "no"])


def test_the_host_takes_a_longer_game_by_most_wins():
    game = hangman("HI", "NO", "UP", rounds=3).type("solve hi", *"BCDFGJ", *"BCDFGJ")
    assert (game.each("wins"), game.state["winners"]) == ([1, 1], [])


def test_a_wrong_announcement_costs_one_part():
    game = hangman().type("solve rain or snow")
    assert (game.state["parts"], game.state["misses"]) == (["head"], "")


@pytest.mark.parametrize("letter", ["R", "Z"])
def test_a_repeated_letter_is_refused_at_no_cost(letter):
    game = hangman().type(letter)
    before = game.state
    assert (game.type(letter).outcome, game.state) == ("refused", before)


def test_there_is_no_clock():
    assert seconds_allowed(hangman(settings={"clock": "strict"}).type("solve").table, by_voice=True) is None


def test_a_snowman_has_as_many_parts():
    assert [len(set(part_names(count, drawing="snowman"))) for count in (6, 8, 10)] == [6, 8, 10]


def test_accented_letters_are_called_plain_and_digits_and_marks_show():
    game = hangman("CAFÉ NO. 5")
    assert game.state["board"] == "____ __. 5"
    assert game.type("E").state["board"] == "___É __. 5"
