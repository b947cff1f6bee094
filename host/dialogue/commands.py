"""Steering the conversation: undo, pause, ready, quit and the like."""

from typing import Any

from host.dialogue import preferences, questions
from host.dialogue.moves import put_question, say_what_is_wanted, sayable_line, start_round
from host.dialogue.recall import before_own_moves, events_since, round_has_just_ended
from host.dialogue.table import Exchange, ExchangeAt, Mode, Reply, Table
from host.language.intents import Intent, Kind
from host.language.saying import recap, standings
from host.language.saying.announce import tell_what_to_put_back
from host.language.saying.corrections import tell_board, tell_scores
from host.language.saying.introduce import needs_ready
from host.language.saying.prompts import invite_first_move
from host.rules.events import PreferenceChanged
from host.rules.history import Step


def change_preference(exchange: ExchangeAt[Any], intent: Intent) -> Reply[Any]:
    was, table = exchange.out.preferences, exchange.table
    name = preferences.adjust(exchange.out, intent.kind)
    exchange.update(settings=table.settings._replace(preferences=exchange.out.preferences))
    if not isinstance(table, Table):
        return questions.go_on(exchange)
    if name:
        exchange.update(history=table.history.then(Step(intent.line, (PreferenceChanged(name, getattr(was, name)),))))
    if intent.kind is Kind.BY_EAR and not table.paused:
        recap.tell_where_we_are(exchange.out, table.view, table.between_rounds)
        exchange.update(waiting=table.waiting and (table.between_rounds or needs_ready(exchange.out, table.view)))
        return questions.go_on(exchange)
    if table.question:
        put_question(exchange, table.question)
    return exchange.reply("accepted")


def stop(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    table = exchange.table
    exchange.update(question=None)
    if isinstance(table, Table):
        standings.tell_evening(exchange.out, table.view.tally, table.view)
    is_saved = isinstance(table, Table) and table.saved and table.mode_beneath is not Mode.OVER
    exchange.out.say("goodbye_saved" if is_saved else "goodbye")
    return exchange.reply("accepted")._replace(effect="quit")


def undo(exchange: Exchange, intent: Intent) -> Reply[Table] | Intent:
    table, history = exchange.table, before_own_moves(exchange.table.history)
    if table.first_secret or table.in_head:
        exchange.update(first_secret="", in_head=False)
        return questions.drop(exchange, intent)
    if history.before is None and not table.can_go_back:
        return exchange.refuse("nothing_to_undo")
    if history.before is None:
        return exchange.reply("accepted")._replace(effect="back")
    between = table.between_rounds and round_has_just_ended(history.before)
    exchange.update(history=history.before, between_rounds=between, declined=frozenset(), secret_was_typed=False)
    # Blanks that opened by themselves would race the undo.
    exchange.update(
        waiting=between and table.waiting, clock_held=table.clock_held or exchange.table.view.phase.clock == "uncover"
    )
    if isinstance(event := history.step.events[0], PreferenceChanged):
        exchange.out.preferences = preferences.with_value(exchange.out.preferences, event.name, event.was)
        exchange.update(settings=table.settings._replace(preferences=exchange.out.preferences), waiting=table.waiting)
    exchange.out.say("undone", line=sayable_line(history.step.line))
    was, now = table.finished or table.view, exchange.table.finished or exchange.table.view
    if history.step.replaces and len(table.state.results) == len(exchange.table.state.results):
        tell_board(exchange.out, was, now)
        tell_scores(exchange.out, table.view, exchange.table.view)
    else:
        tell_what_to_put_back(exchange.out, events_since(table.history, history.before), was, now)
    say_what_is_wanted(exchange)
    return exchange.reply("accepted")


def pause(exchange: Exchange, _: Intent) -> Reply[Table]:
    if not exchange.table.paused:
        exchange.update(suspended=exchange.table.question)
    exchange.update(paused=True, question=None, first_secret="")  # whoever comes back starts the secret afresh
    exchange.out.say("paused")
    return exchange.reply("accepted")


def resume(exchange: Exchange, _: Intent) -> Reply[Table]:
    if not exchange.table.paused and not exchange.table.clock_held:
        return exchange.refuse("not_paused")
    if exchange.table.paused:
        exchange.update(question=exchange.table.suspended, suspended=None)
    exchange.update(paused=False, clock_held=False)
    exchange.out.say("resumed")
    say_what_is_wanted(exchange)
    return exchange.reply("accepted")


def wait(exchange: Exchange, _: Intent) -> Reply[Table]:
    exchange.update(clock_held=True)
    exchange.out.say("take_your_time")
    return exchange.reply("accepted")


def ready(exchange: Exchange, _: Intent) -> Reply[Table]:
    table = exchange.table
    exchange.update(question=None, clock_held=False)
    if table.withholds_puzzle:
        start_round(exchange, waits=not table.settings.screen and needs_ready(exchange.out, table.view))
        return exchange.reply("accepted")
    exchange.update(waiting=False, between_rounds=False)
    if table.waiting:
        invite_first_move(exchange.out, table.view)
    else:
        say_what_is_wanted(exchange)
    return exchange.reply("accepted")
