"""Announces a change to the players, their scores or the rules."""

from host.rules import events as e
from host.rules.state import ALL_ROUNDS
from host.rules.view import View
from host.saying.narrator import Narrator, listed
from host.saying.options import tell_option

_OPTIONS = {
    "rounds",
    "level",
    "category",
    "answers",
    "pack",
    "teams",
    "clock",
    "drawing",
    "bankrupts",
    "currency",
    "minutes",
    "has_wheel",
    "booklet_holder",
}
_NOT_OPTIONS = {
    "last_round": "last_round",
    "bonus": "bonus_to_come",
    "rival_side": "rival_side",
    "child_puzzles": "child_puzzles",
}


def tell_roster(out: Narrator, event: e.Event, before: View, after: View) -> None:
    match event:
        case e.BankMoved(seat):
            out.say("now_has_banked", name=after.players[seat].name, bank=after.players[seat].bank)
        case e.PointsGiven(seat):
            out.say("now_has_points", name=after.players[seat].name, points=after.players[seat].wins)
        case e.PlayerJoined(seat):
            out.say("joined" if seat >= len(before.players) else "came_back", name=after.players[seat].name)
        case e.PlayerLeft(seat):
            player = before.players[seat]
            out.say("left", name=player.name)
            if player.money and out.banker:
                out.say("collect", name=player.name, amount=player.money)
        case e.PlayerRenamed(_, name):
            out.say("renamed", name=name)
        case e.MadeLenient(seat, child):
            out.say("child_seated" if child else "lenient", name=after.players[seat].name)
        case e.SkipAsked(seat):
            out.say("skip_asked", name=after.players[seat].name)
        case e.LetBackIn(seat):
            out.say("let_back_in", name=after.players[seat].name)
        case e.EveryoneSeated():
            tell_option(out, "everyone", True)


def tell_rules(out: Narrator, changed: e.RulesChanged, before: View, after: View) -> None:
    rules = changed.rules
    rule = "drawing" if changed.rule == "child" and not rules.is_wheel else changed.rule
    if rule == "puzzles" or (rule == "rounds" and rules.rounds < rules.rounds_wanted < ALL_ROUNDS):
        out.say("fewer_rounds", rounds=rules.rounds)
    elif rule in _NOT_OPTIONS:
        out.say(_NOT_OPTIONS[rule], number=rules.rounds)
    elif rule in _OPTIONS or (rule == "rival" and rules.rival and before.rules.rival):
        out.currency = rules.currency
        tell_option(out, rule, getattr(rules, rule))
    if rule == "answers" and after.rules.answers != rules.answers:
        out.say("from_next_puzzle")
    if rule == "drawing" and after.parts and after.parts != before.parts:
        out.say("redraw", parts=listed(after.parts))
