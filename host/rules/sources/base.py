"""What every answer source does, unless it says otherwise."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from host.rules import actions as a
from host.rules import blanks
from host.rules import events as e
from host.rules.blanking import blanked
from host.rules.puzzle import BLANK
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Find, Round, State


class AnswerSource(ABC):
    has_setter = False
    """One player knows the answer, and does not guess."""
    solver_looks = False
    """A solver sees the answer in checking it."""
    is_a_stock = False
    """Its puzzles come from a pack, so they can run out, and a game can be all of them."""
    host_chooses = False
    """The host picks each puzzle, so a level or a topic can be asked for."""
    has_cards = False
    """Each puzzle is a numbered card, and on the boxed board a letter is found by its windows."""
    table_tells = False
    """The table may have to say where each letter is, and can get that wrong."""
    extras: tuple[type[a.Action | a.Correction], ...] = ()
    """What the table may tell the host about the puzzle at any time."""

    @abstractmethod
    def deal(self, ruling: Ruling) -> bool:
        """Sets a puzzle, or awaits what the table must give. Returns whether play can begin."""

    def describe(self, ruling: Ruling, action: a.Description) -> bool:
        """Takes what the table says of the puzzle. Returns whether that completes the deal."""
        if not isinstance(action, a.NameCategory):
            raise Refusal(f"owes_{ruling.state.expecting}")
        puzzle = ruling.state.round.puzzle
        ruling.add(e.PuzzleDescribed(category=blanked(action.category, puzzle.text) if puzzle else action.category))
        return False

    def puzzles_left(self, state: State, most: int) -> int:
        """Return how many puzzles are left, counting no further than `most`."""
        return most

    def locate(self, state: State, told: a.Locate, known: Find | None = None) -> Find:
        """Return where the table says that the last letter is, besides what is `known`, checked against the others."""
        raise Refusal(f"owes_{state.expecting}")

    def recount(self, now: Round, lengths: tuple[int, ...]) -> tuple[str, tuple[Find, ...]]:
        """Return the shape and the finds, once a miscounted word is put right."""
        raise Refusal("shape_is_set")

    def check_verdict(self, state: State, right: bool) -> None:
        """Refuses a verdict that the board contradicts."""
        return

    def board(self, state: State) -> str | None:
        now = state.round
        if now.puzzle:
            return blanks.shape_of(now.puzzle.text, but=now.called, but_at=now.uncovered)
        return None if now.shape is None else blanks.filled(now.shape, blanks.uncovered(now.finds))

    def final_board(self, state: State) -> str | None:
        """Return as much of the answer as is known when the round ends."""
        now = state.round
        return now.puzzle.text if now.puzzle else state.attempt or self.board(state)

    def windows(self, state: State) -> dict[int, str]:
        """Return the letter, punctuation or blank in each window of the boxed board that is known to be in use."""
        return {}


def checked_shape(now: Round, lengths: tuple[int, ...], most: int) -> str:
    if sum(lengths) > most:
        raise Refusal("too_long", most=most)
    if min(lengths) < 1 or sum(lengths) < sum(find.count for find in now.finds):
        raise Refusal("too_short")
    return blanks.shape_from_lengths(lengths)


def checked_find(
    now: Round, positions: Iterable[int], how_many: int, last: int, thing: str, known: Find | None
) -> Find:
    """Return the find, or refuse it. A position names a `thing`, which is a window or a blank, up to `last`."""
    taken, told = blanks.uncovered(now.finds), list(positions)
    for position in told:
        if not 1 <= position <= last:
            raise Refusal(f"no_such_{thing}", number=position, last=last)
        if position in taken:
            raise Refusal(f"{thing}_taken", number=position, letter=taken[position])
        if told.count(position) > 1:
            raise Refusal("said_twice", number=position)
    count = how_many or len(told)
    if known:
        count += known.count - len({*told} & {*known.positions})
        told = list({*told, *known.positions})
    hidden = (now.shape.count(BLANK) if now.shape else last) - sum(find.count for find in now.finds)
    if count > hidden:
        raise Refusal("too_many", hidden=hidden)
    return Find(now.called[-1], count, tuple(sorted(told)))
