"""The engine's English logic, on scripted decodings."""

from dataclasses import replace

import numpy as np
import pytest

from host.dialogue.policy import offers, weigh
from host.hearing.vosk import VoskRecognizer
from host.hearing.vosk_model import Transcript
from host.language.moment import Moment

AUDIO = np.zeros(16000, np.float32)
MOVE = Moment("wheel", "move", players=("Ann", "Jay"), turn="Ann", amounts=(300, 350, 600, 5000))
HANGMAN = Moment("hangman", "letter")
SOLUTION = replace(MOVE, expecting="solution")


class Scripted:
    def __init__(self, free, bound):
        self.free = free
        self.bound = bound if isinstance(bound, dict) else {bound: 100.0}
        self.grammars = []

    def knows(self, word):
        return word != "haitch"

    def decode(self, audio, grammar=None):
        if grammar is None:
            return [Transcript(self.free, 100.0)]
        self.grammars.append(grammar)
        return [Transcript(*entry) for entry in self.bound.items()]


def hear(free, bound, moment):
    return VoskRecognizer(Scripted(free, bound)).hear(AUDIO, moment)


@pytest.mark.parametrize(
    ("free", "bound", "moment", "decision", "line"),
    [
        ("three fifty", "three fifty", MOVE, "act", "350"),
        ("bankrupt", "bankrupt", MOVE, "act", "bankrupt"),
        ("bravo", "bravo", HANGMAN, "act", "B"),
        ("be as in boy", "b as in boy", HANGMAN, "act", "B"),
        ("six hundred tango", "six hundred tango", MOVE, "act", "600 T"),
        ("dog", "dog", replace(HANGMAN, wants_word=True), "act", "D"),
        ("b", "b", HANGMAN, "ask", "B"),
        ("the", "d", HANGMAN, "ask", "D"),
        ("why", "y", HANGMAN, "ask", "Y"),
        ("six hundred tea", "six hundred t", MOVE, "ask", "600 T"),
        ("tree hundred", "three hundred", MOVE, "ask", "300"),
        ("yes", {"yes": 100.0, "s": 99.8}, replace(HANGMAN, asking=True), "ask", "yes"),
        ("yes", "yes", replace(HANGMAN, asking=True), "act", "yes"),
        ("solve rain or shine", "solve [unk]", MOVE, "ask", "solve rain or shine"),
        ("red river", "ready", SOLUTION, "ask", "solve red river"),
        ("dinosaur", "[unk]", replace(HANGMAN, wants_word=True), "ask", "D"),
    ],
)
def test_what_is_acted_on_and_what_is_asked(free, bound, moment, decision, line):
    hearing = hear(free, bound, moment)
    assert (weigh(hearing, moment), offers(hearing)[0].line) == (decision, line)
    assert sum(reading.probability for reading in hearing.readings) <= 1


@pytest.mark.parametrize(
    ("free", "bound"),
    [
        ("is there any cake", "is there a k"),
        ("come on five thousand", "um five thousand"),
        ("who wants a biscuit", "bankrupt"),
        ("pass the salt", "pass [unk]"),
        ("be dear", "b d"),
        ("", ""),
    ],
)
def test_chatter_forced_onto_the_grammar_is_ignored(free, bound):
    hearing = hear(free, bound, MOVE)
    assert (weigh(hearing, MOVE), hearing.caption) == ("ignore", free)


def test_a_confusable_letter_comes_with_its_rhymes():
    assert [intent.line for intent in offers(hear("b", "b", HANGMAN))] == ["B", "D", "P"]


def test_a_broken_move_is_garbled_and_a_caption_is_decent():
    assert hear("buy a banana", "buy a [unk]", MOVE).garbled
    assert "shit" not in hear("oh shit", "[unk]", MOVE).caption


def test_the_grammar_has_a_way_out_and_only_known_words():
    model = Scripted("", "")
    VoskRecognizer(model).hear(AUDIO, HANGMAN)
    assert "[unk]" in model.grammars[0]
    assert "haitch" not in " ".join(model.grammars[0])


@pytest.mark.parametrize(
    ("free", "rivals", "answer", "right"),
    [
        ("the answer is rain or shine", {}, "RAIN OR SHINE", True),
        ("salt and pepper", {}, "SALT & PEPPER", True),
        ("route sixty six", {}, "ROUTE 66", True),
        ("good night", {"good night": 100.0, "good knight": 99.9}, "GOOD KNIGHT", True),
        ("red rover", {"red rover": 100.0, "red river": 92.0}, "RED RIVER", False),
        ("bread liver", {"red river": 100.0, "bread liver": 100.0}, "RED RIVER", False),
        ("", {}, "RED RIVER", False),
    ],
)
def test_the_judge(free, rivals, answer, right):
    assert VoskRecognizer(Scripted(free, rivals)).is_answer(AUDIO, answer, SOLUTION) is right
