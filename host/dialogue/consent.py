"""Decides which requests need a yes, however clearly they were put."""

from host.dialogue.actions import PLACES
from host.dialogue.plans import plan
from host.dialogue.resolve import OFFER
from host.dialogue.stage import Exchange, GameStage, Mode
from host.requests import Intent, Kind, Role
from host.rules import events as e
from host.rules.state import Expecting

_COSTS_NOTHING = e.ClueGiven | e.RulesChanged | e.DeckDealt
_DEALS = e.RoundOpened | e.PuzzleSet | e.TurnPassed | e.Awaited | e.RanOut | e.PrizeDrawn | e.LetterGiven


def needs_consent(exchange: Exchange, intent: Intent) -> bool:
    stage, kind, over = exchange.stage, intent.kind, exchange.stage.mode is Mode.OVER
    if kind in (Kind.QUIT, Kind.ENOUGH):
        return not exchange.typed and not (over and exchange.spoken)
    if kind is Kind.UNDO:  # the setter may be about to type, and going back would unmask the field
        starts_again = stage.question or stage.first_secret or stage.in_head
        return stage.takes_secret and not starts_again and (stage.secret_was_typed or not exchange.typed)
    if kind.role is Role.NEW_GAME:
        return not over or any(each.player or (exchange.spoken and each.text) for each in intent.each)
    if not kind.goes_to_the_rules:
        return costs_something(stage, intent)
    if intent.lacks_player or (planned := plan(stage, intent)).refused:
        return False
    is_ambiguous = (
        intent.choice == OFFER
        or planned.changes_spin
        or (kind is Kind.LENGTHS and stage.takes_secret and planned.correction)
    )
    if is_ambiguous or costs_something(stage, intent):
        return True
    return (not exchange.typed and may_mean_own_token(stage, intent)) or (
        exchange.spoken and _is_costly_if_misheard(stage, intent)
    )


def costs_something(stage: GameStage, intent: Intent) -> bool:
    """Return True if the request's row asks for consent, and carrying it out would lose or change any play."""
    consent, over = max(each.kind.row.consent for each in intent.each), stage.mode is Mode.OVER
    if not consent or not intent.kind.goes_to_the_rules:
        return bool(consent) and not over
    is_unseen = over or (stage.between_rounds and consent == "check_new_puzzle")
    free, planned = _COSTS_NOTHING | _DEALS if is_unseen else _COSTS_NOTHING, plan(stage, intent)
    return bool(planned.replaces) or not all(isinstance(event, free) for event in planned.events)


def may_mean_own_token(stage: GameStage, intent: Intent) -> bool:
    """Return True for "free spin" from someone who holds a token, and so may be trying to use it."""
    return intent.kind is Kind.FREE_SPIN and stage.state.expecting is Expecting.MOVE and stage.state.player.tokens > 0


def _is_costly_if_misheard(stage: GameStage, intent: Intent) -> bool:
    """Return True if a mishearing would cost a turn, spend a pick, or unmask the field while the setter types."""
    planned = plan(stage, intent)
    unmasks = stage.takes_secret and intent.kind is Kind.NUMBERS and not stage.in_head
    corrects = planned.correction and intent.kind not in PLACES  # the host has just asked for those
    if unmasks or corrects or intent.kind in (Kind.PASS, Kind.PICKS):
        return True
    return intent.kind.role is Role.MOVE and any(isinstance(event, e.Slipped) for event in planned.events)
