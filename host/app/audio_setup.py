"""Gives the loop its voice, and its microphone or recording."""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import chain

from host.app.devices import Devices
from host.app.inputs import Notice, Spoken
from host.app.loop import Loop
from host.app.playback import play_back
from host.app.speech_input import SpeechInput
from host.audio.devices import DeviceError, find
from host.audio.files import read_blocks
from host.audio.input.capture import Capture
from host.audio.input.microphone import News
from host.audio.output.announcer import Announcer
from host.audio.output.voice import wants_piper_model
from host.hearing.recognizer import load_recognizer
from host.storage import models
from host.storage.settings import Settings

Drive = Callable[[Loop], None]

_SECONDS_TO_OPEN = 8.0


def attach_audio(loop: Loop, stack: ExitStack, devices: Devices, drive: Drive | None) -> Drive | None:
    """Attach the voice and the recognizer. Return what drives the loop in place of a microphone, if anything does."""
    settings = loop.session.settings
    if devices.recording:
        drive = _from_file(devices)
    # With no microphone the game starts typed at once, and the model is fetched if one is ever heard.
    hears = devices.listen and bool(drive or settings.vosk_model or _has_microphone(settings.input_device))
    with models.fetching(_models_needed(settings, devices.speak, hears)):
        if devices.speak:
            loop.announcer = Announcer(settings, lambda news: loop.post(Notice(news)))
            stack.callback(loop.announcer.close)
        if devices.listen:
            loop.capture = None if drive else _capture(loop)
            loop.speech_input = SpeechInput(loop.session, lambda: load_recognizer(settings), loop.post)
            stack.callback(loop.speech_input.worker.close)
            if loop.capture:
                loop.speech_input.close_early = loop.capture.close_early
            if hears:
                loop.speech_input.worker.load()
    if loop.capture:
        stack.callback(loop.capture.close)
        loop.capture.start()
        # So that a fault is the first thing said, even if the input is short.
        loop.capture.microphone.settled.wait(_SECONDS_TO_OPEN)
    return drive


def _models_needed(settings: Settings, speaks: bool, hears: bool) -> list[str]:
    has_own_model = settings.engine == "vosk" and bool(settings.vosk_model)
    return ["piper"] * (speaks and wants_piper_model(settings)) + [settings.engine] * (hears and not has_own_model)


def _from_file(devices: Devices) -> Drive:
    assert devices.recording
    blocks = read_blocks(devices.recording)
    first = [block for block in [next(blocks, None)] if block is not None]  # a bad file fails before a game opens
    return lambda loop: play_back(loop, chain(first, blocks))


def _capture(loop: Loop) -> Capture:
    def post(event: object) -> None:
        loop.post(Notice(event.text, event.aloud) if isinstance(event, News) else Spoken(event))

    return Capture(loop.session.settings, loop.announcer, post)


def _has_microphone(wanted: str) -> bool:
    try:
        return find("input", wanted) is not None
    except DeviceError:
        return False
