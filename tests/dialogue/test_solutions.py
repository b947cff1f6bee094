import pytest

from host.app.timer import Timer
from host.dialogue.solutions import answer_to_judge
from tests.game import Game


def at_the_last_resort():
    return Game().type("300 R").hear("solve brain or").hear("rain or sign").hear("no").hear("are a eye")


@pytest.mark.parametrize("clear", [True, False])
def test_the_question_does_not_show_how_near_an_attempt_was(clear):
    lines = ("solve rain or shine", "solve rain or shone", "solve purple cow")
    asked = {Game().hear(line, clear=clear).say.replace(line[6:], "...") for line in lines}
    assert asked == {"I heard: .... Is that what you said?" if clear else "Once more?"}


def test_a_solution_that_the_judge_accepts_needs_no_question():
    assert Game().hear("solve rein or shine", solved=True).state["round"] == 2


def test_a_wrong_solution_costs_the_turn_only_after_a_yes():
    game = Game().hear("solve rain or shone", clear=True)
    assert game.at == ("Ann", "move")
    assert game.hear("yes").at == ("Bob", "move")


def test_a_second_try_needs_no_solve_before_it_and_can_be_typed():
    assert Game().hear("solve brain or").hear("rain or shine", solved=True).state["round"] == 2
    assert Game().hear("solve brain or").type("rain or shine").state["round"] == 2


def test_a_second_miss_is_read_back_and_then_spelled():
    game = Game().hear("solve brain or").hear("rain or sign")
    assert "rain or sign" in game.say
    assert "Spell" in game.hear("no").say
    assert game.at == ("Ann", "move")


def test_cancel_backs_out_at_no_cost():
    game = Game().hear("solve brain or").hear("cancel")
    assert (game.at, game.json["question"]) == (("Ann", "move"), None)


def test_the_answer_is_given_only_once_the_table_agrees():
    game = at_the_last_resort()
    assert "ends the round" in game.say
    assert "SHINE" not in str(game.json)
    assert "SHINE" not in str(game.hear("no").json)
    assert "RAIN OR SHINE" in at_the_last_resort().hear("yes").say


@pytest.mark.parametrize(("verdict", "banks"), [("yes", [600, 0]), ("no", [0, 0])])
def test_the_table_then_rules_and_the_puzzle_is_over(verdict, banks):
    game = at_the_last_resort().hear("yes").hear(verdict)
    assert (game.each("bank"), game.state["called"], game.json["question"]) == (banks, "", None)


@pytest.mark.parametrize("line", ["cancel", "undo", "300", "solve rain or shine"])
def test_with_the_answer_out_nothing_but_a_verdict_goes_on(line):
    game = at_the_last_resort().hear("yes").hear(line, solved=True)
    assert (game.outcome, game.each("bank"), game.json["question"]) == ("asked", [0, 0], ["yes", "no"])
    timer = Timer()
    timer.set(game.table, by_voice=True, now=0)
    assert not timer.is_up(1000)


def test_the_judge_gets_the_answer_only_when_an_attempt_is_allowed():
    assert answer_to_judge(Game().table) == answer_to_judge(Game().type("solve").table) == "RAIN OR SHINE"
    assert answer_to_judge(Game().type("300").table) is None
    assert answer_to_judge(Game().type("solve", "pause").table) is None


@pytest.mark.parametrize("guess", ["a broom with a clue", "corn on the cob", "many hands make light work"])
def test_a_typed_guess_that_does_not_fit_the_board_is_still_ruled_on(guess):
    assert Game().type("solve", guess).at == ("Bob", "move")
