"""When a player's clock runs, and what happens when it runs out. The app keeps the time itself."""

from dataclasses import replace

from host.dialogue.moves import commit
from host.dialogue.table import Exchange, Reply, Table
from host.rules.actions import RunOutOfTime
from host.rules.decide import decide
from host.rules.ruling import Refusal
from host.rules.state import Expecting


def seconds_allowed(table: Table, by_voice: bool) -> float | None:
    """How long the player has, or None if no clock runs now."""
    state, customs = table.state, table.customs
    running = customs.clock == "strict" or (customs.clock == "nudge" and by_voice)
    if not running or not state.rules.is_wheel or table.question or table.paused or state.player.lenient:
        return None
    if state.expecting is Expecting.SOLUTION:
        return customs.solve_seconds
    return customs.letter_seconds if state.expecting in (Expecting.CONSONANT, Expecting.VOWEL) else None


def lapse(table: Table) -> Table:
    """Forgets an unanswered question, so that a later "yeah" in table talk cannot make a move."""
    return replace(table, question=None, declined=frozenset())


def time_out(table: Table) -> Reply[Table]:
    x = Exchange(table, None)
    events = decide(table.state, RunOutOfTime())
    if table.customs.clock == "strict" and not isinstance(events, Refusal):
        commit(x, "running out of time", events)
    else:
        line = "nudge_solution" if table.state.expecting is Expecting.SOLUTION else "nudge_letter"
        x.out.say(line, name=table.state.player.name)
    return x.reply("timeout")
