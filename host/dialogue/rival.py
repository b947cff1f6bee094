"""The host's own turns: one move at a time for a table that listens or watches, and all at once after a typed line."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from host.dialogue.actions import own_spin
from host.dialogue.commands import ready
from host.dialogue.recall import OWN_MOVE
from host.dialogue.stage import Exchange, GameStage, Mode, Reply
from host.dialogue.steps import commit
from host.requests import Intent, Kind
from host.rival.dictionary import english
from host.rival.moves import SpinOwnWheel, choose
from host.rules import actions as a
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.ruling import Refusal
from host.rules.state import Expecting
from host.saying.speech import SPIN_SECONDS, Sentence

_SECONDS_TO_OBJECT = 1.5
"""The quiet before its first move, in which someone can say that the last one was misheard."""
_SECONDS_BETWEEN_MOVES = 0.5
_SECONDS_TO_READ = 2.5


def seconds_before_move(stage: GameStage, aloud: bool) -> float | None:
    """Return the quiet that the host leaves before its next move, or None if it has none to make just now."""
    if stage.awaits_ready or _next_move(stage) is None:
        return None
    if not aloud:
        return _SECONDS_TO_READ
    return _SECONDS_BETWEEN_MOVES if stage.history.step.line == OWN_MOVE else _SECONDS_TO_OBJECT


def move(stage: GameStage) -> Reply[GameStage]:
    """Make the host's next move, and return what it says about it."""
    chosen = _next_move(stage)
    assert chosen
    (action, step), exchange, view = chosen, Exchange(stage, None), stage.view
    if view.board is None and view.expecting is Expecting.MOVE:
        exchange.out.remark("own_needs_lengths", str(len(view.results)))
    if isinstance(action, a.Spin) and stage.settings.screen:
        exchange.out.delay = SPIN_SECONDS
    elif isinstance(action, a.Pass):
        exchange.out.say("own_pass")
    elif isinstance(action, a.GiveUp):
        exchange.out.say("own_give_up")
    commit(exchange, step)
    return exchange.reply("accepted")


def with_whole_turn(reply: Reply[Any]) -> Reply[Any]:
    """Return the reply to a typed line, followed by every move that the host can make without asking anything."""
    if reply.effect or not isinstance(reply.stage, GameStage) or _next_move(reply.stage) is None:
        return reply
    if reply.refusal in ("own_turn", "own_turn_waits"):  # as ever, any move says that the table is ready
        started = ready(Exchange(reply.stage, reply.heard), Intent(Kind.READY))
        reply = started._replace(understood=Kind.READY.value)
    stage, sentences = reply.stage, reply.speech.sentences
    if stage.between_rounds or stage.clock_held:
        return reply
    # What is written stays there to be read, so a puzzle need not be drawn before the host starts.
    requests = _requests_for_ready(stage)
    sentences = tuple(sentence for sentence in sentences if sentence not in requests)
    stage = replace(stage, mode=Mode.PLAYING)
    while not stage.awaits_ready and _next_move(stage):
        moved = move(stage)
        stage, sentences = moved.stage, sentences + moved.speech.sentences
    speech = replace(reply.speech, sentences=sentences)
    # The opening spin may have won it the first turn.
    return with_whole_turn(reply._replace(stage=replace(stage, last_speech=speech), speech=speech))


def offer_to_play(exchange: Exchange) -> None:
    """Give the host's name if it has a seat, or offer itself to a lone player, who need not answer."""
    view = exchange.stage.view
    if exchange.out.me in view.present:
        exchange.out.say("own_seat")
    elif len(view.present) == 1 and not (view.everyone or view.player.child):
        exchange.out.say("offer_rival" if view.rules.is_wheel else "offer_to_guess")


@lru_cache(maxsize=4)
def _next_move(stage: GameStage) -> tuple[a.Move, Step] | None:
    if not stage.view.rules.rival or stage.paused or stage.question:
        return None
    choice = choose(stage.view, english())
    action = own_spin(stage) if isinstance(choice, SpinOwnWheel) else choice
    if action is None or isinstance(events := decide(stage.state, action), Refusal):
        return None
    return action, Step(OWN_MOVE, events)


def _requests_for_ready(stage: GameStage) -> tuple[Sentence, ...]:
    out = stage.narrator()
    out.say("say_ready")
    out.say("say_ready_box")
    return out.speech().sentences
