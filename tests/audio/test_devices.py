"""Hardware that the audio loop cannot imitate, behind a stand-in for sounddevice."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from host.audio import devices, line
from host.audio.microphone import Microphone
from host.errors import UserError
from tests.audio.waiting import eventually

BUILT_IN, USB = "Built-in Microphone (hw:0,0)", "Table USB Array (hw:1,0)"


class Hardware:
    """Its list is frozen between scans, it refuses mono, and an unplugged device just stops calling back."""

    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.plugged, self.opened = [BUILT_IN, USB], []
        self.default = SimpleNamespace(device={"input": 0})
        self.may_start = threading.Event()
        self.may_start.set()
        self._initialize()

    def _initialize(self):
        self._initialized, self.listed = 1, list(self.plugged)

    def _terminate(self):
        self._initialized = 0

    def query_devices(self):
        return [{"name": name, "max_input_channels": 2, "default_samplerate": 48_000.0} for name in self.listed]

    def InputStream(self, device, channels, samplerate, blocksize, callback, **_):
        name, running, may_start = self.listed[device], threading.Event(), self.may_start
        if name not in self.plugged or channels != 2 or samplerate != 48_000:
            raise self.PortAudioError
        self.opened.append(name)

        def capture():
            while running.is_set() and name in self.plugged:
                times = SimpleNamespace(currentTime=0, inputBufferAdcTime=0)
                callback(np.tile(np.float32([0.5, 0]), (blocksize, 1)), blocksize, times, None)
                time.sleep(0.01)

        def start():
            may_start.wait()
            running.set()
            threading.Thread(target=capture, daemon=True).start()

        return SimpleNamespace(latency=0.1, start=start, stop=running.clear, close=running.clear)


@pytest.fixture
def hardware(monkeypatch):
    hardware = Hardware()
    for module in (devices, line):
        monkeypatch.setattr(module, "portaudio", lambda: hardware)
    monkeypatch.setattr(line, "_TICK_SECONDS", 0.04)
    monkeypatch.setattr(line, "RETRY_SECONDS", 0.1)
    return hardware


@pytest.mark.parametrize(("wanted", "name"), [("", BUILT_IN), ("1", USB), ("usb", USB), (" BUILT ", BUILT_IN)])
def test_a_device_is_chosen_by_number_or_part_of_its_name(hardware, wanted, name):
    assert devices.find("input", devices.lasting_name("input", wanted)).name == name


@pytest.mark.parametrize("wanted", ["7", "-1", "webcam", "9" * 5000])
def test_a_wrong_device_is_refused_with_the_choices(hardware, wanted):
    with pytest.raises(UserError, match=r"--input-device.*0 Built-in.*; 1 Table USB"):
        Microphone(wanted, print, print)


def test_a_device_that_goes_quietly_is_found_again_under_another_number(hardware):
    blocks, news = [], []
    with closing(Microphone("1", blocks.append, news.append)) as microphone:
        microphone.start()
        eventually(lambda: microphone.alive)
        assert (blocks[0].rate, blocks[0].samples[0]) == (48_000, 0.25)
        hardware.plugged = [BUILT_IN]
        eventually(lambda: news and hardware.listed == [BUILT_IN])
        assert not microphone.alive
        hardware.plugged = ["Table USB Array (hw:2,0)", BUILT_IN]
        eventually(lambda: len(news) == 2)
    assert [item.text[:21] for item in news] == ["I have no microphone.", "The microphone is bac"]
    assert BUILT_IN not in hardware.opened


def test_a_deadlocked_start_is_left_behind(hardware, monkeypatch):
    monkeypatch.setattr(line, "_STUCK_SECONDS", 0.3)
    hardware.may_start = deadlock = threading.Event()
    with closing(Microphone("", lambda _: None, lambda _: None)) as microphone:
        microphone.start()
        eventually(lambda: microphone.lost)
        hardware.may_start = threading.Event()
        hardware.may_start.set()
        eventually(lambda: microphone.alive)
    deadlock.set()
    eventually(lambda: not line._stuck)
