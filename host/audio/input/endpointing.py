"""Cuts a stream of sound into utterances."""

from collections import deque
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from host.audio.files import RATE, Audio
from host.audio.input.voice_activity import FRAME, Frame, VoiceActivityDetector

SHORTEST_SILENCE = 0.3
SENTENCE_SILENCE = 0.6
"""At least this ends speech that is longer than a word: sentences have commas, and take as long to recognize."""
LONGEST_SECONDS = 12.0

_FRAME_SECONDS = FRAME / RATE
_LONGEST_WORD = 1.0
_STARTING_FRAMES = 2
_LEAD_FRAMES = 14  # the consonant comes before anything that is plainly speech
_TAIL_FRAMES = 7  # in noise, the hiss that ends an F or an S is not plainly anything
_HISS_FRAMES = 8  # how long an unvoiced ending may last, as in S, X and H
_HISS_DB = 22
_ECHO_DB = 30


@dataclass(frozen=True, slots=True, eq=False)
class Utterance:
    audio: Audio
    """The speech, with up to 450 ms from before it and 220 ms from after."""
    start: float
    end: float
    """Start and end of the speech itself, in seconds on the stream's own clock."""
    cut: bool = False
    """A piece of speech that ran on too long to be a move."""


@dataclass(frozen=True, slots=True)
class Started:
    at: float


@dataclass(frozen=True, slots=True)
class Paused:
    """Speech seems to have ended. Unless it resumes, this very object is what finishes."""

    utterance: Utterance


@dataclass(frozen=True, slots=True)
class Resumed:
    at: float


@dataclass(frozen=True, slots=True)
class Finished:
    utterance: Utterance


SpeechEvent: TypeAlias = Started | Paused | Resumed | Finished


class Endpointer:
    """Each utterance gives Started, then Paused and Resumed in turn, and after the last Paused, Finished."""

    def __init__(self) -> None:
        self._frames = VoiceActivityDetector()
        self._samples_judged = 0
        self._leftover = np.zeros(0, np.float32)
        self._lead: deque[Audio] = deque(maxlen=_LEAD_FRAMES + _STARTING_FRAMES)
        self._follows_cut = False
        self._forget_speech()

    @property
    def now(self) -> float:
        """Seconds fed or skipped so far."""
        return (self._samples_judged + len(self._leftover)) / RATE

    @property
    def speaking(self) -> bool:
        """Return True if an utterance has started and not finished."""
        return bool(self._held)

    @property
    def paused(self) -> Utterance | None:
        """Return the utterance that will finish, unless speech resumes."""
        return self._paused

    def feed(self, block: Audio, closing: float = SHORTEST_SILENCE) -> list[SpeechEvent]:
        """Take a block of any length. `closing` is the silence, in seconds, that finishes an utterance."""
        samples = np.concatenate([self._leftover, np.nan_to_num(block).clip(-1, 1)], dtype=np.float32)
        whole = len(samples) // FRAME * FRAME
        self._leftover = samples[whole:].copy()
        closing_frames = max(_TAIL_FRAMES, round(closing / _FRAME_SECONDS))
        return [event for frame in samples[:whole].reshape(-1, FRAME) for event in self._step(frame, closing_frames)]

    def flush(self) -> list[SpeechEvent]:
        """The stream has ended, or a push-to-talk key is up: finish whatever is being said."""
        events: list[SpeechEvent] = []
        if self._held:
            if not self._paused:
                self._held.append(self._leftover)
            events = self._finish()
        self.skip(0)
        return events

    def skip(self, seconds: float) -> None:
        """Drop whatever is being said, and move the clock over sound that is not fed, such as the host's voice."""
        self._samples_judged += len(self._leftover) + round(seconds * RATE)
        self._leftover = np.zeros(0, np.float32)
        self._lead.clear()
        self._frames.interrupt()
        self._follows_cut = False
        self._forget_speech()

    def _forget_speech(self) -> None:
        self._held: list[Audio] = []
        self._paused: Utterance | None = None
        self._start = self._end = 0.0
        self._loudest = -np.inf
        self._run = self._since_speech = self._quiet = 0

    def _step(self, samples: Audio, closing_frames: int) -> list[SpeechEvent]:
        frame = self._frames.judge(samples)
        self._samples_judged += FRAME
        now = self._samples_judged / RATE
        if not self._held:
            return self._wait(samples, frame, now)
        self._held.append(samples)
        events: list[SpeechEvent] = []
        if self._goes_on(frame):
            self._end, self._quiet = now, 0
            if self._paused:
                self._paused = None
                events.append(Resumed(now - _FRAME_SECONDS))
        else:
            self._quiet += 1
        if self._quiet == _TAIL_FRAMES:
            events.append(self._pause())
        if self._end - self._start > _LONGEST_WORD:
            closing_frames = max(closing_frames, round(SENTENCE_SILENCE / _FRAME_SECONDS))
        if self._quiet >= closing_frames:
            events += self._finish()
        elif not self._paused and now - self._start >= LONGEST_SECONDS:
            self._follows_cut = True
            events += self._finish()
            self._follows_cut = True
        return events

    def _wait(self, samples: Audio, frame: Frame, now: float) -> list[SpeechEvent]:
        self._lead.append(samples)
        self._run = self._run + 1 if frame.speech else 0
        self._follows_cut &= len(self._lead) < _LEAD_FRAMES
        if self._run < _STARTING_FRAMES:
            return []
        self._held = list(self._lead)
        self._lead.clear()
        self._start, self._end = now - _STARTING_FRAMES * _FRAME_SECONDS, now
        self._loudest = frame.level
        return [Started(self._start)]

    def _goes_on(self, frame: Frame) -> bool:
        self._loudest = max(self._loudest, frame.level)
        speech = frame.speech and frame.level > self._loudest - _ECHO_DB
        self._since_speech = 0 if speech else self._since_speech + 1
        hiss = frame.audible and frame.level > self._loudest - _HISS_DB and self._since_speech <= _HISS_FRAMES
        return speech or hiss

    def _pause(self) -> Paused:
        self._paused = Utterance(np.concatenate(self._held), self._start, self._end, self._follows_cut)
        return Paused(self._paused)

    def _finish(self) -> list[SpeechEvent]:
        pause = Paused(self._paused) if self._paused else self._pause()
        announced = self._quiet >= _TAIL_FRAMES
        self._lead.extend(self._held[len(self._held) - max(0, self._quiet - _TAIL_FRAMES) :])
        self._follows_cut = False
        self._forget_speech()
        return [Finished(pause.utterance)] if announced else [pause, Finished(pause.utterance)]


def utterances_in(audio: Audio, closing: float = SHORTEST_SILENCE) -> list[Utterance]:
    """Return every utterance in a recording, as a game would cut them."""
    detector = Endpointer()
    events = detector.feed(audio, closing) + detector.flush()
    return [event.utterance for event in events if isinstance(event, Finished)]
