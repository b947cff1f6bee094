"""Adds a correction to the game, and tells what difference it has made."""

from dataclasses import replace
from functools import reduce

from host.dialogue.plans import Plan
from host.dialogue.recall import round_has_just_ended
from host.dialogue.stage import Exchange, GameStage
from host.dialogue.steps import say_what_is_wanted
from host.requests import Intent, Kind
from host.rules import actions as a
from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.history import History, Step
from host.rules.replay import last_move, record_of
from host.rules.state import Expecting
from host.rules.view import View, finished_view, public_view
from host.saying import readout
from host.saying.announce import announce
from host.saying.corrections import tell_board, tell_scores
from host.saying.highlights import highlights_of
from host.saying.introduce import needs_ready

_OF_A_ROUND = e.RoundEnded | e.RoundOpened | e.PuzzleSet | e.Awaited | e.GameEnded


def commit(exchange: Exchange, intent: Intent, planned: Plan) -> None:
    was, action = exchange.stage, planned.correction
    line = Intent(Kind.MEND, letter=action.letter).line if isinstance(action, a.Mend) else intent.line
    exchange.update(history=was.history.then(Step(line, planned.events, planned.replaces)), question=None)
    _acknowledge(exchange, action)
    _tell_the_difference(exchange, was)


def _tell_the_difference(exchange: Exchange, was: GameStage) -> None:
    history, out = exchange.stage.history, exchange.out
    now, same_puzzle = exchange.stage.view, _replacement_puzzles(history) <= _replacement_puzzles(was.history)
    ended, had_ended = same_puzzle and record_of(history).ended, record_of(was.history).ended
    then, corrected = _corrected_round(was.history), _corrected_round(history)
    between = ended and round_has_just_ended(history)
    exchange.update(declined=frozenset(), first_secret="", in_head=False, secret_was_typed=False)
    exchange.set_mode(between, drawing=now.expecting is Expecting.BUZZ and not ended)
    if same_puzzle and had_ended and not ended:
        out.say("round_goes_on")
        if now.board and then.board != now.board and exchange.stage.state.round.puzzle:
            out.say("answer_seen")
    if same_puzzle and not (ended and _is_solved_sooner(then, corrected)):
        tell_board(out, then, corrected)
    tell_scores(out, was.view, now)
    ends_anew = ended and (not had_ended or was.state.results[-1].winners != now.results[-1].winners)
    if history.step.replaces and (ends_anew or not same_puzzle):
        _announce_the_rest(exchange, e.RoundEnded if ended else e.RoundOpened)
    elif ended and now.expecting is Expecting.OVER and was.view.winners != now.winners:
        announce(out, (e.GameEnded(now.winners),), now, now)
    else:
        if now.acting not in (None, was.view.acting) and now.expecting is not now.choosing and not between:
            out.say("whose_turn", name=now.player.name)
        if not same_puzzle:
            readout.read_board(out, now)
        say_what_is_wanted(exchange)


def _acknowledge(exchange: Exchange, action: a.Correction | None) -> None:
    move, names = last_move(exchange.stage.history), exchange.stage.state.names
    match action:
        case a.FixSpin(amount):
            spins = (entry for entry in record_of(exchange.stage.history).entries if entry.done == a.Spin(amount))
            exchange.out.say("respun", name=names[[*spins][-1].seat], amount=amount)
        case a.FixLetter(letter):
            exchange.out.say("corrected")
            slips = (event for event in reversed(exchange.stage.history.step.events) if isinstance(event, e.Slipped))
            if move and (slip := next(slips, None)) and slip.letter == letter:
                exchange.out.say(slip.reason, letter=letter, name=names[move.seat])
        case a.FixPlayer(seat):
            exchange.out.say("was_player", name=names[seat])
        case a.Mend() | a.FixLengths():
            exchange.out.say("mended")


def _announce_the_rest(exchange: Exchange, start: type[e.Event]) -> None:
    """Announce the round's end, or its new puzzle, as if it had just come about, but hand over no money."""
    history = exchange.stage.history
    assert history.base
    events = history.step.events
    at = max(place for place, event in enumerate(events) if isinstance(event, start))
    before = public_view(reduce(evolve, events[:at], history.base.state))
    rest = tuple(event for event in events[at:] if isinstance(event, _OF_A_ROUND))
    banker, exchange.out.banker = exchange.out.banker, False
    announce(exchange.out, rest, before, exchange.stage.view, exchange.stage.withholds_puzzle, highlights_of(history))
    exchange.out.banker = banker
    if start is e.RoundOpened and exchange.stage.state.expecting not in (Expecting.SECRET, Expecting.CARD):
        exchange.set_mode(drawing=needs_ready(exchange.out, exchange.stage.view))


def _corrected_round(history: History) -> View:
    """Return the round that a correction is about, showing only the letters that were called."""
    state = history.state
    if not record_of(history).ended or state.finished is None:
        return public_view(state)
    return finished_view(state)._replace(board=public_view(replace(state, round=state.finished, results=())).board)


def _replacement_puzzles(history: History) -> int:
    """Count the puzzles that were dealt to replace those whose answers were shouted out."""
    events = (event for step in history.latest_first() for event in step.events)
    return sum(isinstance(event, e.RoundOpened) and event.keeps_money for event in events)


def _is_solved_sooner(then: View, now: View) -> bool:
    """Return True if the round now ends on an earlier letter. The whole answer goes up, so none is taken back."""
    return bool(now.results[-1].winners) and len(now.finds) < len(then.finds)
