from dataclasses import replace

import pytest

from host.understanding.moment import Moment
from host.understanding.parser import parse
from host.understanding.wordings import openings, standard_wordings

MOVE = Moment("wheel", "move", "booklet", ("Ann", "Bob"), "Ann")
HANGMAN = Moment("hangman", "letter")


def test_the_wordings_cover_what_can_be_said_now():
    said = {"350", "600, T", "I'd like to buy an O", "Is there a B", "Bravo", "Miss a turn", "It's Bob's turn"}
    assert said <= set(standard_wordings(MOVE))
    assert "Bankrupt" not in standard_wordings(HANGMAN)
    assert not [text for text in standard_wordings(MOVE) if "{" in text]


def test_every_wording_of_a_letter_means_a_letter():
    texts = [text for text in standard_wordings(HANGMAN) if text.startswith(("Is there a", "Can I have a", "I'll try"))]
    calls = [text for text in texts if text[-2] == " "]
    assert len(calls) == 3 * 26
    assert [parse(text, HANGMAN, True)[0].letter for text in calls] == [text[-1] for text in calls]


@pytest.mark.parametrize("name", ["Max", "{amount}"])
def test_everything_begins_with_the_hosts_name_when_moves_must(name):
    moment = replace(HANGMAN, host_name=name, by_name=True, players=(name, "Bob"))
    assert all(text.startswith(f"{name},") for text in (*standard_wordings(moment), *openings(moment)))
