"""A lesson: the whole list, the time limit, and the words that were missed."""

from functools import reduce
from typing import Any

from host.dialogue import stock
from host.dialogue.leaving import start_another
from host.dialogue.plans import plan
from host.dialogue.stage import Exchange, ExchangeAt, GameStage, Mode, Question, Reply
from host.dialogue.steps import commit
from host.errors import UserError
from host.requests import Intent, Kind
from host.rules.actions import EndGame, LastRound
from host.rules.decide import decide
from host.rules.evolve import evolve
from host.rules.history import Step
from host.rules.puzzle import BLANK
from host.rules.review import rounds_of, secrets_of, words_of
from host.rules.ruling import Refusal
from host.saying.narrator import listed
from host.saying.speech import Speech

WARNING_SECONDS = 120
LONGEST_LIST_OFFERED = 30
_MOST_READ_OUT = 12


def review(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    """Name the words that this lesson has missed, except those that are being played again."""
    stage, out = exchange.stage, exchange.out
    rounds = stage.settings.earlier_rounds()
    if isinstance(stage, GameStage):
        rounds = words_of([*rounds, *rounds_of(stage.history)], secrets_of(stage.state))
    missed = [each for each in rounds if each.missed]
    shown = [each for each in missed if not each.held_back]
    words = [each.answer for each in shown if each.answer and BLANK not in each.answer]
    if not missed:
        out.say("none_missed" if rounds else "none_played")
    elif words:
        out.say("missed_words", count=len(words), words=listed(words[:_MOST_READ_OUT]))
    if words[_MOST_READ_OUT:]:
        out.say("more_missed")
    if len(words) < len(missed):
        out.say("missed_kept_back" if len(shown) < len(missed) else "missed_not_told")
    elif words and (not isinstance(stage, GameStage) or stage.mode is Mode.OVER):
        out.say("offer_practice")
    return exchange.reply("accepted")


def practise(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    """Start a game of the pack's missed words, if there are any."""
    stage = exchange.stage
    try:  # With nothing heard, a button is only being drawn, and the saved games are not read for that.
        has_none = exchange.heard is not None and not stock.in_play(stage.state, stage.settings.library).missed()
    except UserError as error:
        return exchange.refuse("pack_is_gone", why=str(error))
    return exchange.refuse("none_to_practise") if has_none else start_another(exchange, intent)


def offer_whole_list(opened: Reply[GameStage]) -> Reply[GameStage]:
    """Add to a game's opening an offer to play every word of the user's list. A move goes ahead without an answer."""
    stage, every_word = opened.stage, Intent(Kind.ROUNDS)
    rules = stage.state.rules
    if not rules.teams or rules.host_is_a_side or rules.minutes:
        return opened
    words = reduce(evolve, plan(stage, every_word).events, stage.state).rules.rounds
    if not rules.rounds < words <= LONGEST_LIST_OFFERED:
        return opened
    exchange = Exchange(stage, None)
    exchange.open(Question(every_word))
    exchange.out.say("offer_whole_list", words=words)
    speech = Speech(opened.speech.sentences + exchange.out.speech().sentences, opened.speech.sound)
    exchange.update(last_speech=speech)
    return opened._replace(stage=exchange.stage, speech=speech)


def time_left(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    """Say how many minutes remain of the time limit."""
    stage, limit = exchange.stage, exchange.stage.state.rules.minutes
    minutes = limit if stage.minutes_left is None else stage.minutes_left
    if stage.mode is Mode.OVER:
        exchange.out.say("no_time_running")
    elif not limit:
        exchange.out.say("no_limit_set")
    else:
        exchange.out.say({0: "time_is_up", 1: "last_minute"}.get(minutes or 0, "minutes_left"), minutes=minutes)
    return exchange.reply("accepted")


def may_tell_the_time(stage: GameStage) -> bool:
    """Return True if the host may speak of the time unasked."""
    return not (stage.paused or stage.question or stage.takes_secret or stage.mode is Mode.OVER)


def warn(stage: GameStage) -> Reply[GameStage]:
    exchange = Exchange(stage, None)
    exchange.out.say("two_minutes_left")
    return exchange.reply("timeout")


def call_time(stage: GameStage) -> Reply[GameStage]:
    """Make the word on the board the last. This is a step like any other, so undo lets the table play on."""
    exchange = Exchange(stage, None)
    ends_now = stage.between_rounds and not stage.state.round.begun
    events = decide(stage.state, EndGame() if ends_now else LastRound())
    assert not isinstance(events, Refusal)
    exchange.out.say("time_is_up")
    commit(exchange, Step("the time limit", events), is_move=False, quietly=not ends_now)
    if not ends_now:
        exchange.out.say("finish_this_round" if stage.state.rules.is_wheel else "finish_this_word")
    return exchange.reply("timeout")
