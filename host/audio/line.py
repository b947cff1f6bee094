"""A stream to one device that notices when the device goes, and picks it up again when it returns."""

import contextlib
import threading
import time
from abc import ABC, abstractmethod
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any

from host.audio.background import in_background
from host.audio.devices import NOUNS, Device, DeviceError, Direction, find, lasting_name, muffled, portaudio, rescan
from host.audio.files import RATE, Audio

BLOCK_SECONDS = 0.02
RETRY_SECONDS = 1.5

_TICK_SECONDS = 0.1
_STALLED_TICKS = 20  # counted, not timed, so that a process that was itself held up blames no device
_STEADY_TICKS = 3

_portaudio_lock = threading.RLock()  # PortAudio is not thread-safe
_lines: list["Line"] = []


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """Mono sound at a device's own rate."""

    samples: Audio
    rate: int
    at: float
    """The time.monotonic() at which its first sample was in the air, as far as the driver knows."""
    sounding: bool = False
    """It holds the host's speech."""
    after_gap: bool = False


class _Stream:
    def __init__(self, line: "Line", device: Device, channels: int) -> None:
        # Many devices refuse any rate but their own. A sound server converts, with 20 ms less delay than we do.
        self.rate = RATE if device.is_sound_server and line.direction == "input" else device.rate
        self.flowing, self.ended = threading.Event(), False
        self._line = line
        library = portaudio()
        self._stream = (library.InputStream if line.direction == "input" else library.OutputStream)(
            device=device.number,
            samplerate=self.rate,
            channels=channels,
            dtype="float32",
            blocksize=round(self.rate * BLOCK_SECONDS),
            latency=line.buffer_seconds,
            callback=self._callback,
            finished_callback=self._finished,
        )
        self._latency = float(self._stream.latency)
        try:
            self._stream.start()
        except library.PortAudioError:
            self.close()
            raise

    def _callback(self, block: Audio, _frames: int, times: Any, status: Any) -> None:
        self.flowing.set()
        line = self._line
        if line.stream is not self:
            if line.direction == "output":
                block.fill(0)
            return
        if line.direction == "input":
            delay, usual = times.currentTime - times.inputBufferAdcTime, BLOCK_SECONDS
        else:
            delay, usual = times.outputBufferDacTime - times.currentTime, self._latency
        line.blocks += 1
        line.transfer(block, self.rate, delay if 0 < delay < 1 else usual, bool(status))  # some drivers report no time

    def _finished(self) -> None:
        self.ended = True

    def close(self) -> None:
        self._stream.abort()
        self._stream.close()


class Line(ABC):
    """Any call to PortAudio can hang, so they are all made on threads that nobody waits for."""

    def __init__(self, direction: Direction, wanted: str, buffer_seconds: float) -> None:
        self.direction: Direction = direction
        self.buffer_seconds = buffer_seconds
        self.stream: _Stream | None = None
        self.device: Device | None = None
        self.blocks = 0
        self.renewed = False
        """Set whenever the stream changes, which may leave a gap."""
        self.lost = False
        self.settled = threading.Event()
        """The first attempt to open the device has worked, or its failure has been announced."""
        with _portaudio_lock:
            self._wanted = lasting_name(direction, wanted)
        self._fault: str | None = None
        self._closing = threading.Event()

    @abstractmethod
    def transfer(self, block: Audio, rate: int, delay: float, glitch: bool) -> None:
        """Takes or fills a block on PortAudio's thread. `delay` lies between now and its first sample's sound."""

    @abstractmethod
    def on_lost(self, why: str) -> None: ...

    @abstractmethod
    def on_back(self) -> None: ...

    @abstractmethod
    def in_use(self) -> bool:
        """A gap in the stream would be noticed now."""

    @abstractmethod
    def may_be_misrouted(self) -> bool:
        """A sound server moves the streams of a device that goes, and tells nobody. Opening it again finds out."""

    def on_tick(self) -> None:  # noqa: B027
        """Called ten times a second."""

    @property
    def alive(self) -> bool:
        return self.settled.is_set() and not self.lost and not self._closing.is_set()

    def start(self) -> None:
        _lines.append(self)
        threading.Thread(target=self._watch, name=NOUNS[self.direction], daemon=True).start()

    def close(self) -> None:
        if not self._closing.is_set():
            self._closing.set()
            wait([in_background(self._retire)], timeout=2)

    def _retire(self) -> None:
        with _portaudio_lock:
            self._replace(None)
            if self in _lines:
                _lines.remove(self)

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
                self.on_lost(self._fault or "It has stopped answering. Check its plug, or restart the sound system.")
            elif self.lost and steady >= _STEADY_TICKS:
                self.lost = False
                self.on_back()
            if steady or self.lost:
                self.settled.set()
            self.on_tick()
            if repair.done() and time.monotonic() >= next_attempt and (attempt := self._repair(stalled)):
                repair, next_attempt = attempt, time.monotonic() + RETRY_SECONDS

    def _repair(self, stalled: bool) -> Future[None] | None:
        stream = self.stream
        if stalled or not stream or stream.ended:
            return in_background(self._reopen)
        if self.device and self.device.is_sound_server and self.may_be_misrouted() and not self.in_use():
            return in_background(self._renew)
        return None

    def _renew(self) -> None:
        """Swaps in a fresh stream with no gap."""
        with _portaudio_lock:
            try:
                fresh = self._open()
            except DeviceError:
                if not self.in_use():
                    self._reopen()
                return
            if fresh.flowing.wait(1) and not self.in_use():
                self._replace(fresh)
            else:
                fresh.close()

    def _reopen(self, may_rescan: bool = True) -> None:
        with _portaudio_lock:
            self._replace(None)
            if self._closing.is_set():
                return
            try:
                self._replace(self._open())
                self._fault = None
            except DeviceError as error:
                worth_it = may_rescan and not (self.device and self.device.is_sound_server)
                if worth_it and not any(line.stream and line.in_use() for line in _lines):
                    self._rescan(str(error))
                else:
                    self._fault = str(error)

    def _rescan(self, fault: str) -> None:
        interrupted = [line for line in _lines if line.stream]
        for line in interrupted:
            line._replace(None)
        try:
            rescan()
        except DeviceError:
            self._fault = fault
            return
        for line in (*interrupted, self):
            line._reopen(may_rescan=False)

    def _open(self) -> _Stream:
        noun = NOUNS[self.direction]
        self.device = device = find(self.direction, self._wanted)
        if not device:
            raise DeviceError(f"I find no {noun}{' of that name' if self._wanted else ''}. Plug one in.")
        with muffled():
            for channels in sorted({1, min(2, device.channels), min(8, device.channels)}):  # many refuse mono
                with contextlib.suppress(portaudio().PortAudioError):
                    return _Stream(self, device, channels)
        raise DeviceError(
            f"It will not open. Check that it is plugged in and that no other program holds it, "
            f"or choose another with --{self.direction}-device."
        )

    def _replace(self, stream: _Stream | None) -> None:
        old, self.stream = self.stream, stream
        self.renewed = True
        if old:
            old.close()
