"""Speech, a typed line or a tap is understood, the policy picks a course, and the table of requests does the rest."""

from dataclasses import replace
from typing import Any

from host.dialogue import policy, questions, requests, secret
from host.dialogue.enquiries import not_understood
from host.dialogue.listening import understand_speech
from host.dialogue.policy import Course
from host.dialogue.stage import AnyStage, Exchange, ExchangeAt, GameStage, Question, Reply, Stage
from host.dialogue.understanding import understand_line
from host.requests import Intent, Kind
from host.text import sanitize
from host.understanding.attention import Timing
from host.understanding.readings import Hearing, Understanding

_LONGEST_MOVE = 5.0
_PAUSE_AFTER_THE_NAME = 0.6  # in "Wanda, ... whose turn is it?"


def respond_to_speech(stage: AnyStage, hearing: Hearing, timing: Timing) -> Reply[AnyStage]:
    meaning = understand_speech(stage, hearing, timing)
    reply = _respond(ExchangeAt(stage, hearing.caption, spoken=True, meaning=meaning))
    if meaning.is_only_the_name:
        reply = reply._replace(speech=replace(reply.speech, delay=_PAUSE_AFTER_THE_NAME))
    attention = stage.attention.after(timing, hearing, meaning, answered=bool(reply.speech.sentences or reply.effect))
    return _unseen(stage, reply._replace(stage=replace(reply.stage, attention=attention)))


def respond_to_lost_speech(stage: AnyStage, timing: Timing) -> Reply[AnyStage]:
    """It was too long to be a move, or the host's own voice covered it. Over an echo, it may have been a no."""
    if timing.end - timing.start < _LONGEST_MOVE:
        meaning = Understanding(for_host=0, is_speech=False, may_object=True)
        return _respond(ExchangeAt(stage, None, spoken=True, meaning=meaning))
    stage = replace(stage, attention=stage.attention.after_a_speech(timing))
    return _respond(ExchangeAt(stage, None, spoken=True, meaning=Understanding(for_host=0, may_object=True)))


def respond_to_line(stage: AnyStage, line: str, clicked: bool = True) -> Reply[AnyStage]:
    line = sanitize(line)
    return _respond(ExchangeAt(stage, line, clicked=clicked, meaning=understand_line(stage, line, clicked)))


def respond_to_keyboard(stage: AnyStage, line: str) -> Reply[Any]:
    """The keyboard has one field for everything, so while a secret is wanted nearly any line is one."""
    if isinstance(stage, GameStage) and secret.is_secret(stage, sanitize(line)):
        return secret.take_secret(stage, line)
    reply = respond_to_line(stage, line, clicked=False)
    return reply if reply.outcome == "accepted" else _unseen(stage, reply)


def let_echo_stand(stage: GameStage) -> Reply[GameStage]:
    """Nobody has objected."""
    assert stage.question
    reply = requests.carry_out(Exchange(stage, None, spoken=True), Intent(Kind.YES))
    return reply._replace(understood=requests.plain_line(stage, stage.question.intent))


def refusal_of(stage: Stage, intent: Intent) -> str | None:
    """Why a tap on this request would be refused. None if it would be carried out, or asked about."""
    if intent.kind not in stage.moment.understood:
        return "not_now"
    return requests.carry_out(ExchangeAt(stage, None, clicked=True), intent).refusal


def _respond(exchange: ExchangeAt[AnyStage]) -> Reply[AnyStage]:
    stage, intent = exchange.stage, exchange.meaning.best
    # Nothing here has side effects, so a request is simply tried, and the reply dropped if the policy says so.
    tried = requests.carry_out(exchange.afresh(), intent) if intent else None
    decision = policy.decide(exchange, is_refused=bool(tried and tried.refusal))
    exchange.understood = tried.understood if tried else None
    if isinstance(decision, Question):
        exchange.understood = requests.plain_line(stage, decision.intent)
        return questions.put(exchange, decision)
    if decision is Course.ACT and tried:
        return tried
    if decision is Course.YES_OR_NO:
        exchange.out.say("yes_or_no")
        return exchange.reply("asked")._replace(stage=replace(exchange.stage, misses=stage.misses + 1))
    return not_understood(exchange) if decision is Course.SORRY else _stay_silent(exchange, exchange.meaning)


def _stay_silent(exchange: ExchangeAt[AnyStage], meaning: Understanding) -> Reply[AnyStage]:
    if meaning.is_speech and policy.drops_question(exchange.stage):
        exchange.update(question=None, declined=frozenset())
    return exchange.reply("ignored")._replace(overlooked=policy.may_be_overlooked(meaning))


def _unseen(stage: AnyStage, reply: Reply[AnyStage]) -> Reply[AnyStage]:
    """Someone may say or type the secret at the wrong moment."""
    return reply._replace(heard=None, understood=None) if stage.takes_secret else reply
