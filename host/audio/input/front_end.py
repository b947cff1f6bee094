"""Turns the microphone's blocks into what players said, without the host's own voice. It has no threads or clock."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from host.audio.files import Audio
from host.audio.input.echo_gate import EchoGate, Opening
from host.audio.input.endpointing import Endpointer, Finished, Paused, Resumed, SpeechEvent, Started, Utterance
from host.audio.input.interruption import Interruption
from host.audio.input.microphone import decibels
from host.audio.input.voice_activity import FRAME, voiced_seconds
from host.audio.stream import Block
from host.storage.settings import Settings

_ECHO_SECONDS = 0.25  # no player's word is over this soon after the host's
_NEAR_AN_EDGE = 0.12
_SOFT_CONSONANT = 0.16  # an S this long can hide under the echo
_LONGEST_CANCELLED_DELAY = 0.3  # beyond this the canceller loses its grip
_WITHIN_A_WORD = 0.25
_CLEAR_START_DB = 20
_LOUDER_THAN_ECHO_DB = 3
_PRESS_SECONDS = 6.0
_EARLY_PRESS = 0.4
_SECOND_PRESS = 0.8  # longer than a held key takes to repeat
_KEY_CLICK = 0.13


@dataclass(frozen=True, slots=True)
class SpeechStarted:
    """Somebody has begun to speak."""

    at: float
    interrupts: bool = False
    """They spoke over the host, which has been cut short."""


@dataclass(frozen=True, slots=True)
class Said:
    utterance: Utterance
    start: float
    end: float
    clipped: bool


@dataclass(frozen=True, slots=True)
class Dropped:
    """What seemed to be speech was the host's own echo."""


@dataclass(frozen=True, slots=True)
class Lost:
    """A player has spoken, for too long or under the host's voice, and the words cannot be had."""

    start: float
    end: float


Event: TypeAlias = SpeechStarted | Paused | Resumed | Said | Dropped | Lost


class FrontEnd:
    """All times are those of the blocks."""

    def __init__(self, settings: Settings) -> None:
        self.gate = EchoGate(settings.bluetooth_speaker)
        self.speaking = False
        self._detector = Endpointer()
        self._by_key = settings.listening == "key"
        self._pressed_at = self._key_until = self._gap_at = -np.inf
        self._now = self._offset = self._started = 0.0
        self._paused = self._interrupting = False
        self._interruption = Interruption() if settings.interrupt_by_voice and not self._by_key else None

    @property
    def is_open(self) -> bool:
        return self.gate.is_open and (not self._by_key or self.speaking or self._now < self._key_until)

    def played(self, block: Block) -> None:
        """Take every block that goes to the speaker, before the microphone can have heard it."""
        if block.sounding:
            self.gate.played(block)
        if self._interruption:
            self._interruption.played(block)

    def captured(self, block: Block, closing: float) -> list[Event]:
        """Take a block at 16 kHz. `closing` is the silence that ends an utterance."""
        if block.after_gap:
            self._gap_at = block.at
        self._now = block.end
        was_open = self.gate.is_open
        admitted = self.gate.admit(block)
        if self._interruption:
            cleaned = self._interruption.captured(block, self.gate.floor)
            if self._interrupting:
                return self._hear(cleaned, closing)
            if not admitted and self._interruption.noticed and self.gate.delay <= _LONGEST_CANCELLED_DELAY:
                events = self.break_off()
                self._interrupting = True
                return events + self._hear(self._interruption.recent, closing)
        if not admitted:
            if self._now < self._key_until:
                self._key_until = self._now + _PRESS_SECONDS
            return self.break_off() if was_open else []
        is_talked_over = not was_open and self.gate.opening and self.gate.opening.talked_over
        events = [Lost(self.gate.echo_end, self._now)] if is_talked_over else []
        events += self._hear(admitted, closing)
        if self._by_key and self.speaking and self._now > max(self._key_until, self._started + _PRESS_SECONDS):
            events += self._translate(self._detector.flush())  # at a loud party no silence ever comes
        return events

    def press(self, at: float) -> list[Event]:
        """Take a press of the push-to-talk key. A second press ends the utterance."""
        if not self._by_key:
            return []
        again, self._pressed_at = at - self._pressed_at > _SECOND_PRESS, at
        if self.speaking and again:
            return self._translate(self._detector.flush())
        self._key_until = at + _PRESS_SECONDS
        if self.speaking or not self._detector.speaking:
            return []
        if self._started < at - _EARLY_PRESS or self._paused:
            self._detector.skip(0)
            return []
        self.speaking = True
        return [SpeechStarted(self._started)]

    def close_early(self, utterance: Utterance) -> list[Event]:
        """End the utterance now, unless the player has gone on speaking since."""
        if not self.speaking or self._detector.paused is not utterance:
            return []
        return self._translate(self._detector.flush(), clipped=self._interrupting)

    def break_off(self) -> list[Event]:
        """Stop hearing for now. Half a word is reported as lost, and words that seemed over are kept, as clipped."""
        if self.speaking and self._paused:
            return self._translate(self._detector.flush(), clipped=True)
        unfinished = [event.utterance.audio for event in self._detector.flush() if isinstance(event, Finished)]
        was_voice = self.speaking and any(map(voiced_seconds, unfinished))
        self.speaking = self._interrupting = False
        return [Lost(self._started, self._now)] if was_voice else []

    def _hear(self, blocks: list[Block], closing: float) -> list[Event]:
        if not blocks:
            return []
        self._offset = blocks[0].at - self._detector.now
        detected = self._detector.feed(np.concatenate([block.samples for block in blocks]), closing)
        return self._translate(detected, clipped=self._interrupting)  # the canceller bites pieces out of speech

    def _translate(self, detected: list[SpeechEvent], clipped: bool = False) -> list[Event]:
        events: list[Event] = []
        for event in detected:
            self._paused = isinstance(event, Paused)
            if isinstance(event, Started):
                self._started = event.at + self._offset
                self.speaking = not self._by_key or self._started < self._key_until
                events += [SpeechStarted(self._started, self._interrupting)] if self.speaking else []
            elif self.speaking and isinstance(event, Finished):
                self.speaking = False
                events.append(self._finished(event.utterance, clipped))
            elif self.speaking and not isinstance(event, Finished):
                events.append(event)
        self._interrupting &= self.speaking
        return events

    def _finished(self, utterance: Utterance, clipped: bool) -> Said | Dropped | Lost:
        start, end = utterance.start + self._offset, utterance.end + self._offset
        if utterance.cut:
            return Lost(start, end)
        if not self._interrupting and self._is_echo(utterance, start, end):
            return Dropped()
        if end - start > _KEY_CLICK:
            self._key_until = -np.inf
        return Said(utterance, start, end, clipped or self._began_unheard(utterance, start, end))

    def _is_echo(self, utterance: Utterance, start: float, end: float) -> bool:
        if start > self.gate.echo_end - _NEAR_AN_EDGE and end < self.gate.echo_end + _ECHO_SECONDS:
            return True
        opening = self._opening_near(start)
        return opening is not None and _loudest(utterance.audio) < opening.trough + _LOUDER_THAN_ECHO_DB

    def _began_unheard(self, utterance: Utterance, start: float, end: float) -> bool:
        if start - _NEAR_AN_EDGE < self._gap_at < end:
            return True
        if not (opening := self._opening_near(start)):
            return False
        too_soon = max(start, opening.at) < self.gate.echo_end + _SOFT_CONSONANT
        return too_soon or opening.stayed_loud or _loudest(utterance.audio) < opening.trough + _CLEAR_START_DB

    def _opening_near(self, start: float) -> Opening | None:
        opening = self.gate.opening
        return opening if opening and start < opening.at + _WITHIN_A_WORD else None


def _loudest(audio: Audio) -> float:
    return max(map(decibels, audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)))
