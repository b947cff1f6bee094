"""News first, then listen, on the audio loop of a laptop that hears itself, in synthetic speech."""

import shutil
import time

import numpy as np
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
NEARLY_HALF_A_SECOND = 0.4  # starting a clip takes the rest


def with_no_lead_in(audio):
    return audio[np.flatnonzero(np.abs(audio) > 0.005)[0] :]


def test_a_letter_called_half_a_second_after_the_news_is_heard_and_a_silent_table_is_prompted(laptop_loop, tmp_path):
    (tmp_path / "pack.txt").write_text("HORSE\n")
    options = (*HANGMAN, "--pack", str(tmp_path / "pack.txt"))
    calls = {letter: with_no_lead_in(synthetic(words)) for letter, words in CALLS.items()}
    gaps = []
    with laptop_loop.room_tone(), ScriptedTable(laptop_loop, *options) as table:
        # The voice remembers what it has said, so even a busy computer then leaves no gap inside the news.
        for line in ("Z", "K", "H", "undo", "undo"):
            table.type(line)
        patient = table.waits
        for letter, waits in (("K", NEARLY_HALF_A_SECOND), ("H", NEARLY_HALF_A_SECOND), ("T", patient)):
            table.waits, news_ended, called = waits, table.speaker.loud_times()[-1], time.monotonic()
            table.make(letter, calls[letter])
            gaps.append(table.speaker.loud_times(called)[0] - news_ended)
        news_ended = table.speaker.loud_times()[-1]
        prompted = table.speaker.wait_for_sound(news_ended + 0.1)
        assert table.catch_up() == []
    print(gaps, prompted - news_ended)
    assert table.state["called"] == "ZKHT", table.transcript
    assert table.utterances == 3, table.transcript
    assert max(gaps[1:]) < 0.65, "the player was too slow to test anything"
    assert prompted - news_ended > FOLLOW_UP_AFTER - 0.5
