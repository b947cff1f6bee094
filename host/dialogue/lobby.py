"""Before a game: asking for whatever the command line did not say."""

from typing import NamedTuple

from host.dialogue.table import Outcome, Reply
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.narrator import Manner, Narrator, listed
from host.language.speech import Speech
from host.rules.state import MOST_PLAYERS
from host.text import harmless

LONGEST_NAME = 24


class Lobby(NamedTuple):
    game: str | None = None
    players: tuple[str, ...] = ()
    fewest_players: int = 1
    unfinished: tuple[str, tuple[str, ...]] | None = None
    """The game and players of a saved game to offer first."""
    heard_names: tuple[str, ...] = ()

    @property
    def expecting(self) -> str | None:
        if self.unfinished:
            return "resume"
        return "game" if not self.game else "players" if not self.players else None

    @property
    def moment(self) -> Moment:
        return Moment("", self.expecting or "players", asking=bool(self.heard_names or self.unfinished))

    @property
    def answers(self) -> tuple[str, ...]:
        if self.unfinished or self.heard_names:
            return ("yes", "no")
        return tuple(map(str, range(self.fewest_players, MOST_PLAYERS + 1))) if self.game else ("wheel", "hangman")


def greet(lobby: Lobby) -> Reply[Lobby]:
    return _next_question(lobby, "opened", None)


def offer_help(lobby: Lobby, outcome: Outcome, heard: str) -> Reply[Lobby]:
    return _say(lobby, outcome, heard, f"help_{lobby.expecting}")


def take_answer(lobby: Lobby, intent: Intent, heard: str, sure: bool) -> Reply[Lobby]:
    match intent.kind:
        case Kind.QUIT:
            return _say(lobby, "accepted", heard, "goodbye")._replace(wish="quit")
        case Kind.HELP:
            return offer_help(lobby, "accepted", heard)
        case Kind.YES | Kind.RESUME if lobby.unfinished:
            return Reply(lobby, "accepted", Speech(), heard, wish="resume")
        case Kind.YES:
            lobby = lobby._replace(players=lobby.heard_names, heard_names=())
        case Kind.NO:
            lobby = lobby._replace(unfinished=None, heard_names=())
        case Kind.UNDO:
            lobby = lobby._replace(game=None, heard_names=())
        case Kind.WHEEL | Kind.HANGMAN:
            lobby = lobby._replace(game=intent.kind.value)
        case Kind.NUMBERS:
            count = min(intent.numbers[0], MOST_PLAYERS + 1) if len(intent.numbers) == 1 else 0
            return _seat(lobby, tuple(f"Player {n}" for n in range(1, count + 1)), heard, sure=True)
        case Kind.NAMES:
            names = tuple(harmless(name, LONGEST_NAME) for name in (intent.text or "").split(",") if name.strip())
            return _seat(lobby, names, heard, sure)
    return _next_question(lobby, "accepted", heard)


def _seat(lobby: Lobby, names: tuple[str, ...], heard: str, sure: bool) -> Reply[Lobby]:
    if not lobby.fewest_players <= len(names) <= MOST_PLAYERS:
        return _say(lobby, "refused", heard, "player_count", least=lobby.fewest_players, most=MOST_PLAYERS)
    if len({name.casefold() for name in names}) < len(names):
        return _say(lobby, "refused", heard, "same_names")
    if not sure:
        return _next_question(lobby._replace(heard_names=names), "asked", heard)
    return _next_question(lobby._replace(players=names, heard_names=()), "accepted", heard)


def _next_question(lobby: Lobby, outcome: Outcome, heard: str | None) -> Reply[Lobby]:
    if lobby.unfinished:
        game, players = lobby.unfinished
        return _say(lobby, outcome, heard, "ask_resume", game=game.capitalize(), names=listed(players))
    if lobby.heard_names:
        return _say(lobby, outcome, heard, "ask_names", names=listed(lobby.heard_names))
    if lobby.expecting:
        return _say(lobby, outcome, heard, f"ask_{lobby.expecting}")
    return Reply(lobby, outcome, Speech(), heard, wish="start")


def _say(lobby: Lobby, outcome: Outcome, heard: str | None, line: str, **details: int | str) -> Reply[Lobby]:
    out = Narrator(Manner())
    out.say(line, **details)
    return Reply(lobby, outcome, out.speech(), heard)
