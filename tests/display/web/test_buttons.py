"""The page's buttons, with no browser: they reach every request, and the host understands all that they send."""

import json
import random

import pytest

from host.display.web.menu import menu
from host.display.web.scene import scene
from host.language.intents import Kind, Role
from host.language.parser import parse
from tests.evening import Evening, write_pack

ENTERED = {"digits": "2", "numbers": "3, 4", "letters": "T"}
PLAYERS = ("Ann", "Mary Jo")
GAMES = (
    ({"game": "wheel", "first": "Ann"}, ("300 T", "clock off")),
    ({"game": "wheel", "first": "Ann", "answers": "booklet"}, ("lengths 3, 4",)),
    ({"game": "hangman", "teams": True}, ("E", "draw a snowman")),
    ({"game": "hangman"}, ()),
)
# These have a button outside the sheet, and the answers to those are always on show.
ELSEWHERE = {Kind.READY, Kind.UNDO, Kind.PAUSE, Kind.RESUME, Kind.REMATCH, Kind.IN_MY_HEAD, Kind.WHEEL, Kind.HANGMAN}
ON_SHOW = {Kind.WHERE, Kind.CALLED, Kind.MONEY, Kind.NAMES}
WITHOUT_BUTTON = ELSEWHERE | ON_SHOW | {Kind.THANKS}  # thanks ask for nothing


def lines_in(groups):
    for button in (button for group in groups for button in group["buttons"]):
        if pad := button.get("pad"):
            entered = "Dad" if pad["before"].endswith(("add ", " to ")) else ENTERED[pad["keys"]]
            yield pad["before"] + (pad["shortcuts"] or [entered])[0] + pad["after"]
        else:
            yield from lines_in(button["sheet"]["groups"]) if "sheet" in button else [button["line"]]


@pytest.fixture
def offered():
    """Each line that a button sends, and what it means at that moment."""
    found = {}
    for options, moves in GAMES:
        evening = Evening(screen=True, keeps_records=False, players=PLAYERS, seed=1, **options).click(*moves)
        lines = lines_in(menu(evening.report, evening.report.view))
        found |= {line: parse(line, evening.table.moment) for line in lines}
    return found


def test_every_button_has_one_meaning(offered):
    assert {line: intents for line, intents in offered.items() if len(intents) != 1} == {}


def test_every_request_has_a_button(offered):
    requests = {kind for kind in Kind if kind.role not in (Role.MOVE, Role.ANSWER)}
    assert requests - {intent.kind for intents in offered.values() for intent in intents} == WITHOUT_BUTTON


@pytest.mark.parametrize("seed", range(6))
def test_buttons_pressed_at_random_are_understood_and_show_no_hidden_word(seed, tmp_path):
    words = [f"{first}{last}QZX" for first in "BCDFG" for last in "AEIOU"]
    pack = write_pack(tmp_path, [{"answer": word, "definition": f"Means {word.lower()}ish"} for word in words])
    options = ({"game": "wheel", "show": True}, {"game": "wheel"}, {"game": "hangman", "teams": True})[seed % 3]
    evening = Evening(screen=True, keeps_records=False, players=PLAYERS, seed=seed, rounds=2, **options, **pack)
    chance = random.Random(seed)
    for _ in range(150):
        drawn = scene(evening.report, just_spun=False)
        if "setup" in drawn:
            evening.submit({"players": list(PLAYERS), "pack": pack["pack"], **options})
            continue
        state = evening.table.state
        hidden = state.round.puzzle.text if state.round.puzzle and not drawn["verdict"] else None
        assert not hidden or hidden not in json.dumps(drawn).upper()
        moves = [*lines_in([{"buttons": [b for b in drawn["choices"] if "hint" not in b]}])]
        moves += [buzzer["line"] for buzzer in drawn["buzzers"] or () if buzzer["line"]]
        if chance.random() < 0.2:
            moves = [line for line in lines_in(drawn["menu"]) if line != "quit"]
        elif not drawn["question"] and chance.random() < 0.5:
            moves = [chance.choice("BCDFGHAEIOU"), f"solve {hidden or 'it'}"]
        line = chance.choice(moves or ["undo"])
        assert evening.click(line).outcome != "ignored", (line, state.expecting)
