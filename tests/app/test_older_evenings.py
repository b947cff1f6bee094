"""Evenings and games that each release wrote open whole, and can be played on."""

import os
import shutil
import time
from pathlib import Path

import pytest

from tests.evening import Evening

SAMPLES = Path(__file__).parents[1] / "samples"


def resumed(home, sample, last_game=None):
    shutil.copytree(SAMPLES / sample, home)
    if last_game:  # git keeps no time stamps
        os.utime(home / "games" / last_game, (time.time() + 0.01,) * 2)
    return Evening(resume=True)


def test_an_evening_of_the_first_release(home):
    evening = resumed(home, "evening-of-ea32e5d", "20261231-215636-e53a5266.jsonl").restart()
    assert evening.state["misses"] == "E"
    assert evening.each("name") == ["Ann", "Bob"]
    assert evening.notices == []


@pytest.mark.parametrize(
    ("sample", "last_game", "by_ear"),
    [
        ("evening-of-f73abe4", "20261231-215635-734a82a0.jsonl", False),
        ("evening-of-c52f22d", "20261231-215634-edb66128.jsonl", True),
    ],
)
def test_someone_who_was_renamed_before_people_had_ids_is_one_person(home, sample, last_game, by_ear):
    """Wheel was left with Dad in it. He became Tom in a second game, which he won, and a third has begun."""
    evening = resumed(home, sample, last_game)
    assert evening.state["misses"] == "Z"
    evening = evening.restart().type("back to the last game", "yes")
    assert evening.each("name") == ["Ann", "Bob", "Tom"]
    assert evening.each("round") == [600, 0, 0]
    assert evening.json["table"]["tally"] == {"games": 1, "wins": {"Ann": 0, "Bob": 0, "Tom": 1}, "host": 0}
    assert evening.session.preferences.by_ear is by_ear
    assert evening.table.state.rules.rounds_asked == 2
    assert evening.notices == []


def test_version_2_of_an_evening_opens_with_its_version_4_games(home):
    evening = resumed(home, "evening-v2")
    assert evening.session.preferences.by_ear
    assert evening.table.options.has_wheel is False
    evening.type("back to the last game")
    assert [(each.name, each.money, each.left) for each in evening.table.state.players] == [
        ("Ann", 0, True),
        ("Poppy", 0, True),
        ("Everyone", 600, False),
    ]
    assert evening.table.state.players[1].child
    assert evening.notices == []


@pytest.mark.parametrize(("sample", "called", "money"), [("turn", "", 0), ("undo", "R", 600)])
def test_a_game_that_version_3_saved_wrongly_opens_at_the_last_sound_move(home, sample, called, money):
    """Each lacks all but the last step of the host's turn. One also has "300 R" again, in place of an undo."""
    (home / "games").mkdir(parents=True)
    written = Path(shutil.copy(SAMPLES / f"game-v3-wrong-{sample}.jsonl", home / "games")).read_bytes()
    evening = Evening(resume=True, screen=True)
    assert evening.state["called"] == called
    assert evening.each("round") == [money, 0]
    assert evening.at == ("Wanda", "move")
    assert "last sound move" in evening.notices[0]
    assert [path.read_bytes() for path in home.glob("games/*.damaged-*")] == [written]
    played_on = evening.type("ready").state
    evening = evening.restart(screen=True)
    assert evening.state == played_on
    assert evening.notices == []
