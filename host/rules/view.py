"""The public view: all that the table may know. It has no field for the answer."""

from typing import NamedTuple

from host.rules.kinds import kind_of
from host.rules.puzzle import BLANK
from host.rules.sources import source_of
from host.rules.state import Expecting, Find, Player, Result, Rules, State


class View(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    expecting: Expecting
    choosing: Expecting
    """The phase in which a turn opens."""
    round: int
    turn: int
    setter: int | None
    sitting_out: frozenset[int]
    category: str
    card: int | None
    shape: str | None
    board: str | None
    windows: dict[int, str]
    """Each window known to be in use: its letter, its punctuation or a blank."""
    layout: tuple[int, ...]
    """On a card, the window of each character of the shape but the spaces."""
    called: str
    finds: tuple[Find, ...]
    parts: tuple[str, ...]
    ran_out: frozenset[str]
    stake: int
    must_spin: bool
    own_spins: tuple[int, ...]
    results: tuple[Result, ...]
    winners: tuple[int, ...]

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def on_a_box(self) -> bool:
        """Letters are found by window number, not by word."""
        return self.rules.is_wheel and self.rules.answers in ("card", "booklet")

    @property
    def misses(self) -> str:
        return "".join(find.letter for find in self.finds if not find.count)

    @property
    def can_buy(self) -> bool:
        return not self.must_spin and "vowels" not in self.ran_out and self.player.money >= self.rules.vowel_cost

    @property
    def can_spin(self) -> bool:
        return "consonants" not in self.ran_out

    def names(self, seats: tuple[int, ...]) -> list[str]:
        return [self.players[seat].name for seat in seats]

    def windows_of(self, find: Find) -> tuple[int, ...]:
        """Where a find is on the boxed board. Empty when the game is on paper."""
        if self.rules.answers == "booklet":
            return find.positions
        characters = (self.shape or "").replace(" ", "")
        of_blanks = [window for window, c in zip(self.layout, characters, strict=False) if c == BLANK]
        return tuple(sorted(of_blanks[position - 1] for position in find.positions)) if of_blanks else ()


def public_view(state: State) -> View:
    now = state.round
    source = source_of(state)
    return View(
        rules=state.rules,
        players=state.players,
        expecting=state.expecting,
        choosing=kind_of(state).choosing,
        round=now.number,
        turn=state.turn,
        setter=now.setter,
        sitting_out=now.sitting_out,
        category=now.category,
        card=now.card,
        shape=now.shape,
        board=state.results[-1].board if state.expecting is Expecting.OVER else source.board(state),
        windows=dict(sorted(source.windows(state).items())),
        layout=now.windows,
        called=now.called,
        finds=now.finds,
        parts=now.parts,
        ran_out=now.ran_out,
        stake=state.stake,
        must_spin=kind_of(state).spin_is_due(state),
        own_spins=state.own_spins,
        results=state.results,
        winners=state.winners,
    )
