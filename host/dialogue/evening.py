"""Requests that leave this game for another, or for the lobby. The app carries out their effects."""

from typing import Any

from host.dialogue import next_game
from host.dialogue.moves import make_move
from host.dialogue.table import Exchange, ExchangeAt, Mode, Reply, Table
from host.language.intents import Intent, Kind
from host.language.saying import standings

FOR_THE_NEXT_GAME = next_game.FOR_THE_NEXT_GAME


def start_another(x: Exchange, intent: Intent) -> Reply[Table]:
    if intent.kind is Kind.REMATCH and x.table.mode_beneath is not Mode.OVER:
        return x.refuse("game_not_over")
    options = next_game.options_for(x.table, intent)
    if problem := options.problem:
        return x.refuse(problem.reason, **problem.details)
    x.update(question=None)
    return x.reply("accepted")._replace(effect="next_game", options=options)


def change_or_start_another(x: Exchange, intent: Intent) -> Reply[Table]:
    """Teams need Hangman, and the booklet Wheel."""
    return (start_another if next_game.is_asked_for(x.table, intent) else make_move)(x, intent)


def set_up(x: Exchange, _: Intent) -> Reply[Table]:
    return x.reply("accepted")._replace(effect="lobby")


def finish(x: Exchange, _: Intent) -> Reply[Table]:
    """The table wants no other game. With a screen the host stays, on the set-up page."""
    standings.tell_evening(x.out, x.table.view.tally, x.table.view)
    x.out.say("goodbye")
    return x.reply("accepted")._replace(effect="finish")


def go_back(x: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    x.update(question=None)
    return x.reply("accepted")._replace(effect="last_game")
