"""What the screen's set-up page offers, and checking what it sends back."""

from typing import Any, Literal

import msgspec

from host.dialogue.lobby import Lobby
from host.dialogue.options import Options
from host.display.report import SetupForm
from host.rules.ruling import Refusal
from host.rules.state import ALL_ROUNDS, LEVELS, MOST_ROUNDS
from host.storage.packs.catalogue import BUILT_IN, imported
from host.text import sanitize


class _Fields(msgspec.Struct):
    game: Literal["wheel", "hangman"]
    players: tuple[str, ...]
    answers: Literal["pack", "card", "booklet", "setter"] = "pack"
    teams: bool = False
    show: bool = False
    pack: str | None = None
    category: str | None = None
    level: str | None = None
    rounds: int | Literal["all"] | None = None


def form(lobby: Lobby, given_pack: str | None) -> SetupForm:
    """The page may name a pack that is built in, imported or already in use, and no other file."""
    packs = (*BUILT_IN, *imported(), *filter(None, [given_pack, lobby.options.pack]))
    return SetupForm(lobby.options, tuple(dict.fromkeys(packs)), LEVELS, lobby.error)


def submitted(offered: SetupForm, data: Any) -> Options:
    """Raises Refusal if the data is not what the page sends. The options may still have a problem."""
    try:
        fields = msgspec.convert(data, _Fields)
    except ValueError:
        raise Refusal("bad_set_up") from None
    if fields.pack and fields.pack not in offered.packs:
        raise Refusal("no_such_pack")
    return offered.options._replace(
        game=fields.game,
        players=tuple(sanitize(name) for name in fields.players),
        rounds=ALL_ROUNDS if fields.rounds == "all" else fields.rounds and min(fields.rounds, MOST_ROUNDS + 1),
        pack=fields.pack or None,
        category=sanitize(fields.category or "") or None,
        level=sanitize(fields.level or "") or None,
        answers=fields.answers,
        teams=fields.teams,
        show=fields.show,
    )
