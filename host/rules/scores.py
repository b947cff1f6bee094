"""What a game adds to the evening: its winners, its newcomers and their new names."""

from dataclasses import replace

from host.rules.evening import EveningSoFar, Person, Tally
from host.rules.kinds import GAMES
from host.rules.state import Expecting, State


def evening_so_far(state: State) -> EveningSoFar:
    """Return the evening with this game in it. One that is unfinished, or in which nobody scored, has no winner."""
    earlier, game = state.earlier, GAMES[state.rules.game]
    winners = [state.players[seat] for seat in state.winners if game.score(state.players[seat])]
    seated: dict[tuple[str, ...], Person] = {}
    for player in (player for player in state.players if not player.host):
        was = earlier.with_id(player.id) or Person((player.id,), player.name)
        now = seated.get(was.ids) or Person(was.ids, player.name, was.wins, player.lenient, player.child)
        seated[was.ids] = replace(now, wins=now.wins + 1) if player in winners else now
    by_name: dict[str, Person] = {}
    for person in (*seated.values(), *(person for person in earlier.people if person.ids not in seated)):
        if namesake := by_name.get(person.name.casefold()):
            person = replace(namesake, ids=namesake.ids + person.ids, wins=namesake.wins + person.wins)
        by_name[person.name.casefold()] = person
    return EveningSoFar(
        earlier.games + (state.expecting is Expecting.OVER),
        tuple(by_name.values()),
        earlier.host_wins + host_won(state) + any(player.host for player in winners),
    )


def tally(state: State) -> Tally:
    """Return the wins of those at the table, and of anyone else who has won a game."""
    evening, here = evening_so_far(state), {state.names[seat] for seat in state.people}
    wins = tuple((person.name, person.wins) for person in evening.people if person.wins or person.name in here)
    return Tally(evening.games, wins, evening.host_wins)


def host_won(state: State) -> bool:
    """Return True if the host has won at Hangman as the other side, with no seat."""
    return state.expecting is Expecting.OVER and not state.winners and bool(GAMES[state.rules.game].host_score(state))
