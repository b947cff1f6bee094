"""The running tally of wins. It is counted from the saved games, so an ending that is undone drops out of it."""

from dataclasses import dataclass

from host.rules.kinds import GAMES
from host.rules.state import Expecting
from host.storage import abridged, saves
from host.storage.journal import games_folder


@dataclass
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    wheel_wins: int = 0
    hangman_wins: int = 0
    best_bank: int = 0


def standings(warn: saves.Warn) -> list[Standing]:
    """Return everyone's record, most wins first. Names that differ only in case are one player."""
    records: dict[str, Standing] = {}
    games = (abridged.read(path, warn, abridged.SCORES) for path in saves.newest_first(games_folder(), "*.jsonl"))
    for state in (game.history.state for game in games if game):
        for seat in GAMES[state.rules.game].standing(state) if state.expecting is Expecting.OVER else ():
            player = state.players[seat]
            if player.host:
                continue
            record = records.setdefault(player.name.casefold(), Standing(player.name))
            won = seat in state.winners
            record.games += 1
            record.wins += won
            record.wheel_wins += won and state.rules.is_wheel
            record.hangman_wins += won and not state.rules.is_wheel
            record.best_bank = max(record.best_bank, player.bank)
    return sorted(records.values(), key=lambda record: (-record.wins, record.games, record.name))
