"""When a player's clock runs, and what happens when it runs out. The app keeps the time itself."""

from dataclasses import replace

from host.dialogue.stage import AnyStage, Exchange, GameStage, Reply
from host.dialogue.steps import commit, say_what_is_wanted
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.kinds.base import Clock
from host.rules.ruling import Refusal
from host.saying.speech import Speech

_SECONDS_TO_WRITE = 4.0
"""Between the letters of a toss-up that is not on the screen."""
SECONDS_BEFORE_A_REMINDER = 60.0


def seconds_allowed(stage: GameStage, by_voice: bool) -> float | None:
    """Return the seconds until the host steps in, or None if no clock runs now."""
    view, settings = stage.view, stage.settings
    clock, mode = view.phase.clock, view.rules.clock
    if clock is None or stage.question or stage.paused or stage.waiting or stage.clock_held:
        return None
    if clock.is_a_players:
        runs = not (view.player.lenient or view.player.host) and (mode == "strict" or (mode == "nudge" and by_voice))
    else:
        runs = view.can_uncover and (by_voice or settings.screen)
    if not runs:
        return None
    return float(getattr(settings, clock.setting)) if clock.is_a_players or settings.is_watched else _SECONDS_TO_WRITE


def may_be_reminded(stage: GameStage) -> bool:
    """Return True if a table that has gone quiet, with no clock running, should be told whose turn it is."""
    busy = stage.paused or stage.question or stage.clock_held or stage.takes_secret
    is_talking = stage.between_rounds and stage.view.results[-1].talk
    return not (busy or is_talking) and stage.view.acting is not None


def _remind(exchange: Exchange) -> Reply[GameStage]:
    stage = exchange.stage
    if not stage.withholds_puzzle and stage.state.expecting is not stage.view.choosing:
        exchange.out.say("whose_turn", name=stage.state.player.name)
    say_what_is_wanted(exchange)
    return exchange.reply("timeout")


def lapse(stage: AnyStage) -> AnyStage:
    """Forget an unanswered question, so that a later "yeah" in table talk cannot make a move."""
    return replace(stage, question=None, declined=frozenset())


def time_out(stage: GameStage) -> Reply[GameStage]:
    """Return the host's reply to a silence that has lasted as long as it may."""
    exchange, clock = Exchange(stage, None), stage.view.phase.clock
    if clock is None or seconds_allowed(stage, by_voice=True) is None:
        return _remind(exchange)
    events = decide(stage.state, clock.when_up)
    if isinstance(events, Refusal) or (clock.only_nudges and stage.state.rules.clock != "strict"):
        exchange.out.say("nudge_solution" if clock is Clock.SOLUTION else "nudge_letter", name=stage.state.player.name)
        return exchange.reply("timeout")
    commit(exchange, Step("running out of time" if clock.is_a_players else "next letter", events))
    reply = exchange.reply("timeout")
    # The screen shows the letter, and a host that talks cannot hear a buzz.
    shown = not clock.is_a_players and stage.settings.is_watched and exchange.stage.view.can_uncover
    return reply._replace(speech=Speech(sound=reply.speech.sound)) if shown else reply
