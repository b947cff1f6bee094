import csv
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from host.app import doctor
from host.app.trial import Verdict
from host.audio.files import read_audio
from host.audio.input import quality
from host.storage import models
from host.storage.settings import Settings
from tests.process import COMMAND, run


@pytest.fixture
def whisper():
    if not models.installed("whisper"):
        pytest.skip("needs `wofhost models get whisper`")


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("WOFHOST_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def faults(output):
    return dict(re.findall(r"FAULT (\w+) +(.*)", output))


def test_a_healthy_machine_passes_unattended(audio_loop, whisper):
    recording = audio_loop.record()
    with audio_loop.room_tone(0.003):
        finished = run("doctor", env=audio_loop.environment)
    assert (finished.returncode, finished.stderr) == (0, ""), finished.stdout
    assert re.search(r"Microphones +\d+ ", finished.stdout)
    assert int(re.search(r"(-\d+) dB at its loudest", finished.stdout)[1]) == pytest.approx(-50, abs=3)
    assert len(recording.loud_times()) > 80
    assert re.search(r"understood a test move in \d+\.\d\d s", finished.stdout)
    assert "This microphone" not in finished.stdout


def test_a_microphone_that_is_silent_once_the_host_stops_has_a_gate(laptop_loop, no_models):
    output = run("doctor", env=laptop_loop.environment).stdout
    assert "Microphone" not in faults(output)
    assert quality.GATED in output
    assert quality.NARROW not in output


def test_a_microphone_at_8_khz_is_named_though_the_sound_server_hides_its_rate(audio_loop, no_models):
    audio_loop.unplug("table")
    audio_loop.control("load-module", "module-null-sink", "sink_name=table", "rate=8000", "norewinds=1")
    with audio_loop.room_tone(0.02):
        output = run("doctor", env=audio_loop.environment).stdout
    assert quality.NARROW in output
    assert quality.GATED not in output


def test_a_slow_recognizer_is_noted_and_is_no_fault(whisper, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "try_recording", lambda *_: Verdict("act", "300", ms=1700))
    assert doctor.Doctor(attended=False)._check_recognizer(Settings())
    assert re.search(r"^ok .* in 1\.70 s\.\nnote .* slow", capsys.readouterr().out)


def test_a_silent_microphone_a_lost_speaker_and_a_missing_model_each_get_a_fix(audio_loop, no_models):
    audio_loop.unplug("speaker")
    finished = run("doctor", "--unattended", env=audio_loop.environment)
    found = faults(finished.stdout)
    assert finished.returncode == 1
    assert set(found) == {"Microphone", "Speaker", "Recognizer"}
    assert "not muted" in found["Microphone"]
    assert "--output-device" in found["Speaker"]
    assert "wofhost models get whisper" in found["Recognizer"]
    assert not no_models.exists()


def test_missing_libraries_and_a_damaged_model_each_get_a_fix(tmp_path, no_models):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no eSpeak')")
    model = models.manifest()["whisper"]
    for file in (no_models / model.folder / name for name in model.holds):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("damaged")
    finished = run("doctor", env={**os.environ, "PYTHONPATH": str(tmp_path)})
    found = faults(finished.stdout)
    assert (finished.returncode, finished.stderr) == (1, "")
    assert "libportaudio2" in found["Microphone"]
    assert "libportaudio2" in found["Speaker"]
    assert "will not start" in found["Voice"]
    assert "wofhost models get whisper" in found["Recognizer"]


def test_zeroed_weights_are_found(tmp_path, whisper, monkeypatch):
    folder = Path(shutil.copytree(models.installed("whisper"), tmp_path / models.installed("whisper").name))
    monkeypatch.setenv("WOFHOST_MODELS", str(tmp_path))
    with (folder / "decoder.safetensors").open("r+b") as file:
        file.seek(20_000_000)
        file.write(bytes(4 * 2**20))
    assert re.search("damaged.*wofhost models get whisper", faults(run("doctor").stdout)["Recognizer"])


def test_a_recognizer_that_loads_but_is_deaf_is_a_fault(whisper, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "try_recording", lambda *_: Verdict())
    doctor.Doctor(attended=False).examine(None, None, None)
    assert "did not understand" in faults(capsys.readouterr().out)["Recognizer"]


def test_bad_settings_exit_2_after_the_other_checks(audio_loop, no_models, tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text("volume: loud")
    monkeypatch.setenv("WOFHOST_HOME", str(tmp_path / "config.yaml" / "home"))
    finished = run("doctor", "--config", tmp_path / "config.yaml", "--input-device", "99", env=audio_loop.environment)
    found = faults(finished.stdout)
    assert finished.returncode == 2
    assert "line 1" in found["Config"]
    assert "pulse" in found["Microphones"]
    assert "WOFHOST_HOME" in found["Saves"]
    assert re.search(r"^ok +Speaker", finished.stdout, re.MULTILINE)


@pytest.mark.parametrize("obliging", [True, False])
def test_at_a_terminal_it_has_the_user_say_letters(audio_loop, whisper, recordings, obliging):
    import pty

    with (recordings / "manifest.tsv").open(newline="", encoding="utf-8") as manifest:
        rows = [row for row in csv.DictReader(manifest, delimiter="\t") if row["kind"] == "letter"]
    clips = {row["text"]: recordings / row["path"] for row in reversed(rows)}
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"y\n" if obliging else b"n\n")
    recording, output = audio_loop.record(), ""
    options = {"stdin": terminal, "stdout": subprocess.PIPE, "text": True, "env": audio_loop.environment}
    with audio_loop.room_tone(), subprocess.Popen([*COMMAND, "doctor"], **options) as process:
        while character := process.stdout.read(1):
            output += character
            if asked := re.search(r"Say the letter (.)\.\Z", output):
                recording.wait_for_sound(time.monotonic())
                recording.wait_for_quiet()
                audio_loop.play(read_audio(clips[asked[1] if obliging else "W"]))
    os.close(keyboard)
    os.close(terminal)
    assert output.count("I heard") == 3
    assert set(faults(output)) == (set() if obliging else {"Speaker", "Letters"}), output
    assert process.returncode == (not obliging)
