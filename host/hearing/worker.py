"""Owns the recognizer. It runs one job at a time off the loop's thread, and gives up on one that hangs."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

from host.audio.files import Audio
from host.background import in_background
from host.errors import UserError
from host.hearing.recognizer import Recognizer
from host.native import load_failure, release_memory
from host.understanding.moment import Moment
from host.understanding.readings import Hearing

TIME_LIMIT = 15.0

_FAILURES_BEFORE_RELOADING = 2


@dataclass(frozen=True, slots=True, eq=False)
class Job:
    audio: Audio
    moment: Moment
    answer: str | None = field(default=None, repr=False)
    earlier: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class FinishedJob:
    job: Job
    hearing: Hearing
    fault: str = ""
    """A sentence for the table, if the recognizer failed."""


class Worker:
    """Only `wake` is called from another thread, when there is a result to collect. So there is no lock to keep."""

    def __init__(self, load: Callable[[], Recognizer], wake: Callable[[], None]) -> None:
        self._load, self._wake = load, wake
        self._recognizer: Future[Recognizer] | None = None
        self._running: tuple[Job, Future[Hearing]] | None = None
        self._deadline = 0.0
        self._failures = 0

    @property
    def busy(self) -> bool:
        return self._running is not None

    def load(self) -> None:
        """Load the recognizer now, and not at the first job. Raise UserError if it will not load."""
        recognizer = self._load()
        self._recognizer = Future()
        self._recognizer.set_result(recognizer)

    def start(self, job: Job) -> None:
        self._recognizer = recognizer = self._recognizer or in_background(self._load)
        hearing = in_background(lambda: recognizer.result().hear(job.audio, job.moment, job.answer, job.earlier))
        hearing.add_done_callback(self._finished)
        self._running, self._deadline = (job, hearing), time.monotonic() + TIME_LIMIT

    def collect(self) -> FinishedJob | None:
        """Return the finished job, or None while it is still running and has time left."""
        if not self._running or not self._recognizer:
            return None
        job, hearing = self._running
        if not self._recognizer.done():  # a download may take any time
            self._deadline = time.monotonic() + TIME_LIMIT
        if not hearing.done() and time.monotonic() < self._deadline:
            return None
        self._running = None
        if not hearing.done():
            self._recognizer = None  # the thread that hangs keeps the old one
            return FinishedJob(job, Hearing(), "My speech recognizer hung.")
        if (error := hearing.exception()) is None:
            self._failures = 0
            return FinishedJob(job, hearing.result())
        self._failures += 1
        if self._failures % _FAILURES_BEFORE_RELOADING == 0 or self._recognizer.exception():
            self._recognizer = None
        # Only the kind of error is told: the judge's message could quote the answer.
        fault = str(error) if isinstance(error, UserError) else load_failure(error)
        return FinishedJob(job, Hearing(), fault or f"My speech recognizer failed ({type(error).__name__}).")

    def close(self) -> None:
        if self._running:
            wait([self._running[1]], timeout=3)  # native code may abort a process that exits under it

    def _finished(self, _: Future[Hearing]) -> None:
        self._wake()
        release_memory()
