"""A round of each game on the audio loop in loose wordings and synthetic speech, with chatter between."""

import shutil

import pytest

from host.storage import models
from tests.process import HANGMAN, WHEEL
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the players' voices"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]


def say(table, line, words):
    """A question gets a yes if the host has understood `line`."""
    before = table.state
    for voice in ("rms", "slt", "awb") * 2:
        reply = table.speak(synthetic(words, voice))
        if reply and reply["outcome"] == "asked":
            meant = (reply["understood"] or "").lower() == line.lower()
            table.stay_silent() if meant and reply["echo"] else table.speak(synthetic("Yes." if meant else "Cancel."))
        if table.state != before:
            return
    raise AssertionError(f"{line!r} was never carried out:\n{table.transcript}")


def chat(table, words):
    assert table.speak(synthetic(words))["say"] == "", table.transcript


def test_a_wheel_round(audio_loop, pack):
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *WHEEL, *pack, "--rounds", "1", "--mute") as table:
        say(table, "400", "The arrow is pointing at four hundred.")
        chat(table, "Has anybody fed the dog?")
        say(table, "Z", "I reckon I'll have a go with Z for zebra.")  # as if the host had misheard
        say(table, "I said S", "No, I said S as in sierra.")
        assert (table.state["called"], table.state["turn"]) == ("S", "Ann"), table.transcript
        chat(table, "Mind the lemonade.")
        say(table, "solve rain or shine", "Oh, rain or shine!")
    assert table.state["winners"] == ["Ann"], table.transcript


def test_a_hangman_word(audio_loop, pack):
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *HANGMAN, *pack, "--mute") as table:
        say(table, "F", "I reckon there must be an F for fish in there.")
        say(table, "I said S", "I said S as in sierra.")
        assert (table.state["called"], table.state["parts"]) == ("S", []), table.transcript
        chat(table, "Who left the window open?")
        say(table, "solve rain or shine", "Rain or shine!")
    assert table.state["winners"] == ["Ann", "Bob"], table.transcript
