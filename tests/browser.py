"""Opens the table screen in the Chromium on PATH. Tests, benchmarks and the screenshot script share it."""

import json
import os
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

TELEVISION = (1920, 1080)
LAPTOP = (1366, 650)
"""What a browser's own bars leave of 1366 by 768."""
SMALL_LAPTOP = (1280, 720)
HALF_A_LAPTOP = (683, 768)
TABLET = (1024, 768)
PORTRAIT = (390, 844)
PHONE = (360, 640)
PHONE_ON_ITS_SIDE = (844, 390)
PATIENCE = 60.0

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")


def missing() -> str | None:
    """Why the page cannot be opened here, if it cannot."""
    if find_spec("playwright") is None:
        return "needs Playwright: install wofhost[test]"
    return None if _program() else "needs Chromium on PATH"


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_program(), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def new_page(browser: "Browser", size: tuple[int, int] = TELEVISION, **options: Any) -> "Page":
    """`options` are those of a Playwright context, such as reduced_motion."""
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
    page.set_default_timeout(PATIENCE * 1000)
    return page


def open_screen(browser: "Browser", url: str, size: tuple[int, int] = TELEVISION, **options: Any) -> "Page":
    """Returns once the page shows the game."""
    page = new_page(browser, size, **options)
    page.goto(url)
    page.wait_for_selector("body[data-reply]")
    return page


class Host:
    """`wofhost play --screen --json` on a free port, with its data in `home`."""

    def __init__(self, home: Path, *options: str, environment: Mapping[str, str] | None = None) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-m", "host", "play", "--json", "--screen", "--no-browser", "--port", "0", *options],
            env={**os.environ, "WOFHOST_HOME": str(home), "PYTHONUTF8": "1", **(environment or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._output, self._errors = _lines_of(self.process.stdout), _lines_of(self.process.stderr)
        self.replies = 0
        self.latest: dict[str, Any] = {}
        said = ""
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", said)):
            if not (line := self._errors.get(timeout=PATIENCE)):
                raise RuntimeError(f"The host did not start: {said}")
            said += line
        self.url, self.port = address[0], int(address[1])
        self.reply()

    def reply(self, patience: float = PATIENCE) -> dict[str, Any]:
        """The next JSON object."""
        self.latest = json.loads(self._output.get(timeout=patience))
        self.replies += bool(self.latest["say"])
        return self.latest

    def type(self, *lines: str) -> dict[str, Any]:
        assert self.process.stdin
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            self.reply()
        return self.latest

    def wait_until_shown(self, page: "Page") -> None:
        page.wait_for_selector(f'body[data-reply="{self.replies}"]')

    def close(self) -> str:
        """Returns what else it wrote to standard error."""
        assert self.process.stdin
        self.process.stdin.close()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        return "".join(iter(self._errors.get, ""))


def _program() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _lines_of(stream: IO[str] | None) -> queue.SimpleQueue[str]:
    """An empty line marks the end."""
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def read() -> None:
        assert stream
        with stream:
            for line in stream:
                lines.put(line)
        lines.put("")
        lines.put("")

    threading.Thread(target=read, daemon=True).start()
    return lines
