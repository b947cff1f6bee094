"""Telling of a change to the players, their scores or the rules."""

from host.rules import events as e
from host.rules.state import ALL_ROUNDS
from host.rules.view import View
from host.saying.narrator import Narrator, listed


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
        case e.MadeLenient(seat):
            out.say("lenient", name=after.players[seat].name)


def tell_rules(out: Narrator, changed: e.RulesChanged, before: View, after: View) -> None:
    rules = changed.rules
    rounds = rules.rounds
    match changed.rule:
        case "rounds" if rules.rounds < rules.rounds_wanted < ALL_ROUNDS:
            out.say("fewer_rounds", rounds=rounds)
        case "rounds":
            out.say("rounds_set", rounds=rounds)
        case "last_round":
            out.say("last_round", number=rules.rounds)
        case "puzzles":
            out.say("fewer_rounds", rounds=rounds)
        case "level" | "category":
            out.say(
                f"{changed.rule}_set" if getattr(rules, changed.rule) else "any_topic",
                **{changed.rule: getattr(rules, changed.rule)},
            )
        case "answers":
            out.say(f"using_{rules.answers}")
            if after.rules.answers != rules.answers:
                out.say("from_next_puzzle")
        case "pack":
            out.say(f"pack_{rules.pack}")
        case "teams":
            out.say("in_teams" if rules.teams else "together")
        case "clock":
            out.say("clock_off" if rules.clock == "off" else "clock_on")
        case "drawing":
            out.say(f"drawing_{rules.drawing}")
            if after.parts and after.parts != before.parts:
                out.say("redraw", parts=listed(after.parts))
        case "bonus":
            out.say("bonus_to_come")
        case "bankrupts":
            out.say("bankrupts_on" if rules.bankrupts else "bankrupts_off")
        case "currency":
            out.currency = rules.currency
            out.say("currency_set", currency=rules.currency)
        case "minutes":
            out.say("minutes_set" if rules.minutes else "minutes_off", minutes=rules.minutes)
        case "rival" if rules.rival and before.rules.rival:
            out.say(f"rival_{rules.rival}")
        case "rival_side":
            out.say("rival_side")
