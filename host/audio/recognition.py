"""Runs the recognizer on one utterance at a time, starting while the closing silence is still being waited out."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from host.audio.background import in_background
from host.audio.files import Audio
from host.audio.listener import Said
from host.audio.microphone import News
from host.audio.utterances import Utterance

T = TypeVar("T")

TIME_LIMIT = 20.0

_LONGEST_GUESSED = 4.0  # longer speech is mostly chatter, whose every pause would cost a recognition
_MOST_WAITING = 6


@dataclass(frozen=True, slots=True, eq=False)
class Heard(Generic[T]):
    audio: Audio
    result: T
    start: float
    end: float
    """Of the speech itself, in time.monotonic()."""
    clipped: bool = False
    """Part of it may be lost under the host's voice or in a gap, and B without its start is E: ask before acting."""


class Recognition(Generic[T]):
    def __init__(self, recognize: Callable[[Audio], T], post: Callable[[Heard[T] | News], None]) -> None:
        self._recognize, self._post = recognize, post
        self._changed = threading.Condition()
        self._guess: Utterance | None = None
        self._waiting: deque[Said] = deque(maxlen=_MOST_WAITING)
        self._delivering = self._failing = self._closed = False
        self._job: Future[T] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._delivering

    def start(self) -> None:
        threading.Thread(target=self._work, name="recognition", daemon=True).start()

    def guess(self, utterance: Utterance | None) -> None:
        """This is probably the whole utterance; or, with None, it was not after all."""
        with self._changed:
            self._guess = utterance if utterance and utterance.end - utterance.start <= _LONGEST_GUESSED else None
            self._changed.notify()

    def finish(self, said: Said) -> None:
        with self._changed:
            self._guess = None
            self._waiting.append(said)
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._job:
            wait([self._job], timeout=3)  # native code may abort a process that exits under it

    def _work(self) -> None:
        recognized: Utterance | None = None
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._guess or self._closed)
                if self._closed:
                    return
                self._delivering = bool(self._waiting)
                said = self._waiting.popleft() if self._waiting else None
                utterance = said.utterance if said else self._guess
                if not said:
                    self._guess = None
            assert utterance
            if utterance is not recognized:
                recognized, self._job = utterance, in_background(partial(self._recognize, utterance.audio))
                wait([self._job], TIME_LIMIT)
            if said and self._job and not self._closed:
                self._deliver(said, self._job)
            self._delivering = False

    def _deliver(self, said: Said, job: Future[T]) -> None:
        if job.done() and not job.exception():
            if self._failing:
                self._post(News("My hearing works again.", aloud=False))
            self._failing = False
            self._post(Heard(said.utterance.audio, job.result(), said.start, said.end, said.clipped))
            return
        # Only the kind of error is told: its message could quote the answer.
        what = f"crashed ({type(job.exception()).__name__})" if job.done() else "hung"
        if self._failing:
            self._post(News(f"The recognizer {what} again. Type your moves, and run wofhost doctor.", aloud=False))
        else:
            self._post(News(f"My speech recognizer {what}. Please say that again, or type it."))
        self._failing = True
