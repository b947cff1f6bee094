"""Which requests are confirmed however clearly they were put, and the question that says what each costs."""

from dataclasses import replace
from functools import reduce
from typing import Any

from host.dialogue import next_game
from host.dialogue.options import names_in
from host.dialogue.plans import PLACES, changes_the_spin, correction_for, is_offer_to_buy, plan
from host.dialogue.stage import Exchange, ExchangeAt, GameStage
from host.requests import Intent, Kind, Role
from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.history import Step
from host.rules.replay import last_move
from host.rules.state import Expecting
from host.rules.view import public_view
from host.saying.corrections import tell_scores
from host.saying.narrator import counted

_COSTS_NOTHING = e.ClueGiven | e.RulesChanged | e.DeckDealt
_DEALS = e.RoundOpened | e.PuzzleSet | e.TurnPassed | e.Awaited | e.RanOut | e.PrizeDrawn | e.LetterGiven
_NEW_PUZZLE = (Kind.EASIER, Kind.HARDER, Kind.TOPIC, Kind.CHILDREN, Kind.MEMORIES)
_CORRECTIONS = {
    Kind.CORRECT: "check_correct_amount",
    Kind.SHOULD_COUNT: "check_should_count",
    Kind.WAS_PLAYER: "check_was_player",
    Kind.SHOUTED: "check_shouted",
}


def needs_consent(exchange: ExchangeAt[Any], intent: Intent) -> bool:
    stage, kind = exchange.stage, intent.kind
    if not isinstance(stage, GameStage):
        return False
    over = stage.state.expecting is Expecting.OVER
    if kind in (Kind.QUIT, Kind.ENOUGH):
        return not exchange.typed and not (over and exchange.spoken)
    if kind is Kind.UNDO:  # the setter may be about to type, and going back would unmask the field
        starts_again = stage.question or stage.first_secret or stage.in_head
        return stage.takes_secret and not starts_again and (stage.secret_was_typed or not exchange.typed)
    if next_game.is_asked_for(stage, intent):
        return not over or bool(intent.player or (exchange.spoken and intent.text))
    if kind.goes_to_the_rules and (intent.lacks_player or plan(stage, intent).refused):
        return False
    if is_offer_to_buy(stage, intent) or changes_the_spin(stage, intent) or costs_something(stage, intent):
        return True
    return (not exchange.typed and may_mean_own_token(stage, intent)) or (
        exchange.spoken and _is_costly_if_misheard(stage, intent)
    )


def costs_something(stage: GameStage, intent: Intent) -> bool:
    over = stage.state.expecting is Expecting.OVER
    if intent.kind is Kind.STARTS and stage.state.round.begun:
        intent = replace(intent, kind=Kind.TURN)
    if not intent.kind.goes_to_the_rules or next_game.is_asked_for(stage, intent):
        return next_game.is_asked_for(stage, intent) or (intent.kind in (Kind.SET_UP, Kind.BACK) and not over)
    free = _COSTS_NOTHING | _DEALS if over or (stage.between_rounds and intent.kind in _NEW_PUZZLE) else _COSTS_NOTHING
    planned = plan(stage, intent)
    return intent.kind.confirmed and bool(
        planned.replaces or not all(isinstance(event, free) for event in planned.events)
    )


def _is_costly_if_misheard(stage: GameStage, intent: Intent) -> bool:
    """A mishearing must never cost a turn, spend a pick, or end the masking while the setter is still typing."""
    unmasks = stage.takes_secret and intent.kind is Kind.NUMBERS and not stage.in_head
    corrects = correction_for(stage, intent) and intent.kind not in PLACES  # the host has just asked for those
    if unmasks or corrects or intent.kind in (Kind.PASS, Kind.PICKS):
        return True
    return intent.kind.role is Role.MOVE and any(isinstance(event, e.Slipped) for event in plan(stage, intent).events)


def may_mean_own_token(stage: GameStage, intent: Intent) -> bool:
    """ "Free spin" from someone who holds a token may be an attempt to use it."""
    return intent.kind is Kind.FREE_SPIN and stage.state.expecting is Expecting.MOVE and stage.state.player.tokens > 0


def ask_consent(exchange: Exchange, intent: Intent) -> None:
    stage, out, kind = exchange.stage, exchange.out, intent.kind
    if next_game.is_asked_for(stage, intent):
        next_game.describe(exchange, intent)
        return
    if not kind.goes_to_the_rules:
        next_game.tell_if_saved(exchange)
    events = plan(stage, intent).events if kind.goes_to_the_rules else ()
    _tell_costs(exchange, kind, events)
    line = "new_puzzle" if kind in _NEW_PUZZLE else kind.name.lower()
    in_bank = "_bank" if any(isinstance(event, e.BankMoved) for event in events) else ""
    out.say(
        f"check_{line}{in_bank}",
        name=intent.player or stage.state.player.name,
        names=list(names_in(intent)) or ["a player"],
        amount=intent.amount,
        text=intent.text,
        points=counted((*intent.numbers, 1)[0], "point"),
    )
    if kind is Kind.HINT and any(isinstance(event, e.PartDrawn) for event in events):
        out.say("costs_part")


def ask_about_correction(exchange: Exchange, intent: Intent, line: str) -> None:
    """It says who would gain or lose, but not for another letter: that would tell whether it is in the puzzle."""
    stage, planned, move = exchange.stage, plan(exchange.stage, intent), last_move(exchange.stage.history)
    if intent.kind is Kind.CORRECT and not intent.amount:
        exchange.out.say("check_correct", letter=intent.letter)
        return
    if planned.replaces:
        after = stage.history.then(Step("", planned.events, planned.replaces)).state
        tell_scores(exchange.out, stage.view, public_view(after), would=True)
    key = _CORRECTIONS.get(intent.kind, "check_line")
    exchange.out.say(key, line=line, amount=intent.amount, name=intent.player, text=move and move.wrong_solution)


def _tell_costs(exchange: Exchange, kind: Kind, events: tuple[e.Event, ...]) -> None:
    """From what is public alone: who would lose what, and never which puzzle or letter would come."""
    before, out = exchange.stage.state, exchange.out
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
