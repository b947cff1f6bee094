"""The public view: all that the table may know. It has no field for the answer."""

from dataclasses import replace
from typing import NamedTuple

from host.rules.evening import Tally
from host.rules.kinds import GAMES, kind_named, kind_of
from host.rules.kinds.base import Phase, RoundKind
from host.rules.kinds.bonus import picks_owed
from host.rules.puzzle import BLANK
from host.rules.scores import host_won, tally
from host.rules.sources import SOURCES, source_of
from host.rules.sources.base import AnswerSource
from host.rules.state import Expecting, Find, Player, Result, Rules, State, Wedge


class View(NamedTuple):
    rules: Rules
    """As they apply to this round."""
    players: tuple[Player, ...]
    standing: tuple[int, ...]
    """The seats to show: those who are here, and leavers who have a score."""
    phase: Phase
    round_kind: str
    begun: bool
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
    host_wins: int | None
    """Rounds that the host has won in this game. None unless it is one of the sides."""
    host_won: bool
    tally: Tally
    opening: tuple[tuple[int, int | None], ...]
    """Each seat's opening spin, until the first move."""
    attempt: str
    """A solution that awaits its verdict."""
    tried: tuple[str, ...]
    """The wrong solutions, as `comparable` gives them."""
    clue: str
    wedge: Wedge | None
    can_use_wild_card: bool
    uncovered: tuple[int, ...]
    picks: str
    picks_owed: tuple[int, int]
    """Consonants, and vowels."""

    @property
    def kind(self) -> RoundKind:
        return kind_named(self.rules.game, self.round_kind)

    @property
    def source(self) -> AnswerSource:
        return SOURCES[self.rules.answers]

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def tries(self) -> int:
        return len(self.tried)

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players if not player.left)

    @property
    def everyone(self) -> bool:
        """Return True if the whole room plays as one seat."""
        return all(player.everyone for player in self.players if not player.left and not player.host)

    @property
    def guessers(self) -> tuple[int, ...]:
        away = self.sitting_out | {self.setter}
        return tuple(seat for seat in self.standing if seat not in away and not self.players[seat].left)

    @property
    def acting(self) -> int | None:
        """The seat whose move it is, if it is anyone's."""
        if self.expecting in (Expecting.OVER, Expecting.BUZZ):
            return None
        return self.setter if self.expecting is Expecting.SECRET else self.turn

    @property
    def is_regular(self) -> bool:
        """Return True if this is one of the numbered rounds."""
        return self.kind.is_numbered

    @property
    def can_uncover(self) -> bool:
        return self.expecting is Expecting.BUZZ and (self.board or "").count(BLANK) > 1

    @property
    def on_a_box(self) -> bool:
        """Return True if letters are found by window number, not by word."""
        return self.rules.is_wheel and self.source.has_cards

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
        """Return the windows of a find on the boxed board. There are none when the game is on paper."""
        if self.rules.answers == "booklet":
            return find.positions
        characters = (self.shape or "").replace(" ", "")
        of_blanks = [window for window, c in zip(self.layout, characters, strict=False) if c == BLANK]
        return tuple(sorted(of_blanks[position - 1] for position in find.positions)) if of_blanks else ()


def public_view(state: State) -> View:
    now = state.round
    source, kind, game = source_of(state), kind_of(state), GAMES[state.rules.game]
    over = state.expecting is Expecting.OVER
    return View(
        rules=state.rules if now.answers == state.rules.answers else replace(state.rules, answers=now.answers),
        players=state.players,
        standing=game.standing(state),
        phase=kind.phases.get(state.expecting, Phase(())),
        round_kind=now.kind,
        begun=now.begun,
        expecting=state.expecting,
        choosing=kind.choosing,
        round=now.number,
        turn=state.turn,
        setter=now.setter,
        sitting_out=frozenset(state.present) - {*state.guessers, now.setter},
        category=now.category,
        card=now.card,
        shape=now.shape,
        board=state.results[-1].board if over and state.results else source.board(state),
        windows=dict(sorted(source.windows(state).items())),
        layout=now.windows,
        called=now.called,
        finds=now.finds,
        parts=now.parts,
        ran_out=now.ran_out,
        stake=0 if over else now.value or state.stake,
        must_spin=kind.spin_is_due(state),
        own_spins=state.own_spins,
        results=state.results,
        winners=state.winners,
        host_wins=game.host_score(state),
        host_won=host_won(state),
        tally=tally(state),
        opening=state.opening if state.expecting is Expecting.OPENING or all(n for _, n in state.opening) else (),
        attempt=state.attempt,
        tried=now.tried,
        clue=now.clue,
        wedge=state.wedge,
        can_use_wild_card=bool(state.player.wild_cards and state.last_amount),
        uncovered=now.uncovered,
        picks=now.picks,
        picks_owed=picks_owed(state) if state.expecting is Expecting.PICKS else (0, 0),
    )


def finished_view(state: State) -> View:
    """Return the last round that ended, with its board in full and the players as they are now."""
    assert state.finished
    ended = public_view(replace(state, round=state.finished, expecting=Expecting.OVER))
    return ended._replace(host_won=False, tally=tally(state))
