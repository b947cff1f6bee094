import random
import re

import pytest

from host.rules.puzzle import ALPHABET, Puzzle
from host.saying.narrator import Preferences, sentences
from tests.game import Game, hangman

FOR_THE_EYE = re.compile(r"\b(draw\w*|gallows|rub|windows?|covers|uncover the board|parts?|torso|head|seen)\b", re.I)
LONG = "THE EARLY BIRD CATCHES THE WORM"


def by_ear(screen=False, **preferences):
    return {"preferences": Preferences(by_ear=True, **preferences), "screen": screen}


@pytest.mark.parametrize("screen", [False, True])
def test_a_hit_is_followed_by_the_words_that_changed_and_no_others(screen):
    game = Game(LONG, settings=by_ear(screen))
    assert "Six words, of 3, 5, 4, 7, 3 and 4 letters." in game.say
    assert "ready" not in game.say
    assert game.type("300 R").say.startswith(
        "Three Rs. That's $900. Second word: 2 blanks, R, 2 blanks. Third word: 2 blanks, R, blank. "
        "Sixth word: 2 blanks, R, blank. "
    )


def test_finished_words_are_read_as_words():
    game = Game("UP TO DATE", settings=by_ear()).type("900 P", "900 T", "buy U", "buy O", "board")
    assert game.say == "The category is Phrase. Three words. It starts UP TO. Third word: 2 blanks, T, blank."


def test_punctuation_is_part_of_the_shape():
    assert "First word: 3 letters, an apostrophe, 1 letter." in Game("DON'T GO", settings=by_ear()).say


def test_a_miss_counts_down_the_chances_and_undo_gives_one_back():
    game = hangman("BANANA", settings=by_ear())
    assert "One word: 6 letters. You have six chances." in game.say
    assert "Five chances left." in game.type("Z").say
    assert "That puts back a chance." in game.type("undo").say


def test_a_letter_that_is_taken_back_leaves_its_word():
    assert "Third word: 5 blanks." in Game(settings=by_ear()).type("300 S", "undo").say


def test_the_whole_board_and_the_letters_left_come_unasked_but_not_often():
    game = Game(LONG, settings=by_ear())
    said = [game.type(f"300 {letter}").say for letter in "SZQXJKVFGP"]
    assert [n for n, each in enumerate(said, 1) if "First word" in each] == [4, 8]
    assert [n for n, each in enumerate(said, 1) if "Consonants left" in each] == [9]


def test_the_board_is_not_offered_just_after_it_was_asked_for():
    assert "First word" not in Game(LONG, settings=by_ear()).type("300 S", "300 Z", "300 Q", "board", "300 X").say


def test_a_toss_up_and_the_bonus_round_are_read_as_words():
    game = Game("GO ON", "APPLE PIE", "RED HAT", show=True, rounds=1, settings=by_ear())
    assert re.search(r"(First|Second) word: ([GON], blank|blank, [GON])\.", game.type("ready", "next letter").say)
    game.type("Ann buzzes", "solve go on", "ready", "solve apple pie", "ready")
    assert "First word: R, E, blank. Second word: 2 blanks, T." in game.say
    assert game.type("D H M A").say.count("RED HAT") == 1


@pytest.mark.parametrize("screen", [False, True])
@pytest.mark.parametrize("style", ["full", "brief"])
@pytest.mark.parametrize("game", ["hangman", "pack", "card"])
def test_nothing_is_said_for_the_eye(game, style, screen):
    settings, chance = by_ear(screen, style=style), random.Random(3)
    puzzles = [Puzzle(answer, number=n) for n, answer in enumerate(("ICE CREAM", "JACK'S HAT", "UP"), 1)]
    if game == "hangman":
        table, spin = hangman(*puzzles, rounds=2, settings=settings), ""
    else:
        table, spin = Game(*puzzles, answers=game, rounds=2, settings=settings), "300 "
    said = [table.say]
    for number, answer in ((1, "ice cream"), (2, "jack's hat")):
        lines = [f"card {number}"] * (game == "card") + ["ready", "rules", "help", "hint", "yes", "solve no such thing"]
        for letter in chance.sample([letter for letter in ALPHABET if letter not in "AEIOU"], 3):
            lines += [spin + letter, "undo", spin + letter, "board", f"where is the {letter}"]
        said += [table.type(line).say for line in (*lines, f"solve {answer}")]
    assert table.state["expecting"] == "over"
    assert [each for each in said if FOR_THE_EYE.search(each)] == []


def test_every_line_about_the_drawing_has_a_stand_in():
    about_drawing = {key for key, line in sentences()["say"].items() if re.search(r"\b[Dd]raw|a part\b", str(line))}
    assert len(about_drawing) > 8
    assert about_drawing - sentences()["by_ear"].keys() == set()


def test_what_is_read_does_not_depend_on_hidden_letters():
    games = [Game(answer, settings=by_ear()) for answer in ("RAIN OR SHINE", "ROCK OR STOVE")]
    for line in ("300 R", "300 Z", "300 S", "300 Q", "board", "300 R", "letters left"):
        assert len({game.type(line).say for game in games}) == 1
