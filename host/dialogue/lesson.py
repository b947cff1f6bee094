"""A lesson: the whole list, the time limit, and the words that were missed."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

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
from host.rules.puzzle import BLANK, comparable
from host.rules.review import RoundReview, rounds_of, without_word_in_play
from host.rules.ruling import Refusal
from host.rules.state import Expecting, State
from host.saying.narrator import listed
from host.saying.speech import Speech

WARNING_SECONDS = 120
LONGEST_LIST_OFFERED = 30
_MOST_READ_OUT = 12


def review(exchange: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    stage, out = exchange.stage, exchange.out
    rounds = [*stage.settings.earlier_rounds(), *(rounds_of(stage.history) if isinstance(stage, GameStage) else ())]
    missed = _last_missed(rounds)
    shown = _without_secrets(missed, stage.state) if isinstance(stage, GameStage) else missed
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
    """The saved games are not read for a button that is only being drawn."""
    try:
        has_none = (
            exchange.heard is not None
            and not exchange.stage.settings.library.of(exchange.stage.state.rules.pack).missed()
        )
    except UserError as error:
        return exchange.refuse("pack_is_gone", why=str(error))
    return exchange.refuse("none_to_practise") if has_none else start_another(exchange, intent)


def offer_whole_list(opened: Reply[GameStage]) -> Reply[GameStage]:
    """Of a list of the user's own. It is a question like any other, so a move goes ahead without an answer."""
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


def may_tell_the_time(stage: GameStage) -> bool:
    return not (stage.paused or stage.question or stage.takes_secret or stage.mode is Mode.OVER)


def warn(stage: GameStage) -> Reply[GameStage]:
    exchange = Exchange(stage, None)
    exchange.out.say("two_minutes_left")
    return exchange.reply("timeout")


def call_time(stage: GameStage) -> Reply[GameStage]:
    """The word on the board is the last. It is a step like any other, so undo lets the table play on."""
    exchange = Exchange(stage, None)
    ends_now = stage.between_rounds and not stage.state.round.begun
    events = decide(stage.state, EndGame() if ends_now else LastRound())
    assert not isinstance(events, Refusal)
    exchange.out.say("time_is_up")
    commit(exchange, Step("the time limit", events), is_move=False, quietly=not ends_now)
    if not ends_now:
        exchange.out.say("finish_this_round" if stage.state.rules.is_wheel else "finish_this_word")
    return exchange.reply("timeout")


def _last_missed(rounds: Sequence[RoundReview]) -> list[RoundReview]:
    """A word that has since been solved is missed no longer."""
    latest = {comparable(each.answer) or place: each for place, each in enumerate(rounds)}
    return [each for each in latest.values() if each.missed]


def _without_secrets(rounds: Sequence[RoundReview], state: State) -> list[RoundReview]:
    """The word in play, and those that this game has yet to deal."""
    left = 0 if state.expecting is Expecting.OVER else state.rules.rounds - state.round.number
    to_come = [comparable(puzzle.text) for place, puzzle in enumerate(state.deck) if place not in state.used][:left]
    return [each for each in without_word_in_play(rounds, state) if comparable(each.answer) not in to_come]
