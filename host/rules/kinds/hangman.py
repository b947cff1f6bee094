"""Hangman: guesses and the drawing. The guessers are one side against the setter or, in teams, rivals."""

from typing import ClassVar

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import is_full
from host.rules.kinds.base import SOURCE_PHASES, STUCK, GameKind, Phase, Phases
from host.rules.puzzle import comparable
from host.rules.ruling import Refusal, Ruling
from host.rules.sources import SOURCES
from host.rules.state import ABANDONED, GIVEN_UP, Expecting, Find, Player, State


class Hangman(GameKind):
    choosing = Expecting.LETTER
    phases: ClassVar[Phases] = {
        **SOURCE_PHASES,
        Expecting.LETTER: Phase((a.Call, a.Solve), (a.Pass, *STUCK)),
        Expecting.SOLUTION: Phase((a.Solve, a.Cancel), STUCK),
    }

    def play(self, ruling: Ruling, move: a.Move) -> None:
        match move:
            case a.Call(letter) if letter in ruling.state.round.called:
                raise Refusal("forgiven_repeated", letter=letter)
            case a.Call(letter):
                self.look_for(ruling, letter)
            case a.Solve(str(text)) if comparable(text) in ruling.state.round.tried:
                raise Refusal("tried_before")
            case _:
                super().play(ruling, move)

    def after_letter(self, ruling: Ruling, find: Find) -> None:
        if not find.count:
            self._miss(ruling)
        elif is_full(ruling.state.round):
            self._win(ruling)
        elif ruling.state.rules.teams:
            self.offer_choice(ruling)
        else:
            self.pass_turn(ruling)

    def after_solution(self, ruling: Ruling, right: bool) -> None:
        (self._win if right else self._miss)(ruling)

    def after_hint(self, ruling: Ruling) -> None:
        if not ruling.state.player.lenient and _chances(ruling.state) > 1:
            _draw_part(ruling)

    def give_up(self, ruling: Ruling) -> None:
        self._lose(ruling, GIVEN_UP)

    def score(self, player: Player) -> int:
        return player.wins

    def host_score(self, state: State) -> int | None:
        if state.rules.teams:
            return None
        wins = sum(not (result.winners or result.in_teams or result.ending == ABANDONED) for result in state.results)
        return wins if wins or not SOURCES[state.rules.answers].has_setter else None

    def winners(self, state: State) -> tuple[int, ...]:
        leaders = super().winners(state)
        return leaders if state.players[leaders[0]].wins >= (self.host_score(state) or 1) else ()

    def _win(self, ruling: Ruling) -> None:
        state = ruling.state
        self.end(ruling, (state.turn,) if state.rules.teams else state.guessers)

    def _lose(self, ruling: Ruling, ending: str = "") -> None:
        setter = ruling.state.round.setter
        self.end(ruling, () if setter is None or ruling.state.rules.teams else (setter,), ending=ending)

    def _miss(self, ruling: Ruling) -> None:
        _draw_part(ruling)
        if _chances(ruling.state):
            self.pass_turn(ruling)
        else:
            self._lose(ruling)


def _chances(state: State) -> int:
    return len(state.rules.parts) - len(state.round.parts)


def _draw_part(ruling: Ruling) -> None:
    ruling.add(e.PartDrawn(ruling.state.rules.parts[len(ruling.state.round.parts)]))
