"""News first, then listen, on the audio loop of a laptop that hears itself, in synthetic speech."""

import shutil
import time

import numpy as np
import pytest

from host.app.timer import FOLLOW_UP_AFTER
from host.audio.files import RATE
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


def wait_for_the_end(speaker, since, loud_blocks):
    """Know the news by its length. The pause before the next player's name is almost as long as the player waits."""
    deadline = time.monotonic() + 30
    while len(speaker.loud_times(since)) < 0.9 * loud_blocks and time.monotonic() < deadline:
        time.sleep(0.05)
    speaker.wait_for_quiet(NEARLY_HALF_A_SECOND)


def test_a_letter_called_half_a_second_after_the_news_is_heard_and_a_silent_table_is_prompted(laptop_loop, tmp_path):
    (tmp_path / "pack.txt").write_text("HORSE\n")
    options = (*HANGMAN, "--pack", str(tmp_path / "pack.txt"))
    calls = {letter: with_no_lead_in(synthetic(words)) for letter, words in CALLS.items()}
    gaps, sound_in_news = [], {}
    with laptop_loop.room_tone(), ScriptedTable(laptop_loop, *options) as table:
        speaker, patient = table.speaker, table.waits
        for line in ("Z", "K", "H", "undo", "undo"):
            typed = time.monotonic()
            table.type(line)
            sound_in_news[line] = len(speaker.loud_times(typed))
        for letter in "KHT":
            table.waits = patient if letter == "T" else 0
            news_ended, called = speaker.loud_times()[-1], time.monotonic()
            table.speak(calls[letter])
            gaps.append(speaker.loud_times(called)[0] - news_ended)
            if letter != "T":
                wait_for_the_end(speaker, called + len(calls[letter]) / RATE, sound_in_news[letter])
        news_ended = speaker.loud_times()[-1]
        prompted = speaker.wait_for_sound(news_ended + 0.1)
        assert table.catch_up() == []
    print(gaps, prompted - news_ended)
    assert table.state["called"] == "ZKHT", table.transcript
    assert max(gaps[1:]) < 0.65, "the player was too slow to test anything"
    assert prompted - news_ended > FOLLOW_UP_AFTER - 0.5
