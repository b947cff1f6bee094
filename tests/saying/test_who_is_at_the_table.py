"""What is said to a child and to a room, and about who is skipped or sits out."""

import re

import pytest

from host.dialogue.clock import may_be_reminded
from host.dialogue.opening import reopen_game
from host.dialogue.stage import Exchange
from host.dialogue.steps import commit
from host.rules import actions as a
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.puzzle import Puzzle
from host.saying.narrator import Preferences, sentences
from tests.game import Game, hangman

THREE = ("Ann", "Bob", "Cy")
A_TURN = re.compile(r"turn\b|(to|,) Everyone|Everyone(,|'s| starts| wins| got)|I win")
MEMORIES = [Puzzle(answer, talk="Where did you go dancing?") for answer in ("WALTZ", "TANGO")]


def do(game, action):
    exchange = Exchange(game.table, None)
    commit(exchange, Step("that", decide(game.table.state, action)), is_move=False)
    game.reply = exchange.reply("accepted")
    return game


@pytest.mark.parametrize("group", ["child", "room"])
def test_every_stand_in_has_a_line_to_stand_in_for(group):
    assert sentences()[group].keys() <= sentences()["say"].keys()


@pytest.mark.parametrize(("start", "spin"), [(hangman, ""), (Game, "300 ")])
def test_a_room_is_told_of_no_turn_and_no_winner(start, spin):
    game = do(start(), a.SeatEveryone())
    assert "anyone can call out" in game.say
    lines = [f"{spin}Z", f"{spin}R", "undo", "whose turn is it", "solve rain or shine", "ready", "solve garden hose"]
    said = [game.type(line).say for line in (*lines, "end the game", "yes")]
    assert [each for each in said if A_TURN.search(each)] == []
    assert said[5].startswith("Round 2.")
    assert "Well done, everyone!" in said[-1]


def test_a_child_is_told_once_to_say_a_word_with_her_letter():
    game = do(hangman(), a.MakeChild(1))
    assert "snowman" in game.say
    assert ["say a word that starts with it" in game.type(letter).say for letter in "ZQX"] == [True, False, False]


def test_a_child_gets_kinder_and_shorter_lines_than_the_adult_beside_her():
    game = do(hangman(), a.MakeChild(0))
    assert game.type("help").say == "Pick any letter, and say a word that starts with it."
    assert game.type("solve rain or snow").say.startswith("Good try!")
    assert "Good try" not in game.type("solve rain or hail").say


def test_a_skipped_turn_is_announced_when_asked_for_in_the_recap_and_when_it_comes():
    game = do(Game(names=THREE), a.SkipTurn(1))
    assert game.say.startswith("We'll skip Bob's turn.")
    assert "skipping Bob's next turn" in reopen_game(game.table).speech.shown
    assert re.match(r"No Z\. Skipping Bob\. .*Cy", game.type("300 Z").say)


def test_a_solver_is_warned_before_the_first_look_only():
    game = Game(names=THREE, answers="booklet", settings={"preferences": Preferences(style="brief")})
    assert re.match(r"Careful, .* sits out the round\..* Check the booklet", game.type("solve blue moon").say)
    assert "Careful" not in game.type("no", "solve blue cheese").say


@pytest.mark.parametrize("rules", [{"booklet_holder": True}, {"sit_out_after_looking": False}])
def test_there_is_no_warning_if_nobody_would_sit_out(rules):
    assert "Careful" not in Game(answers="booklet", **rules).type("solve blue moon").say


def test_who_sits_out_is_in_the_recap_until_they_are_let_back_in():
    game = Game(names=THREE, answers="booklet").type("solve blue moon", "no")
    assert "Ann is sitting out" in reopen_game(game.table).speech.shown
    assert do(game, a.LetBackIn(0)).say.startswith("Ann is back in.")
    assert "sitting out" not in reopen_game(game.table).speech.shown


def test_a_question_to_talk_about_comes_last_and_no_reminder_follows_it():
    game = hangman(*MEMORIES, rounds=2).type("solve waltz")
    assert game.say.endswith("ready for the next puzzle. Something to talk about: Where did you go dancing?")
    assert not may_be_reminded(game.table)
    assert game.type("ready", "solve tango").say.endswith(
        "play again. Something to talk about: Where did you go dancing?"
    )


def test_the_brief_style_has_no_question_to_talk_about():
    game = hangman(*MEMORIES, rounds=2, settings={"preferences": Preferences(style="brief")})
    assert game.type("solve waltz").say.endswith("Ready for round 2?")
