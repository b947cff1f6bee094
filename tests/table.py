"""A scripted table: it speaks to a real `wofhost listen` on the audio loop, and answers the host's questions aloud."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

from benchmarks.audio_loop import AudioLoop
from host.audio.files import Audio, read_audio
from host.rules.puzzle import comparable

Reply = dict[str, Any]

_PATIENCE = 60.0
_LONGER_THAN_A_SENTENCE_GAP = 1.3
_WITHIN_AN_ECHOS_BEAT = 0.55


@cache
def synthetic(text: str, voice: str = "rms") -> Audio:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "line.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file], check=True)
        return read_audio(file) * 0.7


class ScriptedTable:
    def __init__(
        self,
        loop: AudioLoop,
        *arguments: str,
        yes_no: Callable[[str], Audio] = synthetic,
        wrapper: Sequence[str] = (),
    ) -> None:
        self.waits = _LONGER_THAN_A_SENTENCE_GAP
        """The seconds of quiet that a player leaves after the host has spoken."""
        self.loop = loop
        self.speaker = loop.record()
        self.replies: list[Reply] = []
        self.warnings: list[str] = []
        self.utterances = 0
        self._yes_no = yes_no
        self._arrivals: queue.SimpleQueue[tuple[float, Reply]] = queue.SimpleQueue()
        command = [*wrapper, sys.executable, "-m", "host", "listen", "--json", "--clock", "off", *arguments]
        pipe = subprocess.PIPE
        self._spoke_at = time.monotonic()
        self.process = subprocess.Popen(command, env=loop.environment, stdin=pipe, stdout=pipe, stderr=pipe, text=True)
        self._readers = [
            threading.Thread(
                target=_each_line,
                args=(self.process.stdout, lambda line: self._arrivals.put((time.monotonic(), json.loads(line)))),
            ),
            threading.Thread(target=_each_line, args=(self.process.stderr, self.warnings.append)),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self) -> Self:
        try:
            self._listen_to_reply(_PATIENCE)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        assert self.process.stdin
        self.process.stdin.close()
        try:
            self.process.wait(_PATIENCE)
        finally:
            self.process.kill()
            for reader in self._readers:
                reader.join()
        self.catch_up()

    def catch_up(self) -> list[Reply]:
        """The replies that have come since the last one was waited for."""
        known = len(self.replies)
        while not self._arrivals.empty():
            self.replies.append(self._arrivals.get()[1])
        return self.replies[known:]

    @property
    def state(self) -> Reply:
        return dict(self.replies[-1]["state"])

    def type(self, line: str) -> Reply | None:
        self._spoke_at = time.monotonic()
        print(line, file=self.process.stdin, flush=True)
        return self._listen_to_reply(_PATIENCE)

    def speak(self, audio: Audio) -> Reply | None:
        self.utterances += 1
        self.loop.play(audio)
        self._spoke_at = time.monotonic()
        return self._listen_to_reply(10.0)

    def stay_silent(self) -> Reply | None:
        self._spoke_at = time.monotonic()
        return self._listen_to_reply(10.0)

    def make(self, line: str, *ways: Audio) -> None:
        """Says a move in each way in turn, answering questions truthfully, until the game has moved."""
        before, tries = self.state, iter(ways * 3)
        while self.state == before:
            question = self.replies[-1]["question"] or []
            if question[:2] == ["yes", "no"] and self.replies[-1]["outcome"] == "asked" and self.utterances < 200:
                right = comparable((question[2:] or [self.replies[-1]["understood"] or ""])[0]) == comparable(line)
                if right and self.replies[-1]["table"]["echoing"]:
                    self.stay_silent()
                else:
                    self.speak(self._yes_no("yes" if right else "no"))
            elif (audio := next(tries, None)) is not None:
                self.speak(audio)
            else:
                raise AssertionError(f"{line!r} was never heard:\n{self.transcript}")

    @property
    def transcript(self) -> str:
        return "".join([*(f"{r['heard']!r} {r['outcome']}: {r['say']}\n" for r in self.replies), *self.warnings])

    def _listen_to_reply(self, timeout: float) -> Reply | None:
        try:
            arrived_at, reply = self._arrivals.get(timeout=timeout)
        except queue.Empty:
            assert self.process.poll() is None, self.transcript
            return None
        self.replies.append(reply)
        if reply["say"] and "--mute" not in self.process.args:  # type: ignore[operator]
            # A short reply can be over before the room noise that ends a clip is.
            self.speaker.wait_for_sound(min(self._spoke_at + 0.15, arrived_at), _PATIENCE)
            drawing = reply["table"]["waiting"] and reply["state"]["board"]
            quiet = 3.5 if drawing else _WITHIN_AN_ECHOS_BEAT if reply["echo"] else self.waits
            self.speaker.wait_for_quiet(quiet, 2 * _PATIENCE)
        return reply


def _each_line(stream: Any, take: Callable[[str], None]) -> None:
    with stream:
        for line in stream:
            take(line)
