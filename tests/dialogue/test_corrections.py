import pytest

from tests.evening import ANN_AND_BOB, Evening
from tests.game import Game, hangman


@pytest.mark.parametrize("played", [("300 R",), ("300", "R")])
def test_an_amount_is_put_right_after_its_letter(played):
    game = Game().type(*played, "it was four hundred, not three")
    assert (game.state, game.json["understood"]) == (Game().type("400 R").state, "I said 400")
    assert "Pay Ann $200" in game.say
    assert game.type("undo").state == Game().type("300 R").state


def test_an_amount_is_put_right_after_the_turn_has_passed_and_then_its_letter():
    game = Game().type("300 Z", "no, it was 400")
    assert game.at == ("Bob", "move")
    assert game.type("I said R").state == Game().type("400 R").state


def test_a_spoken_correction_is_asked_about():
    game = Game().type("300 R").overhear("it was four hundred, not three")
    assert (game.outcome, game.each("round")) == ("asked", [600, 0])
    assert game.overhear("yes").each("round") == [800, 0]


def test_a_bought_vowel_has_no_spin_to_correct():
    game = Game().type("300 R", "buy E", "it was 400, not 300")
    assert (game.outcome, game.each("round")) == ("refused", [350, 0])


def in_the_setters_head():
    return hangman(answers="setter").type("4 letters", "E", "none", "T", "3", "Z", "none")


@pytest.mark.parametrize(
    "lines", [("E is at 4",), ("fix E", "4"), ("oops, there is an E after all", "the fourth letter")]
)
def test_a_setters_older_slip_is_mended_and_its_part_rubbed_out(lines):
    game = in_the_setters_head().type(*lines)
    assert (game.state["board"], game.state["called"], game.state["parts"]) == ("__TE", "ETZ", ["head"])
    assert "Rub out the torso" in game.say


def test_a_letter_can_be_moved_added_to_or_taken_away():
    assert in_the_setters_head().type("T is at 1").state["board"] == "T___"
    assert in_the_setters_head().type("there's another T at 1").state["board"] == "T_T_"
    assert len(in_the_setters_head().type("fix T", "none").state["parts"]) == 3
    assert in_the_setters_head().type("E is at 3").outcome == "refused"


def test_a_charts_older_slip_is_paid_for_and_saved():
    evening = Evening("wheel", answers="booklet", **ANN_AND_BOB).type("300 R", "4", "500 Z", "none", "200 S", "7")
    assert (evening.type("R is at 4 and 19").each("round"), evening.at) == ([600, 200], ("Bob", "move"))
    evening.close()
    assert Evening(resume=True).state["windows"] == {"4": "R", "7": "S", "19": "R"}


def test_a_letter_that_the_host_looked_up_cannot_be_mended():
    assert hangman(answers="setter").type("kite", "kite", "E", "E is at 1").outcome == "refused"
