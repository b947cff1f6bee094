"""Every correction, made with taps alone from beside what it corrects."""

import pytest

from tests.browser import PORTRAIT, SMALL_LAPTOP
from tests.display.web.seat import HANGMAN, WHEEL, Seat

MOVE, BOARD = "Fix the last move…", "Fix the board…"


def test_an_amount_a_letter_a_player_a_ruling_and_a_shout(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --rounds 2", ["RAIN OR SHINE", "TEA POT", "CAMP FIRE"]), pages())
    assert not seat.page.is_visible("#fix-move")
    seat.tap("R", "300")
    seat.tap(MOVE, "Wrong amount…", "400")
    assert seat.scores == {"Ann": "$800", "Bob": "$0"}
    seat.tap(MOVE, "Wrong letter…", "S")
    assert (seat.board, seat.scores) == ("____ __ S____", {"Ann": "$400", "Bob": "$0"})
    seat.confirm(MOVE, "Wrong player…", "Bob")
    assert seat.scores == {"Ann": "$0", "Bob": "$400"}

    seat.confirm(MOVE, "Shouted out…", "Ann")
    assert (seat.board, seat.scores) == ("___ ___", {"Ann": "$0", "Bob": "$400"})
    seat.tap("Solve")
    assert seat.tap(*"TEE", "Space", *"POT", "Send")["state"]["turn"] == "Ann"
    seat.confirm(MOVE, "That should count")
    assert (seat.board, seat.text("#verdict")) == ("TEA POT", "Bob banks $500")


@pytest.mark.parametrize("size", [SMALL_LAPTOP, PORTRAIT])
def test_a_booklets_windows(size, hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --answers booklet"), pages(size))
    seat.tap("R", "300")
    seat.tap("window 4: hidden", "window 19: hidden", "Send")
    seat.tap("T", "500")
    seat.tap("None")
    seat.tap("R, 2 found", "Fix its places")
    assert seat.page.input_value("#line") == "4 and 19"
    state = seat.tap("window 19: hidden", "window 20: hidden", "window 21: hidden", "Send")["state"]
    assert (state["windows"], seat.scores["Ann"]) == ({"4": "R", "20": "R", "21": "R"}, "$900")
    seat.tap(BOARD, "Wrong places…", "T")
    assert seat.tap("window 7: hidden", "Send")["state"]["turn"] == "Ann"
    assert seat.scores == {"Ann": "$1,400", "Bob": "$0"}


def test_a_setters_miscounted_word_and_misplaced_letter(hosts, pages):
    seat = Seat(hosts(f"{HANGMAN} --answers setter"), pages())
    seat.tap("Word lengths…", "3", "Next word", "2", "OK")
    seat.tap("T")
    seat.tap("word 1 letter 1: hidden", "Send")
    seat.tap(BOARD, "Word lengths…", "3", "Next word", "3", "OK")
    assert seat.board == "T__ ___"
    seat.tap("T, 1 found", "Fix its places")
    seat.tap("word 2 letter 3: hidden", "Send")
    assert seat.board == "T__ __T"


def test_names_stay_as_they_were_typed(hosts, pages):
    seat = Seat(hosts(HANGMAN, ["RAIN OR SHINE"]), pages())
    seat.confirm("More", "Add a player…", *"DO", "Space", *"YUN", "OK")
    seat.confirm("More", "Bob…", "Rename…", *"MY", "Space", *"DAD", "OK")
    seat.confirm("More", "Add a player…", *"AN", "OK")
    assert list(seat.scores) == ["Ann", "My Dad", "Do Yun", "An", "Wanda"]
