"""The host deals the next puzzle of its deck."""

from host.rules import events as e
from host.rules.blanks import shape_of
from host.rules.ruling import Refusal, Ruling
from host.rules.sources.base import AnswerSource
from host.rules.state import State


class PackSource(AnswerSource):
    is_a_stock = True
    host_chooses = True

    def deal(self, ruling: Ruling) -> bool:
        state = ruling.state
        place = next(iter(state.places_left), None)
        if place is None:
            raise Refusal("no_other_puzzle")
        puzzle = state.deck[place]
        ruling.add(e.PuzzleSet(puzzle, shape_of(puzzle.text), place_in_deck=place))
        return True

    def puzzles_left(self, state: State, most: int) -> int:
        return min(len(state.deck) - len(state.used), most)
