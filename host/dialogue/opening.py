"""The host's first words in a new, repeated or resumed game."""

from host.dialogue.moves import say_what_is_wanted
from host.dialogue.recall import round_has_just_ended
from host.dialogue.table import Exchange, Reply, Table
from host.language.saying import endings, readout
from host.language.saying.announce import announce, opens_play
from host.language.saying.introduce import tell_round
from host.language.saying.narrator import counted
from host.rules.state import ALL_ROUNDS, Expecting, State
from host.rules.view import public_view

_OWED = (Expecting.CONSONANT, Expecting.VOWEL, Expecting.SOLUTION, Expecting.POSITIONS, Expecting.SOLVE_OR_PASS)


def open_game(table: Table, first_tonight: bool = True, welcomes: bool = True) -> Reply[Table]:
    x = Exchange(table, None)
    view, events = table.view, table.history.step.events
    rules = view.rules
    if welcomes:
        x.out.say("welcome", game="the show" if rules.show else rules.game.capitalize())
    if rules.rounds < rules.rounds_wanted < ALL_ROUNDS:
        x.out.say("fewer_rounds", rounds=counted(rules.rounds, "round"))
    if first_tonight:
        _say_how_to_be_heard(x)
    readout.read_tally(x.out, view.tally)
    if rules.teams and not rules.is_wheel:
        x.out.explain("teams")
    announce(x.out, events, public_view(State(rules, view.players)), view)
    x.update(waiting=opens_play(events, view))
    return x.reply("opened")


def reopen_game(table: Table, greeting: str = "welcome_back") -> Reply[Table]:
    x = Exchange(table, None)
    x.update(between_rounds=round_has_just_ended(table.history))
    # A toss-up must not run on before the table has found its place.
    x.update(waiting=x.table.withholds_puzzle or table.state.expecting is Expecting.BUZZ)
    x.out.say(greeting)
    _say_how_to_be_heard(x)
    _recap(x)
    return x.reply("opened")


def _recap(x: Exchange) -> None:
    """Where the game stands, for a table that has been away."""
    view, out = x.table.view, x.out
    if view.expecting is Expecting.OVER:
        endings.tell_winners(out, view)
    elif x.table.between_rounds:
        readout.read_standings(out, view)
    elif view.expecting is not Expecting.OPENING:
        tell_round(out, view)
        readout.read_board(out, view)
        if view.expecting is not Expecting.BUZZ:
            readout.read_letters(out, view)
        readout.read_score(out, view)
    if view.expecting is not Expecting.OVER:
        readout.read_tally(out, view.tally)
    if view.expecting in _OWED:
        out.say("whose_turn", name=view.player.name)
    if view.expecting is Expecting.CONSONANT:
        out.say("spun", amount=view.stake)
    say_what_is_wanted(x)


def _say_how_to_be_heard(x: Exchange) -> None:
    settings = x.table.settings
    if settings.listening != "open":
        x.out.say("call_me" if settings.listening == "name" else "press_to_talk", name=settings.host_name)
