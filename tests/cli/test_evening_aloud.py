"""A whole evening, and its corrections, on the audio loop, in synthetic speech."""

import shutil

import pytest

from host.rules.puzzle import comparable
from host.storage import models
from tests.process import WHEEL
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the players' voices"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]


def say(table, line, done, *words):
    """Says it until `done` holds of the state. A question gets a yes if it has `line` or is about nothing else."""
    tries = [synthetic(text, voice) for text in words for voice in ("rms", "slt", "awb")]
    for _ in range(12):
        if done(table.state):
            return
        last = table.replies[-1]
        if last["outcome"] == "asked" and last["question"][:2] == ["yes", "no"]:
            meant = all(comparable(reading) == comparable(line) for reading in last["question"][2:3])
            table.speak(synthetic("Yes please." if meant else "No."))
        else:
            tries.append(tries.pop(0))
            table.speak(tries[-1])
    raise AssertionError(f"{line!r} was never carried out:\n{table.transcript}")


def names(state):
    return [player["name"] for player in state["players"]]


def test_a_show_with_a_late_arrival_and_a_hint_survives_a_kill_and_goes_on_to_teams(audio_loop, pack):
    with audio_loop.room_tone():
        with ScriptedTable(audio_loop, "--mute", "--show", "--rounds", "1", "--players", "Alice,Bob", *pack) as table:
            say(table, "Bob buzzes", lambda s: s["turn"] == "Bob", "Bob!")
            say(table, "solve rain or shine", lambda s: s["round_kind"] == "regular", "Rain or shine.")
            say(table, "add Grandma", lambda s: "Grandma" in names(s), "Add Grandma.")
            say(table, "600 G", lambda s: s["called"] == "G", "Six hundred, G as in golf.")
            say(table, "hint", lambda s: len(s["called"]) == 2, "Can I have a hint?", "Give us a clue.")
            before = table.state
            table.process.kill()
        with ScriptedTable(audio_loop, "--mute", "--resume") as table:
            assert table.state == before
            say(table, "solve garden hose", lambda s: s["round_kind"] == "bonus", "The answer is garden hose.")
            say(
                table,
                "C M P A",
                lambda s: s["expecting"] == "solution",
                "C, M, P and A.",
                "Charlie, Mike, papa, alpha.",
            )
            assert table.state["board"] == "APPLE P_E", table.transcript
            say(table, "solve apple pie", lambda s: s["expecting"] == "over", "Apple pie.")
            assert (table.state["winners"], table.state["players"][1]["bank"] >= 1000 + 600 + 2500) == (["Bob"], True)
            say(table, "play in teams", lambda s: s["game"] == "hangman", "Let's play in teams.", "Play in teams.")
            side = table.state["turn"]
            say(table, "O", lambda s: s["called"] == "O", "O as in Oscar.")
            say(table, "solve blue moon", lambda s: s["expecting"] == "over", "The answer is blue moon.")
    assert (names(table.state), table.state["winners"]) == (["Alice", "Bob", "Grandma"], [side]), table.transcript
    assert table.replies[-1]["table"]["tally"]["games"] == 2


def test_a_booklets_slip_is_mended_by_voice_after_the_turn_has_moved_on(audio_loop):
    options = ("--mute", "--answers", "booklet", *WHEEL)
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *options) as table:
        for line in ("500 T", "none", "300 R", "7"):
            table.type(line)
        say(table, "T is at 4 and 19", lambda s: "19" in s["windows"], "T is at four and nineteen.")
        say(table, "I said 400", lambda s: s["players"][1]["round"] != 300, "I said four hundred.")
    print(table.transcript)
    assert table.state["windows"] == {"4": "T", "7": "R", "19": "T"}
    assert [player["round"] for player in table.state["players"]] == [1000, 400]
