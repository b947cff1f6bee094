"""Wheel: spins, letters, vowels, tokens and money."""

from host.rules import events as e
from host.rules.actions import Spin
from host.rules.puzzle import CONSONANTS, VOWELS, letters_in
from host.rules.rounds import end_round, open_round
from host.rules.ruling import Refusal, Ruling
from host.rules.state import BANKRUPT, FREE_SPIN, Expecting, Find, Rules, State
from host.rules.testimony import is_full

SMALLEST_STEP = 25
LARGEST_AMOUNT = 10_000


def spin(ruling: Ruling, action: Spin) -> None:
    state = ruling.state
    ruling.require(*([Expecting.CONSONANT] if action.corrects else [Expecting.OPENING, Expecting.MOVE]))
    if isinstance(action.wedge, int) and action.stop is None:
        _check_amount(state.rules, action.wedge)
    if "consonants" in state.round.ran_out:
        raise Refusal("no_consonants")
    ruling.add(e.Spun(state.turn, action.wedge, action.stop))
    if state.expecting is Expecting.OPENING:
        _settle_opening(ruling)
    elif isinstance(action.wedge, int):
        ruling.add(e.Awaited(Expecting.CONSONANT))
    elif action.wedge == FREE_SPIN:
        ruling.add(e.TokenMoved(state.turn, +1))
        ruling.offer_choice()
    else:
        if action.wedge == BANKRUPT and state.player.money:
            ruling.add(e.MoneyMoved(state.turn, -state.player.money, "bankrupt"))
        lose_turn(ruling)


def call(ruling: Ruling, letter: str) -> bool:
    """Returns whether the letter stands, and so must be looked for."""
    state = ruling.state
    if state.expecting is Expecting.VOWEL:
        return buy(ruling, letter)
    if state.expecting is Expecting.MOVE:
        raise Refusal("no_consonants" if "consonants" in state.round.ran_out else "spin_before_letter")
    ruling.require(Expecting.CONSONANT)
    if letter in VOWELS:
        return _foul(ruling, "unbought_vowel", letter)
    return letter not in state.round.called or _foul(ruling, "repeated", letter)


def buy(ruling: Ruling, letter: str | None) -> bool:
    """Returns whether a vowel was bought and stands."""
    state = ruling.state
    ruling.require(Expecting.MOVE, Expecting.VOWEL)
    if letter is not None and letter not in VOWELS:
        raise Refusal("not_a_vowel", letter=letter)
    if "vowels" in state.round.ran_out:
        raise Refusal("no_vowels")
    check_spin_not_due(state)
    if state.player.money < state.rules.vowel_cost:
        raise Refusal("cannot_pay", cost=state.rules.vowel_cost, money=state.player.money)
    if letter is None:
        ruling.add(e.Awaited(Expecting.VOWEL))
        return False
    ruling.add(e.MoneyMoved(state.turn, -state.rules.vowel_cost, "vowel"))
    return letter not in state.round.called or _foul(ruling, "repeated", letter)


def after_letter(ruling: Ruling, find: Find) -> None:
    state = ruling.state
    if find.count and state.stake:
        ruling.add(e.MoneyMoved(state.turn, state.stake * find.count, "earned"))
    if find.count:
        ruling.offer_choice()
    else:
        lose_turn(ruling)


def after_solution(ruling: Ruling, right: bool) -> None:
    state = ruling.state
    if right:
        end_round(ruling, (state.turn,), max(state.player.money, state.rules.minimum_win))
    elif state.rules.answers == "booklet" and state.rules.sit_out_after_looking:
        ruling.add(e.SatOut(state.turn))
        if ruling.state.guessers:
            ruling.pass_turn()
        else:
            end_round(ruling, ())
    else:
        lose_turn(ruling)


def decide_token(ruling: Ruling, spend: bool) -> None:
    state = ruling.state
    if state.expecting is not Expecting.TOKEN:
        raise Refusal("token_not_needed" if state.player.tokens else "no_token")
    if spend:
        ruling.add(e.TokenMoved(state.turn, -1))
        ruling.offer_choice()
    else:
        ruling.pass_turn()


def run_out_of_time(ruling: Ruling) -> None:
    ruling.require(Expecting.CONSONANT, Expecting.VOWEL, Expecting.SOLUTION)
    ruling.add(e.Slipped("too_slow"))
    lose_turn(ruling)


def adjust(ruling: Ruling, seat: int, amount: int) -> None:
    player = ruling.state.players[seat]
    if ruling.state.expecting is Expecting.OPENING:
        raise Refusal("owes_opening")
    if player.money + amount < 0:
        raise Refusal("has_less", name=player.name, money=player.money)
    ruling.add(e.MoneyMoved(seat, amount, "dispute"))


def lose_turn(ruling: Ruling) -> None:
    if ruling.state.player.tokens:
        ruling.add(e.Awaited(Expecting.TOKEN))
    else:
        ruling.pass_turn()


def spin_is_due(state: State) -> bool:
    demanded = state.spent_token or (state.rules.spin_first and not state.has_spun)
    return demanded and "consonants" not in state.round.ran_out


def check_spin_not_due(state: State) -> None:
    if spin_is_due(state):
        raise Refusal("spin_after_token" if state.spent_token else "spin_to_open")


def note_running_out(ruling: Ruling) -> None:
    now = ruling.state.round
    if ruling.state.expecting not in (Expecting.MOVE, Expecting.TOKEN):
        return
    possible = set(letters_in(now.puzzle.text)) if now.puzzle else VOWELS | CONSONANTS
    left = set() if is_full(now) else possible - set(now.called)
    for name, letters in (("vowels", VOWELS), ("consonants", CONSONANTS)):
        if name not in now.ran_out and not left & letters:
            ruling.add(e.RanOut(name))


def _check_amount(rules: Rules, amount: int) -> None:
    if rules.amounts:
        if amount not in rules.amounts:
            raise Refusal("not_on_wheel", amount=amount)
    elif amount % SMALLEST_STEP or not 0 < amount <= LARGEST_AMOUNT:
        raise Refusal("not_a_spin", amount=amount)


def _foul(ruling: Ruling, reason: str, letter: str) -> bool:
    if ruling.state.player.lenient:
        raise Refusal(f"forgiven_{reason}", letter=letter)
    ruling.add(e.Slipped(reason, letter))
    lose_turn(ruling)
    return False


def _settle_opening(ruling: Ruling) -> None:
    spins = ruling.state.opening
    waiting = [seat for seat, amount in spins if amount is None]
    if waiting:
        ruling.add(e.TurnPassed(waiting[0]))
        return
    best = max(amount or 0 for _, amount in spins)
    leaders = tuple(seat for seat, amount in spins if amount == best)
    if len(leaders) > 1:
        ruling.add(e.OpeningCalled(leaders))
    else:
        open_round(ruling, 1, leaders[0])
