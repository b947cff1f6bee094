import pytest

from host.saying.highlights import highlights_of
from host.saying.narrator import Narrator, Preferences
from tests.game import Game, hangman


def highlights(game):
    out = Narrator(Preferences())
    for highlight in highlights_of(game.table.history):
        out.say(highlight.key, **highlight.details)
    return out.speech().shown


def test_there_are_none_while_an_answer_is_in_play():
    assert highlights(Game(rounds=2).type("900 R", "solve rain or shine", "900 G")) == ""


def test_the_biggest_hit_is_the_one_that_paid_most_whoever_won():
    game = Game("UP TO DATE", rounds=1).type("900 T", "pass", "1000 P", "300 D", "solve up to date")
    assert highlights(game) == "The biggest hit was Ann's two Ts, for $1,800."


def test_a_hit_that_was_matched_is_not_called_the_biggest():
    game = Game("UP TO DATE", rounds=1).type("500 T", "pass", "1000 P", "300 D", "solve up to date")
    assert highlights(game) == "Ann's best hit was two Ts, for $1,000."


@pytest.mark.parametrize(("mend", "amount"), [(("undo", "400 T"), "$800"), (("it was 200 not 900",), "$400")])
def test_a_hit_that_was_put_right_counts_as_it_stands(mend, amount):
    game = Game("UP TO DATE", rounds=1).type("300 P", "900 T", *mend, "300 D", "solve up to date")
    assert highlights(game) == f"The biggest hit was Ann's two Ts, for {amount}."


def test_a_comeback_is_measured_from_the_furthest_behind():
    game = Game(rounds=2).type("600 R", "solve rain or shine", "2000 G", "solve garden hose")
    assert highlights(game).startswith("Bob came back from $1,200 behind. The biggest hit was Bob's one G")


def test_a_winner_who_led_all_the_way_made_no_comeback():
    game = Game(rounds=2).type("2000 R", "solve rain or shine", "600 G", "solve garden hose")
    assert game.state["winners"] == ["Ann"]
    assert "came back" not in highlights(game)


def test_a_childs_solve_comes_first_even_in_a_game_that_she_lost():
    game = Game(names=("Mia", "Bob"), lenient=("Mia",), rounds=2)
    game.type("solve rain or shine", "2000 G", "solve garden hose")
    assert highlights(game).startswith("And Mia got RAIN OR SHINE. Well done!")


def test_a_child_is_not_praised_for_a_teammates_solve():
    assert "Mia" not in highlights(hangman("UP", names=("Mia", "Bob"), lenient=("Mia",)).type("Z", "solve up"))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("A N B", "Not a single miss! Ann found three As at once."),
        ("Z N A B", "Ann found three As at once."),
        ("Z Q X V J K", ""),
    ],
)
def test_highlights_of_a_word(lines, words):
    assert highlights(hangman("BANANA").type(*lines.split())) == words


def test_a_plain_win_still_has_one():
    assert highlights(hangman("UP").type("Z", "U", "P")) == "And with five chances to spare."


def test_a_lost_word_gets_a_kind_word_that_is_true():
    near, far = (hangman("CAT").type(*hits, *"ZQXVJK").say for hits in ("CA", "C"))
    assert "one letter" in near
    assert "one letter" not in far
    assert any(kind in far for kind in ("tricky", "Good try", "Never mind"))


def test_a_game_that_is_ended_early_needs_no_consoling():
    assert hangman("CAT").type("C", "end the game", "yes").say.startswith("The answer was CAT. Nobody wins")


def test_a_game_in_which_nobody_scored_is_not_called_a_tie():
    assert "Nobody wins this one." in Game().type("end the game", "yes").say
