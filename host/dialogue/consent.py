"""Which requests are confirmed however clearly they were put, and the question that says what each costs."""

from functools import reduce

from host.dialogue import next_game
from host.dialogue.options import names_in
from host.dialogue.plans import Plan, is_correction, is_offer_to_buy, plan
from host.dialogue.table import Exchange, Table
from host.language.intents import Intent, Kind
from host.language.saying.narrator import counted
from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.state import Expecting

_COSTS_NOTHING = e.ClueGiven | e.RulesChanged | e.DeckDealt
_DEALS = e.RoundOpened | e.PuzzleSet | e.TurnPassed | e.Awaited | e.RanOut | e.PrizeDrawn | e.LetterGiven
_NEW_PUZZLE = (Kind.EASIER, Kind.HARDER, Kind.TOPIC)


def needs_consent(table: Table, intent: Intent) -> bool:
    if is_offer_to_buy(table, intent) or is_correction(table, intent):
        return True
    if not intent.kind.confirmed or not intent.kind.goes_to_the_rules:
        return False
    nothing_to_lose = table.state.expecting is Expecting.OVER or (table.between_rounds and intent.kind in _NEW_PUZZLE)
    free = _COSTS_NOTHING | _DEALS if nothing_to_lose else _COSTS_NOTHING
    return not all(isinstance(event, free) for event in plan(table, intent).events)


def is_costly(intent: Intent, planned: Plan) -> bool:
    """Asked about when spoken, because a mishearing must never cost a turn or spend a pick."""
    unsafe = intent.kind in (Kind.PASS, Kind.CORRECT, Kind.MEND, Kind.PICKS)
    return unsafe or any(isinstance(event, e.Slipped) for event in planned.events)


def may_mean_own_token(table: Table, intent: Intent) -> bool:
    """ "Free spin" from someone who holds a token may be an attempt to use it."""
    return intent.kind is Kind.FREE_SPIN and table.state.expecting is Expecting.MOVE and table.state.player.tokens > 0


def ask_consent(x: Exchange, intent: Intent) -> None:
    table, out, kind = x.table, x.out, intent.kind
    if next_game.is_asked_for(table, intent):
        next_game.describe(x, intent)
        return
    events = plan(table, intent).events if kind.goes_to_the_rules else ()
    _tell_costs(x, kind, events)
    line = "new_puzzle" if kind in _NEW_PUZZLE else kind.name.lower()
    in_bank = "_bank" if any(isinstance(event, e.BankMoved) for event in events) else ""
    out.say(
        f"check_{line}{in_bank}",
        name=intent.player or table.state.player.name,
        names=list(names_in(intent)) or ["a player"],
        amount=intent.amount,
        text=intent.text,
        points=counted((*intent.numbers, 1)[0], "point"),
    )
    if kind is Kind.HINT and any(isinstance(event, e.PartDrawn) for event in events):
        out.say("costs_part")


def _tell_costs(x: Exchange, kind: Kind, events: tuple[e.Event, ...]) -> None:
    """From what is public alone: who would lose what, and never which puzzle or letter would come."""
    before, out = x.table.state, x.out
    after = reduce(evolve, events, before)
    losers = [was for was, now in zip(before.players, after.players, strict=False) if was.money and not now.money]
    if losers and kind is not Kind.TAKE:
        out.say(
            "costs_leaver_money" if len(losers) == 1 else "costs_money", name=losers[0].name, amount=losers[0].money
        )
    if kind is Kind.GIVE_UP and not before.rules.is_wheel and after.results[len(before.results) :]:
        to_whom = "costs_to_setter" if after.results[-1].winners else "costs_to_host"
        out.say("costs_the_round" if before.rules.teams else to_whom)
    if after.rules.rounds < before.rules.rounds and kind is not Kind.ROUNDS:
        out.say("costs_rounds", rounds=counted(after.rules.rounds, "round"))
