"""The plain lines that docs/interface.md promises."""

import re
from pathlib import Path

import pytest

from host.understanding.moment import Moment
from host.understanding.parser import parse

PAGE = (Path(__file__).parents[2] / "docs" / "interface.md").read_text("utf-8")
ROWS = [row for row in PAGE.split("## Plain lines")[1].split("\n## ")[0].splitlines() if row.startswith("|")]
LINES = [line for row in ROWS for line in re.findall(r"`(.+?)`", row)]
PLAYERS = ("Red", "Bob", "Tom", "Lily", "Poppy", "Dave")
MOMENTS = [
    Moment("wheel", "move", "booklet", PLAYERS, after_letter=True),
    Moment("hangman", "letter", "pack", PLAYERS, after_letter=True),
    Moment("wheel", "positions", "booklet", PLAYERS),
    Moment("wheel", "buzz", "pack", PLAYERS, round_kind="toss_up"),
    Moment("wheel", "picks", "pack", PLAYERS, round_kind="bonus"),
    Moment("", "game"),
]


def test_the_page_lists_them():
    assert len(LINES) > 70
    assert {"same as last time", "Poppy is six", "everyone plays together", "skip Tom", "why"} <= {*LINES}
    assert {"Dave didn't look", "time left"} <= {*LINES}


@pytest.mark.parametrize("spoken", [False, True], ids=["typed", "spoken"])
@pytest.mark.parametrize("line", LINES)
def test_each_means_itself(line, spoken):
    meanings = [[intent.line for intent in parse(line, moment, spoken)] for moment in MOMENTS]
    assert [{"three hundred": "300", "Poppy is six": "Poppy is 6"}.get(line, line)] in meanings
