import shutil
import subprocess

import numpy as np
import pytest
import soundfile

from host.storage import models
from tests.process import replies, run


@pytest.fixture
def say(tmp_path):
    if not models.installed("whisper") or not shutil.which("flite"):
        pytest.skip("needs flite, and the model: run `wofhost models get whisper`")

    def record(*texts):
        """One file, with a second of silence after each text."""
        file, parts = tmp_path / f"{' '.join(texts) or 'silence'}.wav", []
        for text in texts:
            subprocess.run(["flite", "-voice", "rms", "-t", text, "-o", file], check=True)
            parts += [soundfile.read(file)[0], np.zeros(16_000)]
        soundfile.write(file, np.concatenate([np.zeros(4000), *parts]), 16_000)
        return file

    return record


def test_each_file_gets_one_object_for_its_first_utterance_that_is_not_ignored(say):
    files = say("six hundred"), say(), say("the kettle is boiling", "buy a vowel", "two hundred")
    amount, silence, several = replies(run("hear", *files, "--expect", "move", "--json"))
    assert [reply["file"] for reply in (amount, silence, several)] == [str(file) for file in files]
    assert (amount["decision"], amount["value"], amount["ranked"][0]) == ("act", "600", "600")
    assert 0.5 < amount["confidence"] <= 1
    assert amount["ms"] > 0
    assert (silence["decision"], silence["value"], silence["ranked"]) == ("ignore", None, [])
    assert several["value"] == "buy a vowel"


def test_a_right_solution_is_ruled_on_and_a_wrong_one_is_asked_about(say):
    files = say("piece of cake"), say("piece of string")
    judged = replies(run("hear", *files, "--expect", "solution", "--answer", "PIECE OF CAKE", "--json"))
    assert [(reply["decision"], reply["value"]) for reply in judged] == [("act", "right"), ("ask", "wrong")]


@pytest.mark.parametrize(
    ("said", "options", "decision", "value"),
    [
        ("tango", ("consonant",), "act", "T"),
        ("echo", ("vowel",), "act", "buy E"),
        ("tango", ("consonant", "--called", "r,t"), "ask", "T"),
    ],
)
def test_a_wheel_letter_is_heard_with_what_is_owed_and_called(say, said, options, decision, value):
    (heard,) = replies(run("hear", say(said), "--json", "--expect", *options))
    assert (heard["decision"], heard["value"]) == (decision, value)
    assert not heard["echo"]


def test_the_config_is_followed(say, tmp_path):
    (tmp_path / "config.yaml").write_text("version: 1\nconfirm_letters: true\n")
    result = run("hear", say("bravo"), "--expect", "letter", "--config", tmp_path / "config.yaml")
    assert "bravo.wav: ask B (" in result.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "There is no recording at gone.wav"),
        (("--expect", "solution"), "--answer"),
        (("--expect", "solution", "--answer", "?!"), "--answer"),
        (("--answer", "cake"), "--expect solution"),
        (("--expect", "poem"), "poem"),
        (("--called", "R5"), "--called RST"),
        (("--engine", "sphinx"), "sphinx"),
    ],
)
def test_bad_input_exits_2_before_any_model_is_wanted(options, message, tmp_path, monkeypatch):
    monkeypatch.setenv("WOFHOST_MODELS", str(tmp_path / "models"))
    result = run("hear", "gone.wav", *options)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert not (tmp_path / "models").exists()
