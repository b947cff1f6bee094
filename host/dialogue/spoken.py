"""An utterance: act, ask or ignore. A letter revealed by mistake cannot be unsaid, so doubt becomes a question."""

from host.dialogue.commands import COMMANDS, ENQUIRIES
from host.dialogue.confidence import offers, weigh
from host.dialogue.lobby import Lobby, check_answer, take_answer
from host.dialogue.moves import ask, is_costly, make_move
from host.dialogue.plans import plan
from host.dialogue.table import Exchange, Question, Reply, Table
from host.dialogue.understood import ALLOWED_IN_A_PAUSE, act, in_place_of
from host.language.intents import Intent, Kind
from host.language.readings import Hearing
from host.language.speech import Speech
from host.rules.state import Expecting

MOST_OFFERS = 3

_YES_NO = (Kind.YES, Kind.NO)
_NEVER_PLANNED = ENQUIRIES | COMMANDS.keys() | {Kind.QUIT}


def answer_to_judge(table: Table, hearing: Hearing) -> str | None:
    """The answer, if this utterance is an attempt at it that the judge should rule on."""
    puzzle = table.state.round.puzzle
    attempt = any(reading.intent.kind is Kind.SOLVE and reading.intent.text for reading in hearing.readings[:1])
    if puzzle is None or table.paused or not (attempt or table.state.expecting is Expecting.SOLUTION):
        return None
    return None if plan(table, Intent(Kind.SOLVE)).refused else puzzle.text


def respond_to_speech(table: Table, hearing: Hearing, solved: bool = False) -> Reply[Table]:
    """`solved` is the judge's ruling on what `answer_to_judge` gave it."""
    # Someone may say the secret aloud while it is being typed.
    x = Exchange(table, None if table.takes_secret else hearing.caption, spoken=True)
    if solved and table.state.round.puzzle:
        x.heard = table.state.round.puzzle.text
        return make_move(x, Intent(Kind.SOLVE, text=x.heard), confirmed=True)
    readings = [in_place_of(table.question, intent) for intent in offers(hearing)]
    says_it_again = table.question is not None and readings[:1] == [table.question.intent]
    decision = weigh(hearing, table.moment, table.customs.confirm_letters and not says_it_again)
    if decision == "ignore" or not readings or _is_table_talk(table, readings[0]):
        if hearing.garbled and not table.paused:
            x.out.say("say_it_again")
        return x.reply("ignored")
    best = readings[0]
    if best.kind in _YES_NO:
        return act(x, best) if decision == "act" else _ask_yes_or_no(x)
    if _is_out_of_turn(table, best) or best.kind in ENQUIRIES or table.paused:
        # Nothing can be harmed, so a question would only be in the way.
        return act(x, best) if decision == "act" or hearing.readings[0].probability > 0.5 else x.reply("ignored")
    if decision == "act" and not _needs_checking(table, best):
        return act(x, best)
    return _ask_about(x, hearing, readings)


def respond_to_speech_in_lobby(lobby: Lobby, hearing: Hearing) -> Reply[Lobby]:
    decision, readings = weigh(hearing, lobby.moment), offers(hearing)
    if decision == "ignore" or not readings:
        return Reply(lobby, "ignored", Speech(), hearing.caption)
    # Any few words could be names, so those are always read back.
    sure = decision == "act" and readings[0].kind is not Kind.NAMES
    return (take_answer if sure else check_answer)(lobby, readings[0], hearing.caption)


def _is_table_talk(table: Table, intent: Intent) -> bool:
    if table.paused:
        return intent.kind not in ALLOWED_IN_A_PAUSE
    if intent.kind in _YES_NO:
        return intent.kind not in table.moment.awaited and not (table.waiting and intent.kind is Kind.YES)
    if intent.kind is Kind.READY:
        return not table.waiting and table.state.expecting is not table.view.choosing
    return intent.kind is Kind.RESUME or (bool(table.first_secret) and intent.kind is not Kind.QUIT)


def _is_out_of_turn(table: Table, intent: Intent) -> bool:
    if intent.kind in _NEVER_PLANNED or intent.kind in table.moment.awaited:
        return False
    return plan(table, intent).refused and not (table.question and intent.kind is Kind.CANCEL)


def _needs_checking(table: Table, intent: Intent) -> bool:
    question = table.question
    if question and question.wants_word and intent.letter:
        # Any word is a letter now, so a stray one must not be taken for a call.
        return intent.letter not in question.candidates
    # A stray number must not end the masking while the setter is still typing.
    if intent in table.declined or (table.takes_secret and intent.kind is Kind.NUMBERS and not table.in_head):
        return True
    if intent.kind in _NEVER_PLANNED or (question and intent == question.intent and intent.kind is not Kind.SOLVE):
        return False
    planned = plan(table, intent)
    if planned.refused:
        return False
    # The judge has not accepted it, so it is read back, right or wrong: the question must tell nothing.
    unjudged = intent.kind is Kind.SOLVE and intent.text and table.state.round.puzzle
    return bool(unjudged) or is_costly(intent, planned)


def _ask_about(x: Exchange, hearing: Hearing, readings: list[Intent]) -> Reply[Table]:
    table, best = x.table, readings[0]
    is_open = table.question and not table.question.wants_word
    asked = table.declined | ({table.question.intent} if table.question and is_open else frozenset())
    fresh = [
        intent for intent in dict.fromkeys(readings) if intent not in asked and _is_worth_offering(table, intent, best)
    ]
    candidates = "".join(reading.intent.letter or "" for reading in hearing.readings)
    if best.kind is Kind.SOLVE and best in table.declined:
        x.update(question=None)
        x.out.say("spell_solution")
        return x.reply("asked")
    if best in asked and best.letter and not (fresh and best in table.declined):
        return ask(x, Question(best, doubted=True, wants_word=True, candidates=candidates))
    if best in asked and table.question and best == table.question.intent:
        return _ask_yes_or_no(x)
    first, *others = fresh or [best]
    return ask(x, Question(first, tuple(others[: MOST_OFFERS - 1]), doubted=True, candidates=candidates))


def _is_worth_offering(table: Table, intent: Intent, best: Intent) -> bool:
    if intent == best:
        return True
    if best.kind is Kind.SOLVE or intent.kind in (*_YES_NO, Kind.SOLVE) or intent.kind in _NEVER_PLANNED:
        return False
    refusal = plan(table, intent).refusal
    return refusal is None or refusal.reason.startswith("forgiven")


def _ask_yes_or_no(x: Exchange) -> Reply[Table]:
    x.out.say("yes_or_no")
    return x.reply("asked")
