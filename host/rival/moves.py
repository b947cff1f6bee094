"""The host's next move, in every kind of round."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from host.rival.dictionary import Dictionary
from host.rival.guessing import Guess, guess
from host.rival.levels import LEVELS
from host.rules import actions as a
from host.rules.puzzle import ALPHABET, BLANK, CONSONANTS, VOWELS, comparable, letters_in
from host.rules.state import BONUS, FINAL_SPIN, Expecting
from host.rules.view import View
from host.understanding.decency import MASK, decent

_ANY_WORD = BLANK * 6
"""Stands in for a board that the host cannot see, or does not look at."""
_VERY_SURE = 0.85
"""The chance of being right that it wants when a wrong solution draws a part, or puts it out of the round."""
_MOST_TRIES = 3
"""Wrong solutions after which a host that is guessing alone gives up."""


@dataclass(frozen=True)
class SpinOwnWheel:
    """The caller spins, since where the wheel stops is not the player's to choose."""


Choice = a.Move | SpinOwnWheel


def choose(view: View, dictionary: Dictionary) -> Choice | None:
    """None if the next move is somebody else's."""
    seat = next((seat for seat in view.guessers if view.players[seat].host), None)
    if seat is None or (view.expecting is not Expecting.BUZZ and view.turn != seat):
        return None
    return _Turn(view, seat, dictionary).move()


class _Turn:
    def __init__(self, view: View, seat: int, dictionary: Dictionary) -> None:
        self.view, self.seat, self.dictionary = view, seat, dictionary
        self.level = LEVELS[view.rules.rival or "medium"]
        self.board = view.board or _board_from_windows(view)
        # Seeded by what everyone can see, so that neither undo nor resume changes its mind.
        self.chance = random.Random(f"{len(view.results)} {view.board} {view.called} {view.picks}")

    def move(self) -> Choice | None:
        view = self.view
        match view.expecting:
            case Expecting.OPENING | Expecting.SPIN:
                return SpinOwnWheel()
            case Expecting.MOVE:
                return self._wheel_move()
            case Expecting.CONSONANT:
                return a.Call(self._letter(CONSONANTS))
            case Expecting.VOWEL:
                return a.Buy(self._letter(VOWELS))
            case Expecting.TOKEN:
                return a.DecideToken(spend=view.can_spin or bool(self._solution_if_sure()))
            case Expecting.LETTER if len(view.ran_out) == 2 or not self.hidden:
                return self._last_resort()
            case Expecting.LETTER:
                solution = None if view.round_kind == FINAL_SPIN else self._solution_if_sure()
                return solution or a.Call(self._letter(ALPHABET))
            case Expecting.SOLVE_OR_PASS:
                return self._solution_if_sure() or a.Pass()
            case Expecting.PICKS:
                return a.Pick(self._letter(CONSONANTS if view.picks_owed[0] else VOWELS))
            case Expecting.BUZZ:
                last_chance = self._alone and not view.can_uncover
                return a.Buzz(self.seat) if last_chance or self._solution_if_sure() else None
            case Expecting.SOLUTION if self.solutions and (view.round_kind != BONUS or view.tries < _MOST_TRIES):
                return a.Solve(self.solutions[0][0])
            case Expecting.SOLUTION:
                return a.RunOutOfTime() if view.rules.is_wheel else a.Cancel()
        return None

    @cached_property
    def hidden(self) -> set[str]:
        """The letters that a blank may be. A booklet's letter may have been found, and yet have no known place."""
        view, showing = self.view, letters_in(self.board)
        gone = {find.letter for find in view.finds if showing.count(find.letter) >= find.count}
        for name, letters in (("vowels", VOWELS), ("consonants", CONSONANTS)):
            gone |= letters - set(view.called) if name in view.ran_out else set()
        return set(ALPHABET) - gone

    @cached_property
    def guess(self) -> Guess:
        return guess(self.board, self.hidden, self.dictionary, self.level.vocabulary)

    @cached_property
    def solutions(self) -> list[tuple[str, float]]:
        """Those that have not been tried, agree with every letter's count, and are fit to say."""
        if self.view.board is None and BLANK in self.board:
            return []
        tried = {text: chance for text, chance in self.guess.solutions if comparable(text) in self.view.tried}
        left = max(1 - sum(tried.values()), 1e-9)
        fresh = ((text, chance) for text, chance in self.guess.solutions if text not in tried)
        fresh = (each for each in fresh if all(each[0].count(find.letter) == find.count for find in self.view.finds))
        return [(text, chance / left) for text, chance in fresh if MASK not in decent(text)]

    @property
    def _alone(self) -> bool:
        return self.view.guessers == (self.seat,)

    def _wheel_move(self) -> Choice:
        view = self.view
        if view.must_spin:
            return SpinOwnWheel()
        if solution := self._solution_if_sure():
            return solution
        if view.can_buy:
            vowel = self._letter(VOWELS)
            if not view.can_spin or self.guess.letters.get(vowel, 0) >= self.level.buys_at:
                return a.Buy(vowel)
        if view.can_spin:
            return a.UseWildCard() if view.can_use_wild_card else SpinOwnWheel()
        return self._last_resort()

    def _last_resort(self) -> a.Move:
        """With no letter to call, a wrong solution costs no more than a pass."""
        if self.solutions and not (self._alone and self.view.tries >= _MOST_TRIES):
            return a.Solve(self.solutions[0][0])
        return a.GiveUp() if self._alone else a.Pass()

    def _solution_if_sure(self) -> a.Solve | None:
        showing, blanks = len(letters_in(self.board)), self.board.count(BLANK)
        if showing < self.level.solves_at * (showing + blanks) or not self.solutions:
            return None
        text, chance = self.solutions[0]
        rules = self.view.rules
        costs_only_the_turn = rules.is_wheel and self.view.is_regular and rules.answers != "booklet"
        return a.Solve(text) if chance >= (self.level.sure if costs_only_the_turn else _VERY_SURE) else None

    def _letter(self, among: Collection[str]) -> str:
        level, view = self.level, self.view
        letters = sorted(set(among) - set(view.called) - set(view.picks))
        letters = [letter for letter in letters if letter in self.hidden] or letters or sorted(among)
        on_a_whim = self.chance.random() < level.whims
        chances = (guess(_ANY_WORD, letters, self.dictionary, 0) if on_a_whim else self.guess).letters
        if level.focus is None:
            return max(letters, key=lambda letter: chances.get(letter, 0))
        return self.chance.choices(letters, [chances.get(letter, 0) ** level.focus + 1e-30 for letter in letters])[0]


def _board_from_windows(view: View) -> str:
    """A booklet's puzzle whose word lengths nobody gave can be read only when every letter has been called."""
    placed = len(view.windows) == sum(find.count for find in view.finds)
    if len(view.ran_out) < 2 or not placed or not view.windows:
        return _ANY_WORD
    rows = ("".join(view.windows.get(window, " ") for window in row) for row in view.rules.board.numbers())
    return " ".join(" ".join(rows).split())
