"""The tally of an evening, which runs on from each game to the next."""

from typing import NamedTuple


class Tally(NamedTuple):
    games: int = 0
    """Finished ones."""
    wins: tuple[tuple[str, int], ...] = ()
    host: int = 0
    """The host has one count, whether it won from a seat or as the setter."""

    def wins_of(self, name: str) -> int:
        return sum(wins for winner, wins in self.wins if winner.casefold() == name.casefold())

    def renamed(self, old: str, new: str) -> "Tally":
        return self._replace(
            wins=tuple((new if name.casefold() == old.casefold() else name, n) for name, n in self.wins)
        )
