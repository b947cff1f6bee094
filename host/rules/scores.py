"""What a game adds to the evening's tally."""

from host.rules.evening import Tally
from host.rules.kinds import GAMES
from host.rules.state import Expecting, State


def tally(state: State) -> Tally:
    """An unfinished game counts for nobody, and neither does one in which nobody scored.

    It lists those at the table, and anyone else who has won a game.
    """
    earlier, game = state.earlier, GAMES[state.rules.game]
    winners = [state.players[seat] for seat in state.winners if game.score(state.players[seat])]
    people = {player.name.casefold(): player for player in state.players if not player.host}
    wins = {p.name: earlier.wins_of(p.name) + (p in winners) for p in people.values()}
    wins |= {name: earlier.wins_of(name) for name, _ in earlier.wins if name.casefold() not in people}
    here = {player.name for player in people.values() if not player.left}
    return Tally(
        earlier.games + (state.expecting is Expecting.OVER),
        tuple((name, count) for name, count in wins.items() if count or name in here),
        earlier.host + host_won(state) + any(player.host for player in winners),
    )


def host_won(state: State) -> bool:
    """As the other side in Hangman, with no seat."""
    return state.expecting is Expecting.OVER and not state.winners and bool(GAMES[state.rules.game].host_score(state))
