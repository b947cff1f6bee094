"""One person against the host on the audio loop, in synthetic speech."""

import shutil

import pytest

from host.storage import models
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the player's voice"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]

LONGER_THAN_ANY_PAUSE = 3.5
PLACES = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def hear_out_the_host(table):
    """Keeps quiet until the host has finished its turn or asked something. Returns what it said, move by move."""
    moves = []
    while table.state["turn"] == "Wanda" and table.state["expecting"] not in ("positions", "verdict"):
        reply = table.stay_silent()
        assert reply, table.transcript
        moves.append(reply["say"])
    return moves


def test_one_person_plays_a_round_of_wheel_against_the_host_by_ear(audio_loop, pack):
    options = ("--game", "wheel", "--players", "Alice", "--first", "Alice", "--rounds", "1", "--seed", "1")
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *options, "--rival", "easy", "--by-ear", *pack) as table:
        table.make("600 K", synthetic("Six hundred, K as in kilo."))
        moves = hear_out_the_host(table)
        table.speaker.wait_for_quiet(LONGER_THAN_ANY_PAUSE, 60)
        assert len(moves) >= 2, table.transcript
        assert table.state["turn"] == "Alice", table.transcript
        assert any("blank" in move for move in moves), table.transcript
        table.make("solve rain or shine", synthetic("The answer is rain or shine."))
    print(table.transcript)
    assert table.state["winners"] == ["Alice"], table.transcript
    assert "draw" not in table.transcript.lower()


def test_the_host_guesses_a_word_that_is_kept_in_the_head(audio_loop):
    secret, options = "DINOSAUR", ("--game", "hangman", "--players", "Alice", "--answers", "setter", "--mute")
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *options, "--rival", "hard", "--by-ear") as table:
        table.make("lengths 8", synthetic("It has eight letters."))
        while hear_out_the_host(table) and table.state["expecting"] == "positions":
            if place := secret.find(table.state["called"][-1]) + 1:
                table.make(str(place), synthetic(f"It's letter {PLACES[place - 1]}."))
            else:
                table.make("none", synthetic("No, there isn't one."))
        if table.state["expecting"] == "verdict":
            table.make("yes", synthetic("Yes, that's right."))
    print(table.transcript)
    assert (table.state["board"], table.state["winners"]) == (secret, ["Wanda"]), table.transcript
