"""News first, then listen, on the audio loop of a laptop that hears itself, in synthetic speech."""

import shutil

import pytest

from host.app.timer import FOLLOW_UP_AFTER
from host.storage import models
from tests.process import HANGMAN
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the player's voice"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]

CALLS = {"K": "K as in kilo.", "H": "H as in hotel.", "T": "T as in tango."}
HALF_A_SECOND = 0.45  # and then the time that it takes to start a clip


def test_a_letter_called_half_a_second_after_the_news_is_heard_and_a_silent_table_is_prompted(laptop_loop, tmp_path):
    (tmp_path / "pack.txt").write_text("HORSE\n")
    options = (*HANGMAN, "--pack", str(tmp_path / "pack.txt"))
    calls = {letter: synthetic(words) for letter, words in CALLS.items()}
    with laptop_loop.room_tone(), ScriptedTable(laptop_loop, *options, waits=HALF_A_SECOND) as table:
        for letter, call in calls.items():
            table.make(letter, call)
        news_ended = table.speaker.loud_times()[-1]
        prompted = table.speaker.wait_for_sound(news_ended + 0.1)
        assert table.catch_up() == []
    assert table.state["called"] == "KHT", table.transcript
    assert table.utterances == 3, table.transcript
    assert prompted - news_ended > FOLLOW_UP_AFTER - 0.5
