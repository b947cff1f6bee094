"""Acting on an intent that is not in doubt, whether it was typed, clicked or spoken."""

from dataclasses import replace

from host.dialogue import solutions
from host.dialogue.commands import COMMANDS, ENQUIRIES, answer_enquiry, drop_question, hint, leave
from host.dialogue.moves import ask, make_move
from host.dialogue.plans import is_offer_to_buy
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.language.intents import Intent, Kind
from host.rules.state import Expecting

ALLOWED_IN_A_PAUSE = ENQUIRIES | {Kind.RESUME, Kind.READY, Kind.PAUSE, Kind.QUIT}


def act(x: Exchange, intent: Intent) -> Reply[Table]:
    if x.table.paused and intent.kind not in ALLOWED_IN_A_PAUSE:
        return x.refuse("is_paused")
    question = x.table.question
    if question is None:
        return _carry_out(x, intent)
    if question.tries and (reply := solutions.take_answer(x, question, intent)):
        return reply
    if intent.kind is Kind.CANCEL or (intent.kind is Kind.NO and question.wants_word):
        return drop_question(x)
    if intent.kind is Kind.NO:
        return _offer_another(x, question)
    if intent.kind is Kind.YES and question.wants_word:
        hint(x)
        return x.reply("asked")
    if intent.kind is Kind.YES:
        return _settle(x, question, question.intent, confirmed=True)
    intent = in_place_of(question, intent)
    if intent.letter and intent.kind not in ENQUIRIES:
        return _settle(x, question, intent, confirmed=intent == question.intent)
    return _carry_out(x, intent, confirmed=intent == question.intent)


def in_place_of(question: Question | None, intent: Intent) -> Intent:
    """A bare letter in answer to "300 and B?" keeps the 300."""
    if question and intent.kind is Kind.LETTER and question.intent.letter and question.intent.kind not in ENQUIRIES:
        return replace(question.intent, letter=intent.letter)
    return intent


def _carry_out(x: Exchange, intent: Intent, confirmed: bool = False) -> Reply[Table]:
    kind = intent.kind
    if x.table.state.expecting is Expecting.OVER:
        kind = {Kind.YES: Kind.REMATCH, Kind.NO: Kind.QUIT}.get(kind, kind)
    elif x.table.waiting and kind is Kind.YES:
        kind = Kind.READY
    if kind in ENQUIRIES:
        return answer_enquiry(x, intent)
    if kind is Kind.QUIT:
        return leave(x, confirmed)
    if kind in COMMANDS:
        return COMMANDS[kind](x)
    return make_move(x, intent, confirmed)


def _settle(x: Exchange, question: Question, intent: Intent, confirmed: bool) -> Reply[Table]:
    x.update(question=None)
    reply = _carry_out(x, intent, confirmed)
    teaches = question.doubted and question.intent.kind is Kind.LETTER and reply.outcome != "asked"
    return reply._replace(confirmed_letter=intent.letter) if teaches else reply


def _offer_another(x: Exchange, question: Question) -> Reply[Table]:
    intent = question.intent
    if not question.doubted:
        return drop_question(x)
    x.update(declined=x.table.declined | {intent})
    if question.others:
        return ask(x, question._replace(intent=question.others[0], others=question.others[1:], form=Form.YES_NO))
    if intent.letter and intent.kind not in ENQUIRIES and not is_offer_to_buy(x.table, intent):
        return ask(x, question._replace(form=Form.WORD))
    return drop_question(x)
