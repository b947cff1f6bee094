"""The bonus round: the leader alone, with six letters given, four picked, and a prize drawn beforehand."""

from typing import ClassVar

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import find_in
from host.rules.chance import shuffled
from host.rules.kinds.base import Clock, Phase, Phases, RoundKind
from host.rules.puzzle import VOWELS
from host.rules.ruling import Refusal, Ruling
from host.rules.state import BONUS, Expecting, State

GIVEN = "RSTLNE"
_CONSONANTS_PICKED = 3


class Bonus(RoundKind):
    name = BONUS
    title = "Bonus round"
    is_numbered = False
    tries_are_free = True
    own_source = "pack"
    choosing = Expecting.PICKS
    phases: ClassVar[Phases] = {
        Expecting.PICKS: Phase((a.Pick, a.Call), (a.UseWildCard, a.GiveUp)),
        Expecting.SOLUTION: Phase((a.Solve,), (a.RunOutOfTime, a.GiveUp), clock=Clock.BONUS),
    }

    def begin(self, ruling: Ruling) -> None:
        prizes = ruling.state.rules.bonus_prizes
        ruling.add(e.PrizeDrawn(prizes[shuffled(ruling.state, range(len(prizes)))[0]]))
        _uncover(ruling, GIVEN)
        self.offer_choice(ruling)

    def refusal(self, state: State, move: a.Move) -> Refusal:
        if isinstance(move, a.Hint):
            return Refusal("no_hints_here")
        return Refusal("keep_guessing") if state.expecting is Expecting.SOLUTION else super().refusal(state, move)

    def play(self, ruling: Ruling, move: a.Move) -> None:
        match move:
            case a.Pick(letters) | a.Call(letters):
                self._pick(ruling, letters)
            case a.UseWildCard() if not ruling.state.player.wild_cards:
                raise Refusal("no_wild_card")
            case a.UseWildCard():  # it counts unasked
                self.offer_choice(ruling)
            case a.RunOutOfTime():
                ruling.add(e.Slipped("too_slow"))
                self.end(ruling, ())
            case _:
                super().play(ruling, move)

    def after_solution(self, ruling: Ruling, right: bool) -> None:
        if right:
            self.end(ruling, (ruling.state.turn,), ruling.state.round.prize)

    def offer_choice(self, ruling: Ruling) -> None:
        ruling.add(e.Awaited(Expecting.PICKS if any(picks_owed(ruling.state)) else Expecting.SOLUTION))

    def _pick(self, ruling: Ruling, letters: str) -> None:
        for letter in letters:
            if letter in GIVEN:
                raise Refusal("letter_was_given", letter=letter)
            if letter in ruling.state.round.picks:
                raise Refusal("letter_was_picked", letter=letter)
            if not picks_owed(ruling.state)[letter in VOWELS]:
                raise Refusal("one_vowel_only" if letter in VOWELS else "too_many_consonants")
            ruling.add(e.LetterPicked(letter))
        state = ruling.state
        if not any(picks_owed(state)):
            _uncover(ruling, state.round.picks)
            if state.player.wild_cards:
                ruling.add(e.WildCardMoved(state.turn, -1))
            ruling.add(e.Awaited(Expecting.SOLUTION))


def picks_owed(state: State) -> tuple[int, int]:
    """Return how many consonants and vowels are still to be picked. A Wild Card buys one more consonant."""
    picks = state.round.picks
    if picks and picks[0] in state.round.called:
        return 0, 0
    vowels = sum(letter in VOWELS for letter in picks)
    return _CONSONANTS_PICKED + bool(state.player.wild_cards) - (len(picks) - vowels), 1 - vowels


def _uncover(ruling: Ruling, letters: str) -> None:
    puzzle = ruling.state.round.puzzle
    assert puzzle
    ruling.add(*(e.LetterGiven(find_in(puzzle.text, letter)) for letter in letters))
