"""Turns a line of words into readings, whether it was typed, tapped or transcribed.

The templates, the board and the classifier each put forward what they find. Nothing later looks at the words again.
"""

import re
from dataclasses import replace

from host.dialogue.attempts import NO_ATTEMPT, attempt_in
from host.dialogue.handlers import is_idle
from host.dialogue.lobby import Lobby
from host.dialogue.plans import plan
from host.dialogue.recall import last_mover
from host.dialogue.resolve import resolve, resolve_label
from host.dialogue.stage import GameStage, Stage
from host.requests import Intent, Kind, Role
from host.understanding import classifier
from host.understanding.paraphrase import Paraphrase, read_paraphrase
from host.understanding.parser import parse
from host.understanding.phrasebook import phrasebook
from host.understanding.readings import Reading, Understanding, Wording
from host.understanding.slots import Line
from host.understanding.slots.address import find_host_name, without_host_name
from host.understanding.tokens import fold, words_of

_WOULD_BE_REFUSED = 0.3
_IN_A_PAUSE = 0.2  # the table is talking among itself
_SENTENCE = re.compile(r"(?<=[a-z]{2}[.!?]) +")


def understand_line(stage: Stage, text: str, clicked: bool) -> Understanding:
    """A typed or tapped line is always for the host."""
    line = Line.of(text, stage.moment, spoken=False)
    if isinstance(stage, Lobby) and (choice := stage.choice_named(text)):
        return Understanding((Reading(Intent(Kind.NUMBERS, numbers=(choice,)), 1.0),))
    intents = parsed_intents(line) or _parsed_after_exclamations(line)
    plain = Understanding(tuple(Reading(intent, 1 / len(intents)) for intent in intents)) if intents else None
    if found := with_attempt(stage, line, plain):
        return found
    return Understanding() if stage.takes_secret and not clicked else classified(stage, line, addressed=True)


def parsed_intents(line: Line) -> tuple[Intent, ...]:
    if find_host_name(line) and not without_host_name(line):
        return (Intent(Kind.HELLO),)
    return tuple(
        intent for intent in parse(line.text, line.moment, line.spoken) if not is_talk_and_not_names(intent, line.text)
    )


def is_talk_and_not_names(intent: Intent, text: str) -> bool:
    """ "Oliver, sit down" has the shape of names, but for two everyday words that have no capitals."""
    if intent.kind is not Kind.NAMES or text.casefold().startswith("names "):
        return False
    lists, names = phrasebook().lists, intent.names
    groups = [name.split() for name in names] if "," in text or " and " in text else [" ".join(names).split()]
    plain = [[fold(word) for word in group if word.islower()] for group in groups]
    of_a_name = lists["titles"] | lists["family"] | lists["within a name"]
    return any(len(words) > 1 and len({*words} & classifier.weights().ordinary - of_a_name) > 1 for words in plain)


def _parsed_after_exclamations(line: Line) -> tuple[Intent, ...]:
    """ "Ooh lovely. Can I buy an E?" """
    *before, last = _SENTENCE.split(line.text)
    lists = phrasebook().lists
    is_idle = {*words_of(" ".join(before))} <= (lists["around a solution"] | lists["small words"]) - lists["denials"]
    return parsed_intents(Line.of(last, line.moment, line.spoken)) if before and is_idle else ()


def with_attempt(stage: Stage, line: Line, parsed: Understanding | None) -> Understanding | None:
    """What the templates found, unless the board has the better claim. None if neither has any."""
    if not isinstance(stage, GameStage):
        return parsed
    found = attempt_in(stage, line, parsed.best if parsed else None, lambda: classified(stage, line, addressed=False))
    return None if found is NO_ATTEMPT else found or parsed


def classified(stage: Stage, line: Line, addressed: bool) -> Understanding:
    """A request often follows a remark, so the last sentence is tried by itself too."""

    def read(text: str) -> Paraphrase:
        part = Line.of(text, line.moment, line.spoken)
        return read_paraphrase(part, lambda label: resolve_label(stage, label), likelihood)

    def likelihood(intent: Intent) -> float:
        return _likelihood(stage, intent) * (intent.kind is not Kind.THANKS or bool(find_host_name(line)))

    text = without_host_name(line)
    if {*words_of(text)} <= phrasebook().lists["noises"]:
        return Understanding(wording=Wording.LOOSE, heard=0.0)
    found = max(map(read, dict.fromkeys([text, _SENTENCE.split(text)[-1]])), key=lambda each: each.lead)
    heard = max(0.0, 1 - found.talk - found.guess)
    # Words that read as talk may still be a request, but they do not make a faint one likely.
    share = max(heard, 0.5) if addressed else heard
    readings = tuple(Reading(_completed(stage, r.intent), r.probability / share) for r in found.readings)
    return Understanding(readings, Wording.LOOSE, heard=heard)


def _likelihood(stage: Stage, intent: Intent) -> float:
    kind = intent.kind
    if not isinstance(stage, GameStage):
        return float(not intent.lacks_player and not (stage.moment.expecting == "reading" and kind.changes_game))
    no_use = {
        Kind.READY: not stage.awaits_ready,
        Kind.CANCEL: kind not in stage.moment.awaited and not stage.question,
        Kind.LETTER: stage.moment.expecting == "solution",  # it is being spelled
    }
    if is_idle(stage, intent) or no_use.get(kind):
        return 0
    if stage.paused:
        return 1 if kind is Kind.RESUME else _IN_A_PAUSE
    too_early = kind is Kind.LAST_ANSWER and not stage.state.results
    is_refused = kind.role is Role.MOVE and kind is not Kind.CANCEL and plan(stage, resolve(stage, intent)).refused
    return _WOULD_BE_REFUSED if too_early or intent.lacks_player or is_refused else 1


def _completed(stage: Stage, intent: Intent) -> Intent:
    """ "Give her another go" is about whoever has just had one."""
    is_vague = intent.kind is Kind.TURN and intent.player is None
    return replace(intent, player=last_mover(stage.history)) if is_vague and isinstance(stage, GameStage) else intent
