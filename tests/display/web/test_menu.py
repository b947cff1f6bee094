"""The More sheet, with no browser: it reaches every request, and the host understands all that it sends."""

import pytest

from host.app.inputs import Clicked
from host.app.loop import Loop
from host.app.session import Session
from host.dialogue.options import Options
from host.display.report import report_of
from host.display.web.menu import menu
from host.language.intents import Kind, Role
from host.language.parser import parse
from host.storage.settings import Settings

ENTERED = {"digits": "2", "numbers": "3, 4", "letters": "T"}
PLAYERS = ("Ann", "Mary Jo")
GAMES = (
    (Options("wheel", PLAYERS, "Ann"), ("300 T", "clock off")),
    (Options("wheel", PLAYERS, "Ann", answers="booklet"), ("lengths 3, 4",)),
    (Options("hangman", PLAYERS, teams=True), ("E", "draw a snowman")),
    (Options("hangman", PLAYERS), ()),
)
# These have a button outside the sheet, and the answers to those are always on show.
ELSEWHERE = {Kind.READY, Kind.UNDO, Kind.PAUSE, Kind.RESUME, Kind.REMATCH, Kind.IN_MY_HEAD, Kind.WHEEL, Kind.HANGMAN}
ON_SHOW = {Kind.WHERE, Kind.CALLED, Kind.MONEY, Kind.NAMES}


def lines_in(groups):
    for button in (button for group in groups for button in group["buttons"]):
        if pad := button.get("pad"):
            entered = "Dad" if pad["before"].endswith(("add ", " to ")) else ENTERED[pad["keys"]]
            yield pad["before"] + entered + pad["after"]
        else:
            yield from lines_in(button["sheet"]["groups"]) if "sheet" in button else [button["line"]]


@pytest.fixture
def offered():
    """Each line that a button sends, and what it means at that moment."""
    found = {}
    for options, moves in GAMES:
        loop = Loop(session := Session(options._replace(seed=1), Settings(), keeps_records=False))
        opening = session.open()
        for move in moves:
            loop.take(Clicked(move))
        report = report_of(opening._replace(stage=session.stage))
        found |= {line: parse(line, session.stage.moment) for line in lines_in(menu(report, report.view))}
    return found


def test_every_button_has_one_meaning(offered):
    assert {line: intents for line, intents in offered.items() if len(intents) != 1} == {}


def test_every_request_has_a_button(offered):
    requests = {kind for kind in Kind if kind.role not in (Role.MOVE, Role.ANSWER)}
    assert requests - {intent.kind for intents in offered.values() for intent in intents} == ELSEWHERE | ON_SHOW
