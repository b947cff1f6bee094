"""What the screen's set-up page offers, and checking what it sends back."""

from dataclasses import replace
from typing import Any, Literal

import msgspec

from host.dialogue.lobby import Lobby
from host.dialogue.options import Options
from host.display.report import SetupForm
from host.packs.catalogue import BUILT_IN, imported
from host.rules.ruling import Refusal
from host.rules.state import ALL_ROUNDS, MOST_ROUNDS
from host.storage.journal import games_folder
from host.text import sanitize

_AS_THEY_ARE = ("game", "answers", "teams", "show", "minutes", "missed", "rival", "everyone")
_AS_TEXT = ("players", "children", "pack", "category", "level")


class _Fields(msgspec.Struct):
    """What the page sends. It leaves out the fields that do not apply."""

    game: Literal["wheel", "hangman"]
    players: tuple[str, ...]
    answers: Literal["pack", "card", "booklet", "setter"] = "pack"
    teams: bool = False
    show: bool = False
    pack: str | None = None
    category: str | None = None
    level: str | None = None
    rounds: int | Literal["all"] | None = None
    minutes: int | None = None
    missed: bool = False
    rival: Literal["easy", "medium", "hard"] | None = None
    by_ear: bool | None = None
    no_bankrupts: bool | None = None
    pounds: bool | None = None
    drawing: Literal["gallows", "snowman"] | None = None
    children: tuple[str, ...] | None = None
    everyone: bool = False
    no_wheel: bool | None = None
    booklet_holder: bool | None = None


def form(lobby: Lobby, given_pack: str | None) -> SetupForm:
    """Return the page's form. It may name a pack that is built in, imported or already in use, and no other file."""
    options = lobby.options
    packs = (*BUILT_IN, *imported(), *filter(None, [given_pack, options.pack]))
    values = {name: getattr(options, name) for name in (*_AS_THEY_ARE, *_AS_TEXT, "drawing")} | {
        "rounds": "all" if options.rounds == ALL_ROUNDS else options.rounds,
        "no_wheel": options.has_wheel is False,
        "booklet_holder": bool(options.booklet_holder),
        "last_time": lobby.last_time and lobby.last_time[1],
        "by_ear": lobby.settings.preferences.by_ear,
        "no_bankrupts": options.bankrupts is False,
        "pounds": (options.currency or lobby.settings.preferences.currency) == "pounds",
    }
    has_played = any(games_folder().glob("*.jsonl"))
    return SetupForm(options, values, tuple(dict.fromkeys(packs)), lobby.error, lobby.after_game, has_played)


def submitted(offered: SetupForm, data: Any) -> Options:
    """Return the options, which may still have a problem. Raises Refusal if the data is not what the page sends."""
    try:
        fields = msgspec.convert(data, _Fields)
    except ValueError:
        raise Refusal("bad_set_up") from None
    if fields.pack and fields.pack not in offered.packs:
        raise Refusal("no_such_pack")
    options = offered.options
    if fields.pounds not in (None, offered.values["pounds"]):
        options = options._replace(currency="pounds" if fields.pounds else "dollars")
    return options._replace(
        **{name: getattr(fields, name) for name in _AS_THEY_ARE},
        players=tuple(sanitize(name) for name in fields.players),
        rounds=ALL_ROUNDS if fields.rounds == "all" else fields.rounds and min(fields.rounds, MOST_ROUNDS + 1),
        pack=fields.pack or None,
        category=sanitize(fields.category or "") or None,
        level=sanitize(fields.level or "") or None,
        children=options.children if fields.children is None else tuple(map(sanitize, fields.children)),
        drawing=fields.drawing or options.drawing,
        has_wheel=options.has_wheel if fields.no_wheel is None else not fields.no_wheel,
        booklet_holder=options.booklet_holder if fields.booklet_holder is None else fields.booklet_holder,
        bankrupts=options.bankrupts if fields.no_bankrupts is None else not fields.no_bankrupts,
    )


def with_manner(lobby: Lobby, data: Any) -> Lobby:
    """Return the lobby with the page's choice of how the host talks. `submitted` has checked the data."""
    by_ear = msgspec.convert(data, _Fields).by_ear
    if by_ear is None:
        return lobby
    preferences = lobby.settings.preferences._replace(by_ear=by_ear)
    return replace(lobby, settings=lobby.settings._replace(preferences=preferences))
