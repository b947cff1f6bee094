"""The way into the rules: a state and an action give events, or a refusal."""

from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules import hangman, rounds, testimony, wheel
from host.rules.blanks import positions_of
from host.rules.puzzle import comparable, tidy_answer
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting, Find, State


def begin(state: State, first: int | None = None) -> tuple[e.Event, ...]:
    """The events that open a game."""
    ruling = Ruling(state)
    seats = len(state.players)
    if first is None and state.rules.is_wheel and seats > 1:
        ruling.add(e.OpeningCalled(tuple(range(seats))))
    else:
        after_setter = 1 % seats if state.rules.answers == "setter" else 0
        rounds.open_round(ruling, 1, after_setter if first is None else first)
    return _finished(ruling)


def decide(state: State, action: a.Action) -> tuple[e.Event, ...] | Refusal:
    ruling = Ruling(state)
    try:
        if state.expecting is Expecting.OVER:
            raise Refusal("owes_over")
        if isinstance(action, a.Spin | a.Buy | a.DecideToken | a.RunOutOfTime | a.Adjust) and not state.rules.is_wheel:
            raise Refusal("wheel_only")
        _rule(ruling, action)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return _finished(ruling)


def _finished(ruling: Ruling) -> tuple[e.Event, ...]:
    if ruling.state.rules.is_wheel:
        wheel.note_running_out(ruling)
    return tuple(ruling.events)


def _rule(ruling: Ruling, action: a.Action) -> None:
    match action:
        case a.Spin():
            wheel.spin(ruling, action)
        case a.Call(letter):
            call = wheel.call if ruling.state.rules.is_wheel else hangman.call
            if call(ruling, letter):
                _look_for(ruling, letter)
        case a.Buy(vowel):
            if wheel.buy(ruling, vowel) and vowel:
                _look_for(ruling, vowel)
        case a.Locate():
            ruling.require(Expecting.POSITIONS)
            _resolve(ruling, testimony.find_from(ruling.state, action))
        case a.Solve(text):
            _solve(ruling, text)
        case a.Judge(right, insists):
            _judge(ruling, right, insists)
        case a.DecideToken(spend):
            wheel.decide_token(ruling, spend)
        case a.Pass():
            _pass(ruling)
        case a.Cancel():
            _cancel(ruling)
        case a.RunOutOfTime():
            wheel.run_out_of_time(ruling)
        case a.PickCard(number):
            rounds.pick_card(ruling, number)
        case a.SetSecret(answer):
            rounds.set_secret(ruling, answer)
        case a.Describe(lengths, category):
            rounds.describe(ruling, lengths, category)
        case a.Adjust(seat, amount):
            wheel.adjust(ruling, seat, amount)
        case a.GiveTurn(seat):
            _give_turn(ruling, seat)
        case a.Skip():
            rounds.skip(ruling)
        case _:
            assert_never(action)


def _look_for(ruling: Ruling, letter: str) -> None:
    ruling.add(e.LetterCalled(letter))
    if puzzle := ruling.state.round.puzzle:
        positions = positions_of(letter, puzzle.text)
        _resolve(ruling, Find(letter, len(positions), positions))
    else:
        ruling.add(e.Awaited(Expecting.POSITIONS))


def _resolve(ruling: Ruling, find: Find) -> None:
    ruling.add(e.LetterResolved(find))
    (wheel.after_letter if ruling.state.rules.is_wheel else hangman.after_letter)(ruling, find)


def _solve(ruling: Ruling, text: str | None) -> None:
    state = ruling.state
    ruling.require(state.rules.choosing, Expecting.SOLUTION)
    if state.rules.is_wheel:
        wheel.check_spin_not_due(state)
    if text is None:
        ruling.add(e.Awaited(Expecting.SOLUTION))
    elif not comparable(text):
        raise Refusal("empty_solution")
    elif state.round.puzzle:
        _settle_solution(ruling, comparable(text) == comparable(state.round.puzzle.text))
    else:
        ruling.add(e.SolutionOffered(tidy_answer(text).rstrip(".")), e.Awaited(Expecting.VERDICT))


def _judge(ruling: Ruling, right: bool, insists: bool) -> None:
    state = ruling.state
    ruling.require(Expecting.VERDICT)
    if state.rules.answers == "setter" and not insists:
        fits = testimony.fits_board(state.round, state.attempt)
        if right and not fits:
            raise Refusal("contradicts_board")
        if fits and not right and testimony.is_full(state.round):
            raise Refusal("matches_board")
    _settle_solution(ruling, right)


def _settle_solution(ruling: Ruling, right: bool) -> None:
    if not right:
        ruling.add(e.Slipped("wrong_solution"))
    (wheel.after_solution if ruling.state.rules.is_wheel else hangman.after_solution)(ruling, right)


def _pass(ruling: Ruling) -> None:
    ruling.require(ruling.state.rules.choosing)
    if ruling.state.spent_token:
        wheel.check_spin_not_due(ruling.state)
    ruling.pass_turn()


def _cancel(ruling: Ruling) -> None:
    if ruling.state.expecting not in (Expecting.VOWEL, Expecting.SOLUTION):
        raise Refusal("nothing_to_cancel")
    ruling.offer_choice()


def _give_turn(ruling: Ruling, seat: int) -> None:
    state = ruling.state
    if state.expecting is Expecting.OPENING:
        rounds.open_round(ruling, 1, seat)
        return
    if state.expecting in (Expecting.POSITIONS, Expecting.VERDICT, Expecting.CARD, Expecting.SECRET):
        raise Refusal(f"owes_{state.expecting}")
    if seat not in state.guessers:
        raise Refusal("not_guessing", name=state.players[seat].name)
    ruling.add(e.TurnPassed(seat))
    ruling.offer_choice()
