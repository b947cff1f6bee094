"""Handles what the lobby is told of who is playing: names, a count, and who is a child."""

from host.dialogue import lobby
from host.dialogue.lobby import ME, UNNAMED, InLobby, Lobby
from host.dialogue.stage import Question, Reply
from host.requests import Intent, Kind
from host.rules.ruling import Refusal
from host.text import sanitize
from host.understanding.phrasebook import phrasebook
from host.understanding.readings import Wording
from host.understanding.tokens import words_of

SEATING = (Kind.NAMES, Kind.ADD, Kind.REMOVE, Kind.RENAME, Kind.NUMBERS)


def take(exchange: InLobby, intent: Intent) -> Reply[Lobby] | Question:
    """Add to the names or mend them. Any few words could be names, so all but a typed list are read back."""
    stage, options = exchange.stage, exchange.stage.options
    if intent.kind is Kind.NUMBERS:
        count = intent.numbers[0] if len(intent.numbers) == 1 else 0
        seats = range(1, min(count, options.most_players + 1) + 1)
        return seat(exchange, tuple(f"{'Team' if options.teams else 'Player'} {number}" for number in seats))
    if intent.kind is Kind.ADD and not intent.text:
        raise Refusal("needs_a_name")
    known = stage.names or (() if intent.kind is Kind.NAMES else options.players)
    names = intent.names if exchange.confirmed else _changed(known, intent, refused=not stage.question)
    is_typed_list = intent.kind is Kind.NAMES and not exchange.spoken and exchange.meaning.wording is Wording.PLAIN
    is_whole = exchange.confirmed or (is_typed_list and (ME in known or not known or names == intent.names))
    if is_whole and ME not in names and len(names) >= options.fewest_players:
        return seat(exchange, tuple(map(sanitize, names)))
    return _read_back(exchange, names)


def undo(exchange: InLobby, _: Intent) -> Reply[Lobby] | Question:
    """Take back the last name or, with none, the choice of game."""
    stage = exchange.stage
    if stage.names:
        return _read_back(exchange, stage.names[:-1])
    exchange.update(asks_game=stage.asks_game or stage.expecting == "players", error="")
    return lobby.go_on(exchange)


def seat(exchange: InLobby, names: tuple[str, ...]) -> Reply[Lobby]:
    """Seat these players. A room that has more people than there are seats plays as one."""
    options = exchange.stage.options
    if len(names) > options.most_players and not options.teams:
        options = options._replace(players=(), children=(), everyone=True)
        exchange.out.say("everyone_plays")
    elif options.fewest_players <= len(names) <= options.most_players:
        children = [_the_child(names) if name == UNNAMED else name for name in options.children]
        options = options._replace(players=names, children=tuple(name for name in children if name in names))
        if UNNAMED in exchange.stage.options.children:
            exchange.out.say("child_seated", name=_the_child(names))
    else:
        raise Refusal("player_count", least=options.fewest_players, most=options.most_players)
    if options.problem:
        raise options.problem
    exchange.update(options=options, unfinished=None, names=(), question=None, error="")
    return lobby.go_on(exchange)


def _read_back(exchange: InLobby, names: tuple[str, ...]) -> Reply[Lobby] | Question:
    exchange.update(names=names, question=None, error="")
    if len(names) >= exchange.stage.options.fewest_players and ME not in names:
        return Question(Intent(Kind.NAMES, text=", ".join(names)))
    return lobby.go_on(exchange, "asked")


def _changed(names: tuple[str, ...], intent: Intent, refused: bool) -> tuple[str, ...]:
    """Return the names after a request. If the table has `refused` them, a whole list starts afresh."""
    given = tuple(ME if name.casefold() in (ME, "myself") else name for name in intent.names)
    if intent.kind is Kind.REMOVE:
        return tuple(name for name in names if name != intent.player)
    replaced = intent.player if intent.kind is Kind.RENAME else ME if ME in names and len(given) == 1 else None
    if replaced and given:
        return tuple(dict.fromkeys((intent.text or name) if name == replaced else name for name in names))
    again = {*map(str.casefold, names)} & {*map(str.casefold, given)}
    if intent.kind is Kind.NAMES and len(given) > 1 and (again or refused):
        return given
    return (*names, *(name for name in given if name.casefold() not in again))


def _the_child(names: tuple[str, ...]) -> str:
    """Return the last name that is not a grown-up's, such as Mummy. The host says whom it has picked."""
    family = phrasebook().lists["family"]
    return next((name for name in reversed(names) if family.isdisjoint(words_of(name))), names[-1])
