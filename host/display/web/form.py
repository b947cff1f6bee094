"""The set-up page's fields. One that has `when` is offered only while those other fields have those values."""

from functools import cache
from pathlib import Path
from typing import Any

from host.display.report import SetupForm
from host.rules.state import ALL_ROUNDS, LONGEST_NAME, MOST_PLAYERS, MOST_TEAMS
from host.storage.packs import open_pack
from host.storage.packs.catalogue import BUILT_IN

Part = dict[str, Any]

_WHEEL, _HANGMAN = {"game": ["wheel"]}, {"game": ["hangman"]}
_HOST_DEALS = {"answers": ["pack"]}
_ROUNDS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)


def form(setup: SetupForm) -> Part:
    options = setup.options
    columns = {"game": _game_fields(), "puzzles": _puzzle_fields(setup)}
    names = [field["name"] for fields in columns.values() for field in fields]
    values = {name: getattr(options, name) for name in (*names, "players")}
    return {
        "columns": columns,
        "values": values | ({"rounds": "all"} if options.rounds == ALL_ROUNDS else {}),
        "seating": [
            {"title": "Teams", "one": "Team", "most": MOST_TEAMS, "when": _HANGMAN | {"teams": [True]}},
            {"title": "Players", "one": "Player", "most": MOST_PLAYERS},
        ],
        "longest_name": LONGEST_NAME,
        "error": setup.error,
    }


def _game_fields() -> list[Part]:
    shows = [_option(False, "Printed rules"), _option(True, "The show", "toss-up and bonus")]
    sides = [_option(False, "Together", "one side"), _option(True, "In teams", "rival sides")]
    answers = [
        _option("pack", "The host", "picks them"),
        _option("card", "Cards", "in a pack"),
        _option("booklet", "Booklet", "in the box", _WHEEL),
        _option("setter", "A player", "sets them"),
    ]
    return [
        _field("game", "Game", "radios", [_option("wheel", "Wheel"), _option("hangman", "Hangman")]),
        _field("show", "Way to play", "radios", shows, _WHEEL),
        _field("teams", "Way to play", "radios", sides, _HANGMAN),
        _field("answers", "Puzzles come from", "radios", answers),
    ]


def _puzzle_fields(setup: SetupForm) -> list[Part]:
    packs = [_option(None, "The game's own"), *(_option(name, Path(name).name) for name in setup.packs)]
    categories = [_option(None, "Any")]
    for pack in BUILT_IN:
        for when in ({"pack": [pack]}, {"pack": [None], "game": [pack]}):
            categories += (_option(category, category, when=when) for category in categories_of(pack))
    levels = [_option(None, "Any"), *(_option(level, level.capitalize()) for level in setup.levels)]
    counts = sorted({*_ROUNDS, setup.options.rounds or 1} - {ALL_ROUNDS})
    rounds = [
        _option(None, "As usual"),
        *(_option(count, str(count)) for count in counts),
        _option("all", "Every puzzle in the pack", when={"answers": ["pack", "card"]}),
    ]
    return [
        _field("pack", "Pack", "list", packs, {"answers": ["pack", "card"]}),
        _field("category", "Category", "pad", categories, _HOST_DEALS),
        _field("level", "Level", "radios", levels, _HOST_DEALS),
        _field("rounds", "Rounds", "list", rounds),
    ]


@cache
def categories_of(pack: str) -> list[str]:
    """Of a built-in pack. The user's own may be slow to read, so a category of theirs is typed."""
    return sorted({puzzle.category for puzzle in open_pack(pack, pack).puzzles})


def _field(name: str, title: str, control: str, options: list[Part], when: Part | None = None) -> Part:
    return {"name": name, "title": title, "control": control, "options": options, "when": when or {}}


def _option(value: object, label: str, note: str = "", when: Part | None = None) -> Part:
    return {"value": value, "label": label, "note": note, "when": when or {}}
