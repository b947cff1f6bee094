"""`wofhost listen` on the audio loop is killed in the host's own turn, and loses nothing."""

import shutil

import pytest

from host.storage import models
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the player's voice"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]

AGAINST_THE_HOST = ("--game", "wheel", "--players", "Alice", "--first", "Alice", "--rival", "hard", "--seed", "1")


def test_it_resumes_with_the_same_board_and_money(audio_loop, pack):
    with audio_loop.room_tone():
        with ScriptedTable(audio_loop, *AGAINST_THE_HOST, *pack, "--mute") as table:
            table.make("300 R", synthetic("Three hundred, R as in Romeo."))
            table.make("lose a turn", synthetic("Lose a turn."))
            while not table.state["players"][1]["round"]:
                assert table.stay_silent(), table.transcript
            table.process.kill()
        killed = table.state
        with ScriptedTable(audio_loop, "--resume", "--mute") as resumed:
            opened = resumed.state
            assert resumed.stay_silent(), resumed.transcript
    assert killed["turn"] == "Wanda", table.transcript
    assert killed["players"][0]["round"] == 600
    assert len(killed["called"]) > 1
    assert opened == killed
    assert resumed.replies[1]["state"] != killed, "the host should go on with its turn"
    assert not any("damaged" in warning for warning in resumed.warnings)
