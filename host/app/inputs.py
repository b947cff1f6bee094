"""Everything that can arrive at the loop's one queue."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Typed(NamedTuple):
    """A line from the keyboard."""

    line: str


class Clicked(NamedTuple):
    """A line from the table screen. Never a secret."""

    line: str


class Secret(NamedTuple):
    """From the table screen's masked field."""

    line: str


class SetUp(NamedTuple):
    """From the table screen's set-up page, unchecked."""

    fields: Any


class Keys(NamedTuple):
    """Keys pressed at a terminal."""

    pressed: str


class Talk(NamedTuple):
    """The push-to-talk button."""


class Hold(NamedTuple):
    """A menu or a pad is open on the table screen, so the clocks wait."""


class Spoken(NamedTuple):
    """A step in someone's speech. With none, the recognizer has finished a job."""

    event: Any = None


class Notice(NamedTuple):
    text: str
    aloud: bool = True


class EndOfInput(NamedTuple):
    pass


Input = Typed | Clicked | Secret | SetUp | Keys | Talk | Hold | Spoken | Notice | EndOfInput
Post = Callable[[Input], None]
