"""The answer is in the box's booklet. The table reads out each letter's windows, and the solver checks the answer."""

from host.rules import actions as a
from host.rules import blanks
from host.rules import events as e
from host.rules.ruling import Refusal, Ruling
from host.rules.sources.base import AnswerSource, checked_find, checked_shape
from host.rules.state import Find, State


class BookletSource(AnswerSource):
    solver_looks = True
    has_cards = True
    table_tells = True
    extras = (a.PickCard, a.GiveLengths, a.NameCategory, a.Mend)

    def deal(self, ruling: Ruling) -> bool:
        return True

    def describe(self, ruling: Ruling, action: a.Description) -> bool:
        state = ruling.state
        match action:
            case a.PickCard(number) if number < 1:
                raise Refusal("no_such_card", number=number)
            case a.PickCard(number):
                ruling.add(e.PuzzleDescribed(card=number))
            case a.GiveLengths(lengths):
                ruling.add(e.PuzzleDescribed(checked_shape(state.round, lengths, state.rules.board.size)))
            case _:
                super().describe(ruling, action)
        return False

    def locate(self, state: State, told: a.Locate, known: Find | None = None) -> Find:
        if told.places:
            raise Refusal("needs_windows")
        return checked_find(state.round, told.numbers, told.how_many, state.rules.board.size, "window", known)

    def board(self, state: State) -> str | None:
        shape = state.round.shape
        return shape and blanks.filled(shape, blanks.from_windows(shape, self.windows(state), state.rules.board))

    def final_board(self, state: State) -> str | None:
        return state.attempt or state.round.shape

    def windows(self, state: State) -> dict[int, str]:
        return blanks.uncovered(state.round.finds)
