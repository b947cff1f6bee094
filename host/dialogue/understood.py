"""Acting on an intent that is not in doubt, whether it was typed, clicked or spoken."""

from dataclasses import replace

from host.dialogue import next_game, solutions
from host.dialogue.commands import COMMANDS, change_preference, drop_question, finish
from host.dialogue.enquiries import answer_enquiry, offer_help
from host.dialogue.moves import ask, make_move
from host.dialogue.plans import is_offer_to_buy, plan
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.language.intents import Intent, Kind, Role
from host.rules.state import Expecting

ALLOWED_IN_A_PAUSE = frozenset(
    {Kind.RESUME, Kind.READY, Kind.PAUSE, Kind.QUIT} | {k for k in Kind if k.role in (Role.ENQUIRY, Role.PREFERENCE)}
)


def plain_line(table: Table, intent: Intent) -> str:
    """The same for every way to say what has one meaning now."""
    expecting, intent = table.moment.expecting, in_place_of(table.question, intent)
    if is_offer_to_buy(table, intent):
        return replace(intent, kind=Kind.BUY).line
    if intent.kind is Kind.BUY and intent.letter and expecting == "vowel":
        return intent.letter
    if not table.moment.asking:
        alike = {("token", Kind.USE_TOKEN): Kind.YES, ("positions", Kind.NO): Kind.NONE}
        intent = replace(intent, kind=alike.get((expecting, intent.kind), intent.kind))
    if expecting == "over" and intent.kind in (Kind.NEW_GAME, Kind.NEXT_WORD) and not intent.text:
        return Kind.REMATCH.value
    return Kind.RESUME.value if table.paused and intent.kind is Kind.READY else intent.line


def act(x: Exchange, intent: Intent) -> Reply[Table]:
    x.understood = x.understood or plain_line(x.table, intent)
    if x.table.paused and intent.kind not in ALLOWED_IN_A_PAUSE:
        return x.refuse("is_paused")
    question = x.table.question
    if question is None:
        return _carry_out(x, intent)
    if (question.tries or question.form is Form.BLURT) and (reply := solutions.take_answer(x, question, intent)):
        return reply
    if question.form is Form.WHERE and intent.kind is not Kind.CANCEL:
        return _carry_out(x, intent)
    if intent.kind is Kind.CANCEL or (intent.kind is Kind.NO and question.wants_word):
        return drop_question(x)
    if intent.kind is Kind.NO:
        return _offer_another(x, question)
    if intent.kind is Kind.YES and question.wants_word:
        offer_help(x)
        return x.reply("asked")
    if intent.kind is Kind.YES:
        # A yes to "Did you say next word?" is not yet a yes to what that would cost.
        return _settle(x, question.intent, confirmed=question.intent.kind is not Kind.NEXT_WORD)
    intent = in_place_of(question, intent)
    if intent.letter and intent.kind.role is not Role.ENQUIRY:
        return _settle(x, intent, confirmed=intent == question.intent)
    return _carry_out(x, intent, confirmed=intent == question.intent)


def in_place_of(question: Question | None, intent: Intent) -> Intent:
    """A bare letter in answer to "300 and B?" keeps the 300."""
    if (
        question
        and intent.kind is Kind.LETTER
        and question.intent.letter
        and question.intent.kind.role is not Role.ENQUIRY
    ):
        return replace(question.intent, letter=intent.letter)
    return intent


def _carry_out(x: Exchange, intent: Intent, confirmed: bool = False) -> Reply[Table]:
    intent, over = _as_meant_now(x.table, intent), x.table.state.expecting is Expecting.OVER
    kind = intent.kind
    if kind.role is Role.ENQUIRY:
        return answer_enquiry(x, intent)
    if kind.role is Role.PREFERENCE:
        return change_preference(x, intent)
    if kind in COMMANDS:
        return COMMANDS[kind](x, confirmed)
    if kind is Kind.MEND and not intent.numbers and not plan(x.table, intent).refused:
        return ask(x, Question(intent, form=Form.WHERE))
    if kind is Kind.NO and over:
        return finish(x)
    if not next_game.is_asked_for(x.table, intent):
        return make_move(x, intent, confirmed)
    if kind is Kind.REMATCH and not over:
        return x.refuse("game_not_over")
    if problem := next_game.options_for(x.table, intent).problem:
        return x.refuse(problem.reason, **problem.details)
    if not confirmed and (not over or (x.spoken and intent.text)):
        return ask(x, Question(intent))
    return next_game.start(x, intent)


def _as_meant_now(table: Table, intent: Intent) -> Intent:
    kind = intent.kind
    if kind in (Kind.YES, Kind.NEXT_WORD) and table.state.expecting is Expecting.OVER:
        return Intent(Kind.REMATCH)
    if (kind is Kind.YES and table.waiting) or (kind is Kind.NEXT_WORD and table.between_rounds):
        return Intent(Kind.READY)
    if kind is Kind.NEXT_WORD:
        return Intent(Kind.GIVE_UP)
    return replace(intent, kind=Kind.TURN) if kind is Kind.STARTS and table.state.round.begun else intent


def _settle(x: Exchange, intent: Intent, confirmed: bool) -> Reply[Table]:
    x.update(question=None)
    return _carry_out(x, intent, confirmed)


def _offer_another(x: Exchange, question: Question) -> Reply[Table]:
    intent = question.intent
    # A call can be misheard as a correction, and every further offer would be a correction too.
    if not question.doubted or intent.kind is Kind.CORRECT:
        return drop_question(x)
    x.update(declined=x.table.declined | {intent})
    if question.others:
        return ask(x, question._replace(intent=question.others[0], others=question.others[1:], form=Form.YES_NO))
    if intent.letter and intent.kind.role is not Role.ENQUIRY and not is_offer_to_buy(x.table, intent):
        return ask(x, question._replace(form=Form.WORD))
    return drop_question(x)
