"""Long runs share their work among the processor's cores. Set WOFHOST_JOBS to use fewer."""

import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from corpus.progress import counted

T = TypeVar("T")

JOBS = int(os.environ.get("WOFHOST_JOBS") or os.cpu_count() or 1)


def on_every_core(work: Callable[..., T], arguments: Sequence[tuple[Any, ...]], what: str) -> list[T]:
    """Return the result of the work for each tuple of arguments, in order."""
    # A forked copy of CTranslate2's thread pool would hang.
    with ProcessPoolExecutor(JOBS, multiprocessing.get_context("spawn")) as pool:
        jobs = [pool.submit(work, *each) for each in arguments]
        return [job.result() for job in counted(jobs, f"of {len(jobs)} {what}")]
