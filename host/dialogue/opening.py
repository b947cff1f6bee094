"""The host's first words in a new, repeated or resumed game."""

from host.dialogue.moves import say_what_is_wanted
from host.dialogue.recall import round_has_just_ended
from host.dialogue.rival import offer_to_play
from host.dialogue.table import Exchange, Reply, Table
from host.language.saying import recap, standings
from host.language.saying.announce import announce, opens_play
from host.language.saying.introduce import needs_ready
from host.language.saying.narrator import counted
from host.rules.state import ALL_ROUNDS, Expecting, State
from host.rules.view import public_view


def open_game(table: Table, first_tonight: bool = True, welcomes: bool = True) -> Reply[Table]:
    x = Exchange(table, None)
    view, events = table.view, table.history.step.events
    rules = view.rules
    if welcomes:
        x.out.say("welcome", game="the show" if rules.show else rules.game.capitalize())
    if rules.rounds < rules.rounds_wanted < ALL_ROUNDS:
        x.out.say("fewer_rounds", rounds=counted(rules.rounds, "round"))
    if rules.minutes:
        x.out.say("minutes_set", minutes=rules.minutes)
    if first_tonight:
        _say_how_to_be_heard(x)
        offer_to_play(x)
    standings.read_tally(x.out, view.tally)
    if rules.teams and not rules.is_wheel:
        x.out.explain("teams")
    announce(x.out, events, public_view(State(rules, view.players)), view)
    x.update(waiting=opens_play(events, view) and needs_ready(x.out, view))
    return x.reply("opened")


def reopen_game(table: Table, greeting: str = "welcome_back") -> Reply[Table]:
    x = Exchange(table, None)
    x.update(between_rounds=round_has_just_ended(table.history))
    # A toss-up must not run on before the table has found its place.
    x.update(waiting=x.table.withholds_puzzle or table.state.expecting is Expecting.BUZZ)
    x.out.say(greeting)
    _say_how_to_be_heard(x)
    recap.tell_where_we_are(x.out, table.view, x.table.between_rounds)
    say_what_is_wanted(x)
    return x.reply("opened")


def _say_how_to_be_heard(x: Exchange) -> None:
    settings = x.table.settings
    if settings.listening != "open":
        x.out.say("call_me" if settings.listening == "name" else "press_to_talk", name=settings.host_name)
