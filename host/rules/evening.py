"""An evening: a roster and a tally that are handed from each game to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from host.rules.kinds import GAMES
from host.rules.state import Expecting, Player, State


class Tally(NamedTuple):
    games: int = 0
    """Finished ones."""
    wins: tuple[tuple[str, int], ...] = ()
    host: int = 0


class Evening(NamedTuple):
    """What a game hands on."""

    players: tuple[Player, ...] = ()
    games: int = 0
    host_wins: int = 0

    @property
    def tally(self) -> Tally:
        return Tally(self.games, tuple((player.name, player.games_won) for player in self.players), self.host_wins)

    def seating(self, names: Sequence[str]) -> "Evening":
        """With these players at the table. Anyone else who has won a game stays in the tally."""
        known = {player.name.casefold(): player for player in self.players}
        seated = [replace(known.pop(name.casefold(), Player(name)), name=name, left=False) for name in names]
        return self._replace(players=(*seated, *(replace(p, left=True) for p in known.values() if p.games_won)))


def evening_after(state: State) -> Evening:
    """An unfinished game counts for nobody, and neither does one in which nobody scored.

    The host has one count, whether it won from a seat or as the setter.
    """
    game = GAMES[state.rules.game]
    players = [
        Player(
            p.name,
            p.lenient,
            left=p.left,
            games_won=p.games_won + (seat in state.winners and game.score(p) > 0),
            host=p.host,
        )
        for seat, p in enumerate(state.players)
    ]
    return Evening(
        tuple(player for player in players if not player.host and (player.games_won or not player.left)),
        state.earlier_games + (state.expecting is Expecting.OVER),
        state.earlier_host_wins + host_won(state) + sum(player.games_won for player in players if player.host),
    )


def tally(state: State) -> Tally:
    return evening_after(state).tally


def host_won(state: State) -> bool:
    return state.expecting is Expecting.OVER and not state.winners and bool(GAMES[state.rules.game].host_score(state))
