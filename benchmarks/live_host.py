"""A real `wofhost listen`, from any checkout, on an audio loop of its own."""

import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import numpy as np
import psutil

from benchmarks.audio_loop import TABLE, AudioLoop, missing
from host.audio.files import RATE, Audio

Reply = dict[str, Any]

_PATIENCE, _LONGEST_REPLY_TIME = 120.0, 3.0
_QUIET = 0.6  # longer than the gap between the host's sentences
_MARK = np.pad(np.full(32, 0.02, np.float32), (RATE // 10, 0))
"""A tick before each clip, which shows when the clip began at the microphone."""


class LiveHost:
    def __init__(self, checkout: Path, flags: list[str]) -> None:
        self._checkout, self._flags, self._stack = checkout, flags, ExitStack()
        self._replies: queue.SimpleQueue[Reply] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        if reason := missing():
            sys.exit(f"The audio loop {reason}.")
        with ExitStack() as stack:
            self._loop = loop = stack.enter_context(AudioLoop())
            stack.enter_context(loop.room_tone())
            self._microphone, self._speaker = loop.record(TABLE), loop.record()
            home = stack.enter_context(tempfile.TemporaryDirectory())
            environment = loop.environment | {"WOFHOST_HOME": home, "PYTHONPATH": str(self._checkout.resolve())}
            command = [sys.executable, "-P", "-m", "host", "listen", "--json", "--clock", "off", *self._flags]
            pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            self._process = stack.enter_context(subprocess.Popen(command, env=environment, **pipes))
            threading.Thread(target=self._read, daemon=True).start()
            stack.callback(self._process.kill)
            self._replies.get(timeout=_PATIENCE)
            self._speaker.wait_for_sound(0)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def type(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)
        self._replies.get(timeout=_PATIENCE)
        time.sleep(_QUIET)  # for the answer to begin

    def speak(self, audio: Audio, speech_ends: float) -> tuple[float | None, Reply]:
        """Seconds from the end of the speech to the first sound of the reply, if there was one."""
        self._speaker.wait_for_quiet(_QUIET)
        while not self._replies.empty():
            self._replies.get()
        started = time.monotonic()
        self._loop.play(np.concatenate([_MARK, audio[: round((speech_ends + 0.3) * RATE)]]))
        ended = self._microphone.wait_for_sound(started) + speech_ends
        reply: Reply = {}
        try:
            while not reply.get("say"):
                reply = self._replies.get(timeout=max(0.01, ended + _LONGEST_REPLY_TIME - time.monotonic()))
        except queue.Empty:
            return None, reply
        seconds = self._speaker.wait_for_sound(started) - ended
        return seconds if seconds > 0 else None, reply

    def waiting_share(self, seconds: float) -> float:
        """Of one core, once the host has stopped talking."""
        self._speaker.wait_for_quiet(2 * _QUIET)
        before = self._processor_seconds()
        time.sleep(seconds)
        return (self._processor_seconds() - before) / seconds

    def megabytes(self) -> float:
        return sum(int(process.memory_info().rss) for process in self._family) / 1e6

    def peak_megabytes(self) -> float:
        statuses = (Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8") for process in self._family)
        return sum(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) * 1024 / 1e6

    def _processor_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self._family))

    @property
    def _family(self) -> list[psutil.Process]:
        host = psutil.Process(self._process.pid)
        return [host, *host.children(recursive=True)]

    def _read(self) -> None:
        for line in self._process.stdout or ():
            self._replies.put(json.loads(line))
