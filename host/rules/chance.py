"""The host's own draws. They follow from the game's seed, so neither undo nor resume buys another."""

import random
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from host.rules.state import State

T = TypeVar("T", int, str)


def shuffled(state: State, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda item: sha256(f"{state.seed}:{len(state.results)}:{item}".encode()).digest())


def wheel_stop(seed: int, spins_so_far: int, wedges: int) -> int:
    """Return where the host's own wheel stops next. Saved games are checked against it, so it must not change."""
    return random.Random(f"{seed}:{spins_so_far}").randrange(wedges)
