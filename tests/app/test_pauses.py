from dataclasses import replace

import pytest

from host.app.pauses import closing_silence, is_complete
from host.requests import Intent, Kind
from host.understanding.moment import Moment
from host.understanding.readings import Hearing, Reading

MOVE = Moment("wheel", "move", called="R", board="R___ _R _____")
SOLUTION = replace(MOVE, expecting="solution")


def heard(kind, chance=0.95, **slots):
    return Hearing((Reading(Intent(kind, **slots), chance),))


@pytest.mark.parametrize(
    ("hearing", "complete"),
    [
        (heard(Kind.AMOUNT, amount=600, letter="T"), True),
        (heard(Kind.BUY, letter="E"), True),
        (heard(Kind.LOSING_WEDGE), True),
        (heard(Kind.AMOUNT, amount=600), False),
        (heard(Kind.BUY), False),
        (heard(Kind.SOLVE), False),
        (heard(Kind.AMOUNT, 0.2, amount=600, letter="T"), False),
        (Hearing(), False),
    ],
)
def test_only_a_whole_move_is_complete(hearing, complete):
    assert is_complete(hearing, MOVE) is complete


def test_a_letter_in_doubt_waits_for_its_word_and_a_sure_one_does_not():
    hangman, sure = Moment("hangman", "letter"), heard(Kind.LETTER, letter="B")
    assert is_complete(sure, hangman)
    assert not is_complete(heard(Kind.LETTER, 0.7, letter="B"), hangman)
    assert not is_complete(replace(sure, doubtful=True), hangman)
    assert closing_silence(hangman) > 0.5 > closing_silence(replace(hangman, asking=True))


@pytest.mark.parametrize("solved", [True, False])
@pytest.mark.parametrize(
    ("text", "complete"),
    [
        ("Rain or shine", True),
        ("rain or shade", True),
        ("R-A-I-N O-R S-H-I-N-E", True),
        ("rain or", False),
        ("R-A-I-N", False),
        ("let me think", False),
        ("rain or storm", False),
    ],
)
def test_a_solution_is_complete_when_it_fills_the_board_or_is_right(text, complete, solved):
    assert is_complete(replace(heard(Kind.SOLVE, text=text), solved=solved), SOLUTION) is (complete or solved)


def test_with_no_board_a_solution_is_waited_out():
    assert not is_complete(heard(Kind.SOLVE, text="rain or shine"), replace(SOLUTION, board=None))
