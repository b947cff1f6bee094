"""The final spin: one last spin sets the value of every consonant, and players call one letter each."""

from typing import ClassVar

from host.rules import actions as a
from host.rules import events as e
from host.rules.kinds.base import SOURCE_PHASES, STUCK, Clock, Phase, Phases
from host.rules.kinds.wheel import Wheel, check_amount
from host.rules.puzzle import CONSONANTS
from host.rules.ruling import Refusal, Ruling
from host.rules.state import FINAL_SPIN, Expecting, Find, State


class FinalSpin(Wheel):
    name = FINAL_SPIN
    title = "Final spin"
    choosing = Expecting.LETTER
    phases: ClassVar[Phases] = {
        **SOURCE_PHASES,
        Expecting.SPIN: Phase((a.Spin,), STUCK),
        Expecting.LETTER: Phase((a.Call,), (a.Buy, a.Solve, a.Pass, a.RunOutOfTime, *STUCK), clock=Clock.LETTER),
        # A letter here is the next player's: nobody should have to say "pass" after every hit.
        Expecting.SOLVE_OR_PASS: Phase(
            (a.Solve, a.Pass, a.Call), (a.Buy, a.RunOutOfTime, *STUCK), clock=Clock.SOLUTION
        ),
        Expecting.SOLUTION: Phase((a.Solve, a.Cancel), (a.RunOutOfTime, *STUCK), clock=Clock.SOLUTION),
    }

    def refusal(self, state: State, move: a.Move) -> Refusal:
        if isinstance(move, a.Spin | a.DecideToken | a.UseWildCard) and state.round.value:
            return Refusal("no_more_spins")
        return super().refusal(state, move)

    def play(self, ruling: Ruling, move: a.Move) -> None:
        state = ruling.state
        match move:
            case a.Spin(wedge, stop):
                check_amount(state.rules, spun := e.Spun(state.turn, wedge, stop))
                ruling.add(spun)
                if isinstance(wedge, int):
                    ruling.add(e.ValueSet(wedge + state.rules.final_spin_extra))
                ruling.add(e.TurnPassed(state.turn))
                self.offer_choice(ruling)
            case a.Call(str(letter)) | a.Buy(str(letter)):
                if state.expecting is Expecting.SOLVE_OR_PASS:
                    self.pass_turn(ruling)
                    if ruling.state.player.host and not state.player.host:  # it calls its own
                        return
                self.look_for_unless_repeated(ruling, letter)
            case a.Buy():
                raise Refusal("vowel_is_free")
            case a.Solve() if state.expecting is Expecting.LETTER and len(state.round.ran_out) < 2:
                raise Refusal("letter_before_solving")
            case _:
                super().play(ruling, move)

    def after_letter(self, ruling: Ruling, find: Find) -> None:
        state = ruling.state
        if not find.count:
            self.pass_turn(ruling)
            return
        if find.letter in CONSONANTS:
            ruling.add(e.MoneyMoved(state.turn, state.round.value * find.count, "earned"))
        ruling.add(e.Awaited(Expecting.SOLVE_OR_PASS))

    def offer_choice(self, ruling: Ruling) -> None:
        ruling.add(e.Awaited(Expecting.LETTER if ruling.state.round.value else Expecting.SPIN))

    def lose_turn(self, ruling: Ruling) -> None:
        self.pass_turn(ruling)

    def spin_is_due(self, state: State) -> bool:
        return False
