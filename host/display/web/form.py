"""The set-up page's fields. One that has `when` is offered only while those other fields have those values."""

from functools import cache
from pathlib import Path
from typing import Any

from host.display.report import SetupForm
from host.packs import open_pack
from host.packs.catalogue import BUILT_IN
from host.packs.options import LARGEST_FILE
from host.rules.state import LEVELS, LONGEST_NAME, MOST_PLAYERS
from host.storage.review import last_list

Part = dict[str, Any]

_WHEEL, _HANGMAN = {"game": ["wheel"]}, {"game": ["hangman"]}
_HOST_DEALS, _HAS_A_PACK = {"answers": ["pack"]}, {"answers": ["pack", "card"]}
_ROUNDS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)
_MINUTES = (5, 10, 15, 20, 30, 45, 60)
_PACK_LABELS = {"children": "Children's puzzles", "memories": "Memories", "wheel": "Wheel's", "hangman": "Hangman's"}


def form(setup: SetupForm) -> Part:
    columns = {"game": _game_fields(), "ticks": _ticks(setup), "host": _seat_fields(), "puzzles": _puzzle_fields(setup)}
    room = {"title": "The room", "one": "", "most": 0, "when": {"everyone": [True]}}
    seats = [
        {"title": f"{one}s", "one": one, "most": MOST_PLAYERS - taken, "has_children": not when, "when": when | host}
        for one, when in (("Team", _HANGMAN | {"teams": [True]}), ("Player", {}))
        for taken, host in ((0, {"rival": [None]}), (1, {}))
    ]
    return {
        "columns": columns,
        "values": setup.values,
        "seating": [room, *seats],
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
        _field("teams", "Way to play", "radios", sides, _HANGMAN | {"everyone": [False]}),
        _field("answers", "Puzzles come from", "radios", answers),
    ]


def _ticks(setup: SetupForm) -> list[Part]:
    # Left unticked, the drawing is the one that the settings or a child's rules choose.
    no_snowman = "gallows" if setup.values["drawing"] == "snowman" else None
    return [
        _tick("by_ear", "By ear", "board read out"),
        _tick("missed", "Missed", "words only", _HOST_DEALS),
        _tick("drawing", "Snowman", "and no gallows", _HANGMAN, (no_snowman, "snowman")),
        _tick("booklet_holder", "Booklet", "has a holder", {"answers": ["booklet"]}),
        _tick("no_wheel", "No wheel", "the host spins", _WHEEL),
        _tick("no_bankrupts", "No", "bankrupts", _WHEEL),
        _tick("pounds", "Pounds", "for money", _WHEEL),
    ]


def _seat_fields() -> list[Part]:
    levels = (_option(level, f"Plays too: {level}") for level in LEVELS)
    return [
        _field("rival", "The host's seat", "list", [_option(None, "Does not play"), *levels]),
        _tick("everyone", "Everyone together", "a room of any size"),
    ]


def _puzzle_fields(setup: SetupForm) -> list[Part]:
    named = (_option(name, _PACK_LABELS.get(name, Path(name).name)) for name in setup.packs)
    categories = [_option(None, "Any")]
    for pack in BUILT_IN:
        for when in ({"pack": [pack]}, {"pack": [None], "game": [pack]}):
            categories += (_option(category, category, when=when) for category in _categories_of(pack))
    levels = [_option(None, "Any"), *(_option(level, level.capitalize()) for level in LEVELS)]
    counts = sorted({*_ROUNDS, setup.values["rounds"] or 1} - {"all"})
    rounds = [
        _option(None, "As usual"),
        *(_option(count, str(count)) for count in counts),
        _option("all", "Every puzzle", when=_HAS_A_PACK),
    ]
    limits = sorted({*_MINUTES, setup.values["minutes"] or _MINUTES[0]})
    minutes = [_option(None, "None"), *(_option(limit, f"{limit} minute{'s' * (limit > 1)}") for limit in limits)]
    return [
        _field("pack", "Pack", "packs", [*_unchosen_pack(), *named], _HAS_A_PACK) | {"largest_file": LARGEST_FILE},
        _field("category", "Category", "pad", categories, _HOST_DEALS) | {"cleared_by": ["game", "pack"]},
        _field("level", "Level", "radios", levels, _HOST_DEALS),
        _field("rounds", "Rounds", "list", rounds) | {"cleared_by": ["game"] if setup.after_game else []},
        _field("minutes", "Time limit", "list", minutes),
    ]


def _unchosen_pack() -> list[Part]:
    """Return the first choice of pack. Missed words come from the list that they were missed in."""
    own, last = "The game's own", last_list(lambda _: None)
    practised = f"As last time: {Path(last).stem}" if last else own
    return [_option(None, own, when={"missed": [False]}), _option(None, practised, when={"missed": [True]})]


@cache
def _categories_of(pack: str) -> list[str]:
    """Return a built-in pack's categories. The user's own may be slow to read, so its category is typed."""
    return sorted({puzzle.category for puzzle in open_pack(pack, pack).puzzles})


def _tick(name: str, title: str, note: str, when: Part | None = None, values: tuple[Any, Any] = (False, True)) -> Part:
    return _field(name, title, "tick", [_option(values[0], ""), _option(values[1], "", note)], when)


def _field(name: str, title: str, control: str, options: list[Part], when: Part | None = None) -> Part:
    return {"name": name, "title": title, "control": control, "options": options, "when": when or {}}


def _option(value: object, label: str, note: str = "", when: Part | None = None) -> Part:
    return {"value": value, "label": label, "note": note, "when": when or {}}
