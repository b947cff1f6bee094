"""Puts a question, in the lobby or in a game, and handles the answers to it."""

from dataclasses import replace
from typing import Any

from host.dialogue import lobby
from host.dialogue.actions import PLACES
from host.dialogue.resolve import OFFER
from host.dialogue.stage import ExchangeAt, Form, GameStage, Outcome, Question, Reply
from host.dialogue.steps import say_what_is_wanted
from host.requests import Intent, Kind, Role
from host.understanding.attention import SURE


def put(exchange: ExchangeAt[Any], question: Question) -> Reply[Any]:
    was, intent = exchange.stage.question, question.intent
    if was and was.form is Form.WHERE and intent.kind in PLACES:  # or a yes would forget which letter they were for
        kind = {Kind.NUMBERS: Kind.MEND, Kind.PLACES: Kind.MEND_PLACES}.get(intent.kind)
        question = Question(replace(intent, kind=kind, letter=was.intent.letter)) if kind else was
    exchange.open(question)
    return go_on(exchange, "asked")


def go_on(exchange: ExchangeAt[Any], outcome: Outcome = "accepted") -> Reply[Any]:
    """End the reply with what is wanted next."""
    if not isinstance(exchange.stage, GameStage):
        return lobby.go_on(exchange, outcome)
    say_what_is_wanted(exchange)
    return exchange.reply(outcome)


def which(_: ExchangeAt[Any], intent: Intent) -> Question:
    first, *others = intent.parts
    return Question(first, tuple(others), form=Form.WHICH)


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


def repeat(exchange: ExchangeAt[Any], _: Intent) -> Question:
    question: Question = exchange.stage.question
    return question


def ask_outright(exchange: ExchangeAt[Any], wait: Intent) -> Question:
    return repeat(exchange, wait)._replace(form=Form.YES_NO)


def offer_another(exchange: ExchangeAt[Any], no: Intent) -> Reply[Any] | Question | Intent:
    """After a no, offer the next reading, or ask for a word that starts with the letter."""
    question: Question = exchange.stage.question
    intent = question.intent
    if intent.kind is Kind.LENGTHS and exchange.stage.takes_secret and not question.doubted:
        exchange.update(question=None)
        return replace(intent, kind=Kind.NUMBERS)  # they are the next word's lengths after all
    # A call can be misheard as a correction, and every further offer would be a correction too.
    if not question.doubted or question.for_host < SURE or intent.kind is Kind.CORRECT:
        return drop(exchange, no)
    exchange.update(declined=exchange.stage.declined | {intent})
    if question.others:
        return question._replace(intent=question.others[0], others=question.others[1:], form=Form.YES_NO)
    if intent.letter and intent.kind.role is not Role.ENQUIRY and intent.choice != OFFER:
        return question._replace(form=Form.WORD)
    return drop(exchange, no)
