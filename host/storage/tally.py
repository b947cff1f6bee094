"""The running tally of wins. It is counted from the saved games, so an ending that is undone drops out of it."""

from dataclasses import dataclass

from host.rules.kinds import GAMES
from host.storage.saves import Warn, saved_games


@dataclass
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    wheel_wins: int = 0
    hangman_wins: int = 0
    best_bank: int = 0


def tally(warn: Warn) -> list[Standing]:
    """Most wins first. Names that differ only in case are one player."""
    standings: dict[str, Standing] = {}
    for state in (saved.game.history.state for saved in saved_games(warn) if saved.finished):
        for seat in GAMES[state.rules.game].standing(state):
            player = state.players[seat]
            if player.host:
                continue
            standing = standings.setdefault(player.name.casefold(), Standing(player.name))
            won = seat in state.winners
            standing.games += 1
            standing.wins += won
            standing.wheel_wins += won and state.rules.is_wheel
            standing.hangman_wins += won and not state.rules.is_wheel
            standing.best_bank = max(standing.best_bank, player.bank)
    return sorted(standings.values(), key=lambda standing: (-standing.wins, standing.games, standing.name))
