"""What the host would do with one recording: the core of `wofhost hear`, and of the benchmarks."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from host.app.pauses import closing_silence
from host.audio.files import Audio
from host.audio.input.endpointing import Endpointer, Finished, Utterance
from host.dialogue.policy import offers, weigh
from host.hearing.recognizer import Recognizer
from host.language.intents import Kind
from host.language.moment import Moment
from host.language.readings import Hearing
from host.rules.blanks import shape_of
from host.storage.settings import Settings

MOMENTS = {
    "letter": Moment("hangman", "letter"),
    "consonant": Moment("wheel", "consonant"),
    "vowel": Moment("wheel", "vowel"),
    "yes-no": Moment("wheel", "token", asking=True),
    "move": Moment("wheel", "move"),
    "solution": Moment("wheel", "solution"),
}
_FAINTEST_READING = 0.05


@dataclass(frozen=True, slots=True)
class Verdict:
    decision: Literal["act", "ask", "ignore"] = "ignore"
    value: str | None = None
    ranked: tuple[str, ...] = ()
    confidence: float = 0.0
    ms: int = 0
    caption: str = ""
    echo: bool = False


def moment_for(expect: str, settings: Settings, called: str = "", answer: str | None = None) -> Moment:
    """The moment that `--expect` names, at a table with these settings."""
    amounts = tuple(sorted({wedge for wedge in settings.wedges if isinstance(wedge, int)}))
    host_name = settings.host_name if settings.listening == "name" else None
    board = shape_of(answer.upper(), but=called) if answer else None
    return replace(MOMENTS[expect], amounts=amounts, host_name=host_name, called=called, board=board)


def try_recording(
    blocks: Iterable[Audio],
    recognizer: Recognizer,
    moment: Moment,
    answer: str | None = None,
    confirm_letters: bool = False,
) -> Verdict:
    return try_utterances(_utterances(blocks, closing_silence(moment)), recognizer, moment, answer, confirm_letters)


def try_utterances(
    utterances: Iterable[Utterance],
    recognizer: Recognizer,
    moment: Moment,
    answer: str | None = None,
    confirm_letters: bool = False,
) -> Verdict:
    """The first that is not ignored. With an answer, each is judged as an attempt at it."""
    verdict, seconds = Verdict(), 0.0
    for utterance in utterances:
        if utterance.cut:
            continue
        started = time.perf_counter()
        hearing = recognizer.hear(utterance.audio, moment, answer)
        seconds += time.perf_counter() - started
        latest = _on_a_move(hearing, moment, confirm_letters) if answer is None else _on_a_solution(hearing, moment)
        if latest.decision != "ignore" or latest.confidence >= verdict.confidence:
            verdict = latest
        if verdict.decision != "ignore":
            break
    return replace(verdict, ms=round(seconds * 1000))


def _utterances(blocks: Iterable[Audio], closing: float) -> Iterator[Utterance]:
    detector = Endpointer()
    for block in blocks:
        yield from (event.utterance for event in detector.feed(block, closing) if isinstance(event, Finished))
    yield from (event.utterance for event in detector.flush() if isinstance(event, Finished))


def _on_a_move(hearing: Hearing, moment: Moment, confirm_letters: bool) -> Verdict:
    decision = weigh(hearing, moment, confirm_letters)
    confidence = round(hearing.readings[0].probability, 3) if hearing.readings else 0.0
    if decision == "ignore" and confidence < _FAINTEST_READING:
        return Verdict(confidence=confidence, caption=hearing.caption)
    bought = moment.expecting == "vowel"
    intents = (replace(i, kind=Kind.BUY) if bought and i.kind is Kind.LETTER else i for i in offers(hearing))
    ranked = tuple(dict.fromkeys(intent.line for intent in intents))
    public = "ask" if decision == "echo" else decision
    return Verdict(public, ranked[0], ranked, confidence, caption=hearing.caption, echo=decision == "echo")


def _on_a_solution(hearing: Hearing, moment: Moment) -> Verdict:
    if hearing.solved:
        return Verdict("act", "right", ("right",), 1.0)
    attempts = [reading for reading in hearing.readings if reading.intent.kind is Kind.SOLVE and reading.intent.text]
    if not attempts or weigh(hearing, moment) == "ignore":
        return Verdict(caption=hearing.caption)
    # The host asks before it rules, however near or far the miss, so that nothing shows how near it was.
    return Verdict("ask", "wrong", ("wrong",), round(attempts[0].probability, 3), caption=hearing.caption)
