"""The way into the rules: a state and an action give events, or a refusal."""

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.changes import adjustments, roster, rounds, rules
from host.rules.kinds import kind_of
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import source_of
from host.rules.state import Expecting, State


def begin(state: State, first: int | None = None) -> tuple[e.Event, ...]:
    """Return the events that open a game."""
    ruling = Ruling(state)
    schedule.open_game(ruling, first)
    return _finished(ruling)


def decide(state: State, action: a.Action) -> tuple[e.Event, ...] | Refusal:
    ruling = Ruling(state)
    try:
        _rule(ruling, action)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return _finished(ruling)


def _rule(ruling: Ruling, action: a.Action) -> None:
    state, kind = ruling.state, kind_of(ruling.state)
    if isinstance(action, a.RosterChange):
        roster.change(ruling, action)
    elif isinstance(action, a.Adjustment):
        adjustments.change(ruling, action)
    elif isinstance(action, a.ScheduleChange):
        rounds.change(ruling, action)
    elif isinstance(action, a.RuleChange):
        rules.change(ruling, action)
    elif state.expecting is Expecting.OVER:
        raise Refusal("owes_over")
    elif isinstance(action, a.Description):
        if source_of(state).describe(ruling, action):
            kind.begin(ruling)
    elif type(action) in (phase := kind.phases[state.expecting]).awaited + phase.allowed:
        kind.play(ruling, action)
    else:
        raise kind.refusal(state, action)


def _finished(ruling: Ruling) -> tuple[e.Event, ...]:
    if isinstance(ruling.events[-1], e.RoundEnded):
        schedule.advance(ruling)
    kind_of(ruling.state).after_step(ruling)
    return tuple(ruling.events)
