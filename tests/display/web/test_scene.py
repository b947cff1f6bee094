"""What the page is given to draw, with no browser."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from host.display.web import scene as module
from host.display.web.scene import scene
from tests.evening import ANN_AND_BOB, Evening, write_pack


def drawn(evening):
    return scene(evening.report, just_spun=False)


def labels(evening):
    return [choice["label"] for choice in drawn(evening)["choices"] if "label" in choice]


def test_the_pages_modules_import_in_no_circle():
    scripts = Path(module.__file__).with_name("static").glob("*.js")
    imports = {path.name: re.findall(r'from "\./(.+)";', path.read_text()) for path in scripts}
    assert "review.js" in imports["buttons.js"]
    TopologicalSorter(imports).prepare()


def test_ready_is_still_offered_after_a_correction_between_rounds():
    evening = Evening("wheel", screen=True, answers="booklet", **ANN_AND_BOB)
    assert labels(evening.click("300 R", "4 and 5", "solve rain or shine", "yes")) == ["Ready"]
    assert evening.click("R is at 4").outcome == "accepted"
    assert labels(evening) == ["Ready"]
    assert "Amount…" in labels(evening.click("ready"))


@pytest.mark.parametrize(("game", "move"), [("wheel", "300 Z"), ("hangman", "Z")])
def test_no_move_is_offered_until_the_host_has_had_its_turn(game, move, tmp_path):
    pack = write_pack(tmp_path, ["OXYGEN MASK"])
    evening = Evening(game, screen=True, players=("Ann",), first="Ann", rival="easy", seed=1, **pack).click(move)
    assert evening.state["turn"] == "Wanda"
    for _ in range(40):
        if evening.state["turn"] == "Ann":
            break
        assert evening.report.can_say == ()
        assert labels(evening) == []
        assert not any(key["tap"] for key in drawn(evening)["letters"])
        evening.wait(1)
    assert "Solve" in labels(evening)


@pytest.mark.parametrize("line", ["quit", "that's enough for tonight"])
def test_leaving_in_mid_game_shows_the_standings_and_no_puzzle(line, tmp_path):
    evening = Evening("wheel", screen=True, **ANN_AND_BOB, **write_pack(tmp_path, ["CAT", "DOG"]))
    evening.click("lose a turn", "solve cat", "ready", line)
    page = drawn(evening.click("yes") if evening.report.asking else evening)
    assert page["expecting"] == "goodbye"
    assert [(card["rank"], card["name"], card["score"]) for card in page["players"]] == [
        (1, "Bob", "$500"),
        (2, "Ann", "$0"),
    ]
    assert "board" not in page
