"""Handles the requests that leave this game for another, or for the lobby. The app carries out their effects."""

from typing import Any

from host.dialogue import preferences
from host.dialogue.carry_over import options_for
from host.dialogue.stage import Exchange, ExchangeAt, GameStage, Mode, Reply
from host.requests import Intent, Kind, Role
from host.saying import standings


def start_another(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    if intent.kind is Kind.REMATCH and exchange.stage.mode is not Mode.OVER:
        return exchange.refuse("game_not_over")
    options = options_for(exchange.stage, intent)
    if problem := options.problem:
        return exchange.refuse(problem.reason, **problem.details)
    for each in intent.parts:
        if each.kind.role is Role.PREFERENCE:
            preferences.change(exchange, each)
    exchange.update(question=None)
    return exchange.reply("accepted")._replace(effect="next_game", options=options)


def set_up(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    return exchange.reply("accepted")._replace(effect="lobby")


def finish(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    """Close the evening. With a screen the host stays, on the set-up page."""
    standings.tell_evening(exchange.out, exchange.stage.view.tally, exchange.stage.view)
    exchange.out.say("goodbye")
    return exchange.reply("accepted")._replace(effect="finish")


def go_back(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    exchange.update(question=None)
    return exchange.reply("accepted")._replace(effect="last_game")
