"""Adds a step to the game and announces it, and says what is wanted next."""

from host.dialogue.asking import say_question
from host.dialogue.stage import Exchange
from host.rules.events import RoundEnded
from host.rules.history import Step
from host.rules.state import Expecting
from host.saying.announce import announce, opens_play
from host.saying.highlights import highlights_of
from host.saying.introduce import invite_next_round, needs_ready, tell_heading, tell_puzzle, tell_start
from host.saying.prompts import prompt


def commit(exchange: Exchange, step: Step, is_move: bool = True, quietly: bool = False) -> None:
    """Add the step. A move ends any wait for the table, and a change such as a new player does not."""
    ended = any(isinstance(event, RoundEnded) for event in step.events)
    if exchange.stage.withholds_puzzle and is_move and not ended:
        start_round(exchange, waits=False, with_a_move=True)
    was, before = exchange.stage, exchange.stage.view
    exchange.update(history=was.history.then(step), question=None, declined=frozenset(), refusal=None)
    exchange.update(clock_held=was.clock_held and not is_move)
    after = exchange.stage.view
    still_waits = was.waiting and not is_move and not after.begun and after.expecting is before.expecting
    exchange.set_mode(
        between_rounds=ended or (was.between_rounds and not is_move),
        drawing=still_waits or (opens_play(step.events, after) and needs_ready(exchange.out, after)),
    )
    if after.expecting is not Expecting.SECRET or after.setter != before.setter:
        exchange.update(first_secret="", in_head=False, secret_was_typed=False)
    if not quietly:
        stage = exchange.stage
        announce(exchange.out, step.events, before, after, stage.withholds_puzzle, highlights_of(stage.history))


def start_round(exchange: Exchange, waits: bool, with_a_move: bool = False) -> None:
    """Read out the puzzle that was kept back between rounds."""
    view = exchange.stage.view
    tell_heading(exchange.out, view)
    tell_puzzle(exchange.out, view)
    if not with_a_move:
        tell_start(exchange.out, view, waits)
    exchange.set_mode(drawing=waits)


def say_what_is_wanted(exchange: Exchange) -> None:
    stage = exchange.stage
    if stage.question:
        say_question(exchange, stage.question)
    elif stage.paused:
        exchange.out.say("paused")
    elif stage.first_secret:
        exchange.out.say("ask_secret_again")
    elif stage.withholds_puzzle:
        invite_next_round(exchange.out, stage.view)
    elif stage.waiting and stage.state.expecting is Expecting.BUZZ:
        exchange.out.say("say_ready_box")
    else:
        if stage.view.attempt:
            exchange.out.say("verdict_is_about", name=stage.state.player.name, text=stage.view.attempt)
        prompt(exchange.out, stage.view)
