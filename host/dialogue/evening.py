"""Requests that leave this game for another, or for the lobby. The app carries out their effects."""

from typing import Any

from host.dialogue import carry_over, next_game
from host.dialogue.moves import make_move
from host.dialogue.stage import Exchange, ExchangeAt, GameStage, Mode, Reply
from host.requests import Intent, Kind
from host.saying import standings

FOR_THE_NEXT_GAME = next_game.FOR_THE_NEXT_GAME


def start_another(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    if intent.kind is Kind.REMATCH and exchange.stage.mode_beneath is not Mode.OVER:
        return exchange.refuse("game_not_over")
    options = carry_over.options_for(exchange.stage, intent)
    if problem := options.problem:
        return exchange.refuse(problem.reason, **problem.details)
    exchange.update(question=None)
    return exchange.reply("accepted")._replace(effect="next_game", options=options)


def change_or_start_another(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    """Teams need Hangman, and the booklet Wheel."""
    return (start_another if next_game.is_asked_for(exchange.stage, intent) else make_move)(exchange, intent)


def set_up(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    return exchange.reply("accepted")._replace(effect="lobby")


def finish(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    """The table wants no other game. With a screen the host stays, on the set-up page."""
    standings.tell_evening(exchange.out, exchange.stage.view.tally, exchange.stage.view)
    exchange.out.say("goodbye")
    return exchange.reply("accepted")._replace(effect="finish")


def go_back(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    exchange.update(question=None)
    return exchange.reply("accepted")._replace(effect="last_game")
