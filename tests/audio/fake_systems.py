"""Runs the system voice's child with pyttsx3's real driver for Windows or macOS. Only the system's layer is faked.

The first argument is the platform. Each word becomes a tenth of a second of tone.
"""

import runpy
import sys
import time
from collections import deque
from pathlib import Path
from types import ModuleType, SimpleNamespace

import numpy as np
import pyttsx3  # noqa: F401
import soundfile

RATE = 22_050
VOICES = {"id.zira": "Zira", "id.david": "David"}

events = deque()
"""What the system will deliver when its loop is next run."""


def write(text, file, voice, container):
    """David is an octave below Zira."""
    time = np.arange(len(text.split()) * RATE // 10) / RATE
    tone = np.sin(2 * np.pi * (200 if voice == "id.david" else 400) * time) / 2
    with Path(file).open("wb") as stream:  # given a name, soundfile would believe the faked platform
        soundfile.write(stream, tone, RATE, format=container)


def pump(*_):
    while events:
        events.popleft()()


def module(name, **contents):
    sys.modules[name] = made = ModuleType(name)
    vars(made).update(contents)
    return made


class SpVoice:
    """Without the flag for speaking in the background, Speak returns when it is done. EndStream comes either way."""

    def __init__(self):
        self.Voice, self.AudioOutputStream, self.sink = self.GetVoices()[0], None, None

    def GetVoices(self):
        attributes = {"Language": "409", "Gender": "Female", "Age": "Adult"}
        return [
            SimpleNamespace(Id=key, GetDescription=lambda name=name: name, GetAttribute=attributes.get)
            for key, name in VOICES.items()
        ]

    def Speak(self, text, flags=0):
        write(text, self.AudioOutputStream.file, self.Voice.Id, "WAV")
        events.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


class SpFileStream:
    def Open(self, file, mode):
        self.file = file

    def close(self):
        pass


def fake_windows():
    def create(name):
        return SpVoice() if name.lower() == "sapi.spvoice" else SpFileStream()

    client = module("comtypes.client", CreateObject=create, GetEvents=lambda voice, sink: setattr(voice, "sink", sink))
    module("comtypes", client=client)
    module("comtypes.gen", SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
    module("pythoncom", PumpWaitingMessages=pump)


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class NSSpeechSynthesizer(NSObject):
    """It writes in the background, and what is stopped is lost. Its files are AIFF, whatever their name."""

    availableVoices = staticmethod(VOICES.keys)
    rate = volume = setRate_ = setVolume_ = staticmethod(lambda *_: 1)

    @staticmethod
    def attributesForVoice_(key):
        return {"VoiceIdentifier": key, "VoiceName": VOICES[key], "VoiceLocaleIdentifier": "en_US"}

    def initWithVoice_(self, _):
        self.chosen, self.task = "id.zira", None
        return self

    def setVoice_(self, key):
        self.chosen = key

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def startSpeakingString_toURL_(self, text, file):
        self.task, due = (text, file), time.monotonic() + 0.05

        def finish():
            if self.task and time.monotonic() < due:
                later.append(finish)
            elif self.task:
                write(*self.task, self.chosen, "AIFF")
                self.task = None
                self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)

        later.append(finish)

    def stopSpeaking(self):
        self.task = None


later, stoppers = [], []


class Stopper(NSObject):
    addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))
    removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

    def shouldRun(self):
        return not self.shouldStop


def fake_macos():
    def run_once(*_):
        events.extend(later)
        later.clear()
        pump()
        return True

    def schedule(_seconds, target, selector, *_):
        events.append(lambda: getattr(target, selector.replace(":", "_"))(None))

    loop = SimpleNamespace(limitDateForMode_=lambda _: None, runMode_beforeDate_=run_once)
    module("objc", python_method=lambda method: method, super=super)
    module("AppKit", NSSpeechSynthesizer=NSSpeechSynthesizer)
    module(
        "Foundation",
        NSURL=SimpleNamespace(fileURLWithPath_=str),
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
        NSDefaultRunLoopMode="default",
        NSObject=NSObject,
        NSRunLoop=SimpleNamespace(currentRunLoop=lambda: loop),
        NSTimer=SimpleNamespace(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule),
    )
    helper = module("PyObjCTools.AppHelper", PyObjCAppHelperRunLoopStopper=Stopper)
    helper.stopEventLoop = lambda: [stopper.stop() for stopper in stoppers]
    module("PyObjCTools", AppHelper=helper)


if __name__ == "__main__":
    sys.platform = sys.argv[1]
    fake_windows() if sys.platform == "win32" else fake_macos()
    child = runpy.run_path(str(Path(__file__).parents[2] / "host/audio/output/system_voice_child.py"))
    # A wait for an event that never comes then passes the parent's time limit, which makes it a failure.
    child["main"].__globals__["_LONGEST_WAIT"] = 60
    child["main"]()
