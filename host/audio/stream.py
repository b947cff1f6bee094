"""A stream to one device that notices when the device goes, and picks it up again when it returns."""

import contextlib
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any

from host.audio.devices import (
    NOUNS,
    Device,
    DeviceError,
    Direction,
    default_token,
    find,
    lasting_name,
    portaudio,
    portaudio_lock,
    rescan,
)
from host.audio.files import RATE, Audio
from host.background import in_background

RETRY_SECONDS = 1.5

_TICK_SECONDS = 0.1
_STALLED_TICKS = 20  # counted, not timed, so that a process that was itself held up blames no device
_STEADY_TICKS = 3
_LONG_GONE_TICKS = 600
_SLOW_RETRY_SECONDS = 5.0
_STUCK_SECONDS = 3.0
_STOPPED = "It has stopped answering. Check its plug, or restart the sound system."

_started: list["DeviceStream"] = []
_stuck: set["_PortAudioStream"] = set()


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """Mono sound at a device's own rate."""

    samples: Audio
    rate: int
    at: float
    """The time.monotonic() at which its first sample was in the air, as far as the driver knows."""
    after_gap: bool = False
    sounding: bool = True
    """False for the speaker's silence."""

    @property
    def end(self) -> float:
        return self.at + len(self.samples) / self.rate


class _PortAudioStream:
    def __init__(self, owner: "DeviceStream", device: Device, channels: int) -> None:
        # Many devices refuse any rate but their own. A sound server converts, with 20 ms less delay than we do.
        self.rate = RATE if device.is_sound_server and owner.direction == "input" else device.rate
        self.ended = False
        self._owner = owner
        library = portaudio()
        self._stream = (library.InputStream if owner.direction == "input" else library.OutputStream)(
            device=device.number,
            samplerate=self.rate,
            channels=channels,
            dtype="float32",
            blocksize=round(self.rate * owner.block_seconds),
            latency=max(owner.buffer_seconds, device.least_latency),
            callback=self._callback,
            finished_callback=self._finished,
        )
        self._latency = float(self._stream.latency)

    def start(self) -> bool:
        return self._call(self._stream.start)

    def close(self) -> None:
        self._call(self._stream.stop)  # closing a running stream cancels its thread, which can abort the process
        self._call(self._stream.close)

    def _call(self, action: Callable[[], None]) -> bool:
        """Return True if the call worked. PortAudio can deadlock when a device dies, and the stream is then left."""
        if self in _stuck:
            return False
        job = in_background(action)
        if not wait([job], _STUCK_SECONDS).done:
            _stuck.add(self)
            job.add_done_callback(lambda _: self._come_unstuck())
        return job.done() and not job.exception()

    def _come_unstuck(self) -> None:
        with portaudio_lock:
            _stuck.discard(self)
            self.close()

    def _callback(self, block: Audio, _frames: int, times: Any, status: Any) -> None:
        owner = self._owner
        if owner.stream is not self:
            if owner.direction == "output":
                block.fill(0)
            return
        if owner.direction == "input":
            delay, nominal = times.currentTime - times.inputBufferAdcTime, owner.block_seconds
        else:
            delay, nominal = times.outputBufferDacTime - times.currentTime, self._latency
        owner.blocks += 1
        owner.transfer(
            block, self.rate, delay if 0 < delay < 1 else nominal, bool(status)
        )  # some drivers report no time

    def _finished(self) -> None:
        self.ended = True


class DeviceStream(ABC):
    """A microphone or a speaker. Any call to PortAudio can hang, so each is made on a thread of its own."""

    def __init__(self, direction: Direction, wanted: str, block_seconds: float, buffer_seconds: float) -> None:
        self.direction: Direction = direction
        self.block_seconds, self.buffer_seconds = block_seconds, buffer_seconds
        self.stream: _PortAudioStream | None = None
        self.device: Device | None = None
        self.blocks = 0
        self.renewed = False
        """Set whenever the stream changes, which may leave a gap."""
        self.lost = False
        self.settled = threading.Event()
        """The first attempt to open the device has worked, or its failure has been announced."""
        self._wanted = lasting_name(direction, wanted)
        self._fault: str | None = None
        self._default_token = 0
        self._closing = threading.Event()

    @abstractmethod
    def transfer(self, block: Audio, rate: int, delay: float, glitch: bool) -> None:
        """Take or fill a block on PortAudio's thread. `delay` lies between now and its first sample's sound."""

    @abstractmethod
    def on_lost(self, why: str) -> None: ...

    @abstractmethod
    def on_back(self) -> None: ...

    @abstractmethod
    def in_use(self) -> bool:
        """Return True if a gap in the stream would be noticed now."""

    @abstractmethod
    def may_be_misrouted(self) -> bool:
        """Return True if a sound server may have moved the stream to another device, which it does in silence."""

    def on_tick(self) -> None:  # noqa: B027
        """Called ten times a second."""

    @property
    def alive(self) -> bool:
        return self.settled.is_set() and not self.lost and not self._closing.is_set()

    def restart(self) -> None:
        """Ask for a fresh stream."""
        if stream := self.stream:
            stream.ended = True

    def start(self) -> None:
        _started.append(self)
        threading.Thread(target=self._watch, name=NOUNS[self.direction], daemon=True).start()

    def close(self) -> None:
        if not self._closing.is_set():
            self._closing.set()
            wait([in_background(self._retire)], timeout=2)

    def _retire(self) -> None:
        with portaudio_lock:
            self._replace(None)
            if self in _started:
                _started.remove(self)

    def _watch(self) -> None:
        repair = in_background(self._reopen)
        next_attempt = time.monotonic() + RETRY_SECONDS
        blocks = still = steady = 0
        while not self._closing.wait(_TICK_SECONDS):
            still, steady = (still + 1, 0) if self.blocks == blocks else (0, steady + 1)
            blocks = self.blocks
            stalled = still >= _STALLED_TICKS * (1 if self.settled.is_set() else 3)
            if not self.lost and still and (self._fault or stalled):
                self.lost = True
                self.on_lost(self._fault or _STOPPED)
            elif self.lost and steady >= _STEADY_TICKS:
                self.lost = False
                self.on_back()
            if steady or self.lost:
                self.settled.set()
            self.on_tick()
            if repair.done() and time.monotonic() >= next_attempt and (attempt := self._repair(stalled)):
                rest = RETRY_SECONDS if still < _LONG_GONE_TICKS else _SLOW_RETRY_SECONDS
                repair, next_attempt = attempt, time.monotonic() + rest

    def _repair(self, stalled: bool) -> Future[None] | None:
        stream = self.stream
        if stalled or not stream or stream.ended:
            return in_background(self._reopen)
        if self.device and self.device.is_sound_server and self.may_be_misrouted():
            return in_background(self._probe)
        if not self._wanted and default_token(self.direction) != self._default_token and _may_rescan():
            return in_background(self._follow_default)
        return None

    def _follow_default(self) -> None:
        with portaudio_lock:
            self._rescan()

    def _probe(self) -> None:
        with portaudio_lock:
            try:
                self._open().close()
            except DeviceError:
                self._reopen()

    def _reopen(self, may_rescan: bool = True) -> None:
        with portaudio_lock:
            self._replace(None)
            if self._closing.is_set():
                return
            try:
                stream = self._open()
                if not stream.start():
                    stream.close()
                    raise DeviceError(_STOPPED)
                self._replace(stream)
                self._fault = None
            except DeviceError as error:
                worth_it = may_rescan and not (self.device and self.device.is_sound_server) and _may_rescan()
                if not (worth_it and self._rescan()):
                    self._fault = str(error)

    def _rescan(self) -> bool:
        interrupted = [each for each in _started if each.stream]
        for each in interrupted:
            each._replace(None)
        try:
            rescan()
        except DeviceError:
            return False
        for each in dict.fromkeys([*interrupted, self]):
            each._reopen(may_rescan=False)
        return True

    def _open(self) -> _PortAudioStream:
        self._default_token = default_token(self.direction)
        self.device = device = find(self.direction, self._wanted)
        if not device:
            raise DeviceError(f"None{' of that name' if self._wanted else ''} is connected. Plug one in.")
        for channels in sorted({1, min(2, device.channels), min(8, device.channels)}):  # many refuse mono
            with contextlib.suppress(portaudio().PortAudioError):
                return _PortAudioStream(self, device, channels)
        fix = f"Plug it in, close any program that holds it, or use --{self.direction}-device."
        if sys.platform == "win32" and self.direction == "input":  # there, a denied microphone fails to open
            fix = f"In Settings, under Privacy and then Microphone, let desktop apps use it. Or p{fix[1:]}"
        raise DeviceError(f"It will not open. {fix}")

    def _replace(self, stream: _PortAudioStream | None) -> None:
        old, self.stream = self.stream, stream
        self.renewed = True
        if old:
            old.close()


def _may_rescan() -> bool:
    """Return True if no stream is in use, since a rescan stops them all for a moment."""
    return not _stuck and not any(each.stream and each.in_use() for each in _started)
