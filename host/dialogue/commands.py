"""Handles the requests that steer the conversation: undo, pause, ready, quit and the like."""

from typing import Any

from host.dialogue import moves, preferences, questions
from host.dialogue.asking import sayable_line
from host.dialogue.plans import plan
from host.dialogue.recall import before_own_moves, events_since, round_has_just_ended
from host.dialogue.stage import Exchange, ExchangeAt, GameStage, Mode, Question, Reply
from host.dialogue.steps import say_what_is_wanted, start_round
from host.requests import Intent, Kind, Role
from host.rules.events import PreferenceChanged
from host.saying import recap, standings
from host.saying.announce import tell_what_to_put_back
from host.saying.corrections import tell_board, tell_scores
from host.saying.introduce import needs_ready
from host.saying.prompts import invite_first_move


def change_preference(exchange: ExchangeAt[Any], intent: Intent) -> Reply[Any]:
    stage = exchange.stage
    preferences.change(exchange, intent)
    if isinstance(stage, GameStage) and intent.label == "BY_EAR on" and not stage.paused:
        recap.tell_where_we_are(exchange.out, stage.view, stage.between_rounds)
        exchange.set_mode(stage.between_rounds, drawing=stage.waiting and needs_ready(exchange.out, stage.view))
    elif isinstance(stage, GameStage) and not stage.question:
        return exchange.reply("accepted")
    return questions.go_on(exchange)


def change_preferences_first(exchange: ExchangeAt[Any], intent: Intent) -> Reply[Any] | Question | Intent:
    """Handle a line of several requests. The host changes how it talks, and then carries out the rest."""
    *_, last = rest = [each for each in intent.parts if each.kind.role is not Role.PREFERENCE] or intent.parts[-1:]
    for each in intent.parts:
        if each not in rest:
            preferences.change(exchange, each)
    return moves.play(exchange, intent) if any(each.kind.goes_to_the_rules for each in rest) else last


def stop(exchange: ExchangeAt[Any], intent: Intent) -> Reply[Any]:
    stage = exchange.stage
    exchange.update(question=None)
    if isinstance(stage, GameStage):
        if intent.kind is Kind.ENOUGH and not stage.state.results:  # the evening's standings are of finished rounds
            standings.tell_who_leads(exchange.out, stage.view)
        standings.tell_evening(exchange.out, stage.view.tally, stage.view)
    is_saved = isinstance(stage, GameStage) and stage.saved and stage.mode is not Mode.OVER
    exchange.out.say("goodbye_saved" if is_saved else "goodbye")
    return exchange.reply("accepted")._replace(effect="quit")


def undo(exchange: Exchange, intent: Intent) -> Reply[GameStage] | Intent:
    stage, history = exchange.stage, before_own_moves(exchange.stage.history)
    if stage.first_secret or stage.in_head:
        exchange.update(first_secret="", in_head=False)
        return questions.drop(exchange, intent)
    if history.before is None and not stage.can_go_back:
        return exchange.refuse("nothing_to_undo")
    if history.before is None:
        return exchange.reply("accepted")._replace(effect="back")
    exchange.update(history=history.before, declined=frozenset(), secret_was_typed=False)
    exchange.set_mode(between_rounds=stage.between_rounds and round_has_just_ended(history.before))
    # Blanks that opened by themselves would race the undo.
    exchange.update(clock_held=stage.clock_held or exchange.stage.view.phase.clock == "uncover")
    if isinstance(event := history.step.events[0], PreferenceChanged):
        exchange.out.preferences = preferences.with_value(exchange.out.preferences, event.name, event.was)
        exchange.update(settings=stage.settings._replace(preferences=exchange.out.preferences))
        exchange.set_mode(exchange.stage.between_rounds, drawing=stage.waiting)
    exchange.out.say("undone", line=sayable_line(history.step.line))
    was, now = stage.finished or stage.view, exchange.stage.finished or exchange.stage.view
    if history.step.replaces and len(stage.state.results) == len(exchange.stage.state.results):
        tell_board(exchange.out, was, now)
        tell_scores(exchange.out, stage.view, exchange.stage.view)
    else:
        tell_what_to_put_back(exchange.out, events_since(stage.history, history.before), was, now)
    say_what_is_wanted(exchange)
    return exchange.reply("accepted")


def pause(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    if not exchange.stage.paused:
        exchange.update(suspended=exchange.stage.question)
    exchange.update(paused=True, question=None, first_secret="")  # whoever comes back starts the secret afresh
    exchange.out.say("paused")
    return exchange.reply("accepted")


def resume(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    if not exchange.stage.paused and not exchange.stage.clock_held:
        return exchange.refuse("not_paused")
    if exchange.stage.paused:
        exchange.update(question=exchange.stage.suspended, suspended=None)
    exchange.update(paused=False, clock_held=False)
    exchange.out.say("resumed")
    say_what_is_wanted(exchange)
    return exchange.reply("accepted")


def await_spin(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    if plan(exchange.stage, Intent(Kind.SPIN_FOR_ME)).refused:
        return questions.go_on(exchange)
    exchange.update(question=None)
    exchange.out.say("go_ahead")
    return exchange.reply("accepted")


def wait(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    exchange.update(clock_held=True)
    exchange.out.say("take_your_time")
    return exchange.reply("accepted")


def ready(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    stage = exchange.stage
    exchange.update(question=None, clock_held=False)
    if stage.withholds_puzzle:
        start_round(exchange, waits=not stage.settings.screen and needs_ready(exchange.out, stage.view))
        return exchange.reply("accepted")
    exchange.set_mode()
    if stage.waiting:
        invite_first_move(exchange.out, stage.view)
    else:
        say_what_is_wanted(exchange)
    return exchange.reply("accepted")
