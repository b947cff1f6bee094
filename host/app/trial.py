"""What the host would do with one recording, just after its own prompt at a quiet table: the core of `wofhost hear`."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from host.app.pauses import closing_silence
from host.audio.files import Audio
from host.audio.input.endpointing import Endpointer, Finished, Utterance
from host.dialogue.conversation import respond_to_line, respond_to_speech
from host.dialogue.listening import understand_speech
from host.dialogue.policy import offers
from host.dialogue.settings import HostSettings
from host.dialogue.stage import GameStage, Question, Reply
from host.hearing.recognizer import Recognizer
from host.requests import Intent, Kind
from host.rules.blanks import shape_of
from host.rules.decide import begin
from host.rules.drawing import part_names
from host.rules.history import History, Step
from host.rules.puzzle import ALPHABET, VOWELS, Puzzle
from host.rules.state import Player, Rules, State
from host.storage.settings import Settings
from host.understanding.attention import Timing
from host.understanding.moment import Moment
from host.understanding.readings import Hearing, Understanding

MOMENTS = {
    "letter": Moment("hangman", "letter"),
    "consonant": Moment("wheel", "consonant"),
    "vowel": Moment("wheel", "vowel"),
    "yes-no": Moment("wheel", "token", asking=True),
    "move": Moment("wheel", "move"),
    "solution": Moment("wheel", "solution"),
}
_LEADING_TO = {
    "consonant": ("{spin}",),
    "vowel": ("buy a vowel",),
    "token": ("free spin", "lose a turn"),
    "solution": ("solve",),
}
_FAINTEST_READING = 0.05
_AFTER_THE_PROMPT = 1.0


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
    """Return the moment that `--expect` names, in a game with these settings."""
    return replace(
        MOMENTS[expect],
        amounts=tuple(sorted({wedge for wedge in settings.wedges if isinstance(wedge, int)})),
        host_name=settings.host_name,
        by_name=settings.listening == "name",
        called=called,
        board=shape_of(answer.upper(), but=called) if answer else None,
    )


def table_at(moment: Moment, answer: str | None = None, confirm_letters: bool = False) -> GameStage:
    """Return a real game, played as far as that moment."""
    return _table_at(moment, moment.called, answer, confirm_letters)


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
    """Return the verdict on the first that is not ignored. With an answer, each is judged as an attempt at it."""
    table, verdict, seconds = table_at(moment, answer, confirm_letters), Verdict(), 0.0
    prompted = None
    for utterance in (utterance for utterance in utterances if not utterance.cut):
        prompted = utterance.start - _AFTER_THE_PROMPT if prompted is None else prompted
        started, timing = time.perf_counter(), Timing(utterance.start, utterance.end, prompted)
        hearing = recognizer.hear(utterance.audio, table.moment, answer)
        seconds += time.perf_counter() - started
        latest, table = try_hearing(table, hearing, timing, judged=answer is not None)
        if latest.decision != "ignore" or latest.confidence >= verdict.confidence:
            verdict = latest
        if verdict.decision != "ignore":
            break
    return replace(verdict, ms=round(seconds * 1000))


def try_hearing(table: GameStage, hearing: Hearing, timing: Timing, judged: bool = False) -> tuple[Verdict, GameStage]:
    reply, meaning = respond_to_speech(table, hearing, timing), understand_speech(table, hearing, timing)
    return (_on_a_solution if judged else _on_a_move)(reply, meaning, table), reply.stage


@lru_cache(maxsize=256)
def _table_at(moment: Moment, called: str, answer: str | None, confirm_letters: bool) -> GameStage:
    # With every letter in the puzzle and vowels free, any letters can be called without ending the turn.
    rules = Rules(game=moment.game, parts=part_names(6), amounts=moment.amounts, vowel_cost=0)
    state = State(
        rules, tuple(map(Player, moment.players or ["Player 1"])), (Puzzle((answer or ALPHABET).upper(), ""),)
    )
    settings = HostSettings(
        wheel=Settings().spare_wheel,
        confirm_letters=confirm_letters,
        host_name=moment.host_name,
        listening="name" if moment.by_name else "open",
    )
    table, spin = GameStage(History(state, Step("", begin(state, 0))), settings=settings), (*moment.amounts, 500)[0]
    calls = (c if not rules.is_wheel else f"buy {c}" if c in VOWELS else f"{spin} {c}" for c in dict.fromkeys(called))
    for line in (*calls, *_LEADING_TO.get(moment.expecting, ())):
        table = respond_to_line(table, line.format(spin=spin)).stage
    return replace(table, question=Question(Intent(Kind.LETTER, letter="B"))) if moment.about_letter else table


def _utterances(blocks: Iterable[Audio], closing: float) -> Iterator[Utterance]:
    detector = Endpointer()
    for block in blocks:
        yield from (event.utterance for event in detector.feed(block, closing) if isinstance(event, Finished))
    yield from (event.utterance for event in detector.flush() if isinstance(event, Finished))


def _on_a_move(reply: Reply[GameStage], meaning: Understanding, table: GameStage) -> Verdict:
    confidence, caption = round(meaning.for_host * meaning.lead, 3), reply.heard or ""
    if not meaning.readings or (reply.outcome == "ignored" and confidence < _FAINTEST_READING):
        return Verdict(confidence=confidence, caption=caption)
    bought = table.moment.expecting == "vowel"
    intents = (replace(i, kind=Kind.BUY) if bought and i.kind is Kind.LETTER else i for i in offers(meaning))
    ranked = tuple(dict.fromkeys(intent.line for intent in intents))
    verdict = Verdict("act", ranked[0], ranked, confidence, caption=caption, echo=reply.stage.echoing)
    return replace(
        verdict, decision="ignore" if reply.outcome == "ignored" else "ask" if reply.outcome == "asked" else "act"
    )


def _on_a_solution(reply: Reply[GameStage], meaning: Understanding, table: GameStage) -> Verdict:
    if meaning.solved and reply.outcome == "accepted":
        return Verdict("act", "right", ("right",), 1.0)
    if reply.outcome != "asked" or not meaning.best or meaning.best.kind is not Kind.SOLVE:
        return Verdict(caption=reply.heard or "")
    # The host asks before it rules, however near or far the miss, so that nothing shows how near it was.
    return Verdict("ask", "wrong", ("wrong",), round(meaning.for_host * meaning.lead, 3), caption=reply.heard or "")
