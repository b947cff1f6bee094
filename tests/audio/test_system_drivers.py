"""The voices of Linux, Windows and macOS, through pyttsx3's real drivers."""

import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest

from host.audio.output import system_voice
from host.audio.output.system_voice import SystemVoice


@pytest.fixture(params=["win32", "darwin"])
def system(request, monkeypatch):
    if request.param == "darwin" and version("pyttsx3") == "2.98":
        pytest.skip("macOS gets a later pyttsx3")
    command = (sys.executable, "-P", str(Path(__file__).with_name("fake_systems.py")), request.param)
    monkeypatch.setattr(system_voice, "_COMMAND", command)


def test_each_phrase_is_said_in_full_by_one_process_with_no_wait(system):
    with closing(SystemVoice()) as voice:
        spoken = [(voice.speak("word " * count).seconds, voice._child.pid) for count in range(1, 6)]
    assert [seconds for seconds, _ in spoken] == pytest.approx([0.1, 0.2, 0.3, 0.4, 0.5])
    assert len({process for _, process in spoken}) == 1


@pytest.mark.parametrize(("wanted", "hertz"), [("", 400), ("david", 200)])
def test_a_voice_is_chosen_by_name(system, wanted, hertz):
    with closing(SystemVoice(wanted)) as voice:
        clip = voice.speak("word " * 10)
    assert np.abs(np.fft.rfft(clip.samples)).argmax() == hertz


LATE_ESPEAK = """
import runpy, sys
from pyttsx3.drivers import _espeak

queued, set_parameter, synthesize = [], _espeak.SetParameter, _espeak.Synth
_espeak.SetParameter = lambda *setting: queued.append(setting)
_espeak.IsPlaying = lambda: bool(queued)
_espeak.Cancel = queued.clear

def catch_up(*arguments, **options):
    while queued:
        set_parameter(*queued.pop(0))
    return synthesize(*arguments, **options)

_espeak.Synth = catch_up
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="eSpeak is the system voice only on Linux")
def test_espeak_keeps_its_pace_when_its_thread_is_slow_to_take_its_settings(spoken, monkeypatch):
    usual = len(spoken("bee as in boy")) / 16_000
    monkeypatch.setattr(system_voice, "_COMMAND", (sys.executable, "-c", LATE_ESPEAK, system_voice._COMMAND[-1]))
    with closing(SystemVoice()) as voice:
        lengths = [voice.speak("bee as in boy").trimmed().seconds for _ in range(2)]
    assert lengths == pytest.approx([usual, usual], rel=0.05)
