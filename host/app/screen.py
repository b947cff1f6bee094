"""Gives the loop its table screen."""

import json
import os
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress

from host.app.inputs import Clicked, Hold, Keys, Secret, SetUp, Talk
from host.app.loop import Loop
from host.display.web.display import Screen
from host.display.web.server import Server

_KEY_THAT_TYPES_NOTHING = "\0"
"""Sent for typing on the page, so that it cuts the host short and holds the player's clock as any key does."""


def attach_screen(loop: Loop, stack: ExitStack, port: int, browser: bool) -> None:
    def take(kind: str, text: str) -> None:
        if kind == "line":
            loop.post(Clicked(text))
        elif kind == "secret":
            loop.post(Secret(text))
        elif kind == "setup":
            loop.post(SetUp(json.loads(text)))
        elif kind == "talk":
            loop.post(Talk())
        elif kind == "hold":
            loop.post(Hold())
        elif kind == "typing":
            loop.post(Keys(_KEY_THAT_TYPES_NOTHING))

    loop.session.use_screen()
    server = Server(port, take)
    screen = Screen(server, has_speaker=lambda: loop.announcer is not None)
    stack.callback(screen.close)
    loop.displays.append(screen)
    loop.session.notices.append(f"The table screen is at {server.url}")
    if browser:
        threading.Thread(target=_open_browser, args=(server.url,), daemon=True).start()


def _open_browser(url: str) -> None:
    # In a process of its own, since browsers write to the terminal. Without TERM, no text browser is tried.
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-I", "-m", "webbrowser", url],
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            check=False,
        )
