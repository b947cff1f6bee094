"""`wofhost listen` on the audio loop, with recordings of real conversation between the moves."""

import shutil
import time
from itertools import cycle

import pytest

from corpus.mixer import Mixer
from corpus.recordings import read_clips
from host.audio.files import RATE
from host.storage import models
from tests.process import HANGMAN, WHEEL
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the players' moves"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]

SECONDS_OF_TALK, PAUSE = 14, 2.5


@pytest.fixture
def conversations(recordings):
    clips = read_clips([recordings])
    mixer = Mixer(clips, "test")
    talk = (clip for clip in clips if (clip.kind, clip.part) == ("conversation", "test"))
    return cycle(mixer.mix(clip.audio[: SECONDS_OF_TALK * RATE], "table", clip.path) for clip in talk)


def play_amid_talk(table, conversations, moves):
    """Returns the replies to the talk."""
    replies = []
    for line, *words in moves:
        before = table.state
        table.loop.play(next(conversations))
        time.sleep(PAUSE)
        replies += table.catch_up()
        assert table.state == before, table.transcript
        table.make(line, *map(synthetic, words))
    return replies


def test_talk_changes_nothing_in_a_round_of_wheel(audio_loop, conversations, pack):
    moves = [
        ("600 R", "Six hundred, R as in Romeo."),
        ("300 T", "Three hundred, T as in tango."),
        ("500 N", "Five hundred, N as in November."),
        ("buy I", "Buy an I as in India."),
        ("solve rain or shine", "The answer is rain or shine."),
    ]
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *WHEEL, *pack, "--rounds", "1", "--mute") as table:
        to_talk = play_amid_talk(table, conversations, moves)
    print(table.transcript)
    assert len(to_talk) >= len(moves), "the talk was not heard"
    assert (table.state["called"], [player["bank"] for player in table.state["players"]]) == ("RTNI", [0, 750])


def test_talk_changes_nothing_in_a_hangman_word(audio_loop, conversations, pack):
    moves = [
        ("R", "R as in Romeo."),
        ("T", "T as in tango."),
        ("solve rain or shine", "The answer is rain or shine."),
    ]
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *HANGMAN, *pack, "--mute") as table:
        to_talk = play_amid_talk(table, conversations, moves)
    print(table.transcript)
    assert len(to_talk) >= len(moves), "the talk was not heard"
    assert (table.state["called"], table.state["parts"], table.state["winners"]) == ("RT", ["head"], ["Ann", "Bob"])
