"""Going on to another game, with the same players and rules unless the table says otherwise."""

from host.dialogue.carry_over import options_for
from host.dialogue.options import ANSWERS
from host.dialogue.stage import Exchange, GameStage
from host.requests import Intent, Kind, Role
from host.rules.state import Expecting

FOR_THE_NEXT_GAME = (Kind.ROUNDS, Kind.TEAMS, Kind.TOGETHER, Kind.RIVAL, *ANSWERS)
"""Once a game is over, these changes start another."""


def is_asked_for(stage: GameStage, intent: Intent) -> bool:
    kind, rules = intent.kind, stage.state.rules
    other_game = (kind is Kind.TEAMS and rules.is_wheel) or (kind is Kind.USE_BOOKLET and not rules.is_wheel)
    over = stage.state.expecting is Expecting.OVER and kind in FOR_THE_NEXT_GAME
    return kind.role is Role.NEW_GAME or other_game or over or (kind is Kind.TEAMS and bool(intent.text))


def describe(exchange: Exchange, intent: Intent) -> None:
    options = options_for(exchange.stage, intent)
    tell_if_saved(exchange)
    game = "the show" if options.show else (options.game or "").capitalize()
    if intent.kind is Kind.GUESS_MINE:
        exchange.out.say("check_guess_mine", name=options.setter)
    elif intent.player:
        exchange.out.say("check_setter", game=game, name=intent.player)
    else:
        exchange.out.say(
            "check_new_game", game=f"{game} in teams" if options.teams else game, names=list(options.players)
        )


def tell_if_saved(exchange: Exchange) -> None:
    if exchange.stage.state.expecting is not Expecting.OVER:
        exchange.out.say("game_stays_saved" if exchange.stage.saved else "game_is_not_saved")
