"""The table names a numbered card, and the host knows what is on it."""

from itertools import islice

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanks import shape_of
from host.rules.layout import DoesNotFit, lay_out
from host.rules.puzzle import Puzzle
from host.rules.ruling import Refusal, Ruling
from host.rules.sources.base import AnswerSource
from host.rules.state import Expecting, Rules, State


class CardSource(AnswerSource):
    is_a_stock = True
    has_cards = True
    extras = (a.PickCard,)

    def deal(self, ruling: Ruling) -> bool:
        if not self.puzzles_left(ruling.state, 1):
            raise Refusal("no_other_puzzle")
        ruling.add(e.Awaited(Expecting.CARD))
        return False

    def describe(self, ruling: Ruling, action: a.Description) -> bool:
        if not isinstance(action, a.PickCard):
            return super().describe(ruling, action)
        state, number = ruling.state, action.number
        if state.expecting is not Expecting.CARD:
            raise Refusal("card_is_in")
        place = next((place for place, card in enumerate(state.cards) if card.number == number), None)
        if place is None:
            raise Refusal("no_such_card", number=number)
        if number in state.cards_played:
            raise Refusal("card_played", number=number)
        card = state.cards[place]
        if (windows := _windows_of(card, state.rules)) is None:
            raise Refusal("card_does_not_fit", number=number)
        ruling.add(e.PuzzleSet(card, shape_of(card.text), windows, place))
        return True

    def puzzles_left(self, state: State, most: int) -> int:
        unplayed = (card for card in state.cards if card.number not in state.cards_played)
        return len(list(islice((card for card in unplayed if _windows_of(card, state.rules) is not None), most)))

    def windows(self, state: State) -> dict[int, str]:
        return dict(zip(state.round.windows, (self.board(state) or "").replace(" ", ""), strict=False))


def _windows_of(card: Puzzle, rules: Rules) -> tuple[int, ...] | None:
    """Return the card's windows, or None if it does not fit the board. A Hangman sheet has no windows."""
    try:
        return lay_out(card, rules.board) if rules.is_wheel else ()
    except DoesNotFit:
        return None
