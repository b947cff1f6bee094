"""Making a move: refuse it, ask about it first, or carry it out and announce it."""

from host.dialogue.plans import Plan, is_correction, is_offer_to_buy, plan
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.language.announce import announce, opens_play
from host.language.intents import Intent, Kind
from host.language.narrator import money
from host.language.phrasebook import phrasebook
from host.language.speech import named
from host.rules.events import Event, Slipped
from host.rules.history import Step
from host.rules.state import Expecting

_DISPUTES = {Kind.GIVE: "check_give", Kind.TAKE: "check_take", Kind.TURN: "check_turn", Kind.SKIP: "check_skip"}
_CHECKS = _DISPUTES | {Kind.PASS: "check_pass", Kind.QUIT: "check_quit"}
_ASKED_AS = {
    Form.WORD: "give_a_word",
    Form.AGAIN: "solution_again",
    Form.SPELL: "spell_solution",
    Form.REVEAL: "offer_answer",
    Form.VERDICT: "check_answer",
}
_SETTER_MAY_INSIST = ("contradicts_board", "matches_board")


def make_move(x: Exchange, intent: Intent, confirmed: bool = False) -> Reply[Table]:
    planned = plan(x.table, intent, insists=confirmed)
    refusal = planned.refusal
    if refusal and refusal.reason in _SETTER_MAY_INSIST:
        x.update(question=Question(intent))
        x.out.say(refusal.reason)
        return x.reply("asked")
    if refusal and planned.refused:
        return x.refuse(refusal.reason, **refusal.details)
    if not confirmed and (needs_consent(x.table, intent) or (x.spoken and is_costly(intent, planned))):
        return ask(x, Question(intent))
    commit(x, _label(intent), planned.events, quietly=refusal is not None)
    if refusal:
        x.out.say("spun", amount=intent.amount)
        x.out.say(refusal.reason, **{"name": x.table.state.player.name, **refusal.details})
    return x.reply("accepted")


def needs_consent(table: Table, intent: Intent) -> bool:
    """Asked about however clearly it was put."""
    return intent.kind in _DISPUTES or is_offer_to_buy(table, intent) or is_correction(table, intent)


def is_costly(intent: Intent, planned: Plan) -> bool:
    """Asked about when spoken, because a mishearing must never cost a turn."""
    return intent.kind is Kind.PASS or any(isinstance(event, Slipped) for event in planned.events)


def commit(x: Exchange, line: str, events: tuple[Event, ...], quietly: bool = False) -> None:
    before = x.table.view
    x.update(history=x.table.history.then(Step(line, events)), question=None, declined=frozenset())
    after = x.table.view
    x.update(waiting=opens_play(events, after))
    if after.expecting is not Expecting.SECRET:
        x.update(first_secret="", in_head=False)
    if not quietly:
        announce(x.out, events, before, after)


def ask(x: Exchange, question: Question) -> Reply[Table]:
    x.update(question=question)
    put_question(x, question)
    return x.reply("asked")


def put_question(x: Exchange, question: Question) -> None:
    intent, out, state = question.intent, x.out, x.table.state
    if question.form in _ASKED_AS:
        out.say(_ASKED_AS[question.form], name=state.player.name, text=intent.text)
    elif question.form is Form.ECHO:
        if "echo" not in out.explained:  # in the brief style too: an echo is safe only if people know to stop it
            out.explained |= {"echo"}
            out.say("about_echo")
        nato = phrasebook().letters["nato"][intent.letter or ""][0]
        out.say("echo_spin" if intent.amount else "echo", letter=intent.letter, word=nato, amount=intent.amount)
    elif is_correction(x.table, intent):
        wedge = intent.kind.title() if intent.amount is None else money(intent.amount, out.manner.currency)
        out.say(
            "check_correction",
            stake=state.stake,
            wedge=wedge + (f" and call {named(intent.letter)}" if intent.letter else ""),
        )
    elif intent.letter and (intent.kind is Kind.BUY or is_offer_to_buy(x.table, intent)):
        out.say("check_buy", letter=intent.letter)
    elif intent.letter and intent.kind in (Kind.LETTER, Kind.AMOUNT):
        out.say("check_spin_letter" if intent.amount else "check_letter", letter=intent.letter, amount=intent.amount)
    elif intent.kind is Kind.SOLVE and intent.text:
        out.say("check_solution", text=intent.text)
    elif intent.kind in _CHECKS:
        out.say(_CHECKS[intent.kind], name=intent.player or state.player.name, amount=intent.amount)
    else:
        out.say("check_line", line=sayable_line(intent.line))


def sayable_line(line: str) -> str:
    """A typed line with its lone letters marked, ready to be spoken."""
    return " ".join(named(word) if len(word) == 1 and "A" <= word <= "Z" else word for word in line.split())


def _label(intent: Intent) -> str:
    # The label is saved in the clear and spoken on undo, so it never holds a solution.
    return "the solution" if intent.kind is Kind.SOLVE and intent.text else intent.line
