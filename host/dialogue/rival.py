"""The host's own turns: one move at a time for a table that listens or watches, and all at once after a typed line."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from host.dialogue.commands import ready
from host.dialogue.moves import commit
from host.dialogue.plans import own_spin
from host.dialogue.recall import OWN_MOVE
from host.dialogue.table import Exchange, Reply, Table
from host.language.intents import Intent, Kind
from host.language.saying.speech import SPIN_SECONDS, Sentence
from host.rival.dictionary import english
from host.rival.moves import SpinOwnWheel, choose
from host.rules import actions as a
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.ruling import Refusal
from host.rules.state import Expecting

_SECONDS_TO_OBJECT = 1.5
"""Before its first move, in which someone can say that the last one was misheard."""
_SECONDS_BETWEEN_MOVES = 0.5
_SECONDS_TO_READ = 2.5


def seconds_before_move(table: Table, aloud: bool) -> float | None:
    """The quiet that the host leaves before its next move. None if it has none to make just now."""
    if table.awaits_ready or _next_move(table) is None:
        return None
    if not aloud:
        return _SECONDS_TO_READ
    return _SECONDS_BETWEEN_MOVES if table.history.step.line == OWN_MOVE else _SECONDS_TO_OBJECT


def move(table: Table) -> Reply[Table]:
    chosen = _next_move(table)
    assert chosen
    (action, step), exchange, view = chosen, Exchange(table, None), table.view
    if view.board is None and view.expecting is Expecting.MOVE:
        exchange.out.remark("own_needs_lengths", str(len(view.results)))
    if isinstance(action, a.Spin) and table.settings.screen:
        exchange.out.delay = SPIN_SECONDS
    elif isinstance(action, a.Pass):
        exchange.out.say("own_pass")
    elif isinstance(action, a.GiveUp):
        exchange.out.say("own_give_up")
    commit(exchange, step)
    return exchange.reply("accepted")


def with_whole_turn(reply: Reply[Any]) -> Reply[Any]:
    """The reply to a typed line, and then every move that the host can make without asking anything."""
    if reply.effect or not isinstance(reply.stage, Table) or _next_move(reply.stage) is None:
        return reply
    if reply.refusal in ("own_turn", "own_turn_waits"):  # as ever, any move says that the table is ready
        started = ready(Exchange(reply.stage, reply.heard), Intent(Kind.READY))
        reply = started._replace(understood=Kind.READY.value)
    table, sentences = reply.stage, reply.speech.sentences
    if table.between_rounds or table.clock_held:
        return reply
    # What is written stays there to be read, so a puzzle need not be drawn before the host starts.
    requests = _requests_for_ready(table)
    sentences = tuple(sentence for sentence in sentences if sentence not in requests)
    table = replace(table, waiting=False)
    while not table.awaits_ready and _next_move(table):
        moved = move(table)
        table, sentences = moved.stage, sentences + moved.speech.sentences
    speech = replace(reply.speech, sentences=sentences)
    # The opening spin may have won it the first turn.
    return with_whole_turn(reply._replace(stage=replace(table, last_speech=speech), speech=speech))


def offer_to_play(exchange: Exchange) -> None:
    """No question, so that whoever wants to play alone simply goes ahead."""
    view = exchange.table.view
    if len(view.present) == 1:
        exchange.out.say("offer_rival" if view.rules.is_wheel else "offer_to_guess")


@lru_cache(maxsize=4)
def _next_move(table: Table) -> tuple[a.Move, Step] | None:
    if not table.view.rules.rival or table.paused or table.question:
        return None
    choice = choose(table.view, english())
    action = own_spin(table) if isinstance(choice, SpinOwnWheel) else choice
    if action is None or isinstance(events := decide(table.state, action), Refusal):
        return None
    return action, Step(OWN_MOVE, events)


def _requests_for_ready(table: Table) -> tuple[Sentence, ...]:
    out = table.narrator()
    out.say("say_ready")
    out.say("say_ready_box")
    return out.speech().sentences
