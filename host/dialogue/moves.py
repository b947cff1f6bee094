"""Carries out any request that goes to the rules: a move, a change to the game, or a correction."""

from dataclasses import replace

from host.dialogue import corrections
from host.dialogue.asking import sayable_line
from host.dialogue.plans import plan
from host.dialogue.stage import Exchange, Form, GameStage, Question, Reply
from host.dialogue.steps import commit
from host.requests import Intent, Kind, Role
from host.rules.history import Step
from host.saying.speech import SPIN_SECONDS


def play(exchange: Exchange, intent: Intent) -> Reply[GameStage] | Question:
    stage, out = exchange.stage, exchange.out
    if intent.lacks_player:
        return exchange.refuse("needs_player", line=sayable_line(replace(intent, player=stage.state.player.name).line))
    planned = plan(stage, intent, True) if exchange.confirmed else plan(stage, intent)
    refusal = planned.refusal
    if planned.setter_may_insist:
        return Question(intent)
    if intent.kind is Kind.MEND and not intent.numbers and (refusal is None or refusal.reason == "nothing_changes"):
        return Question(intent, form=Form.WHERE)
    if refusal and planned.refused:
        return exchange.refuse(refusal.reason, **refusal.details)
    if intent.kind is Kind.SHOUTED:
        out.say("spoiled" if any(player.money for player in stage.state.players) else "spoiled_word")
    if planned.correction:
        corrections.commit(exchange, intent, planned)
        return exchange.reply("accepted")
    if intent.kind is Kind.SPIN_FOR_ME and stage.settings.screen:
        out.delay = SPIN_SECONDS
    if intent.kind is Kind.ANSWERS and intent.player and stage.state.round.begun:
        out.say("sets_next", name=intent.player)
    # The step's line is saved in the clear and spoken on undo, so it never holds a solution.
    line = "the solution" if intent.kind is Kind.SOLVE and intent.text else intent.line
    is_move = any(each.kind.role in (Role.MOVE, Role.ANSWER) for each in intent.each)
    commit(exchange, Step(line, planned.events), is_move, quietly=bool(refusal and intent.amount))
    if intent.kind is Kind.GO_EASY:
        _offer_childrens_puzzles(exchange)
    if refusal and intent.amount:
        out.say("spun", amount=intent.amount)
    if refusal:
        out.say(refusal.reason, **{"name": exchange.stage.state.player.name, **refusal.details})
    return exchange.reply("accepted")


def _offer_childrens_puzzles(exchange: Exchange) -> None:
    """Mention them once, to a table that goes easy on someone and has chosen no pack."""
    view = exchange.stage.view
    has_chosen = view.rules.pack or exchange.stage.settings.pack or not view.source.host_chooses
    if not has_chosen and any(player.lenient and not player.left for player in view.players):
        exchange.out.explain("childrens_puzzles")
