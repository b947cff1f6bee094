"""The host's first words in a new, repeated or resumed game."""

from host.dialogue.recall import round_has_just_ended
from host.dialogue.rival import offer_to_play
from host.dialogue.stage import Exchange, GameStage, Reply
from host.dialogue.steps import say_what_is_wanted
from host.rules.state import ALL_ROUNDS, Expecting, State
from host.rules.view import public_view
from host.saying import recap, standings
from host.saying.announce import announce, opens_play
from host.saying.introduce import needs_ready
from host.saying.narrator import counted


def open_game(stage: GameStage, first_tonight: bool = True, welcomes: bool = True) -> Reply[GameStage]:
    exchange = Exchange(stage, None)
    view, events = stage.view, stage.history.step.events
    rules = view.rules
    if welcomes:
        exchange.out.say("welcome", game="the show" if rules.show else rules.game.capitalize())
    if rules.rounds < rules.rounds_wanted < ALL_ROUNDS:
        exchange.out.say("fewer_rounds", rounds=counted(rules.rounds, "round"))
    if rules.minutes:
        exchange.out.say("minutes_set", minutes=rules.minutes)
    if first_tonight:
        _say_how_to_be_heard(exchange)
        offer_to_play(exchange)
    standings.read_tally(exchange.out, view.tally)
    if rules.teams and not rules.is_wheel:
        exchange.out.explain("teams")
    announce(exchange.out, events, public_view(State(rules, view.players)), view)
    exchange.set_mode(drawing=opens_play(events, view) and needs_ready(exchange.out, view))
    return exchange.reply("opened")


def reopen_game(stage: GameStage, greeting: str = "welcome_back") -> Reply[GameStage]:
    exchange = Exchange(stage, None)
    # A toss-up must not run on before the table has found its place.
    exchange.set_mode(round_has_just_ended(stage.history), drawing=stage.state.expecting is Expecting.BUZZ)
    exchange.out.say(greeting)
    _say_how_to_be_heard(exchange)
    recap.tell_where_we_are(exchange.out, stage.view, exchange.stage.between_rounds)
    say_what_is_wanted(exchange)
    return exchange.reply("opened")


def _say_how_to_be_heard(exchange: Exchange) -> None:
    settings = exchange.stage.settings
    if settings.listening != "open":
        exchange.out.say("call_me" if settings.listening == "name" else "press_to_talk", name=settings.host_name)
