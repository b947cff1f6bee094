"""The engine's English logic, on scripted decodings."""

from dataclasses import replace

import numpy as np
import pytest

from host.dialogue.policy import offers
from host.hearing.engine import Transcript
from host.hearing.recognizer import Recognizer
from host.hearing.vosk.engine import VoskEngine
from host.understanding.moment import Moment
from tests.game import course
from tests.hearing.scripted import SOUND

MOVE = Moment("wheel", "move", players=("Ann", "Jay"), turn="Ann", amounts=(300, 350, 600, 5000))
HANGMAN = Moment("hangman", "letter")
SOLUTION = replace(MOVE, expecting="solution")


class Model:
    """The first text is the free transcript. A grammar's other texts fit the sound too badly to be listed."""

    def __init__(self, fits):
        self.fits = fits if isinstance(fits, dict) else {fits: 100.0}
        self.grammars = []

    def knows(self, word):
        return word != "bankrupt's"

    def decode(self, audio, grammar=None):
        self.grammars += [grammar] if grammar else []
        found = [Transcript(*entry) for entry in self.fits.items()]
        return found[:1] if grammar is None else [each for each in found if each.text in grammar]


def hear(fits, moment, answer=None):
    return Recognizer(VoskEngine(Model(fits))).hear(SOUND, moment, answer)


@pytest.mark.parametrize(
    ("fits", "moment", "decisions", "line"),
    [
        ("three fifty", MOVE, "act", "350"),
        ("bankrupt", MOVE, "act", "bankrupt"),
        ("bravo", HANGMAN, "act echo", "B"),
        ("be as in boy", HANGMAN, "act echo", "B"),
        ("six hundred tango", MOVE, "act echo", "600 T"),
        ("dog", replace(HANGMAN, wants_word=True), "act echo ask", "D"),
        ("b", HANGMAN, "echo ask", "B"),
        ({"the": 100.0, "d": 99.5}, HANGMAN, "ask", "D"),
        ({"why": 100.0, "y": 100.0}, HANGMAN, "ask", "Y"),
        ({"six hundred tea": 100.0, "six hundred t": 100.0}, MOVE, "echo ask", "600 T"),
        ({"tree hundred": 100.0, "three hundred": 99.0}, MOVE, "act ask", "300"),
        ("yes", replace(HANGMAN, asking=True, about_letter=True), "act", "yes"),
        ("red river", SOLUTION, "act ask", "solve red river"),
    ],
)
def test_what_is_acted_on_and_what_is_asked(fits, moment, decisions, line):
    hearing = hear(fits, moment)
    assert offers(hearing)[0].line == line
    assert course(hearing, moment) in decisions.split()


@pytest.mark.parametrize(
    "fits", [{"is there any cake": 100.0, "is there a k": 88.0}, "come on five thousand", "pass the salt", ""]
)
def test_chatter_is_not_forced_onto_a_move(fits):
    assert course(hear(fits, MOVE), MOVE) == "ignore"


def test_a_confusable_letter_comes_with_its_rhymes():
    assert {intent.letter for intent in offers(hear("b", HANGMAN))[1:]} <= set("DPTVEGCZ")
    assert len(offers(hear("b", HANGMAN))) == 3


def test_a_grammar_has_the_free_transcript_as_a_way_out_and_only_known_words():
    model = Model("hello there")
    assert VoskEngine(model).listen(SOUND).scores(["Bankrupt's", "350"]) == [-30, -30]
    assert model.grammars[0][:2] == ["hello there", "three fifty"]


@pytest.mark.parametrize(
    ("fits", "answer", "right"),
    [
        ("the answer is rain or shine", "RAIN OR SHINE", True),
        ("salt and pepper", "SALT & PEPPER", True),
        ("route sixty six", "ROUTE 66", True),
        ({"good night": 100.0, "good knight": 99.9}, "GOOD KNIGHT", True),
        ({"red rover": 100.0, "red river": 92.0}, "RED RIVER", False),
        ("", "RED RIVER", False),
    ],
)
def test_the_judge(fits, answer, right):
    assert hear(fits, SOLUTION, answer).solved is right


@pytest.mark.parametrize("answer", ["CAT", "OTTER", "RED RIVER"])
def test_a_word_is_not_taken_for_a_spelling_that_was_never_heard(answer):
    assert not Recognizer(VoskEngine(Model("hello"))).hear(np.tile(SOUND, 3), SOLUTION, answer).solved
