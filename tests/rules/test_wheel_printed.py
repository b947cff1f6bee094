"""One test for each rule in Wheel's published instructions."""

import pytest

from host.dialogue.clock import seconds_allowed
from tests.game import Game


def test_play_moves_to_the_left():
    game = Game(names=("Ann", "Bob", "Cy"))
    assert [game.type(f"100 {miss}").at[0] for miss in "BCD"] == ["Bob", "Cy", "Ann"]


def test_everyone_spins_once_and_the_highest_starts():
    game = Game(names=("Ann", "Bob", "Cy"), first=None)
    assert game.type("300", "900").at == ("Cy", "opening")
    assert game.type("500").at == ("Bob", "move")
    assert game.each("round") == [0, 0, 0]


def test_the_puzzles_type_is_noted():
    game = Game()
    assert game.state["category"] == "Phrase"
    assert "Phrase" in game.say


def test_covers_go_up_before_the_next_sheet_goes_in():
    assert "covers up" in Game(answers="booklet").type("solve blue moon", "yes").say


def test_a_consonant_earns_the_amount_times_its_count():
    game = Game("RED RIVER").type("300", "R")
    assert game.each("round") == [900, 0]
    assert "Pay Ann $900" in game.say


def test_the_host_names_the_positions_to_uncover():
    assert Game("RED RIVER").type("300 R").say.startswith("Three Rs. Word 1, letter 1. Word 2, letters 1 and 5.")


@pytest.mark.parametrize(("line", "expecting"), [("200", "consonant"), ("buy a vowel", "vowel"), ("solve", "solution")])
def test_after_a_hit_spin_again_buy_a_vowel_or_solve(line, expecting):
    assert Game().type("300 R", line).at == ("Ann", expecting)


@pytest.mark.parametrize("vowel", ["I", "A", "U"], ids=["twice", "once", "never"])
def test_a_vowel_costs_a_flat_250(vowel):
    assert Game().type("300 R", f"buy {vowel}").each("round") == [350, 0]


def test_any_number_of_vowels_while_the_player_can_pay():
    game = Game().type("300 R", "buy A", "buy I", "buy O")
    assert (game.outcome, game.state["called"], game.each("round")) == ("refused", "RAI", [100, 0])


def test_an_absent_vowel_ends_the_turn():
    assert Game().type("300 R", "buy U").at == ("Bob", "move")


LOST_TURNS = {
    "a letter not in the puzzle": ("300 Z",),
    "a letter already called": ("300 R", "300 R"),
    "bankrupt": ("bankrupt",),
    "lose a turn": ("lose a turn",),
    "a vowel guessed without buying it": ("300", "E"),
    "a wrong solution": ("solve rain or snow",),
}


@pytest.mark.parametrize("way", LOST_TURNS)
def test_the_turn_ends_on(way):
    game = Game().type(*LOST_TURNS[way])
    assert (game.outcome, game.at) == ("accepted", ("Bob", "move"))


def test_bankrupt_returns_this_rounds_money():
    game = Game().type("300 R", "bankrupt")
    assert game.each("round") == [0, 0]
    assert "Collect $600 from Ann" in game.say


def test_free_spin_gives_a_token_and_the_player_goes_on():
    game = Game().type("free spin")
    assert (game.each("tokens"), game.at) == ([1, 0], ("Ann", "move"))


@pytest.mark.parametrize("way", LOST_TURNS)
def test_a_token_may_be_declared_whenever_the_turn_would_be_lost(way):
    game = Game().type("free spin", *LOST_TURNS[way])
    assert game.at == ("Ann", "token")
    assert (game.type("use token").at, game.each("tokens")) == (("Ann", "move"), [0, 0])


def test_five_seconds_to_ask_for_a_letter_and_ten_to_solve():
    assert seconds_allowed(Game().type("300").table, by_voice=True) == 5
    assert seconds_allowed(Game().type("300 R", "buy a vowel").table, by_voice=True) == 5
    assert seconds_allowed(Game().type("solve").table, by_voice=True) == 10


def test_a_solution_is_declared_first():
    game = Game()
    assert (game.type("rain or shine").outcome, game.state["round"]) == ("asked", 1)
    assert game.type("solve", "rain or shine").state["round"] == 2


def test_with_a_booklet_the_solver_checks_it_there():
    game = Game(answers="booklet").type("solve", "rain or shine")
    assert game.at == ("Ann", "verdict")
    assert game.type("yes").each("bank") == [500, 0]


def test_a_right_solution_uncovers_the_board():
    assert Game().type("solve rain or shine").state["last_round"]["board"] == "RAIN OR SHINE"


def test_only_the_solver_keeps_the_rounds_money():
    game = Game().type("300 R", "100 Z", "400 N", "solve rain or shine")
    assert (game.each("bank"), game.each("round")) == ([0, 800], [0, 0])
    assert "Collect $600 from Ann" in game.say


def test_the_banker_makes_a_win_up_to_500():
    game = Game().type("100 R", "solve rain or shine")
    assert game.state["last_round"] == {"board": "RAIN OR SHINE", "winners": ["Ann"], "amount": 500}
    assert "Pay Ann $300" in game.say


def test_most_money_after_four_rounds_wins():
    game = Game().type("solve rain or shine", "1000 S", "solve garden hose", "solve apple pie")
    assert game.state["expecting"] == "move"
    game.type("solve blue moon")
    assert (game.state["expecting"], game.state["winners"], game.each("bank")) == ("over", ["Bob"], [1000, 1500])
    assert game.state["board"] == "BLUE MOON"
