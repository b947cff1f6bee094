"""The thread that takes the microphone's blocks through the front end, and posts what was said."""

import atexit
import queue
import threading
import time
from collections.abc import Callable
from functools import partial

from host.audio.input.endpointing import SHORTEST_SILENCE, Utterance
from host.audio.input.front_end import Event, FrontEnd, Said, SpeechStarted
from host.audio.input.microphone import Microphone, News, Resampler, decibels, meter
from host.audio.input.quality import GATED, NARROW, is_narrow
from host.audio.output.announcer import Announcer
from host.audio.stream import Block
from host.storage.settings import Settings

_METER_FALL = 0.06
_LONGEST_BACKLOG = 1000  # blocks: ten seconds or more
_SOUND_HAS_STOPPED = 1.0
_BEHIND = 8  # blocks
_NARROW_UTTERANCES = 3


class Capture:
    """Listens to the microphone. Making one raises UserError for a wrong device setting. Nothing else blocks or raises.

    `post` is called on other threads. Not every SpeechStarted leads to a Said.
    """

    def __init__(self, settings: Settings, announcer: Announcer | None, post: Callable[[Event | News], None]) -> None:
        self.level = 0.0
        """For a meter, from 0 to 1."""
        self.closing_silence = SHORTEST_SILENCE
        self._announcer, self._post = announcer, post
        self._front_end = FrontEnd(settings)
        self._resampler = Resampler()
        self._inbox: queue.SimpleQueue[Callable[[], list[Event] | None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._listen, name="capture", daemon=True)
        self.hears_speech = self._failing = False
        self._narrow_in_a_row = 0
        self._warned: set[str] = set()
        self.microphone = Microphone(
            settings.input_device,
            on_block=partial(self._enqueue, self._captured),
            on_news=post,
            someone_is_speaking=lambda: self.hears_speech,
            host_is_speaking=lambda: not self._front_end.gate.is_open,
        )

    @property
    def is_open(self) -> bool:
        """Return True if the microphone works, and a word said now would be heard."""
        return self.microphone.alive and self._front_end.is_open

    @property
    def is_behind(self) -> bool:
        """Return True if sound is waiting to be heard, so the table may not be as silent as it seems."""
        return self._inbox.qsize() > _BEHIND

    def start(self) -> None:
        if self._announcer:
            self._announcer.speaker.tap = partial(self._enqueue, self._front_end.played)
            self._announcer.speaker.someone_is_speaking = lambda: self.hears_speech
        self._thread.start()
        self.microphone.start()
        atexit.register(self.close)

    def press_to_talk(self) -> None:
        """Listen for the next utterance, or end the one in progress. It does not cut the host short."""
        self._inbox.put(partial(self._front_end.press, time.monotonic()))

    def close_early(self, utterance: Utterance) -> None:
        """End an utterance that has paused, and whose words are surely complete."""
        self._inbox.put(partial(self._front_end.close_early, utterance))

    def close(self) -> None:
        atexit.unregister(self.close)
        if self._announcer:
            self._announcer.speaker.tap = None
            self._announcer.speaker.someone_is_speaking = lambda: False
        self.microphone.close()
        self._inbox.put(None)
        if self._thread.is_alive():
            self._thread.join(2)

    def _enqueue(self, handle: Callable[[Block], list[Event] | None], block: Block) -> None:
        self._inbox.put(partial(handle, block))

    def _captured(self, block: Block) -> list[Event]:
        if self._inbox.qsize() > _LONGEST_BACKLOG:  # stale moves are worse than none
            return self._front_end.break_off()
        block = self._resampler.convert(block)
        if not len(block.samples):
            return []
        self.level = max(meter(decibels(block.samples)), self.level - _METER_FALL)
        return self._front_end.captured(block, self.closing_silence)

    def _listen(self) -> None:
        blocks, flowed_at = 0, time.monotonic()
        while True:
            try:
                work = self._inbox.get(timeout=_SOUND_HAS_STOPPED)
            except queue.Empty:
                work = list
            if work is None:
                return
            self._do(work)
            if self.microphone.blocks != blocks:
                blocks, flowed_at = self.microphone.blocks, time.monotonic()
            elif time.monotonic() - flowed_at >= _SOUND_HAS_STOPPED and self._inbox.empty():
                self.level, flowed_at = 0.0, time.monotonic()
                self._do(self._front_end.break_off)

    def _do(self, work: Callable[[], list[Event] | None]) -> None:
        try:
            for event in work() or ():
                self._handle(event)
            self.hears_speech = self._front_end.speaking
        except Exception as error:
            self.hears_speech = False
            if not self._failing:
                self._failing = True
                self._post(News(f"My listening failed ({type(error).__name__}). If I do not answer, type your moves."))

    def _handle(self, event: Event) -> None:
        if isinstance(event, SpeechStarted):
            self.hears_speech = True
            if event.interrupts and self._announcer:
                self._announcer.cut()
        self._post(event)
        if isinstance(event, Said):
            self._warn_of_a_poor_microphone(event.utterance)

    def _warn_of_a_poor_microphone(self, utterance: Utterance) -> None:
        """Show each warning once. It is not spoken, since the host has a move to answer."""
        self._narrow_in_a_row = self._narrow_in_a_row + 1 if is_narrow(utterance.audio) else 0
        found = {GATED: self.microphone.silences.is_gated, NARROW: self._narrow_in_a_row >= _NARROW_UTTERANCES}
        for warning, applies in found.items():
            if applies and warning not in self._warned:
                self._warned.add(warning)
                self._post(News(warning, aloud=False))
