"""Says what the host has to say, without ever holding up the game."""

import atexit
import contextlib
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from host.audio.output.clips import Clip
from host.audio.output.sounds import hum, sound
from host.audio.output.speaker import Speaker
from host.audio.output.voice import SENTENCE_GAP, Chunk, Voice
from host.background import in_background
from host.saying.speech import Sentence, Speech
from host.storage.settings import Settings

_AFTER_A_SOUND = 0.04
# How long the host holds back rather than talk over a player, who would then go unheard.
_PATIENCE_BEFORE_A_REPLY = 1.2
_PATIENCE_AFTER_A_DELAY = 4.0  # as long as a request that follows the host's name
_PATIENCE_IN_A_PAUSE = 6.0
_WAKING_SECONDS = 0.5
_ASLEEP_AFTER = 2.0
_RENDERED_AHEAD = 6
_MOST_TO_PREPARE = 500
_IDLE_SHARE = 0.015  # of one core, for preparing lines while the host is silent


@dataclass(frozen=True, slots=True)
class Sound:
    clip: Clip
    gap: float


@dataclass(frozen=True, slots=True)
class Pause:
    seconds: float
    patience: float


def script_for(speech: Speech, voice: Voice) -> list[Chunk | Sound | Pause]:
    """Return the sounds, phrases and pauses that make up a speech, in order."""
    steps: list[Chunk | Sound | Pause] = [Pause(speech.delay, _PATIENCE_AFTER_A_DELAY)] if speech.delay else []
    if speech.sound:
        steps.append(Sound(sound(speech.sound), SENTENCE_GAP))
    for sentence in speech.sentences:
        for phrase in voice.phrases(sentence.text):
            after_a_sound = steps and isinstance(steps[-1], Sound)
            steps.append(Chunk(phrase.words, _AFTER_A_SOUND) if after_a_sound else phrase)
        if sentence.pause > 0:
            steps.append(Pause(sentence.pause, _PATIENCE_IN_A_PAUSE))
    return steps


class Announcer:
    """Queues speech, and synthesizes and plays it on threads of its own.

    Making one may download the voice, and raises UserError for a wrong setting. Nothing else blocks or raises.
    `on_news` is called on other threads.
    """

    def __init__(self, settings: Settings, on_news: Callable[[str], None]) -> None:
        self._settings = settings
        self.speaker = Speaker(settings, on_news)
        self.voice = Voice(settings, on_news)
        self.unsaid = 0
        """How many phrases were dropped for want of a voice or a speaker."""
        self._changed = threading.Condition()
        self._script: deque[Chunk | Sound | Pause] = deque()
        self._to_prepare: deque[str] = deque(maxlen=_MOST_TO_PREPARE)
        self._script_ended = time.monotonic()
        self._closed = False
        self.speaker.start()
        threading.Thread(target=self._play_script, name="announcer", daemon=True).start()
        threading.Thread(target=self._prepare_ahead, name="preparing", daemon=True).start()
        atexit.register(self.close)

    @property
    def speaking(self) -> bool:
        """True if anything is queued or playing, pauses included."""
        return bool(self._script) or self.speaker.playing

    @property
    def quiet_since(self) -> float:
        """The time.monotonic() at which it last fell silent; while it speaks, now."""
        now = time.monotonic()
        return now if self.speaking else min(now, max(self._script_ended, self.speaker.busy_until))

    def adjust(self, volume: float, rate: float) -> None:
        self.speaker.volume = volume
        self.voice.set_rate(rate)

    def say(self, speech: Speech) -> None:
        steps = script_for(speech if self._settings.sounds else replace(speech, sound=None), self.voice)
        if steps and self._settings.bluetooth_speaker and time.monotonic() - self.quiet_since > _ASLEEP_AFTER:
            steps.insert(0, Sound(hum(_WAKING_SECONDS - SENTENCE_GAP), 0))
        if steps and not self.speaking:
            steps.insert(0, Pause(0, _PATIENCE_BEFORE_A_REPLY))
        with self._changed:
            if not self._closed:
                self._script.extend(steps)
                self._changed.notify_all()

    def prepare(self, sentences: Iterable[Sentence]) -> None:
        """Synthesize these ahead of need, in order, before any that were asked for earlier."""
        wanted = dict.fromkeys(phrase.words for sentence in sentences for phrase in self.voice.phrases(sentence.text))
        with self._changed:
            earlier = [words for words in self._to_prepare if words not in wanted]
            self._to_prepare.clear()
            self._to_prepare.extend([*wanted, *earlier][:_MOST_TO_PREPARE])
            self._changed.notify_all()

    def cut(self) -> None:
        """Stop now, and drop whatever was still to be said."""
        with self._changed:
            if self._script:
                self._script.clear()
                self._script_ended = time.monotonic()
            self.speaker.stop()
            self._changed.notify_all()

    def wait(self, timeout: float | None = None) -> bool:
        """Wait until it has finished speaking. Return False if the timeout came first."""
        began = time.monotonic()
        while self.speaking:
            if timeout is not None and time.monotonic() - began >= timeout:
                return False
            time.sleep(0.01)
        return True

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed = True
        self.cut()
        self.speaker.close()
        self.voice.close()

    def _play_script(self) -> None:
        self.speaker.settled.wait()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._script or self._closed)
                if self._closed:
                    return
                if self.speaker.backlog >= _RENDERED_AHEAD:
                    self._changed.wait(0.1)
                    continue
                step = self._script[0]
                clip = self._render(step) if isinstance(step, Chunk) and not self.speaker.lost else None
                if not self._is_next(step):
                    continue
                if isinstance(step, Pause):
                    self.speaker.pause(step.seconds, step.patience)
                elif clip := step.clip if isinstance(step, Sound) else clip:
                    self.speaker.play(clip, step.gap)
                else:
                    self.unsaid += 1
                self._script_ended = time.monotonic()
                self._script.popleft()

    def _is_next(self, step: object) -> bool:
        return bool(self._script) and self._script[0] is step

    def _render(self, phrase: Chunk) -> Clip | None:
        """Return the phrase's sound, or None as soon as it is cut, so that the next reply does not wait for it."""
        if clip := self.voice.remembered(phrase.words):
            return clip
        job = in_background(lambda: self.voice.speak(phrase.words))
        job.add_done_callback(lambda _: self._wake())
        while not job.done() and self._is_next(phrase) and not self.speaker.lost:
            self._changed.wait(0.2)
        return job.result() if job.done() and not job.exception() else None

    def _wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _prepare_ahead(self) -> None:
        """Synthesize likely phrases: freely while the host talks and so cannot hear, and slowly otherwise."""
        if sys.platform == "linux":  # elsewhere this would slow the whole process
            with contextlib.suppress(OSError):
                os.nice(5)
        rested_at = 0.0
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._to_prepare or self._closed)
                if self._closed:
                    return
                talking = self.speaker.playing
                urgent_work = self._script and self.speaker.backlog < _RENDERED_AHEAD
                resting = not talking and time.monotonic() < rested_at
                if urgent_work or resting or self.speaker.lost or self.speaker.someone_is_speaking():
                    self._changed.wait(0.1)
                    continue
                words = self._to_prepare.popleft()
            began = time.monotonic()
            self.voice.speak(words)
            rested_at = time.monotonic() + (time.monotonic() - began) / _IDLE_SHARE
