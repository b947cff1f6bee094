import os
import shutil
import sys

import numpy as np
import pytest
import soundfile

from host.audio.files import RATE
from host.audio.output.piper_voice import piper_installed
from host.storage import models
from tests.process import run

pytestmark = pytest.mark.skipif(sys.platform == "linux" and not shutil.which("espeak-ng"), reason="needs espeak-ng")


@pytest.fixture
def config(home):
    def write(text):
        home.mkdir(exist_ok=True)
        (home / "config.yaml").write_text(text)

    write("voice_engine: system")
    return write


@pytest.mark.parametrize("engine", ["system", "piper"])
def test_the_file_is_understood(engine, config, tmp_path):
    if not models.installed("whisper") or (engine == "piper" and not (piper_installed() and models.installed(engine))):
        pytest.skip("needs the whisper model and, for Piper, the natural extra and its model")
    from host.audio.files import read_audio
    from host.hearing.whisper.engine import WhisperEngine

    config(f"voice_engine: {engine}")
    finished = run("say", "One A. You have $600.", "--out", tmp_path / "speech.wav")
    assert (finished.returncode, finished.stdout, finished.stderr) == (0, "", "")
    heard = WhisperEngine().listen(read_audio(tmp_path / "speech.wav"), thorough=True)
    texts = [f"One {letter}. You have ${amount}" for letter in ("A", "I", "uh") for amount in (600, 500, 16)]
    assert max(zip(heard.scores(texts), texts, strict=True))[1] == "One A. You have $600"


@pytest.mark.parametrize("name", ["speech.WAV", "speech.flac", "speech.ogg"])
def test_the_file_has_the_set_volume(name, config, tmp_path):
    config("voice_engine: system\nvolume: 0.5")
    assert run("say", "Hello [[there]] <b>", "--out", tmp_path / name).returncode == 0
    assert np.abs(soundfile.read(tmp_path / name)[0]).max() == pytest.approx(0.4, abs=0.06)


def test_all_of_it_reaches_the_speaker(audio_loop, config, tmp_path):
    recording = audio_loop.record()
    finished = run("say", "B as in boy", "--output-device", "pulse", env=audio_loop.environment)
    assert (finished.returncode, finished.stderr) == (0, "")
    run("say", "B as in boy", "--out", tmp_path / "speech.wav")
    written, rate = soundfile.read(tmp_path / "speech.wav")
    assert (recording.audio() ** 2).sum() / RATE == pytest.approx((written**2).sum() / rate, rel=0.2)


def test_a_wrong_speaker_is_refused_with_the_choices(audio_loop, config):
    finished = run("say", "hello", "--output-device", "television", env=audio_loop.environment)
    assert finished.returncode == 2
    assert "pulse" in finished.stderr


def test_with_no_speaker_it_says_why_and_fails(audio_loop, config):
    audio_loop.unplug("speaker")
    finished = run("say", "hello", env=audio_loop.environment)
    assert finished.returncode == 1
    assert finished.stderr.startswith("wofhost: I have no speaker")


def test_without_portaudio_a_file_can_still_be_written(config, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    assert run("say", "hello", "--out", tmp_path / "speech.wav", env=environment).returncode == 0
    finished = run("say", "hello", env=environment)
    assert finished.returncode == 1
    assert "apt install libportaudio2" in finished.stderr


@pytest.mark.parametrize(
    ("text", "file", "message"),
    [
        (" ...\x07", "a.wav", "nothing to say"),
        ("la " * 2000, "a.wav", "at most 5000"),
        ("hello", "a.txt", "ends in .wav"),
        ("hello", "no folder/a.wav", "No such file"),
    ],
    ids=["empty", "long", "format", "folder"],
)
def test_bad_input_gets_one_message(text, file, message, config, tmp_path):
    finished = run("say", text, "--out", tmp_path / file)
    assert finished.returncode == 2
    assert message in finished.stderr
    assert len(finished.stderr.splitlines()) == 1
    assert not (tmp_path / file).exists()
