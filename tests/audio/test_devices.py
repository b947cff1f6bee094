"""Hardware that the audio loop cannot imitate, behind a stand-in for sounddevice."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from host.audio import devices, stream
from host.audio.input.microphone import Microphone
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
        self.apis, self.latencies = {}, []
        self.may_start = threading.Event()
        self.may_start.set()
        self._initialize()

    def _initialize(self):
        self._initialized, self.listed = 1, list(self.plugged)

    def _terminate(self):
        self._initialized = 0

    def query_devices(self):
        common = {"max_input_channels": 2, "default_samplerate": 48_000.0, "default_low_input_latency": 0.12}
        return [{"name": name, "hostapi": number, **common} for number, name in enumerate(self.listed)]

    def query_hostapis(self):
        return [{"name": self.apis.get(name, "ALSA")} for name in self.listed]

    def InputStream(self, device, channels, samplerate, blocksize, callback, latency, **_):
        name, running, may_start = self.listed[device], threading.Event(), self.may_start
        if name not in self.plugged or channels != 2 or samplerate != 48_000:
            raise self.PortAudioError
        self.opened.append(name)
        self.latencies.append(latency)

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
    for module in (devices, stream):
        monkeypatch.setattr(module, "portaudio", lambda: hardware)
    monkeypatch.setattr(stream, "_TICK_SECONDS", 0.04)
    monkeypatch.setattr(stream, "RETRY_SECONDS", 0.1)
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


def test_on_windows_a_microphone_that_will_not_open_names_the_privacy_setting(hardware, monkeypatch):
    monkeypatch.setattr(stream, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(hardware, "InputStream", Mock(side_effect=hardware.PortAudioError))
    news = []
    with closing(Microphone("", lambda _: None, news.append)) as microphone:
        microphone.start()
        eventually(lambda: news)
    assert "Privacy" in news[0].text


def test_a_deadlocked_start_is_left_behind(hardware, monkeypatch):
    monkeypatch.setattr(stream, "_STUCK_SECONDS", 0.3)
    hardware.may_start = deadlock = threading.Event()
    with closing(Microphone("", lambda _: None, lambda _: None)) as microphone:
        microphone.start()
        eventually(lambda: microphone.lost)
        hardware.may_start = threading.Event()
        hardware.may_start.set()
        eventually(lambda: microphone.alive)
    deadlock.set()
    eventually(lambda: not stream._stuck)


def test_windows_lists_each_microphone_once_and_follows_its_default(hardware):
    whole = "Microphone Array (Realtek(R) Audio)"
    hardware.apis = {"Microsoft Soundmapper - Input": "MME", whole[:31]: "MME", whole: "Windows WASAPI"}
    hardware.listed, hardware.default.device["input"] = [*hardware.apis], 1
    assert [device.number for device in devices.devices("input")] == [0, 1]
    assert [devices.find("input", wanted).number for wanted in ("", whole, "realtek")] == [0, 1, 1]


@pytest.mark.parametrize(("others", "is_server"), [([], False), (["pulse"], True), (["pipewire"], True)])
def test_alsas_default_is_a_sound_server_only_where_there_is_one(hardware, others, is_server):
    hardware.listed = ["default", BUILT_IN, *others]
    assert devices.find("input", "").is_sound_server == is_server


def test_no_less_latency_is_asked_for_than_the_device_can_give(hardware):
    with closing(Microphone("", lambda _: None, print)) as microphone:
        microphone.start()
        eventually(lambda: microphone.alive)
    assert hardware.latencies == [0.12]


def test_a_mac_follows_its_new_default_once_nobody_is_speaking(hardware, monkeypatch):
    def get_property(system, address, _size, _qualifier, size, device):
        assert (system, [*address]) == (1, [0x64496E20, 0x676C6F62, 0])  # 'dIn ' and 'glob'
        device._obj.value = 70 + hardware.default.device["input"]

    monkeypatch.setattr(devices, "_core_audio", lambda: SimpleNamespace(AudioObjectGetPropertyData=get_property))
    speaking, news = [True], []
    with closing(Microphone("", lambda _: None, news.append, lambda: speaking[0])) as microphone:
        microphone.start()
        eventually(lambda: microphone.alive)
        hardware.default.device["input"], blocks = 1, microphone.blocks
        eventually(lambda: microphone.blocks > blocks + 40)
        assert hardware.opened == [BUILT_IN]
        speaking[0] = False
        eventually(lambda: hardware.opened == [BUILT_IN, USB])
    assert not news
