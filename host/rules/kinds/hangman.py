"""Hangman: guesses and the drawing."""

from typing import ClassVar

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import is_full
from host.rules.kinds.base import SOURCE_PHASES, GameKind, Phase, Phases
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting, Find, State


class Hangman(GameKind):
    choosing = Expecting.LETTER
    phases: ClassVar[Phases] = {
        **SOURCE_PHASES,
        Expecting.LETTER: Phase((a.Call, a.Solve), (a.Pass,)),
        Expecting.SOLUTION: Phase((a.Solve, a.Cancel)),
    }

    def play(self, ruling: Ruling, move: a.Move) -> None:
        match move:
            case a.Call(letter) if letter in ruling.state.round.called:
                raise Refusal("forgiven_repeated", letter=letter)
            case a.Call(letter):
                self.look_for(ruling, letter)
            case _:
                super().play(ruling, move)

    def after_letter(self, ruling: Ruling, find: Find) -> None:
        if not find.count:
            self._draw_part(ruling)
        elif is_full(ruling.state.round):
            self.end(ruling, ruling.state.guessers)
        else:
            self.pass_turn(ruling)

    def after_solution(self, ruling: Ruling, right: bool) -> None:
        if right:
            self.end(ruling, ruling.state.guessers)
        else:
            self._draw_part(ruling)

    def winners(self, state: State) -> tuple[int, ...]:
        best = max(*(player.wins for player in state.players), sum(not result.winners for result in state.results))
        return tuple(seat for seat, player in enumerate(state.players) if player.wins == best)

    def _draw_part(self, ruling: Ruling) -> None:
        parts, now = ruling.state.rules.parts, ruling.state.round
        ruling.add(e.PartDrawn(parts[len(now.parts)]))
        if len(now.parts) + 1 < len(parts):
            self.pass_turn(ruling)
        else:
            self.end(ruling, () if now.setter is None else (now.setter,))
