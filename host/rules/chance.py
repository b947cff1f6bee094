"""The host's own draws. They follow from the game's seed, so neither undo nor resume buys another."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from host.rules.state import State

T = TypeVar("T", int, str)


def shuffled(state: State, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda item: sha256(f"{state.seed}:{len(state.results)}:{item}".encode()).digest())
