"""Puts a request to the rules, without committing to what they say."""

from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

from msgspec import structs

from host.dialogue.actions import actions_for, correction_for
from host.dialogue.stage import GameStage
from host.requests import Intent, Kind
from host.rules import actions as a
from host.rules.corrections import correct
from host.rules.decide import decide
from host.rules.events import Event
from host.rules.evolve import evolve
from host.rules.history import Step
from host.rules.ruling import Refusal

_A_PLAYERS_MOVE = (
    a.Spin | a.CorrectSpin | a.Call | a.Buy | a.Solve | a.DecideToken | a.Pass | a.Cancel | a.UseWildCard | a.Pick
)


class Plan(NamedTuple):
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None
    """If there are events too, only a part of the line was refused, such as the letter of "300 R"."""
    replaces: int = 0
    """How many earlier steps a correction stands in for."""
    correction: a.Correction | None = None
    changes_spin: bool = False
    """It gives a second wedge, while the first still awaits its letter."""

    @property
    def refused(self) -> bool:
        return self.refusal is not None and not self.events

    @property
    def setter_may_insist(self) -> bool:
        """Whether the rules doubt a verdict, and would take it if it were confirmed."""
        return self.refusal is not None and self.refusal.reason in ("contradicts_board", "matches_board")


@lru_cache(maxsize=16)
def plan(stage: GameStage, intent: Intent, confirmed: bool = False, /) -> Plan:
    """Return what the rules make of a resolved request. The handler, the policy and the question share one result."""
    if intent.kind is Kind.CHANGES:
        return _in_turn(stage, [each for each in intent.parts if each.kind.goes_to_the_rules])
    try:
        if correction := correction_for(stage, intent):
            step = correct(stage.history, correction)
            if isinstance(step, Refusal):
                return Plan(refusal=step, correction=correction)
            return Plan(step.events, replaces=step.replaces, correction=correction)
        actions = actions_for(stage, intent)
        _refuse_the_hosts_moves(stage, actions)
    except Refusal as refusal:
        return Plan(refusal=refusal)
    state, events, changes_spin = stage.state, tuple[Event, ...](), isinstance(actions[0], a.CorrectSpin)
    for action in actions:
        decided = decide(state, structs.replace(action, insists=confirmed) if isinstance(action, a.Judge) else action)
        if isinstance(decided, Refusal):
            return Plan(events if intent.kind is Kind.AMOUNT else (), decided, changes_spin=changes_spin)
        events += decided
        state = reduce(evolve, decided, state)
    return Plan(events, changes_spin=changes_spin)


def _in_turn(stage: GameStage, intents: list[Intent]) -> Plan:
    """Plan several requests as one step. The others go ahead if one is refused, or is a correction."""
    events, refusal = tuple[Event, ...](), None
    for intent in intents:
        planned = plan(stage, intent)
        refusal = refusal or (Refusal("one_at_a_time") if planned.correction else planned.refusal)
        if planned.events and not planned.correction:
            events += planned.events
            stage = replace(stage, history=stage.history.then(Step("", planned.events)))
    return Plan(events, refusal)


def _refuse_the_hosts_moves(stage: GameStage, actions: list[a.Action]) -> None:
    view = stage.view
    if any(isinstance(action, a.Buzz) and view.players[action.seat].host for action in actions):
        raise Refusal("own_buzzer")
    if stage.is_hosts_move and any(isinstance(action, _A_PLAYERS_MOVE) for action in actions):
        raise Refusal("own_turn_waits" if stage.awaits_ready else "own_turn")
