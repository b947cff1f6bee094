"""What becomes of an open question, in the lobby or in a game."""

from dataclasses import replace
from typing import Any

from host.dialogue import lobby, moves
from host.dialogue.plans import is_offer_to_buy
from host.dialogue.stage import ExchangeAt, Form, GameStage, Question, Reply, Stage
from host.requests import Intent, Kind, Role
from host.understanding.attention import SURE

_LEAST_SPIN = 100  # of any boxed wheel, and more than any window's number


def put(exchange: ExchangeAt[Any], question: Question) -> Reply[Any]:
    return moves.ask(exchange, question) if isinstance(exchange.stage, GameStage) else lobby.ask(exchange, question)


def go_on(exchange: ExchangeAt[Any]) -> Reply[Any]:
    """Says what is wanted next."""
    if not isinstance(exchange.stage, GameStage):
        return lobby.go_on(exchange)
    moves.say_what_is_wanted(exchange)
    return exchange.reply("accepted")


def confirm(exchange: ExchangeAt[Any], _: Intent) -> Intent:
    intent: Intent = exchange.stage.question.intent
    exchange.update(question=None)
    exchange.confirmed = True
    return intent


def drop(exchange: ExchangeAt[Any], intent: Intent) -> Reply[Any] | Intent:
    exchange.update(question=None, declined=frozenset())
    if isinstance(exchange.stage, GameStage):
        exchange.out.say("all_right")
    elif intent.kind is Kind.UNDO and exchange.stage.names:  # it takes back the last of them
        return intent
    return go_on(exchange)


def repeat(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    return put(exchange, exchange.stage.question)


def ask_outright(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    return put(exchange, exchange.stage.question._replace(form=Form.YES_NO))


def offer_another(exchange: ExchangeAt[Any], no: Intent) -> Reply[Any] | Intent:
    question = exchange.stage.question
    intent = question.intent
    # A call can be misheard as a correction, and every further offer would be a correction too.
    if not question.doubted or question.for_host < SURE or intent.kind is Kind.CORRECT:
        return drop(exchange, no)
    exchange.update(declined=exchange.stage.declined | {intent})
    if question.others:
        return put(exchange, question._replace(intent=question.others[0], others=question.others[1:], form=Form.YES_NO))
    if intent.letter and intent.kind.role is not Role.ENQUIRY and not is_offer_to_buy(exchange.stage, intent):
        return put(exchange, question._replace(form=Form.WORD))
    return drop(exchange, no)


def in_place_of(stage: Stage, intent: Intent) -> Intent:
    """A bare letter in answer to "300. B?" keeps the 300, and "I said T" insists on a T that the host let pass."""
    question, unanswered = stage.question, stage.attention.unanswered and stage.attention.unanswered.best
    if intent.kind is Kind.CORRECT and unanswered and replace(intent, kind=unanswered.kind) == unanswered:
        return unanswered
    if intent.kind is Kind.CORRECT and stage.moment.expecting == "positions" and 0 < (intent.amount or 0) < _LEAST_SPIN:
        return Intent(Kind.NUMBERS, numbers=(intent.amount or 0,))  # "I said 25" is a window
    asked = question.intent if question and question.form is not Form.WHERE else None
    if asked and asked.letter and asked.kind.role is not Role.ENQUIRY and intent.kind is Kind.LETTER:
        return replace(asked, letter=intent.letter)
    return intent
