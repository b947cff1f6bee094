"""A user's list, from the file to the table."""

import re

import pytest

from tests.evening import ANN_AND_BOB, Evening
from tests.process import HANGMAN, run

TWO_WAY = "zebra|stripy\nquokka|smiley"


@pytest.fixture
def start(tmp_path):
    def start(text, name="list.txt", game="hangman", **options):
        (tmp_path / name).write_text(text)
        return Evening(game, pack=str(tmp_path / name), in_order=True, **(ANN_AND_BOB | options))

    return start


@pytest.mark.parametrize(
    ("reply", "board"), [("1", 5), ("The word", 5), ("two", 6), ("category", 6), ("Its category", 6)]
)
def test_a_two_way_file_is_asked_about_once(start, reply, board):
    evening = start(TWO_WAY, screen=True)
    assert "Is the first column the word, or its category?" in evening.say
    assert (evening.state["expecting"], evening.report.setup) == ("reading", None)
    assert evening.report.can_say[:2] == ("The word", "Its category")
    assert not re.search("zebra|stripy", str(evening.json), re.IGNORECASE)
    assert evening.type("9", "banana").state["expecting"] == "reading"
    assert evening.type(reply).state["board"] == "_" * board
    assert evening.type("solve zebra" if board == 5 else "solve stripy", "yes").state["board"] == "______"


def test_a_reading_with_nothing_playable_is_asked_about_again(start):
    evening = start("cat,кошка\ndog,собака", screen=True).type("2")
    assert (evening.outcome, evening.state["expecting"]) == ("refused", "reading")
    assert "nothing playable" in evening.notices[0]
    assert evening.type("1").state["board"] == "___"


def test_a_two_way_pack_chosen_on_the_set_up_page_is_asked_about(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "mine.txt").write_text(TWO_WAY)
    evening = Evening(screen=True).submit({"game": "hangman", "players": ["Ann"], "pack": "mine"})
    assert evening.state["expecting"] == "reading"
    assert evening.click("Its category").state["category"] in ("zebra", "quokka")


def test_with_nobody_to_ask_it_is_one_line_with_a_command(tmp_path):
    (tmp_path / "list.txt").write_text(TWO_WAY)
    finished = run("play", *HANGMAN, "--pack", tmp_path / "list.txt", lines=["1"])
    [message] = finished.stderr.splitlines()
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "`wofhost puzzles import" in message


def test_what_was_assumed_is_said_at_the_start(start):
    assert "line 1: read as a title" in start("Week 3\ncat\ndog").notices[0]


def test_the_clue_comes_before_the_answer_and_the_meaning_after(start):
    evening = start("Word,Hint,Meaning\nelephant,An elephant has a trunk,The elephant is a huge mammal", "list.csv")
    assert "A blank has a trunk" in evening.type("hint").say
    evening.type("what does it mean", "spell it")
    assert not any("elephant" in str(report).lower() or "huge" in report.say for report in evening.reports)
    assert "huge mammal" in evening.type("solve elephant", "what does it mean").say
    assert re.search(r"E\W+L\W+E\W+P\W+H\W+A\W+N\W+T", evening.type("spell it").say)


def test_a_clue_that_was_blanked_is_told_whole_afterwards(start):
    evening = start("Word,Hint\nelephant,An elephant has a trunk", "list.csv")
    said = evening.type("solve elephant", "what does it mean").say
    assert "An elephant has a trunk" in said
    assert "blank" not in said


@pytest.mark.parametrize("solution", ["3 blind mice", "three blind mice"])
def test_a_number_in_an_answer_is_solved_in_digits_or_words(start, solution):
    assert start("Title|3 BLIND MICE").type(f"solve {solution}").state["winners"]


def test_a_lenient_name_that_is_no_players_is_pointed_out(start):
    [notice] = start("cat", settings={"lenient": ("bob", "Anne")}).notices
    assert re.search("Anne, who is not playing.*Ann, Bob", notice)
