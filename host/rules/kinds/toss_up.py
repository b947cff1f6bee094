"""A toss-up: blanks are uncovered one at a time until someone buzzes with the answer."""

from typing import ClassVar

from host.rules import actions as a
from host.rules import events as e
from host.rules.chance import shuffled
from host.rules.kinds.base import Clock, Phase, Phases, RoundKind
from host.rules.puzzle import BLANK
from host.rules.ruling import Refusal, Ruling
from host.rules.state import TOSS_UP, Expecting, State


class TossUp(RoundKind):
    name = TOSS_UP
    title = "Toss-up"
    is_numbered = False
    own_source = "pack"
    choosing = Expecting.BUZZ
    phases: ClassVar[Phases] = {
        Expecting.BUZZ: Phase((a.Buzz, a.Uncover), (a.Solve, a.GiveUp), clock=Clock.UNCOVER),
        Expecting.SOLUTION: Phase((a.Solve, a.Cancel), (a.RunOutOfTime, a.GiveUp), clock=Clock.SOLUTION),
    }

    def refusal(self, state: State, move: a.Move) -> Refusal:
        return Refusal("no_hints_here") if isinstance(move, a.Hint) else super().refusal(state, move)

    def play(self, ruling: Ruling, move: a.Move) -> None:
        state = ruling.state
        match move:
            case a.Uncover():
                blanks = range(1, (state.round.shape or "").count(BLANK) + 1)
                if len(state.round.uncovered) >= len(blanks) - 1:
                    raise Refusal("all_uncovered")
                ruling.add(e.BlankUncovered(shuffled(state, blanks)[len(state.round.uncovered)]))
            case a.Buzz(seat):
                if seat not in state.guessers:
                    raise Refusal("not_guessing", name=state.players[seat].name)
                ruling.add(e.Buzzed(seat), e.Awaited(Expecting.SOLUTION))
            case a.Solve() if state.expecting is Expecting.BUZZ:
                people = [seat for seat in state.guessers if seat in state.people]  # the host always buzzes first
                if len(people) != 1:
                    raise Refusal("who_buzzed")
                self.play(ruling, a.Buzz(people[0]))
                super().play(ruling, move)
            case a.RunOutOfTime():
                ruling.add(e.Slipped("too_slow"))
                self.after_solution(ruling, right=False)
            case _:
                super().play(ruling, move)

    def after_solution(self, ruling: Ruling, right: bool) -> None:
        state = ruling.state
        if right:
            self.end(ruling, (state.turn,), state.rules.toss_up_prize)
            return
        ruling.add(e.SatOut(state.turn))
        if ruling.state.guessers:
            self.offer_choice(ruling)
        else:
            self.end(ruling, ())
