"""Which inputs and outputs a game has."""

from pathlib import Path
from typing import NamedTuple


class Devices(NamedTuple):
    json: bool = False
    speak: bool = False
    listen: bool = False
    recording: Path | None = None
    screen_port: int | None = None
    browser: bool = True
    scrolling: bool = False
    """Plain lines even at a terminal, so that they can be read back."""
