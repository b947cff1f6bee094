"""A reply that no sound covers starts with a sentence that the voice has been told to prepare."""

import pytest

from host.saying.openers import likely_openers
from tests.game import Game, hangman


@pytest.mark.parametrize(
    ("start", "readings", "echoes"),
    [
        (hangman, {"T": 0.93, "D": 0.069}, True),
        (hangman, {"T": 0.6, "D": 0.399}, False),
        (Game, {"600 T": 0.93, "600 D": 0.069}, True),
        (Game, {"600 T": 0.6, "600 D": 0.399}, False),
        (Game, {"buy E": 0.6, "buy A": 0.399}, False),
    ],
)
def test_an_echo_or_a_question_about_a_letter_is_ready(start, readings, echoes):
    game = start().type(*["900 R"] * (start is Game))
    table = game.table
    ready = {each.text for each in likely_openers(table.view, table.settings.preferences, table.history.length)}
    reply = game.hear(readings).reply
    assert reply.outcome == "asked"
    assert reply.stage.echoing == echoes
    assert {each.text for each in reply.speech.sentences} <= ready
