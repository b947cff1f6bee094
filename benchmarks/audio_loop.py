"""A real audio loop with no hardware: a private PulseAudio whose microphone and speaker are null sinks."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.util import find_library
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

Audio = NDArray[np.float32]

RATE = 16_000
TABLE = "table"
"""What is played here arrives at the microphone."""
SPEAKER = "speaker"
"""Where the host speaks."""

_RAW = ("--raw", "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=10")
_BLOCK = RATE // 100


def missing() -> str | None:
    """Why the loop cannot run here, if it cannot."""
    plugins = list(Path("/usr").glob("lib*/*/alsa-lib/*pcm_pulse.so")) + list(
        Path("/usr").glob("lib*/alsa-lib/*pcm_pulse.so")
    )
    if all(map(shutil.which, ("pulseaudio", "pactl", "pacat"))) and find_library("portaudio") and plugins:
        return None
    return "needs pulseaudio, pulseaudio-utils, libasound2-plugins and libportaudio2"


class Recording:
    """Everything that a sink plays, with the time.monotonic() at which it was played."""

    def __init__(self, sink: str, environment: dict[str, str]) -> None:
        self._blocks: list[tuple[float, Audio]] = []
        command = ["pacat", "--record", "-d", f"{sink}.monitor", *_RAW]
        self._process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        deadline = time.monotonic() + 10
        while not self._blocks and time.monotonic() < deadline:
            time.sleep(0.01)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while len(data := pipe.read(_BLOCK * 4)) == _BLOCK * 4:
                self._blocks.append((time.monotonic() - _BLOCK / RATE, np.frombuffer(data, np.float32)))

    def audio(self, since: float = 0.0) -> Audio:
        return np.concatenate([np.zeros(0, np.float32), *(block for at, block in list(self._blocks) if at >= since)])

    def loud_times(self, since: float = 0.0, threshold: float = 0.01) -> list[float]:
        """When each 10 ms block with sound in it was played."""
        return [at for at, block in list(self._blocks) if at >= since and np.abs(block).max() > threshold]

    def wait_for_sound(self, since: float, timeout: float = 20.0) -> float:
        """When the first sound after `since` began."""
        deadline = time.monotonic() + timeout
        while not (times := self.loud_times(since)):
            if time.monotonic() > deadline:
                raise TimeoutError("nothing was played")
            time.sleep(0.05)
        return times[0]

    def wait_for_quiet(self, seconds: float = 0.8, timeout: float = 60.0) -> None:
        """Returns once the last `seconds` held no sound."""
        deadline = time.monotonic() + timeout
        while self.loud_times(time.monotonic() - seconds):
            if time.monotonic() > deadline:
                raise TimeoutError("the sound never stopped")
            time.sleep(0.05)

    def close(self) -> None:
        self._process.terminate()
        self._process.wait()
        self._reader.join()


class AudioLoop:
    """Use as a context manager, and run the host with `environment`.

    With `hears_itself` the host's speaker is the table, as on a laptop.
    """

    def __init__(self, hears_itself: bool = False) -> None:
        self.output = TABLE if hears_itself else SPEAKER
        self._folder = Path(tempfile.mkdtemp(prefix="loop"))  # a socket's path must be short
        self._server: subprocess.Popen[bytes] | None = None
        self._recordings: list[Recording] = []
        self.variables = {
            "XDG_RUNTIME_DIR": str(self._folder),
            "PULSE_SERVER": f"unix:{self._folder}/pulse.sock",
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SOURCE": f"{TABLE}.monitor",
            "PULSE_SINK": self.output,
        }

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, **self.variables}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        """Starts the server; after stop(), both devices come back."""
        socket = f"module-native-protocol-unix socket={self._folder}/pulse.sock auth-anonymous=1 auth-cookie-enabled=0"
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L", socket]
        environment = {**self.environment, "HOME": str(self._folder), "XDG_CONFIG_HOME": str(self._folder)}
        self._server = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + 20
        while subprocess.run(["pactl", "info"], env=self.environment, capture_output=True, check=False).returncode:
            if time.monotonic() > deadline or self._server.poll() is not None:
                self.stop()
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.05)
        self.plug(TABLE)
        self.plug(SPEAKER)

    def stop(self) -> None:
        """Stops the server, which takes both devices away."""
        while self._recordings:
            self._recordings.pop().close()
        if self._server:
            self._server.kill()
            self._server.wait()
            self._server = None
            (self._folder / "pulse.sock").unlink(missing_ok=True)

    def signal(self, number: int) -> None:
        """SIGSTOP stalls both devices with no error, and SIGCONT lets them go on."""
        assert self._server
        self._server.send_signal(number)

    def plug(self, sink: str) -> None:
        self.control("load-module", "module-null-sink", f"sink_name={sink}", "rate=48000", "norewinds=1")

    def unplug(self, sink: str) -> None:
        """PulseAudio moves whoever used this sink to the other one, if that is still there."""
        for line in self.control("list", "short", "modules").splitlines():
            if f"sink_name={sink} " in line:
                self.control("unload-module", line.split()[0])

    def control(self, *arguments: str) -> str:
        """Runs pactl."""
        command = ["pactl", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=True).stdout

    def play(self, audio: Audio, sink: str = TABLE) -> None:
        """Says 16 kHz audio at the table, and returns when it has been said."""
        data = np.asarray(audio, np.float32).tobytes()
        command = ["pacat", "-d", sink, *_RAW, "--latency-msec=60"]
        subprocess.run(command, env=self.environment, input=data, check=True, timeout=len(audio) / RATE + 30)

    def record(self, sink: str | None = None) -> Recording:
        """Records a sink (by default the one that the host speaks to) until the loop stops."""
        self._recordings.append(Recording(sink or self.output, self.environment))
        return self._recordings[-1]

    @contextmanager
    def room_tone(self, level: float = 0.0005) -> Iterator[None]:
        """A real microphone's faint hiss. Without it the table is exact zeros between clips."""
        with open("/dev/urandom", "rb") as noise:  # noqa: PTH123
            volume = round(65536 * (level * 3**0.5) ** (1 / 3))  # PulseAudio's volumes are cubic
            command = ["pacat", "-d", TABLE, "--raw", "--format=s16le", "--channels=1", f"--rate={RATE}"]
            command += ["--latency-msec=100", f"--volume={volume}"]
            process = subprocess.Popen(command, env=self.environment, stdin=noise, stderr=subprocess.DEVNULL)
        try:
            yield
        finally:
            process.terminate()
            process.wait()
