from contextlib import closing
from functools import cache

import pytest

from host.audio import devices
from host.audio.output.clips import VoiceError
from host.audio.output.system_voice import SystemVoice


@pytest.fixture(scope="session")
def spoken():
    """Words in the system's synthetic voice, at 16 kHz."""
    with closing(SystemVoice()) as voice:
        try:
            voice.speak("hello")
        except VoiceError:
            pytest.skip("needs a system voice, such as espeak-ng")
        yield cache(lambda words: voice.speak(words).trimmed().at(16_000))


@pytest.fixture
def use_loop(monkeypatch):
    """Points this process at an audio loop."""

    def use(loop):
        for name, value in loop.variables.items():
            monkeypatch.setenv(name, value)
        devices.rescan()
        return loop

    return use
