"""Wires a session to its keyboard, displays and devices, and takes them down again."""

import signal
from collections.abc import Callable
from contextlib import ExitStack, suppress

from host import console
from host.app import keyboard
from host.app.awake import KeepAwake
from host.app.devices import Devices
from host.app.inputs import EndOfInput, Input
from host.app.loop import Loop
from host.app.session import Session
from host.display.lines import JsonLines, PlainLines
from host.display.report import Display
from host.display.terminal import Terminal

_LONGEST_GOODBYE = 30.0


def host_games(session: Session, devices: Devices, drive: Callable[[Loop], None] | None = None) -> None:
    """Host games until the players quit or the input ends. `drive` stands in for the microphone."""
    loop = Loop(session)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.callback(session.close)
        if devices.screen_port is not None:
            from host.app.screen import attach_screen

            attach_screen(loop, stack, devices.screen_port, devices.browser)
        if devices.speak or devices.listen:
            from host.app.audio_setup import attach_audio

            drive = attach_audio(loop, stack, devices, drive)
        opening = session.open()
        for display in (_display(devices, session.settings.plain), KeepAwake()):
            stack.callback(display.close)
            loop.displays.append(display)
        stack.enter_context(keyboard.reading(_from_keyboard(loop, devices, drive is not None)))
        loop.open(opening)
        (drive or Loop.run)(loop)
        session.leave()
        if loop.announcer:
            loop.announcer.wait(_LONGEST_GOODBYE)


def _from_keyboard(loop: Loop, devices: Devices, has_recording: bool) -> Callable[[Input], None]:
    def post(arrival: Input) -> None:
        has_other_input = devices.screen_port is not None or bool(loop.capture and loop.capture.microphone.alive)
        if not isinstance(arrival, EndOfInput) or not (has_recording or (keyboard.is_absent() and has_other_input)):
            loop.post(arrival)

    return post


def _display(devices: Devices, plain: bool) -> Display:
    if devices.json:
        return JsonLines()
    if plain or devices.scrolling or not console.is_terminal(0) or not console.takes_escape_codes():
        return PlainLines(words_only=plain)
    return Terminal()
