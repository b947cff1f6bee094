"""The system's own voice, through pyttsx3 in a child process with a time limit."""

import contextlib
import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import soundfile

from host.audio.output.clips import Clip, VoiceError
from host.background import in_background
from host.errors import UserError
from host.text import sanitize

TIME_LIMIT = 5.0
STARTING_TIME_LIMIT = 15.0
WORDS_A_MINUTE = 155

_CLEAREST_VARIANT = "+klatt"  # in eSpeak's plain voice, 13 and 19 pass for 30 and 90
# -P keeps this folder's modules off the child's import path.
_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("system_voice_child.py")))


class SystemVoice:
    """`voice` is part of a system voice's name or id; a wrong one is a UserError."""

    def __init__(self, voice: str = "", rate: float = 1.0, british: bool = False) -> None:
        self.name = "the system voice"
        self._wanted, self._british = voice, british
        self._voice: str | None = None
        self.rate = rate
        self._lock = threading.Lock()
        self._child: subprocess.Popen[str] | None = None
        self._closed = False
        if voice:
            with contextlib.suppress(VoiceError):  # speak() will report it
                self._start()

    def speak(self, words: str) -> Clip:
        with self._lock:
            used_before = self._child is not None
            clip = self._attempt(words, forgiving=used_before)
            if clip is None:  # some drivers write only their first file, and a child can die
                self._stop()
                clip = self._attempt(words, forgiving=False)
            assert clip is not None
            return clip

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _attempt(self, words: str, forgiving: bool) -> Clip | None:
        try:
            child = self._child if self._child and self._child.poll() is None else self._start()
            with tempfile.TemporaryDirectory(prefix="wofhost-", ignore_cleanup_errors=True) as folder:
                file = Path(folder) / "speech.wav"
                pace = round(WORDS_A_MINUTE * self.rate)
                request = {"text": words, "voice": self._voice, "rate": pace, "file": str(file)}
                print(json.dumps(request), file=child.stdin, flush=True)
                self._reply(child, TIME_LIMIT)
                with file.open("rb") as stream:  # judged by content: macOS writes AIFF whatever the name
                    samples, rate = soundfile.read(stream, dtype="float32", always_2d=True)
            if len(samples):
                return Clip(samples.mean(axis=1), rate)
        except (OSError, ValueError, soundfile.SoundFileError):
            pass
        if forgiving:
            return None
        self._stop()
        raise VoiceError("it made no sound")

    def _start(self) -> subprocess.Popen[str]:
        self._stop()
        if self._closed:
            raise VoiceError("it is closed")
        pipe = subprocess.PIPE
        self._child = child = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)
        try:
            voices = self._reply(child, STARTING_TIME_LIMIT)
        except ValueError:
            self._stop()
            raise VoiceError("it will not start") from None
        if self._voice is None:
            try:
                self._voice = self._choose(voices)
            except UserError:
                self._stop()
                raise
            if self._voice:
                self.name = f"the system voice, {sanitize(voices[self._voice])}"
                self._voice += "" if self._wanted else _CLEAREST_VARIANT
        return child

    def _choose(self, voices: dict[str, str]) -> str:
        # eSpeak's default is British, and drops the sound that R is named for.
        wanted = self._wanted.casefold() or ("gmw/en" if self._british else "gmw/en-us")
        exact = [key for key, name in voices.items() if wanted in (key.casefold(), name.casefold())]
        if not self._wanted:
            return exact[0] if exact else ""
        partial = [key for key, name in voices.items() if wanted in f"{key} {name}".casefold()]
        if exact or partial:
            return (exact or partial)[0]
        names = [name for name in voices.values() if "english" in name.casefold()] or list(voices.values())
        raise UserError(
            f'The setting voice is "{sanitize(self._wanted, 80)}", but no voice has that name. '
            f"Name a Piper .onnx file or a system voice: {'; '.join(names[:30])}."
        )

    def _reply(self, child: subprocess.Popen[str], limit: float) -> dict[str, str]:
        """Raises ValueError if the child has died."""
        assert child.stdout
        try:
            return dict(json.loads(in_background(child.stdout.readline).result(limit)))
        except TimeoutError:
            self._stop()
            raise VoiceError("it hung") from None

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            with contextlib.suppress(OSError, ValueError), child:
                pass  # leaving the block closes its pipes and waits for it
