"""When a player's clock runs, and what happens when it runs out. The app keeps the time itself."""

from dataclasses import replace

from host.dialogue.moves import commit, say_what_is_wanted
from host.dialogue.table import AnyStage, Exchange, Reply, Table
from host.language.saying.speech import Speech
from host.rules.actions import RunOutOfTime, Uncover
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.ruling import Refusal

SECONDS_TO_WRITE_A_BLANK = 4.0
SECONDS_BEFORE_A_REMINDER = 60.0


def seconds_allowed(table: Table, by_voice: bool) -> float | None:
    """How long until the host steps in, or None if no clock runs now."""
    view, settings = table.view, table.settings
    clock, mode = view.phase.clock, view.rules.clock
    if clock is None or table.question or table.paused or table.waiting or table.clock_held:
        return None
    if clock == "uncover":
        seconds = (
            settings.toss_up_seconds
            if settings.is_watched
            else SECONDS_TO_WRITE_A_BLANK
            if by_voice or settings.screen
            else None
        )
        return seconds if view.can_uncover else None
    if view.player.lenient or view.player.host or not (mode == "strict" or (mode == "nudge" and by_voice)):
        return None
    return {"letter": settings.letter_seconds, "solution": settings.solve_seconds, "bonus": settings.bonus_seconds}[
        clock
    ]


def may_be_reminded(table: Table) -> bool:
    """Whether a table that has gone quiet, with no clock running, should be told whose turn it is."""
    busy = table.paused or table.question or table.clock_held or table.takes_secret
    return not busy and table.view.acting is not None


def remind(table: Table) -> Reply[Table]:
    exchange = Exchange(table, None)
    if not table.withholds_puzzle and table.state.expecting is not table.view.choosing:
        exchange.out.say("whose_turn", name=table.state.player.name)
    say_what_is_wanted(exchange)
    return exchange.reply("timeout")


def lapse(table: AnyStage) -> AnyStage:
    """Forgets an unanswered question, so that a later "yeah" in table talk cannot make a move."""
    return replace(table, question=None, declined=frozenset())


def time_out(table: Table) -> Reply[Table]:
    if seconds_allowed(table, by_voice=True) is None:
        return remind(table)
    exchange, clock = Exchange(table, None), table.view.phase.clock
    events = decide(table.state, Uncover() if clock == "uncover" else RunOutOfTime())
    if isinstance(events, Refusal) or (clock in ("letter", "solution") and table.state.rules.clock != "strict"):
        exchange.out.say("nudge_solution" if clock == "solution" else "nudge_letter", name=table.state.player.name)
        return exchange.reply("timeout")
    commit(exchange, Step("next letter" if clock == "uncover" else "running out of time", events))
    reply = exchange.reply("timeout")
    # The screen shows the letter, and a host that talks cannot hear a buzz.
    shown = clock == "uncover" and table.settings.is_watched and exchange.table.view.can_uncover
    return reply._replace(speech=Speech(sound=reply.speech.sound)) if shown else reply
