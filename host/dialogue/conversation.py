"""The one way into the dialogue. Each input is understood and tried, and the policy decides what comes of it."""

from dataclasses import replace
from typing import Any

from host.dialogue import policy, questions, secret
from host.dialogue.enquiries import not_understood
from host.dialogue.handlers import Trial, try_request
from host.dialogue.listening import understand_speech
from host.dialogue.options import Options
from host.dialogue.policy import Course
from host.dialogue.resolve import plain_line
from host.dialogue.stage import AnyStage, Exchange, ExchangeAt, GameStage, Question, Reply
from host.dialogue.understanding import understand_line
from host.requests import Intent, Kind
from host.text import sanitize
from host.understanding.attention import Timing
from host.understanding.readings import Hearing, Reading, Understanding

_LONGEST_MOVE = 5.0
_PAUSE_AFTER_THE_NAME = 0.6  # in "Wanda, ... whose turn is it?"


def respond_to_speech(stage: AnyStage, hearing: Hearing, timing: Timing) -> Reply[AnyStage]:
    meaning = understand_speech(stage, hearing, timing)
    reply = _respond(ExchangeAt(stage, hearing.caption, spoken=True, meaning=meaning))
    if meaning.is_only_the_name:
        reply = reply._replace(speech=replace(reply.speech, delay=_PAUSE_AFTER_THE_NAME))
    attention = stage.attention.after(timing, hearing, meaning, answered=bool(reply.speech.sentences or reply.effect))
    return _hiding_a_secret(stage, reply._replace(stage=replace(reply.stage, attention=attention)))


def respond_to_lost_speech(stage: AnyStage, timing: Timing) -> Reply[AnyStage]:
    """Respond to speech that was too long to be a move, or that the host's voice covered. It may have been a no."""
    is_long = timing.end - timing.start >= _LONGEST_MOVE
    stage = replace(stage, attention=stage.attention.after_a_speech(timing)) if is_long else stage
    meaning = Understanding(for_host=0, is_speech=is_long, may_object=True)
    return _respond(ExchangeAt(stage, None, spoken=True, meaning=meaning))


def respond_to_line(stage: AnyStage, line: str, clicked: bool = True) -> Reply[AnyStage]:
    line = sanitize(line)
    return _respond(ExchangeAt(stage, line, clicked=clicked, meaning=understand_line(stage, line, clicked)))


def respond_to_keyboard(stage: AnyStage, line: str) -> Reply[Any]:
    """Respond to a typed line. The keyboard has one field, so while a secret is wanted nearly any line is one."""
    if isinstance(stage, GameStage) and secret.is_secret(stage, sanitize(line)):
        return respond_to_secret(stage, line)
    reply = respond_to_line(stage, line, clicked=False)
    return reply if reply.outcome == "accepted" else _hiding_a_secret(stage, reply)


def respond_to_secret(stage: AnyStage, text: str) -> Reply[AnyStage]:
    meaning = Understanding((Reading(Intent(Kind.SECRET, text=sanitize(text)), 1.0),))
    return _hiding_a_secret(stage, _respond(ExchangeAt(stage, None, meaning=meaning)))


def respond_to_set_up(stage: AnyStage, options: Options | None) -> Reply[AnyStage]:
    meaning = Understanding((Reading(Intent(Kind.SET_UP_PAGE), 1.0),))
    return _respond(ExchangeAt(stage, None, clicked=True, meaning=meaning, set_up=options))._replace(understood=None)


def let_echo_stand(stage: GameStage) -> Reply[GameStage]:
    """Play the letter that the host has repeated, since nobody has objected."""
    assert stage.question
    reply = _carried_out(try_request(Exchange(stage, None, spoken=True), Intent(Kind.YES)))
    return reply._replace(understood=plain_line(stage, stage.question.intent))


def try_a_tap(stage: AnyStage, intent: Intent) -> Reply[AnyStage]:
    """Return what a tap on this request would do, given a yes to any check."""
    exchange = ExchangeAt(stage, None, clicked=True)
    if intent.kind not in stage.moment.understood:
        return exchange.refuse("not_now")
    return _carried_out(try_request(exchange, intent))


def _respond(exchange: ExchangeAt[AnyStage]) -> Reply[AnyStage]:
    stage, meaning = exchange.stage, exchange.meaning
    trial = try_request(exchange, meaning.best) if meaning.best else None
    decision = policy.choose(exchange, trial)
    if isinstance(decision, Question):
        exchange.understood = plain_line(stage, decision.intent)
        return questions.put(exchange, decision)
    if decision is Course.ACT and trial:
        return _carried_out(trial)
    if decision is Course.YES_OR_NO:
        exchange.understood = trial.exchange.understood if trial else None
        exchange.out.say("yes_or_no")
        return exchange.reply("asked")._replace(stage=replace(exchange.stage, misses=stage.misses + 1))
    if decision is Course.SORRY:
        return not_understood(exchange)
    if meaning.is_speech and policy.cancels_question(stage):
        exchange.update(question=None, declined=frozenset())
    return exchange.reply("ignored")._replace(overlooked=policy.may_be_overlooked(meaning))


def _carried_out(trial: Trial) -> Reply[Any]:
    return questions.put(trial.exchange, trial.result) if isinstance(trial.result, Question) else trial.result


def _hiding_a_secret(stage: AnyStage, reply: Reply[AnyStage]) -> Reply[AnyStage]:
    """Withhold what was heard while a secret is wanted, since someone may have said or typed it."""
    return reply._replace(heard=None, understood=None) if stage.takes_secret else reply
