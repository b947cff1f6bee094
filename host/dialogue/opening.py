"""The host's first words in a new, repeated or resumed game."""

from collections import Counter

from host.dialogue.commands import recap
from host.dialogue.table import Exchange, Reply, Table
from host.language.announce import announce, opens_play
from host.language.narrator import counted, listed
from host.rules.state import State
from host.rules.view import public_view


def open_game(table: Table, rounds_wanted: int) -> Reply[Table]:
    x = Exchange(table, None)
    rules = table.state.rules
    x.out.say("welcome", game=rules.game.capitalize())
    if rules.rounds < rounds_wanted:
        x.out.say("fewer_rounds", rounds=counted(rules.rounds, "round"))
    _say_how_to_be_heard(x)
    return _open_play(x)


def open_rematch(table: Table, games_won: Counter[str]) -> Reply[Table]:
    x = Exchange(table, None)
    if games_won:
        x.out.say("evening", tally=listed(f"{name} {wins}" for name, wins in games_won.most_common()))
    return _open_play(x)


def reopen_game(table: Table) -> Reply[Table]:
    x = Exchange(table, None)
    x.out.say("welcome_back")
    _say_how_to_be_heard(x)
    recap(x)
    return x.reply("opened")


def _open_play(x: Exchange) -> Reply[Table]:
    view, events = x.table.view, x.table.history.step.events
    announce(x.out, events, public_view(State(view.rules, view.players)), view)
    x.update(waiting=opens_play(events, view))
    return x.reply("opened")


def _say_how_to_be_heard(x: Exchange) -> None:
    customs = x.table.customs
    if customs.listening != "open":
        x.out.say("call_me" if customs.listening == "name" else "press_to_talk", name=customs.host_name)
