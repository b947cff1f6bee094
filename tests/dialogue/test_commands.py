import pytest

from host.saying.narrator import Preferences
from tests.game import Game, hangman


def test_undo_takes_back_one_whole_line_and_warns_that_a_letter_was_seen():
    game = Game()
    before = game.state
    assert game.type("300 R", "undo").state == before
    assert game.say.startswith("Taken back: 300 R. Careful, the Rs have been seen. Ann has $0.")


def test_undo_crosses_turns_and_rounds_without_repeating_the_answer():
    game = Game().type("300 Z", "solve rain or shine", "undo")
    assert (game.state["round"], game.at, game.state["last_round"]) == (1, ("Bob", "move"), None)
    assert "answer has been seen" in game.say
    assert "SHINE" not in game.say.upper()
    assert game.type("undo").at == ("Ann", "move")
    assert game.type("undo").outcome == "refused"


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("give Bob 200", "players", 200),
        ("take 100 from Ann", "players", 0),
        ("it's Bob's turn", "turn", "Bob"),
        ("skip this puzzle", "board", "______ ____"),
    ],
)
def test_a_dispute_is_confirmed_and_can_be_undone(line, field, value):
    game = Game().type("300 R")
    before = game.state
    assert (game.type(line).outcome, game.state) == ("asked", before)
    assert game.type("no").state == before
    after = game.type(line, "yes").state
    assert after != before
    assert (game.each("round")[1] if field == "players" else after[field]) == value
    assert game.type("undo").state == before


def test_a_skipped_puzzle_is_not_given_away_and_uses_up_no_round():
    game = Game().type("skip this puzzle", "yes")
    assert (game.state["round"], game.state["last_round"]) == (1, None)
    assert "SHINE" not in game.say


def test_money_cannot_be_taken_below_nothing():
    assert Game().type("take 100 from Ann").outcome == "refused"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("where were the Rs?", "Two Rs. Word 1, letter 1. Word 2, letter 2."),
        ("where is T", "T hasn't been called."),
        ("has Z been called?", "Yes, Z has been called."),
        ("whose turn is it?", "It's Bob's turn."),
        ("how much do I have?", "Bob has $0."),
        ("score", "Ann leads, with $600. Bob has nothing yet."),
        ("letters", "Called so far: R and Z."),
        ("board", "The category is Phrase. Word 1: R, 3 blanks. Word 2: blank, R. Word 3: 5 blanks."),
    ],
)
def test_questions_from_the_table(line, answer):
    game = Game().type("300 R", "100 Z")
    before = game.state
    assert (game.type(line).say, game.outcome, game.state) == (answer, "accepted", before)


def test_repeat_says_the_news_again_and_not_a_hint():
    game = Game().type("300 R")
    news = game.say
    assert game.type("mumble", "repeat").say == news


def test_a_line_that_is_not_understood_gets_a_hint():
    game = Game().type("300", "mumble")
    assert (game.outcome, game.at) == ("ignored", ("Ann", "consonant"))
    assert "consonant" in game.say


def test_a_pause_refuses_moves_and_keeps_the_open_question():
    game = Game().type("300 R", "E", "pause")
    assert game.type("yes").outcome == "refused"
    assert "Buy an E" in game.type("resume").say


def test_the_host_waits_for_ready_or_any_move():
    assert Game().table.waiting
    assert not Game().type("ready").table.waiting
    assert not Game().type("300").table.waiting


def test_blanks_are_dictated_with_time_to_draw_each_word():
    pauses = {sentence.shown: sentence.pause for sentence in Game().reply.speech.sentences}
    assert pauses["Word 1: 4 letters."] > pauses["Word 2: 2 letters."] > 0


def test_a_rule_is_explained_once():
    game = Game().type("300", "E")
    assert "have to be bought" in game.say
    assert "have to be bought" not in game.type("300", "E").say


def test_brief_style_with_no_banker_in_another_currency():
    game = Game(settings={"preferences": Preferences("brief", banker="false")}, currency="pounds").type("1000 S")
    assert game.say == "One S. Word 3, letter 1. That's £1,000."


@pytest.mark.parametrize(
    ("line", "sound"), [("300 R", "hit"), ("300 Z", "miss"), ("bankrupt", "bankrupt"), ("300", None)]
)
def test_sounds(line, sound):
    assert Game().type(line).reply.speech.sound == sound


def test_names_are_never_read_as_templates():
    assert "{name}" in hangman(names=("Ann", "{name}")).type("R").say


def test_news_comes_before_the_bankers_instructions():
    assert Game().type("300 R", "buy E").say.startswith("One E. Word 3, letter 5. Collect $250 from Ann.")


@pytest.mark.parametrize("name", ["A.J.", "🐱", "Player 2", "James", "Mary-Jo"])
def test_the_turn_can_be_given_to_any_name(name):
    assert Game(names=("Ann", name)).type(f"it's {name}'s turn", "yes").at == (name, "move")
