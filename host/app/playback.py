"""Playing a game from recorded audio, on the recording's own clock."""

from collections.abc import Iterable

from host.app.inputs import Spoken
from host.app.loop import Loop
from host.app.timer import ECHO_STANDS_AFTER
from host.audio.files import RATE, Audio
from host.audio.utterances import Finished, UtteranceDetector
from host.dialogue.table import Table

_STEP = RATE // 10
_LONGEST_REPLY = 120.0


def play_back(loop: Loop, blocks: Iterable[Audio]) -> None:
    """The recording stands still while the host thinks and speaks."""
    assert loop.listening
    detector = UtteranceDetector()
    loop.now = lambda: detector.now
    _catch_up(loop)
    for block in blocks:
        for start in range(0, len(block), _STEP):
            _take(loop, detector.feed(block[start : start + _STEP], loop.listening.closing_silence()))
            loop.keep_time(someone_is_speaking=detector.speaking)
            _catch_up(loop)
            if loop.finished:
                return
    _take(loop, detector.flush())
    _catch_up(loop)
    if isinstance(table := loop.session.stage, Table) and table.echoing:  # nobody is left to object
        detector.skip(ECHO_STANDS_AFTER)
        loop.keep_time(someone_is_speaking=False)
    _catch_up(loop)


def _take(loop: Loop, events: Iterable[object]) -> None:
    for event in events:
        if isinstance(event, Finished) and not event.utterance.cut and not loop.finished:
            loop.take(Spoken(event.utterance.audio, None, loop.now()))


def _catch_up(loop: Loop) -> None:
    while not loop.finished and loop.take_next(0):
        pass
    if loop.mouth:
        loop.mouth.wait(_LONGEST_REPLY)
