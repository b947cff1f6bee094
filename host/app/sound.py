"""Gives the loop its voice, and its microphone or recording."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from itertools import chain
from typing import TYPE_CHECKING

from host.app.inputs import Notice, Spoken
from host.app.listening import Listening
from host.app.loop import Loop
from host.app.playback import play_back
from host.audio.devices import DeviceError, find
from host.audio.ears import Ears
from host.audio.files import read_blocks
from host.audio.microphone import News
from host.audio.mouth import Mouth
from host.hearing.recognizer import load_recognizer

if TYPE_CHECKING:
    from host.app.launch import Devices

Drive = Callable[[Loop], None]

_SECONDS_TO_OPEN = 8.0


def attach_sound(loop: Loop, stack: ExitStack, devices: Devices, drive: Drive | None) -> Drive | None:
    """Returns what drives the loop in place of a microphone, if anything does."""
    settings = loop.session.settings
    if devices.recording:
        drive = _from_file(devices)
    if devices.speak:
        loop.mouth = Mouth(settings, lambda news: loop.post(Notice(news)))
        stack.callback(loop.mouth.close)
    if devices.listen:
        loop.listening = Listening(loop.session, lambda: load_recognizer(settings), loop.post)
        stack.callback(loop.listening.worker.close)
        if drive:
            loop.listening.worker.load()
        else:
            _open_microphone(loop, loop.listening, stack)
    return drive


def _from_file(devices: Devices) -> Drive:
    assert devices.recording
    blocks = read_blocks(devices.recording)
    first = [block for block in [next(blocks, None)] if block is not None]  # a bad file fails before a game opens
    return lambda loop: play_back(loop, chain(first, blocks))


def _open_microphone(loop: Loop, listening: Listening, stack: ExitStack) -> None:
    def post(event: object) -> None:
        loop.post(Notice(event.text, event.aloud) if isinstance(event, News) else Spoken(event))

    ears = Ears(loop.session.settings, loop.mouth, post)
    # With no microphone the game starts typed at once, and the model is fetched if one is ever heard.
    has_microphone = _has_microphone(loop.session.settings.input_device)
    if has_microphone or loop.session.settings.vosk_model:
        listening.worker.load()
    loop.ears = ears
    stack.callback(ears.close)
    ears.start()
    ears.microphone.settled.wait(
        _SECONDS_TO_OPEN
    )  # so that a fault is the first thing said, even if the input is short


def _has_microphone(wanted: str) -> bool:
    try:
        return find("input", wanted) is not None
    except DeviceError:
        return False
