"""When a player's clock runs, and what happens when it runs out. The app keeps the time itself."""

from dataclasses import replace

from host.dialogue.stage import AnyStage, Exchange, GameStage, Reply
from host.dialogue.steps import commit, say_what_is_wanted
from host.rules.actions import RunOutOfTime, Uncover
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.ruling import Refusal
from host.saying.speech import Speech

SECONDS_TO_WRITE_A_BLANK = 4.0
SECONDS_BEFORE_A_REMINDER = 60.0


def seconds_allowed(stage: GameStage, by_voice: bool) -> float | None:
    """How long until the host steps in, or None if no clock runs now."""
    view, settings = stage.view, stage.settings
    clock, mode = view.phase.clock, view.rules.clock
    if clock is None or stage.question or stage.paused or stage.waiting or stage.clock_held:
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


def may_be_reminded(stage: GameStage) -> bool:
    """Whether a table that has gone quiet, with no clock running, should be told whose turn it is."""
    busy = stage.paused or stage.question or stage.clock_held or stage.takes_secret
    return not busy and stage.view.acting is not None


def remind(stage: GameStage) -> Reply[GameStage]:
    exchange = Exchange(stage, None)
    if not stage.withholds_puzzle and stage.state.expecting is not stage.view.choosing:
        exchange.out.say("whose_turn", name=stage.state.player.name)
    say_what_is_wanted(exchange)
    return exchange.reply("timeout")


def lapse(stage: AnyStage) -> AnyStage:
    """Forgets an unanswered question, so that a later "yeah" in table talk cannot make a move."""
    return replace(stage, question=None, declined=frozenset())


def time_out(stage: GameStage) -> Reply[GameStage]:
    if seconds_allowed(stage, by_voice=True) is None:
        return remind(stage)
    exchange, clock = Exchange(stage, None), stage.view.phase.clock
    events = decide(stage.state, Uncover() if clock == "uncover" else RunOutOfTime())
    if isinstance(events, Refusal) or (clock in ("letter", "solution") and stage.state.rules.clock != "strict"):
        exchange.out.say("nudge_solution" if clock == "solution" else "nudge_letter", name=stage.state.player.name)
        return exchange.reply("timeout")
    commit(exchange, Step("next letter" if clock == "uncover" else "running out of time", events))
    reply = exchange.reply("timeout")
    # The screen shows the letter, and a host that talks cannot hear a buzz.
    shown = clock == "uncover" and stage.settings.is_watched and exchange.stage.view.can_uncover
    return reply._replace(speech=Speech(sound=reply.speech.sound)) if shown else reply
