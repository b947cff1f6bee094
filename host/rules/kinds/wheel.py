"""Wheel: spins, letters, vowels, tokens and money."""

from typing import ClassVar

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import is_full
from host.rules.kinds.base import SOURCE_PHASES, STUCK, Clock, GameKind, Phase, Phases
from host.rules.puzzle import CONSONANTS, VOWELS, letters_in
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import source_of
from host.rules.state import BANKRUPT, FREE_PLAY, FREE_SPIN, WILD_CARD, Expecting, Find, Player, Rules, State

SMALLEST_STEP = 25
LARGEST_AMOUNT = 10_000


class Wheel(GameKind):
    choosing = Expecting.MOVE
    phases: ClassVar[Phases] = {
        **SOURCE_PHASES,
        Expecting.OPENING: Phase((a.Spin,)),
        Expecting.MOVE: Phase((a.Spin, a.Buy, a.Solve, a.Pass), (a.UseWildCard, *STUCK)),
        Expecting.CONSONANT: Phase((a.Call,), (a.CorrectSpin, a.RunOutOfTime, *STUCK), clock=Clock.LETTER),
        Expecting.VOWEL: Phase((a.Call, a.Buy, a.Cancel), (a.RunOutOfTime, *STUCK), clock=Clock.LETTER),
        Expecting.SOLUTION: Phase((a.Solve, a.Cancel), (a.RunOutOfTime, *STUCK), clock=Clock.SOLUTION),
        Expecting.TOKEN: Phase((a.DecideToken,), (a.GiveUp,)),
        Expecting.LETTER: Phase((a.Call, a.Solve), (a.Buy, *STUCK)),  # on Free Play
    }

    def refusal(self, state: State, move: a.Move) -> Refusal:
        if isinstance(move, a.DecideToken):
            return Refusal("token_not_needed" if state.player.tokens else "no_token")
        if isinstance(move, a.Call) and state.expecting is Expecting.MOVE:
            return Refusal("no_consonants" if "consonants" in state.round.ran_out else "spin_before_letter")
        return super().refusal(state, move)

    def play(self, ruling: Ruling, move: a.Move) -> None:
        state = ruling.state
        if isinstance(move, a.Solve | a.UseWildCard) or (isinstance(move, a.Pass) and state.spent_token):
            self._check_spin_not_due(ruling)
        match move:
            case a.Spin() | a.CorrectSpin():
                self._spin(ruling, e.Spun(state.turn, move.wedge, move.stop))
            case a.Call(letter) if state.expecting is Expecting.CONSONANT:
                self._call(ruling, letter)
            case a.Call() | a.Buy() if state.expecting is Expecting.LETTER:
                self._play_free(ruling, move.letter)
            case a.UseWildCard():
                self._use_wild_card(ruling)
            case a.Call() | a.Buy():
                self._buy(ruling, move.letter)
            case a.DecideToken(True):
                ruling.add(e.TokenMoved(state.turn, -1))
                self.offer_choice(ruling)
            case a.DecideToken():
                self.pass_turn(ruling)
            case a.RunOutOfTime():
                ruling.add(e.Slipped("too_slow"))
                self.lose_turn(ruling)
            case _:
                super().play(ruling, move)

    def after_letter(self, ruling: Ruling, find: Find) -> None:
        state = ruling.state
        stake = state.rules.wedge_value if state.wedge == FREE_PLAY and find.letter in CONSONANTS else state.stake
        if find.count and stake:
            ruling.add(e.MoneyMoved(state.turn, stake * find.count, "earned"))
        if find.count and state.wedge == WILD_CARD:
            ruling.add(e.WildCardMoved(state.turn, +1))
        if find.count:
            self.offer_choice(ruling)
        else:
            self.lose_turn(ruling)

    def after_solution(self, ruling: Ruling, right: bool) -> None:
        state = ruling.state
        if right:
            self.end(ruling, (state.turn,), max(state.player.money, state.rules.minimum_win))
        elif source_of(state).solver_looks and state.rules.looker_sits_out:
            ruling.add(e.SatOut(state.turn))
            if ruling.state.guessers:
                self.pass_turn(ruling)
            else:
                self.end(ruling, ())
        else:
            self.lose_turn(ruling)

    def after_step(self, ruling: Ruling) -> None:
        now = ruling.state.round
        if ruling.state.expecting not in (self.choosing, Expecting.TOKEN, Expecting.SOLVE_OR_PASS):
            return
        possible = set(letters_in(now.puzzle.text)) if now.puzzle else VOWELS | CONSONANTS
        left = set() if is_full(now) else possible - set(now.called)
        for name, letters in (("vowels", VOWELS), ("consonants", CONSONANTS)):
            if name not in now.ran_out and not left & letters:
                ruling.add(e.RanOut(name))

    def score(self, player: Player) -> int:
        return player.bank

    def spin_is_due(self, state: State) -> bool:
        demanded = state.spent_token or (state.rules.spin_first and not state.has_spun)
        return demanded and "consonants" not in state.round.ran_out

    def lose_turn(self, ruling: Ruling) -> None:
        if ruling.state.wedge == FREE_PLAY:
            self.offer_choice(ruling)
        elif ruling.state.player.tokens:
            ruling.add(e.Awaited(Expecting.TOKEN))
        else:
            self.pass_turn(ruling)

    def foul(self, ruling: Ruling, reason: str, letter: str) -> None:
        if ruling.state.player.lenient:
            raise Refusal(f"forgiven_{reason}", letter=letter)
        ruling.add(e.Slipped(reason, letter))
        self.lose_turn(ruling)

    def settle_opening(self, ruling: Ruling) -> None:
        spins = ruling.state.opening
        waiting = [seat for seat, amount in spins if amount is None]
        if waiting and len(spins) > 1:
            ruling.add(e.TurnPassed(waiting[0]))
            return
        best = max(amount or 0 for _, amount in spins)
        leaders = tuple(seat for seat, amount in spins if (amount or 0) == best)
        if len(leaders) > 1:
            ruling.add(e.OpeningCalled(leaders))
        else:
            self.open(ruling, 1, leaders[0])

    def _spin(self, ruling: Ruling, spun: e.Spun) -> None:
        state = ruling.state
        check_amount(state.rules, spun)
        if "consonants" in state.round.ran_out:
            ruling.forbid("no_consonants")
        ruling.add(spun)
        if state.expecting is Expecting.OPENING:
            self.settle_opening(ruling)
        elif isinstance(spun.wedge, int):
            ruling.add(e.Awaited(Expecting.CONSONANT))
        elif spun.wedge == FREE_SPIN:
            ruling.add(e.TokenMoved(state.turn, +1))
            self.offer_choice(ruling)
        elif spun.wedge == FREE_PLAY:
            ruling.add(e.Awaited(Expecting.LETTER))
        elif spun.wedge == WILD_CARD:
            ruling.add(e.StakeSet(state.rules.wedge_value), e.Awaited(Expecting.CONSONANT))
        else:
            bankrupt = spun.wedge == BANKRUPT and state.rules.bankrupts
            if bankrupt and state.player.money:
                ruling.add(e.MoneyMoved(state.turn, -state.player.money, "bankrupt"))
            if bankrupt and state.player.wild_cards:
                ruling.add(e.WildCardMoved(state.turn, -state.player.wild_cards))
            self.lose_turn(ruling)

    def _play_free(self, ruling: Ruling, letter: str | None) -> None:
        if letter is None:
            raise Refusal("vowel_is_free")
        if letter in ruling.state.round.called:
            raise Refusal("forgiven_repeated", letter=letter)
        self.look_for(ruling, letter)

    def _use_wild_card(self, ruling: Ruling) -> None:
        state = ruling.state
        if not state.player.wild_cards:
            ruling.forbid("no_wild_card")
        if "consonants" in state.round.ran_out:
            ruling.forbid("no_consonants")
        if not state.last_amount:
            ruling.forbid("spin_before_wild_card")
        ruling.add(e.WildCardMoved(state.turn, -min(1, state.player.wild_cards)))
        ruling.add(e.StakeSet(state.last_amount), e.Awaited(Expecting.CONSONANT))

    def _call(self, ruling: Ruling, letter: str) -> None:
        if letter in VOWELS:
            self.foul(ruling, "unbought_vowel", letter)
        else:
            self.look_for_unless_repeated(ruling, letter)

    def _buy(self, ruling: Ruling, letter: str | None) -> None:
        state = ruling.state
        if letter is not None and letter not in VOWELS:
            raise Refusal("not_a_vowel", letter=letter)
        if "vowels" in state.round.ran_out:
            ruling.forbid("no_vowels")
        self._check_spin_not_due(ruling)
        if state.player.money < state.rules.vowel_cost:
            ruling.forbid("cannot_pay", cost=state.rules.vowel_cost, money=state.player.money)
        if letter is None:
            ruling.add(e.Awaited(Expecting.VOWEL))
        else:
            ruling.add(e.MoneyMoved(state.turn, -min(state.rules.vowel_cost, state.player.money), "vowel"))
            self.look_for_unless_repeated(ruling, letter)

    def look_for_unless_repeated(self, ruling: Ruling, letter: str) -> None:
        if letter in ruling.state.round.called:
            self.foul(ruling, "repeated", letter)
        else:
            self.look_for(ruling, letter)

    def _check_spin_not_due(self, ruling: Ruling) -> None:
        if self.spin_is_due(state := ruling.state):
            ruling.forbid("spin_after_token" if state.spent_token else "spin_to_open")


def check_amount(rules: Rules, spun: e.Spun) -> None:
    """Refuses an amount that the table's wheel cannot have."""
    amount = spun.wedge
    if not isinstance(amount, int) or spun.stop is not None:
        return
    if rules.amounts:
        if amount not in rules.amounts:
            raise Refusal("not_on_wheel", amount=amount)
    elif amount % SMALLEST_STEP or not 0 < amount <= LARGEST_AMOUNT:
        raise Refusal("not_a_spin", amount=amount)
