"""Handles the lobby's choices: one option, or all the facts of a sentence at once."""

from host.dialogue import lobby, preferences, seating
from host.dialogue.carry_over import without_last_games
from host.dialogue.lobby import UNNAMED, InLobby, Lobby
from host.dialogue.stage import Question, Reply
from host.requests import Intent, Kind, Role
from host.rules.ruling import Refusal
from host.rules.state import OLDEST_CHILD
from host.saying.options import tell_option


def choose(exchange: InLobby, intent: Intent) -> Reply[Lobby] | Question:
    """Take every fact, say each back, and go on to whatever is still missing."""
    was, facts = exchange.stage, [each for each in intent.each if each.kind not in seating.SEATING]
    for fact in facts:
        _take(exchange, fact, is_alone=not intent.parts)
    options = exchange.stage.options
    if was.asks_game and was.after_game and not {each.kind for each in facts} & {Kind.ROUNDS, Kind.TOPIC}:
        options = without_last_games(options, was.options)
    chose_game = any(each.kind.role is Role.NEW_GAME or each.choice == "booklet" for each in facts)
    exchange.update(options=options, unfinished=None, asks_game=was.asks_game and not chose_game, question=None)
    exchange.update(names=was.names if options.players == was.options.players else (), error="")
    players = _players_in(exchange, intent)
    if intent.parts and chose_game and exchange.stage.expecting and not players:  # otherwise the welcome names it
        exchange.out.say("game_chosen", game=(options.game or "").capitalize())
    if players:
        return seating.take(exchange, players)
    if options.players and UNNAMED in options.children:
        return seating.seat(exchange, options.players)
    if options.problem:
        raise options.problem
    return lobby.go_on(exchange)


def take_page(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    """Start the game that the screen's set-up page describes."""
    options = exchange.set_up
    assert options
    if problem := options.problem or (None if options.players or options.everyone else Refusal("needs_players")):
        raise problem
    exchange.update(options=options, asks_game=False, names=())
    return lobby.go_on(exchange)


def _take(exchange: InLobby, fact: Intent, is_alone: bool) -> None:
    options, out = exchange.stage.options, exchange.out
    if fact.kind.role is Role.PREFERENCE:
        preferences.change(exchange, fact)
    elif fact.kind is not Kind.CHILD:
        options = options.changed_by(fact, exchange.stage.settings.clock_when_on)
        if fact.kind is Kind.TEAMS and fact.names:
            out.say("teams_named", names=list(fact.names))
        elif option := fact.kind.row.option or ("show" if fact.kind is Kind.SHOW else ""):
            tell_option(out, option, getattr(options, option), options.game)
    elif max(fact.numbers, default=0) <= OLDEST_CHILD:
        options = options._replace(children=tuple(dict.fromkeys((*options.children, fact.player or UNNAMED))))
        if fact.player:
            out.say("child_seated", name=fact.player)
    elif is_alone:
        raise Refusal("not_a_child", name=fact.player or "them")
    exchange.update(options=options)


def _players_in(exchange: InLobby, intent: Intent) -> Intent | None:
    """Return what the line says of who is playing. Names count for more than a number."""
    stage, options = exchange.stage, exchange.stage.options
    named = [name for each in intent.each if each.kind in (Kind.NAMES, Kind.ADD) for name in each.names]
    children = [each.player for each in intent.each if each.kind is Kind.CHILD and each.player]
    newcomers = [name for name in children if name not in (*named, *stage.names, *options.players)]
    has_teams = any(each.kind is Kind.TEAMS and each.names for each in intent.each)
    if options.everyone or has_teams:
        return None
    if named or newcomers:
        is_a_list = any(each.kind is Kind.NAMES for each in intent.each)
        return Intent(Kind.NAMES if is_a_list else Kind.ADD, text=", ".join((*named, *newcomers)))
    # With teams, any other number is that of the class.
    counts = (each.numbers for each in intent.each if each.kind is (Kind.TEAMS if options.teams else Kind.NUMBERS))
    return next((Intent(Kind.NUMBERS, numbers=numbers) for numbers in counts if numbers), None)
