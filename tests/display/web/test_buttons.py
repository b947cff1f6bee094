"""The page's buttons, with no browser: they reach every request, and the host refuses none of them."""

import json
import random

import pytest

from host.dialogue.conversation import respond_to_line
from host.display.web.menu import sheet_named
from host.display.web.scene import scene
from host.requests import UNWORDED, Kind, Role
from host.understanding.parser import parse
from tests.evening import Evening, write_pack

PLAYERS = ("Ann", "Mary Jo")
GAMES = (
    ({"game": "wheel", "first": "Ann"}, ("300 T", "clock off")),
    ({"game": "wheel", "first": "Ann", "answers": "booklet", "pack": "wheel"}, ("lengths 3, 4",)),
    ({"game": "hangman", "teams": True}, ("E", "draw a snowman", "give Ann a point", "yes")),
    ({"game": "hangman"}, ()),
    ({"game": "wheel", "first": "Ann", "answers": "booklet"}, ("we have no wheel", "solve not this", "no")),
    ({"game": "wheel", "first": "Ann", "answers": "booklet"}, ("someone else holds the booklet",)),
    ({"game": "wheel", "first": "Ann"}, ("give Ann 1000", "yes")),
    ({"game": "wheel", "first": "Ann"}, ("talk less", "play by ear", "no bankrupts", "solve not this")),
    ({"game": "hangman"}, ("give up", "yes", "play wheel", "play hangman", "yes")),
)
# These have a button outside the sheet, and the answers to those are always on show.
ELSEWHERE = {Kind.READY, Kind.UNDO, Kind.PAUSE, Kind.RESUME, Kind.REMATCH, Kind.IN_MY_HEAD, Kind.GAME, Kind.LAST_TIME}
ON_SHOW = {Kind.WHERE, Kind.CALLED, Kind.MONEY, Kind.NAMES, Kind.TOPICS}
WITHOUT_BUTTON = ELSEWHERE | ON_SHOW | UNWORDED | {Kind.THANKS, Kind.SPIN}  # these two ask for nothing


def drawn(evening):
    """The scene, and the sheet behind More, which holds what the others do."""
    return scene(evening.report, just_spun=False) | {"menu": sheet_named("more", evening.report)}


def buttons_in(part):
    """Every button that sends a line or opens a pad, wherever it is in a scene."""
    if isinstance(part, dict) and (part.get("line") or part.get("pad")):
        yield part
    elif isinstance(part, dict | list | tuple):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from buttons_in(inner)


def lines_of(button):
    """For a pad, some sensible things to enter."""
    if not (pad := button.get("pad")):
        return [button["line"]]
    entries = {"digits": ["1", "2", "9"], "numbers": ["9", "3, 4", "9, 9, 9"], "letters": ["Dad", "Mum", "Zed"]}[
        pad["keys"]
    ]
    return [pad["before"] + entry + pad["after"] for entry in pad["shortcuts"][-2:] or entries]


def labels(part):
    return [button["label"] for button in buttons_in([part["choices"], part["menu"]]) if len(button["label"]) > 1]


@pytest.fixture
def offered():
    """Each line that a button sends, and what it means at that moment."""
    found = {}
    for options, moves in GAMES:
        evening = Evening(screen=True, players=PLAYERS, seed=1, **options).click(*moves)
        lines = [lines_of(button)[0] for button in buttons_in(drawn(evening)["menu"])]
        found |= {line: parse(line, evening.table.moment) for line in lines}
    return found


def test_every_button_has_one_meaning(offered):
    assert {line: intents for line, intents in offered.items() if len(intents) != 1} == {}


def test_every_request_has_a_button(offered):
    requests = {(kind, choice) for kind in Kind for choice in kind.lines if kind.role not in (Role.MOVE, Role.ANSWER)}
    reached = {(intent.kind, intent.choice) for intents in offered.values() for intent in intents}
    assert {kind for kind, _ in requests - reached} == WITHOUT_BUTTON


WAYS_TO_PLAY = (
    {"game": "wheel", "show": True},
    {"game": "wheel"},
    {"game": "wheel", "answers": "booklet"},
    {"game": "hangman", "teams": True},
    {"game": "hangman", "answers": "setter"},
)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(WAYS_TO_PLAY)))
def test_nothing_offered_is_refused_and_no_hidden_word_is_shown(seed, options, tmp_path):
    words = [f"{first}{last}QZX" for first in "BCDFG" for last in "AEIOU"]
    pack = write_pack(tmp_path, [{"answer": word, "definition": f"Means {word.lower()}ish"} for word in words])
    evening = Evening(screen=True, keeps_records=False, players=PLAYERS, seed=seed, rounds=2, **options, **pack)
    chance = random.Random(seed)
    for _ in range(30):
        page = drawn(evening)
        if "setup" in page:
            evening.submit({"players": list(PLAYERS), "pack": pack["pack"], **options})
            continue
        state = evening.table.state
        hidden = state.round.puzzle.text if state.round.puzzle and not page["verdict"] else None
        assert not hidden or hidden not in json.dumps(page).upper()
        for button in (*buttons_in(page), *({"line": line} for line in page["works"])):
            outcomes = (respond_to_line(evening.table, line).outcome for line in lines_of(button))
            assert any(outcome in ("accepted", "asked") for outcome in outcomes), (button, state.expecting)

        part = chance.choice(["choices", "choices", "letters", "buzzers", "menu"])
        moves = [line for button in buttons_in(page[part]) for line in lines_of(button) if line != "quit"]
        moves = moves or [str(chance.randint(1, 3)) if page["picking"] else f"solve {hidden or 'it'}"]
        evening.click(chance.choice(moves))


def test_topics_are_those_of_this_games_pack():
    evening = Evening("hangman", screen=True, players=PLAYERS, pack="children")
    (topic,) = (button for button in buttons_in(drawn(evening)["menu"]) if button["label"] == "Topic…")
    assert "Toy" in topic["pad"]["shortcuts"] and "Country" not in topic["pad"]["shortcuts"]


def test_a_question_about_a_point_is_not_labelled_play_again(tmp_path):
    evening = Evening("hangman", screen=True, players=PLAYERS, teams=True, **write_pack(tmp_path, ["CAT"]))
    assert {"hint": "Play again?"} in drawn(evening.click("solve cat"))["choices"]
    assert [choice.get("label") for choice in drawn(evening.click("give Ann a point"))["choices"]] == ["Yes", "No"]


def test_the_hint_button_does_not_tell_that_the_blanks_are_all_one_letter(tmp_path):
    rows = []
    for answer in ("BANANA", "BONUNE"):
        evening = Evening("hangman", screen=True, players=PLAYERS, **write_pack(tmp_path, [answer]))
        rows.append(labels(drawn(evening.click("B", "N"))))
    assert rows[0] == rows[1] and "Hint" in rows[0]
