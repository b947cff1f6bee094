"""Steering the conversation: undo, pause, ready, quit and the like."""

from typing import Any

from host.dialogue import preferences, questions
from host.dialogue.moves import put_question, say_what_is_wanted, sayable_line, start_round
from host.dialogue.recall import before_own_moves, events_since, round_has_just_ended
from host.dialogue.table import Exchange, ExchangeAt, Mode, Reply, Table
from host.language.intents import Intent, Kind
from host.language.saying import recap, standings
from host.language.saying.announce import tell_what_to_put_back
from host.language.saying.introduce import needs_ready
from host.language.saying.prompts import invite_first_move
from host.rules.events import PreferenceChanged
from host.rules.history import Step


def change_preference(x: ExchangeAt[Any], intent: Intent) -> Reply[Any]:
    was, table = x.out.preferences, x.table
    name = preferences.adjust(x.out, intent.kind)
    x.update(settings=table.settings._replace(preferences=x.out.preferences))
    if not isinstance(table, Table):
        return questions.go_on(x)
    if name:
        x.update(history=table.history.then(Step(intent.line, (PreferenceChanged(name, getattr(was, name)),))))
    if intent.kind is Kind.BY_EAR and not table.paused:
        recap.tell_where_we_are(x.out, table.view, table.between_rounds)
        x.update(waiting=table.waiting and (table.between_rounds or needs_ready(x.out, table.view)))
        return questions.go_on(x)
    if table.question and not table.paused:
        put_question(x, table.question)
    return x.reply("accepted")


def stop(x: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    table = x.table
    x.update(question=None)
    if isinstance(table, Table):
        standings.tell_evening(x.out, table.view.tally, table.view)
    is_saved = isinstance(table, Table) and table.saved and table.mode_beneath is not Mode.OVER
    x.out.say("goodbye_saved" if is_saved else "goodbye")
    return x.reply("accepted")._replace(effect="quit")


def undo(x: Exchange, intent: Intent) -> Reply[Table] | Intent:
    table, history = x.table, before_own_moves(x.table.history)
    if table.first_secret or table.in_head:
        x.update(first_secret="", in_head=False)
        return questions.drop(x, intent)
    if history.before is None and not table.can_go_back:
        return x.refuse("nothing_to_undo")
    if history.before is None:
        return x.reply("accepted")._replace(effect="back")
    between = table.between_rounds and round_has_just_ended(history.before)
    x.update(history=history.before, between_rounds=between, declined=frozenset(), secret_was_typed=False)
    # Blanks that opened by themselves would race the undo.
    x.update(waiting=between and table.waiting, clock_held=table.clock_held or x.table.view.phase.clock == "uncover")
    if isinstance(event := history.step.events[0], PreferenceChanged):
        x.out.preferences = preferences.with_value(x.out.preferences, event.name, event.was)
        x.update(settings=table.settings._replace(preferences=x.out.preferences), waiting=table.waiting)
    x.out.say("undone", line=sayable_line(history.step.line))
    undone = events_since(table.history, history.before)
    tell_what_to_put_back(x.out, undone, table.finished or table.view, x.table.finished or x.table.view)
    say_what_is_wanted(x)
    return x.reply("accepted")


def pause(x: Exchange, _: Intent) -> Reply[Table]:
    x.update(paused=True, first_secret="")  # whoever comes back starts the secret afresh
    x.out.say("paused")
    return x.reply("accepted")


def resume(x: Exchange, _: Intent) -> Reply[Table]:
    if not x.table.paused and not x.table.clock_held:
        return x.refuse("not_paused")
    x.update(paused=False, clock_held=False)
    x.out.say("resumed")
    say_what_is_wanted(x)
    return x.reply("accepted")


def wait(x: Exchange, _: Intent) -> Reply[Table]:
    x.update(clock_held=True)
    x.out.say("take_your_time")
    return x.reply("accepted")


def ready(x: Exchange, _: Intent) -> Reply[Table]:
    table = x.table
    x.update(question=None, clock_held=False)
    if table.withholds_puzzle:
        start_round(x, waits=not table.settings.screen and needs_ready(x.out, table.view))
        return x.reply("accepted")
    x.update(waiting=False, between_rounds=False)
    if table.waiting:
        invite_first_move(x.out, table.view)
    else:
        say_what_is_wanted(x)
    return x.reply("accepted")
