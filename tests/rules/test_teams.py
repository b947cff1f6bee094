import pytest

from host.names import is_plural, possessive
from tests.game import hangman

SIDES = ("Lions", "Red", "Tigers")


def teams(*puzzles, **options):
    return hangman(*puzzles, **{"names": SIDES, "teams": True, "rounds": 3, **options})


def test_a_hit_keeps_the_turn_and_a_miss_or_a_wrong_solution_passes_it():
    game = teams()
    assert [game.type(line).at[0] for line in ("R", "Z", "solve rain or snow")] == ["Lions", "Red", "Tigers"]
    assert game.state["parts"] == ["head", "torso"]


@pytest.mark.parametrize("finish", [["solve hi"], ["H", "I"]])
def test_the_side_that_solves_or_fills_the_last_blank_scores_alone(finish):
    game = teams("HI", "NO", "UP").type("Z", *finish)
    assert (game.each("wins"), game.at[0]) == ([0, 1, 0], "Red")


def test_if_the_drawing_is_finished_nobody_scores():
    game = teams(rounds=1).type(*"BCDFGJ")
    assert game.each("wins") == [0, 0, 0]
    assert game.state["winners"] == []
    assert "I win" not in game.say
    assert teams(answers="setter").type("tea", "tea", *"BCDFGJ").each("wins") == [0, 0, 0]


def test_most_points_wins_however_many_words_nobody_got():
    game = teams("HI", "NO", "UP").type("solve hi", *"BCDFGJ", *"BCDFGJ")
    assert game.state["winners"] == ["Lions"]


@pytest.mark.parametrize("in_teams", [True, False])
def test_a_wrong_solution_costs_nothing_the_second_time(in_teams):
    game = teams(teams=in_teams).type("solve rain or snow")
    before = game.state
    assert (game.type("solve Rain, or snow!").outcome, game.state) == ("refused", before)


def test_the_teacher_gives_and_takes_points_even_after_the_game():
    game = teams(rounds=1).type("give Red a point", "yes", "solve rain or shine")
    assert game.state["winners"] == ["Lions", "Red"]
    assert game.type("give Tigers 2 points", "yes", "take a point from Red", "yes").each("wins") == [1, 0, 2]
    assert (game.state["winners"], game.type("take a point from Red").outcome) == (["Tigers"], "refused")


def test_next_word_reads_the_next_or_gives_this_one_up():
    game = teams().type("solve rain or shine", "next word")
    assert game.outcome == "accepted"
    assert "Word 1: 6 letters" in game.say
    assert game.type("next word").outcome == "asked"
    assert (game.type("yes").state["round"], game.each("wins")) == (3, [1, 0, 0])


def test_a_game_can_go_into_teams_and_out_again():
    game = hangman().type("play in teams", "R")
    assert game.at[0] == "Ann"
    assert game.type("play together", "S").at[0] == "Bob"
    assert hangman(names=("Ann",)).type("play in teams").outcome == "refused"


def test_without_teams_the_score_shows_both_sides():
    game = hangman("HI", "NO", "UP", "ME", rounds=4).type("solve hi", *"BCDFGJ", *"BCDFGJ")
    assert "I lead, 2 to 1." in game.say
    assert "I lead, 2 to 1." in game.type("Z", "score").say


def test_the_grammar_suits_the_name():
    game = teams()
    assert "Lions start." in game.say
    assert "Lions' turn" in game.type("whose turn").say
    assert "Lions score a point" in game.type("solve rain or shine").say
    assert "Red starts." in game.type("ready").say
    assert "Lions lead, with one point." in game.type("score").say


@pytest.mark.parametrize(
    ("name", "in_teams", "alone"),
    [
        *(("Lions", True, False), ("The Lions", True, True), ("Mum and Dad", True, True), ("Children", True, False)),
        *((name, False, False) for name in ("Red", "Team Stars", "Class", "Venus", "Year 3s", "🐱", "")),
    ],
)
def test_which_names_are_plural(name, in_teams, alone):
    assert (is_plural(name, teams=True), is_plural(name)) == (in_teams, alone)


def test_james_is_one_player():
    assert possessive("James") == "James's"
