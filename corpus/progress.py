"""Progress reports for long runs."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 10


def counted(items: Iterable[T], what: str) -> Iterator[T]:
    """Yield the items, and print now and then how many have gone by."""
    said_at = time.monotonic()
    for count, item in enumerate(items, 1):
        yield item
        if time.monotonic() - said_at > _SECONDS_BETWEEN_LINES:
            print(f"{count} {what}", flush=True)
            said_at = time.monotonic()
