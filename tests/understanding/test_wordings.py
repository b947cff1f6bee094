from dataclasses import replace

import pytest

from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.wordings import openings, plainest_wordings, standard_wordings

MOVE = Moment("wheel", "move", "booklet", ("Ann", "Bob"), "Ann")
HANGMAN = Moment("hangman", "letter")


def test_the_wordings_cover_what_can_be_said_now():
    said = {"350", "600, T", "I'd like to buy an O", "B as in boy", "Bravo", "Miss a turn", "It's Bob's turn"}
    assert said <= set(standard_wordings(MOVE))
    assert "Bankrupt" not in standard_wordings(HANGMAN)
    assert not [text for text in standard_wordings(MOVE) if "{" in text]


def test_every_wording_of_a_letter_means_a_letter():
    texts = [text for text in standard_wordings(HANGMAN) if " as in " in text]
    assert len(texts) > 100
    assert [parse(text, HANGMAN, True)[0].letter for text in texts] == [text[0] for text in texts]


def test_the_plainest_wordings_are_the_awaited_moves_on_this_wheel():
    plainest = plainest_wordings(replace(MOVE, amounts=(175, 300)))
    assert plainest[:2] == ["175", "300"]
    assert ("Bankrupt" in plainest, "Score" in plainest) == (True, False)


@pytest.mark.parametrize("name", ["Max", "{amount}"])
def test_everything_begins_with_the_hosts_name_when_moves_must(name):
    moment = replace(HANGMAN, host_name=name, by_name=True, players=(name, "Bob"))
    assert all(text.startswith(f"{name},") for text in (*standard_wordings(moment), *openings(moment)))
