"""Plays a game from recorded audio, on the recording's own clock."""

from collections import deque
from collections.abc import Iterable

from host.app.inputs import Spoken
from host.app.loop import Loop
from host.app.pauses import closing_silence
from host.app.timer import ECHO_STANDS_AFTER
from host.audio.files import RATE, Audio
from host.audio.input.endpointing import Endpointer, Finished, Paused, Resumed, Utterance
from host.audio.input.front_end import Lost, Said

_STEP = RATE // 10
_TICK = 0.1
_LONGEST_REPLY = 120.0


def play_back(loop: Loop, blocks: Iterable[Audio]) -> None:
    """Feed a recording to the loop. It stands still while the host thinks and speaks."""
    assert loop.speech_input
    detector, complete = Endpointer(), deque[Utterance](maxlen=1)
    loop.now, loop.speech_input.close_early = lambda: detector.now, complete.append
    _catch_up(loop)
    for block in blocks:
        for start in range(0, len(block), _STEP):
            _take(loop, detector.feed(block[start : start + _STEP], closing_silence(loop.session.stage.moment)))
            if detector.paused in complete:
                _take(loop, detector.flush())
            loop.keep_time(someone_is_speaking=detector.speaking)
            _catch_up(loop)
            if loop.finished:
                return
    _take(loop, detector.flush())
    if loop.session.stage.echoing:  # nobody is left to object
        detector.skip(2 * ECHO_STANDS_AFTER)
        loop.keep_time(someone_is_speaking=False)
    _catch_up(loop)


def deliver(loop: Loop, utterance: Utterance, start: float | None = None) -> None:
    """Hand the loop one utterance, and return once the host has answered. With no `start`, the utterance begins now."""
    start = loop.now() if start is None else start
    loop.take(Spoken(Said(utterance, start, start + utterance.end - utterance.start, clipped=False)))
    _catch_up(loop)


def _take(loop: Loop, events: Iterable[object]) -> None:
    for event in events:
        if isinstance(event, Finished) and event.utterance.cut:
            loop.take(Spoken(Lost(event.utterance.start, event.utterance.end)))
        elif isinstance(event, Finished) and not loop.finished:
            deliver(loop, event.utterance, event.utterance.start)
        elif isinstance(event, Paused | Resumed):
            loop.take(Spoken(event))
            _catch_up(loop)


def _catch_up(loop: Loop) -> None:
    assert loop.speech_input
    while not loop.finished:
        is_working = loop.speech_input.busy or loop.speech_input.worker.busy
        if not (loop.take_next(_TICK if is_working else 0) or is_working):
            break
    if loop.announcer:
        loop.announcer.wait(_LONGEST_REPLY)
