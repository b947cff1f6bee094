"""What the conversation is given by the app: how the host talks, its clocks, its puzzles and the evening so far."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from host.dialogue.stock import Library
from host.rules.review import RoundReview
from host.rules.state import Wedge
from host.saying.narrator import Preferences
from host.understanding.moment import HOST_NAME


class HostSettings(NamedTuple):
    """How this table likes to be hosted."""

    preferences: Preferences = Preferences()
    wheel: tuple[Wedge, ...] = ()
    """The wheel that the host spins on request."""
    seed: int = 0
    clock_when_on: str = "nudge"
    letter_seconds: float = 5
    solve_seconds: float = 10
    toss_up_seconds: float = 2
    bonus_seconds: float = 10
    confirm_letters: bool = False
    listening: str = "open"
    host_name: str = HOST_NAME
    lenient: tuple[str, ...] = ()
    screen: bool = False
    pack: str | None = None
    library: Library = Library()
    earlier_rounds: Callable[[], Sequence[RoundReview]] = tuple
    """Returns the rounds of the evening's other games."""

    @property
    def is_watched(self) -> bool:
        """Return True if everyone can see the screen."""
        return self.screen and not self.preferences.by_ear
