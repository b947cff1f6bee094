"""Gives the loop its table screen."""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress

from host.app.inputs import Clicked, Keys, Secret, Talk
from host.app.loop import Loop
from host.dialogue.table import Table
from host.display.web.display import Screen
from host.display.web.server import Server
from host.rules.events import RoundEnded
from host.rules.evolve import evolve
from host.rules.history import History
from host.rules.view import View, public_view

_KEY_THAT_TYPES_NOTHING = "\0"
"""Like any key, it cuts the host short and holds the player's clock."""


def attach_screen(loop: Loop, stack: ExitStack, port: int, browser: bool) -> None:
    def take(kind: str, text: str) -> None:
        if kind == "line":
            loop.post(Clicked(text))
        elif kind == "secret":
            loop.post(Secret(text))
        elif kind == "talk":
            loop.post(Talk())
        elif kind == "typing":
            loop.post(Keys(_KEY_THAT_TYPES_NOTHING))

    def just_finished() -> View | None:
        stage = loop.session.stage
        return finished_round(stage.history) if isinstance(stage, Table) else None

    server = Server(port, take)
    screen = Screen(server, just_finished)
    stack.callback(screen.close)
    loop.displays.append(screen)
    loop.session.notices.append(f"The table screen is at {server.url}")
    if browser:
        threading.Thread(target=_open_browser, args=(server.url,), daemon=True).start()


def finished_round(history: History) -> View | None:
    """The round that the latest move ended, before the next one cleared it away."""
    if history.before is None or len(history.before.state.results) == len(history.state.results):
        return None
    state = history.before.state
    for event in history.step.events:
        state = evolve(state, event)
        if isinstance(event, RoundEnded):
            break
    return public_view(state)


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
