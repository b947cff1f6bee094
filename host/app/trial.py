"""What the host would do with one recording: the core of `wofhost hear`, and of the benchmarks."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from host.app.pauses import closing_silence
from host.audio.files import Audio
from host.audio.utterances import Finished, Utterance, UtteranceDetector
from host.dialogue.policy import Decision, offers, weigh
from host.hearing.recognizer import Recognizer
from host.language.intents import Kind
from host.language.moment import Moment
from host.storage.settings import Settings

MOMENTS = {
    "letter": Moment("hangman", "letter"),
    "yes-no": Moment("wheel", "token", asking=True),
    "move": Moment("wheel", "move"),
    "solution": Moment("wheel", "solution"),
}
_FAINTEST_READING = 0.05


@dataclass(frozen=True, slots=True)
class Verdict:
    decision: Decision = "ignore"
    value: str | None = None
    ranked: tuple[str, ...] = ()
    confidence: float = 0.0
    ms: int = 0
    caption: str = ""


def moment_for(expect: str, settings: Settings) -> Moment:
    """The moment that `--expect` names, at a table with these settings."""
    amounts = tuple(sorted({wedge for wedge in settings.wedges if isinstance(wedge, int)}))
    host_name = settings.host_name if settings.listening == "name" else None
    return replace(MOMENTS[expect], amounts=amounts, host_name=host_name)


def try_recording(
    blocks: Iterable[Audio],
    recognizer: Recognizer,
    moment: Moment,
    answer: str | None = None,
    confirm_letters: bool = False,
) -> Verdict:
    """The first utterance that is not ignored. With an answer, each is judged as an attempt at it."""
    verdict, seconds = Verdict(), 0.0
    for utterance in _utterances(blocks, closing_silence(moment)):
        if utterance.cut:
            continue
        started = time.perf_counter()
        if answer is None:
            latest = _hear(utterance.audio, recognizer, moment, confirm_letters)
        else:
            latest = _judge(utterance.audio, recognizer, moment, answer)
        seconds += time.perf_counter() - started
        if latest.decision != "ignore" or latest.confidence >= verdict.confidence:
            verdict = latest
        if verdict.decision != "ignore":
            break
    return replace(verdict, ms=round(seconds * 1000))


def _utterances(blocks: Iterable[Audio], closing: float) -> Iterator[Utterance]:
    detector = UtteranceDetector()
    for block in blocks:
        yield from (event.utterance for event in detector.feed(block, closing) if isinstance(event, Finished))
    yield from (event.utterance for event in detector.flush() if isinstance(event, Finished))


def _hear(audio: Audio, recognizer: Recognizer, moment: Moment, confirm_letters: bool) -> Verdict:
    hearing = recognizer.hear(audio, moment)
    decision = weigh(hearing, moment, confirm_letters)
    decision = "ask" if decision == "echo" else decision
    confidence = round(hearing.readings[0].probability, 3) if hearing.readings else 0.0
    if decision == "ignore" and confidence < _FAINTEST_READING:
        return Verdict(confidence=confidence, caption=hearing.caption)
    ranked = tuple(intent.line for intent in offers(hearing))
    return Verdict(decision, ranked[0], ranked, confidence, caption=hearing.caption)


def _judge(audio: Audio, recognizer: Recognizer, moment: Moment, answer: str) -> Verdict:
    if recognizer.is_answer(audio, answer, moment):
        return Verdict("act", "right", ("right",), 1.0)
    hearing = recognizer.hear(audio, moment)
    attempts = [reading for reading in hearing.readings if reading.intent.kind is Kind.SOLVE and reading.intent.text]
    if not attempts or weigh(hearing, moment) == "ignore":
        return Verdict(caption=hearing.caption)
    # The host reads a miss back before it rules, however near or far, so that nothing shows how near it was.
    return Verdict("ask", "wrong", ("wrong",), round(attempts[0].probability, 3), caption=hearing.caption)
