"""Carrying out what the policy decides about an utterance."""

from dataclasses import replace

from host.dialogue import free_speech, lobby_speech
from host.dialogue.attempts import take_attempt
from host.dialogue.lobby import Lobby, check_answer, take_answer
from host.dialogue.moves import ask, make_move
from host.dialogue.plans import plan
from host.dialogue.policy import decide, is_worth_offering, may_object, offers, weigh
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.dialogue.understood import act, in_place_of, plain_line
from host.language.intents import Intent, Kind
from host.language.parser import needs_host_name, parse
from host.language.readings import Hearing


def answer_to_judge(table: Table) -> str | None:
    """The answer, if an attempt at it may be made now."""
    puzzle = table.state.round.puzzle
    shown = table.question is not None and table.question.form is Form.VERDICT
    if puzzle is None or table.paused or shown or plan(table, Intent(Kind.SOLVE)).refused:
        return None
    return puzzle.text


def respond_to_speech(table: Table, hearing: Hearing) -> Reply[Table]:
    reply = _respond(Exchange(table, hearing.caption, spoken=True), hearing)
    # Someone may say the secret aloud while it is being typed.
    return reply._replace(heard=None, understood=None) if table.takes_secret else reply


def _respond(x: Exchange, hearing: Hearing) -> Reply[Table]:
    table = x.table
    if hearing.solved and (answer := answer_to_judge(table)):
        x.heard, attempt = answer, Intent(Kind.SOLVE, text=answer)
        x.understood = attempt.line
        return make_move(x, attempt, confirmed=True)
    decision, question = decide(table, hearing), table.question
    if decision == "ignore":
        return _take_as_free_speech(x, free_speech.take_address(x, hearing.caption), hearing)
    best, *others = (in_place_of(question, intent) for intent in offers(hearing))
    if reply := take_attempt(x, hearing.caption, best, hearing.clear):
        return reply
    x.understood = plain_line(table, best)
    if decision == "act" or (question and question.form is Form.VERDICT and best.kind not in (Kind.YES, Kind.NO)):
        return act(x, best if decision == "act" else Intent(Kind.CANCEL))
    if best.kind is Kind.MEND and not best.numbers:  # it only leads to a question
        return act(x, best)
    if best.kind in (Kind.YES, Kind.NO):
        return _ask_yes_or_no(x)
    others = [other for other in dict.fromkeys(others) if other != best and is_worth_offering(table, other)]
    candidates = "".join(reading.intent.letter or "" for reading in hearing.readings)
    if decision == "echo":
        others = [other for other in others if other not in table.declined]
        return ask(x, Question(best, tuple(others), doubted=True, form=Form.ECHO, candidates=candidates))
    return _ask_about(x, best, others, candidates)


def let_echo_stand(table: Table) -> Reply[Table]:
    """Nobody has objected."""
    x = Exchange(table, None, spoken=True)
    x.understood = table.question and plain_line(table, table.question.intent)
    return act(x, Intent(Kind.YES))


def respond_to_speech_in_lobby(lobby: Lobby, hearing: Hearing) -> Reply[Lobby]:
    decision, readings = weigh(hearing, lobby.moment), offers(hearing)
    if decision == "ignore" or lobby_speech.is_talk(readings[0], hearing.caption):
        return lobby_speech.respond(lobby, hearing.caption, spoken=True)
    # Any few words could be names, so those are always read back.
    sure = decision == "act" and not readings[0].text
    return (take_answer if sure else check_answer)(lobby, readings[0], hearing.caption)


def _take_as_free_speech(x: Exchange, text: str, hearing: Hearing) -> Reply[Table]:
    """No reading is likely enough, so all that there is to go on is the transcript."""
    table, question = x.table, x.table.question
    if question and table.echoing and may_object(hearing, question.intent):
        return ask(x, question._replace(form=Form.YES_NO))
    if needs_host_name(table.moment) and not x.addressed:
        return x.reply("ignored")
    intents = parse(text, replace(table.moment, host_name=None), spoken=True)
    if reply := take_attempt(x, text, next(iter(intents), None)) if x.addressed or not intents else None:
        return reply
    if intents and x.addressed:
        return free_speech.take(x, intents[0], sure=not intents[0].kind.changes_game)
    if intents:  # the sound has been weighed against these very words
        return x.reply("ignored")
    return free_speech.respond_to_text(x, text, hearing.garbled and not table.paused, hearing.alternatives)


def _ask_about(x: Exchange, best: Intent, others: list[Intent], candidates: str) -> Reply[Table]:
    """The same question is never put twice."""
    table, question = x.table, x.table.question
    asked = table.declined | ({question.intent} if question and question.form is Form.YES_NO else frozenset())
    fresh = [intent for intent in (best, *others) if intent not in asked]
    if best in asked and best.letter and not (fresh and best in table.declined):
        return ask(x, Question(best, doubted=True, form=Form.WORD, candidates=candidates))
    if best in asked and question and best == question.intent:
        return _ask_yes_or_no(x)
    first, *rest = fresh or [best]
    x.understood = plain_line(table, first)
    return ask(x, Question(first, tuple(rest), doubted=True, candidates=candidates))


def _ask_yes_or_no(x: Exchange) -> Reply[Table]:
    if x.table.question and x.table.echoing:
        return ask(x, x.table.question._replace(form=Form.YES_NO))
    x.out.say("yes_or_no")
    return x.reply("asked")
