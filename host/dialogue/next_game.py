"""Going on to another game, with the same players and rules unless the table says otherwise."""

from host.dialogue.options import ANSWERS, Options
from host.dialogue.table import Exchange, Table
from host.language.intents import Intent, Kind, Role
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, Expecting

FOR_THE_NEXT_GAME = (Kind.ROUNDS, Kind.TEAMS, Kind.TOGETHER, Kind.RIVAL, *ANSWERS)
"""Once a game is over, these changes start another."""


def is_asked_for(table: Table, intent: Intent) -> bool:
    kind, rules = intent.kind, table.state.rules
    other_game = (kind is Kind.TEAMS and rules.is_wheel) or (kind is Kind.USE_BOOKLET and not rules.is_wheel)
    over = table.state.expecting is Expecting.OVER and kind in FOR_THE_NEXT_GAME
    return kind.role is Role.NEW_GAME or other_game or over or (kind is Kind.TEAMS and bool(intent.text))


def same_again(table: Table) -> Options:
    state = table.state
    rules, source = state.rules, SOURCES[state.rules.answers]
    return Options(
        game=rules.game,
        players=tuple(state.names[seat] for seat in state.people),
        rounds=rules.rounds_wanted if rules.rounds_wanted != ALL_ROUNDS or source.is_a_stock else None,
        pack=rules.pack or table.settings.pack,
        category=rules.category if source.host_chooses else None,
        level=rules.level if source.host_chooses else None,
        answers=rules.answers,
        teams=rules.teams and not rules.host_is_a_side,
        show=rules.show,
        rival=rules.rival,
        minutes=rules.minutes,
        currency=rules.currency,
        bankrupts=rules.bankrupts,
    )


def options_for(table: Table, intent: Intent) -> Options:
    state, same = table.state, same_again(table)
    asked = same.with_game("hangman") if intent.kind is Kind.TEAMS else same
    options = asked.changed_by(intent, table.settings.clock_when_on)
    if options.game != same.game:  # each game has its own length, topics and cards
        answers = "pack" if options.answers == "card" else options.answers
        options = options._replace(rounds=None, category=None, answers=answers)
    never_started = state.expecting is Expecting.OPENING
    return options if never_started else options._replace(first=state.names[state.seat_after(state.round.starter)])


def describe(exchange: Exchange, intent: Intent) -> None:
    options = options_for(exchange.table, intent)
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
    if exchange.table.state.expecting is not Expecting.OVER:
        exchange.out.say("game_stays_saved" if exchange.table.saved else "game_is_not_saved")
