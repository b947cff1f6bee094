"""What becomes of an open question, in the lobby or in a game."""

from dataclasses import replace
from typing import Any

from host.dialogue import lobby, moves
from host.dialogue.attention import SURE
from host.dialogue.plans import is_offer_to_buy
from host.dialogue.table import ExchangeAt, Form, Question, Reply, Table
from host.language.intents import Intent, Kind, Role


def put(x: ExchangeAt[Any], question: Question) -> Reply[Any]:
    return moves.ask(x, question) if isinstance(x.table, Table) else lobby.ask(x, question)


def go_on(x: ExchangeAt[Any]) -> Reply[Any]:
    """Says what is wanted next."""
    if not isinstance(x.table, Table):
        return lobby.go_on(x)
    moves.say_what_is_wanted(x)
    return x.reply("accepted")


def confirm(x: ExchangeAt[Any], _: Intent) -> Intent:
    intent: Intent = x.table.question.intent
    x.update(question=None)
    x.confirmed = True
    return intent


def drop(x: ExchangeAt[Any], intent: Intent) -> Reply[Any] | Intent:
    x.update(question=None, declined=frozenset())
    if isinstance(x.table, Table):
        x.out.say("all_right")
    elif intent.kind is Kind.UNDO and x.table.names:  # it takes back the last of them
        return intent
    return go_on(x)


def repeat(x: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    return put(x, x.table.question)


def ask_outright(x: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    return put(x, x.table.question._replace(form=Form.YES_NO))


def offer_another(x: ExchangeAt[Any], no: Intent) -> Reply[Any] | Intent:
    question = x.table.question
    intent = question.intent
    # A call can be misheard as a correction, and every further offer would be a correction too.
    if not question.doubted or question.for_host < SURE or intent.kind is Kind.CORRECT:
        return drop(x, no)
    x.update(declined=x.table.declined | {intent})
    if question.others:
        return put(x, question._replace(intent=question.others[0], others=question.others[1:], form=Form.YES_NO))
    if intent.letter and intent.kind.role is not Role.ENQUIRY and not is_offer_to_buy(x.table, intent):
        return put(x, question._replace(form=Form.WORD))
    return drop(x, no)


def in_place_of(question: Question | None, intent: Intent) -> Intent:
    """A bare letter in answer to "300 and B?" keeps the 300."""
    asked = question.intent if question and question.form is not Form.WHERE else None
    if asked and asked.letter and asked.kind.role is not Role.ENQUIRY and intent.kind is Kind.LETTER:
        return replace(asked, letter=intent.letter)
    return intent
