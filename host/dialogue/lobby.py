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
    doubted: Intent | None = None
    """What was heard, and waits for a yes."""

    @property
    def expecting(self) -> str | None:
        if self.unfinished:
            return "resume"
        return "game" if not self.game else "players" if not self.players else None

    @property
    def moment(self) -> Moment:
        return Moment("", self.expecting or "players", asking=bool(self.doubted or self.unfinished))

    @property
    def answers(self) -> tuple[str, ...]:
        if self.unfinished or self.doubted:
            return ("yes", "no")
        return tuple(map(str, range(self.fewest_players, MOST_PLAYERS + 1))) if self.game else ("wheel", "hangman")


def greet(lobby: Lobby) -> Reply[Lobby]:
    return _next_question(lobby, "opened", None)


def offer_help(lobby: Lobby, outcome: Outcome, heard: str) -> Reply[Lobby]:
    return _say(lobby, outcome, heard, "help_question" if lobby.doubted else f"help_{lobby.expecting}")


def check_answer(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    """For what may have been misheard."""
    if intent.kind not in (Kind.WHEEL, Kind.HANGMAN, Kind.NUMBERS, Kind.NAMES):
        return offer_help(lobby, "asked", heard)
    return _next_question(lobby._replace(doubted=intent), "asked", heard)


def take_answer(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    doubted = lobby.doubted
    if intent.kind not in (Kind.HELP, Kind.REPEAT):
        lobby = lobby._replace(doubted=None)
    match intent.kind:
        case Kind.QUIT:
            return _say(lobby, "accepted", heard, "goodbye")._replace(wish="quit")
        case Kind.HELP:
            return offer_help(lobby, "accepted", heard)
        case Kind.YES | Kind.RESUME if lobby.unfinished:
            return Reply(lobby, "accepted", Speech(), heard, wish="resume")
        case Kind.YES if doubted:
            return take_answer(lobby, doubted, heard)
        case Kind.NO:
            lobby = lobby._replace(unfinished=None)
        case Kind.WHEEL | Kind.HANGMAN:
            lobby = lobby._replace(game=intent.kind.value)
        case Kind.NUMBERS | Kind.NAMES:
            return _seat(lobby, _names(intent), heard)
    return _next_question(lobby, "accepted", heard)


def _names(intent: Intent) -> tuple[str, ...]:
    if intent.kind is Kind.NAMES:
        return tuple(harmless(name, LONGEST_NAME) for name in (intent.text or "").split(",") if name.strip())
    count = min(intent.numbers[0], MOST_PLAYERS + 1) if len(intent.numbers) == 1 else 0
    return tuple(f"Player {number}" for number in range(1, count + 1))


def _seat(lobby: Lobby, names: tuple[str, ...], heard: str) -> Reply[Lobby]:
    if not lobby.fewest_players <= len(names) <= MOST_PLAYERS:
        return _say(lobby, "refused", heard, "player_count", least=lobby.fewest_players, most=MOST_PLAYERS)
    if len({name.casefold() for name in names}) < len(names):
        return _say(lobby, "refused", heard, "same_names")
    return _next_question(lobby._replace(players=names), "accepted", heard)


def _next_question(lobby: Lobby, outcome: Outcome, heard: str | None) -> Reply[Lobby]:
    if lobby.unfinished:
        game, players = lobby.unfinished
        return _say(lobby, outcome, heard, "ask_resume", game=game.capitalize(), names=listed(players))
    if lobby.doubted and lobby.doubted.kind is Kind.NAMES:
        return _say(lobby, outcome, heard, "ask_names", names=listed(_names(lobby.doubted)))
    if lobby.doubted:
        return _say(lobby, outcome, heard, "check_line", line=lobby.doubted.line)
    if lobby.expecting:
        return _say(lobby, outcome, heard, f"ask_{lobby.expecting}")
    return Reply(lobby, outcome, Speech(), heard, wish="start")


def _say(lobby: Lobby, outcome: Outcome, heard: str | None, line: str, /, **details: int | str) -> Reply[Lobby]:
    out = Narrator(Manner())
    out.say(line, **details)
    return Reply(lobby, outcome, out.speech(), heard)
