"""Requests that leave this game for another, or for the lobby. The app carries out their effects."""

from typing import Any

from host.dialogue import next_game
from host.dialogue.moves import make_move
from host.dialogue.table import Exchange, ExchangeAt, Mode, Reply, Table
from host.language.intents import Intent, Kind
from host.language.saying import standings

FOR_THE_NEXT_GAME = next_game.FOR_THE_NEXT_GAME


def start_another(exchange: Exchange, intent: Intent) -> Reply[Table]:
    if intent.kind is Kind.REMATCH and exchange.table.mode_beneath is not Mode.OVER:
        return exchange.refuse("game_not_over")
    options = next_game.options_for(exchange.table, intent)
    if problem := options.problem:
        return exchange.refuse(problem.reason, **problem.details)
    exchange.update(question=None)
    return exchange.reply("accepted")._replace(effect="next_game", options=options)


def change_or_start_another(exchange: Exchange, intent: Intent) -> Reply[Table]:
    """Teams need Hangman, and the booklet Wheel."""
    return (start_another if next_game.is_asked_for(exchange.table, intent) else make_move)(exchange, intent)


def set_up(exchange: Exchange, _: Intent) -> Reply[Table]:
    return exchange.reply("accepted")._replace(effect="lobby")


def finish(exchange: Exchange, _: Intent) -> Reply[Table]:
    """The table wants no other game. With a screen the host stays, on the set-up page."""
    standings.tell_evening(exchange.out, exchange.table.view.tally, exchange.table.view)
    exchange.out.say("goodbye")
    return exchange.reply("accepted")._replace(effect="finish")


def go_back(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    exchange.update(question=None)
    return exchange.reply("accepted")._replace(effect="last_game")
