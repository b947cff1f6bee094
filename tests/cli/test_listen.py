"""`wofhost listen` as a real process: on the audio loop, from a recording, and with no microphone."""

import os
import shutil
import sys
import time

import numpy as np
import pytest
import soundfile

from host.audio.files import RATE, read_audio
from host.storage import models
from tests.process import HANGMAN, WHEEL, replies, run
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite for the players' voices"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]


def ways(*texts):
    return [synthetic(text, voice) for text in texts for voice in ("rms", "slt")]


def recording(tmp_path, *parts):
    """Each part is something said, or seconds of quiet."""
    hiss = np.random.default_rng(0).normal(0, 0.0005, 60 * RATE)
    audio = [hiss[: int(part * RATE)] if isinstance(part, float) else synthetic(part) for part in parts]
    soundfile.write(
        tmp_path / "table.wav", np.concatenate([piece for part in audio for piece in (part, hiss[:RATE])]), RATE
    )
    return "--audio", tmp_path / "table.wav", "--mute", "--json"


def test_a_hangman_round_in_real_voices_opens_no_network_connection(audio_loop, recordings, tmp_path):
    if not shutil.which("strace"):
        pytest.skip("needs strace")
    (tmp_path / "pack.txt").write_text("JUMP\n")
    trace = tmp_path / "trace"
    strace = (
        "strace",
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-e",
        "trace=connect,sendto,sendmsg,sendmmsg",
        "-s",
        "0",
        "-o",
        trace,
    )
    speakers = ("julia-wycherley", "richard", "john-arundel")  # the letter model was not fitted on these

    def letter(name, turn):
        lone = [read_audio(recordings / "letter" / speaker / f"{name.lower()}.flac") for speaker in speakers]
        return lone[turn % 3], read_audio(recordings / "nato" / "richard" / f"{name.lower()}.flac")

    with (
        audio_loop.room_tone(),
        ScriptedTable(audio_loop, *HANGMAN, "--pack", str(tmp_path / "pack.txt"), wrapper=strace) as table,
    ):
        for turn, name in enumerate("OMSJUP"):
            table.make(name, *letter(name, turn))
    state = table.state
    assert (state["called"], state["parts"], state["winners"]) == ("OMSJUP", ["head", "torso"], ["Ann", "Bob"]), (
        table.transcript
    )
    assert len(table.speaker.loud_times()) > 1000  # ten seconds of the host's speech
    assert table.process.returncode == 0
    assert "AF_UNIX" in trace.read_text()
    assert "AF_INET" not in trace.read_text()


def test_a_wheel_round_in_synthetic_speech_with_the_host_hearing_itself(laptop_loop, pack):
    with laptop_loop.room_tone(), ScriptedTable(laptop_loop, *WHEEL, *pack, "--rounds", "1") as table:
        table.make("300", *ways("Three hundred."))
        table.make("R", *ways("R as in Romeo."))
        table.make("buy O", *ways("I'd like to buy an O.", "Buy O as in Oscar."))
        table.make("bankrupt", *ways("Bankrupt."))
        table.make("600 S", *ways("Six hundred, S as in sierra."))
        assert table.type("100 N")["state"]["called"] == "ROSN"
        table.make("solve", *ways("I'd like to solve the puzzle."))
        table.make("solve rain or shine", *ways("Rain or shine."))
    assert table.state["winners"] == ["Bob"], table.transcript
    assert [player["bank"] for player in table.state["players"]] == [0, 800]
    echoes = sum(reply["echo"] for reply in table.replies)
    assert len(table.replies) <= table.utterances + echoes + 2, table.transcript  # the opening, and the typed line


def test_a_booklet_round_by_voice(audio_loop):
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *WHEEL, "--answers", "booklet", "--rounds", "1") as table:
        table.make("500 T", *ways("Five hundred, T as in tango."))
        table.make("none", *ways("None.", "There are none."))
        table.make("300 R", *ways("Three hundred, R as in Romeo."))
        table.make("4 and 19", *ways("Four and nineteen."))
        assert table.state["windows"] == {"4": "R", "19": "R"}, table.transcript
        table.make("solve garden rake", synthetic("I'd like to solve the puzzle, garden rake."), *ways("Garden rake."))
        table.make("yes", *ways("Yes."))
    assert (table.state["winners"], table.state["last_round"]["amount"]) == (["Bob"], 600), table.transcript


def test_typing_carries_on_while_the_devices_are_gone_and_voice_returns_with_them(audio_loop, pack):
    def warned(words):
        deadline = time.monotonic() + 60
        while not any(words in warning for warning in table.warnings):
            assert time.monotonic() < deadline, table.transcript
            time.sleep(0.1)

    with ScriptedTable(audio_loop, *HANGMAN, *pack, "--mute") as table:
        table.make("R", *ways("R as in Romeo."))
        audio_loop.stop()
        warned("no microphone")
        assert table.type("N")["state"]["called"] == "RN"
        audio_loop.start()
        warned("microphone is back")
        table.make("S", *ways("S as in sierra."))
    assert table.state["called"] == "RNS", table.transcript


@pytest.mark.parametrize(("fault", "news"), [("{}['RAIN OR SHINE']", "failed"), ("time.sleep(999)", "hung")])
def test_a_recognizer_that_crashes_or_hangs_is_announced_and_the_game_goes_on(audio_loop, pack, tmp_path, fault, news):
    flag = tmp_path / "fault"
    (tmp_path / "sitecustomize.py").write_text(
        "import os, time\n"
        "from host.hearing import worker\n"
        "worker.TIME_LIMIT, hear = 5, worker.Recognizer.hear\n"
        f"worker.Recognizer.hear = lambda *a: {fault} if os.path.exists({str(flag)!r}) else hear(*a)\n"
    )
    flag.touch()
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with ScriptedTable(audio_loop, *HANGMAN, *pack, "--mute", wrapper=("env", f"PYTHONPATH={path}")) as table:
        assert table.speak(synthetic("R as in Romeo."))["outcome"] == "ignored"
        assert table.type("N")["state"]["called"] == "N"
        flag.unlink()
        table.make("R", *ways("R as in Romeo."))
    assert (table.state["called"], table.process.returncode) == ("NR", 0)
    assert table.transcript.count(f"recognizer {news}") == table.transcript.count("understand speech again") == 1
    assert "SHINE" not in table.transcript


def test_with_no_microphone_it_says_why_and_carries_on_typed(pack, tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("WOFHOST_MODELS", str(tmp_path / "no-models"))
    finished = run("listen", "--json", "--mute", *WHEEL, *pack, lines=["300 R"])
    assert replies(finished)[-1]["state"]["called"] == "R"
    assert "no microphone" in finished.stderr
    assert "libportaudio2" in finished.stderr


def test_it_asks_aloud_for_the_game_and_the_players(tmp_path):
    *_, started = replies(run("listen", *recording(tmp_path, "Hangman.", "Three players.")))
    assert (started["state"]["game"], len(started["state"]["players"])) == ("hangman", 3)


@pytest.mark.parametrize(
    ("clock", "quiet", "outcomes", "called"),
    [
        ("strict", 2.0, ["accepted", "accepted"], "R"),
        ("strict", 6.0, ["accepted", "timeout", "refused"], ""),
        ("nudge", 14.0, ["accepted", "timeout", "accepted"], "R"),
    ],
)
def test_the_clock_runs_on_the_recordings_own_time(pack, tmp_path, clock, quiet, outcomes, called):
    audio = recording(tmp_path, "Three hundred.", quiet, "R as in Romeo.")
    heard = replies(run("listen", *WHEEL, *pack, "--clock", clock, *audio))[1:]
    assert ([reply["outcome"] for reply in heard], heard[-1]["state"]["called"]) == (outcomes, called)


def test_a_recording_that_cannot_be_read_exits_2_before_a_game_is_saved(tmp_path, home):
    (tmp_path / "notes.wav").write_text("not audio")
    finished = run("listen", *WHEEL, "--audio", tmp_path / "notes.wav", "--mute")
    assert (finished.returncode, home.exists()) == (2, False)
    assert "notes.wav" in finished.stderr


def test_the_demo_plays_its_round_by_voice_and_saves_nothing(home):
    finished = run("demo", "--mute", "--json")
    assert replies(finished)[-1]["state"]["last_round"] == {
        "board": "WELCOME TO THE FAMILY",
        "winners": ["Bob"],
        "amount": 800,
    }
    assert "types this move" not in finished.stderr
    assert not home.exists()
