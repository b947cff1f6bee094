"""Recognition mostly uses one core, so the long accuracy benchmarks run their halves at once."""

import multiprocessing
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def side_by_side(work: Callable[..., T], arguments: Iterable[tuple[Any, ...]]) -> list[T]:
    # A forked copy of CTranslate2's thread pool would hang.
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        return [job.result() for job in [pool.submit(work, *each) for each in arguments]]
