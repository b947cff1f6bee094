"""Steering the conversation: undo, pause, ready, quit and the like."""

from collections.abc import Callable

from host.dialogue import next_game, preferences
from host.dialogue.moves import ask, put_question, say_what_is_wanted, sayable_line, start_round
from host.dialogue.recall import round_has_just_ended
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.language.intents import Intent, Kind
from host.language.saying.announce import tell_what_to_put_back
from host.language.saying.prompts import invite_first_move
from host.rules.events import PreferenceChanged
from host.rules.history import Step
from host.rules.state import Expecting


def drop_question(x: Exchange) -> Reply[Table]:
    x.update(question=None, declined=frozenset())
    x.out.say("all_right")
    say_what_is_wanted(x)
    return x.reply("accepted")


def change_preference(x: Exchange, intent: Intent) -> Reply[Table]:
    was = x.out.preferences
    if name := preferences.adjust(x.out, intent.kind):
        step = Step(intent.line, (PreferenceChanged(name, getattr(was, name)),))
        x.update(history=x.table.history.then(step), settings=x.table.settings._replace(preferences=x.out.preferences))
    if x.table.question and not x.table.paused:
        put_question(x, x.table.question)
    return x.reply("accepted")


def finish(x: Exchange) -> Reply[Table]:
    """The table wants no other game. With a screen the host stays, on the set-up page."""
    x.out.say("goodbye")
    return x.reply("accepted")._replace(effect="finish", options=next_game.same_again(x.table))


def _undo(x: Exchange, confirmed: bool) -> Reply[Table]:
    table, history = x.table, x.table.history
    if table.question or table.first_secret or table.in_head:
        x.update(first_secret="", in_head=False)
        return drop_question(x)
    if history.before is None and not table.can_go_back:
        return x.refuse("nothing_to_undo")
    # The setter may be about to type, and going back would unmask the field.
    if table.takes_secret and not confirmed and (table.secret_was_typed or not x.typed):
        return ask(x, Question(Intent(Kind.UNDO)))
    if history.before is None:
        return x.reply("accepted")._replace(effect="back")
    between = table.between_rounds and round_has_just_ended(history.before)
    x.update(history=history.before, between_rounds=between, declined=frozenset(), secret_was_typed=False)
    x.update(waiting=between and table.waiting)
    if isinstance(event := history.step.events[0], PreferenceChanged):
        x.out.preferences = preferences.with_value(x.out.preferences, event.name, event.was)
        x.update(settings=table.settings._replace(preferences=x.out.preferences), waiting=table.waiting)
    x.out.say("undone", line=sayable_line(history.step.line))
    tell_what_to_put_back(x.out, history.step.events, table.finished or table.view, x.table.finished or x.table.view)
    say_what_is_wanted(x)
    return x.reply("accepted")


def _pause(x: Exchange, confirmed: bool) -> Reply[Table]:
    x.update(paused=True)
    x.out.say("paused")
    return x.reply("accepted")


def _resume(x: Exchange, confirmed: bool) -> Reply[Table]:
    if not x.table.paused and not x.table.clock_held:
        return x.refuse("not_paused")
    x.update(paused=False, clock_held=False)
    x.out.say("resumed")
    say_what_is_wanted(x)
    return x.reply("accepted")


def _wait(x: Exchange, confirmed: bool) -> Reply[Table]:
    if x.table.question and x.table.echoing:
        return ask(x, x.table.question._replace(form=Form.YES_NO))
    x.update(clock_held=True)
    x.out.say("take_your_time")
    return x.reply("accepted")


def _ready(x: Exchange, confirmed: bool) -> Reply[Table]:
    table = x.table
    if table.paused:
        return _resume(x, confirmed)
    x.update(question=None, clock_held=False)
    if table.withholds_puzzle:
        start_round(x, waits=not table.settings.screen)
        return x.reply("accepted")
    x.update(waiting=False, between_rounds=False)
    if table.waiting:
        invite_first_move(x.out, table.view)
    else:
        say_what_is_wanted(x)
    return x.reply("accepted")


def _in_my_head(x: Exchange, confirmed: bool) -> Reply[Table]:
    x.update(in_head=True, first_secret="")
    x.out.say("ask_lengths")
    return x.reply("accepted")


def _set_up(x: Exchange, confirmed: bool) -> Reply[Table]:
    if not confirmed and x.table.state.expecting is not Expecting.OVER:
        next_game.tell_if_saved(x)
        return ask(x, Question(Intent(Kind.SET_UP)))
    return x.reply("accepted")._replace(effect="lobby", options=next_game.same_again(x.table))


def _quit(x: Exchange, confirmed: bool) -> Reply[Table]:
    over = x.table.state.expecting is Expecting.OVER
    if not confirmed and not x.typed and not (over and x.spoken):
        x.update(paused=False)
        return ask(x, Question(Intent(Kind.QUIT), doubted=x.spoken))
    x.update(question=None)
    x.out.say("goodbye" if over or not x.table.saved else "goodbye_saved")
    return x.reply("accepted")._replace(effect="quit")


COMMANDS: dict[Kind, Callable[[Exchange, bool], Reply[Table]]] = {
    Kind.UNDO: _undo,
    Kind.PAUSE: _pause,
    Kind.RESUME: _resume,
    Kind.WAIT: _wait,
    Kind.READY: _ready,
    Kind.IN_MY_HEAD: _in_my_head,
    Kind.SET_UP: _set_up,
    Kind.QUIT: _quit,
}
