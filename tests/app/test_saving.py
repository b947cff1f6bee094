"""What is saved is what was played, whatever happens to the disk or to the host."""

import errno
import json

import pytest

from host.errors import UserError
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS


@pytest.fixture
def options(tmp_path):
    return ANN_AND_BOB | write_pack(tmp_path, ANSWERS)


def against_the_host():
    return Evening("wheel", players=("Ann",), first="Ann", rival="hard", seed=1)


def test_the_hosts_whole_turn_is_saved():
    evening = against_the_host().type("lose a turn")
    assert evening.table.history.length > 3
    assert evening.restart().state == evening.state


def test_so_is_an_undo_that_takes_it_back():
    evening = against_the_host()
    before = evening.type("300 R").state
    assert evening.type("lose a turn", "undo").restart().state == before


def test_a_game_that_was_won_on_a_full_disk_catches_up_during_the_next(options, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    evening = Evening("hangman", **options)
    with monkeypatch.context() as patch:
        patch.setattr("host.storage.journal.Journal._write", no_room)
        patch.setattr("host.storage.evenings.write_whole", no_room)
        evening.type("solve rain or shine", "yes", "Z")
    evening.type("score")
    for game in evening.session.evening.games.values():  # a kill, which gives no chance to write
        game.journal._lock.release()
    resumed = Evening(resume=True)
    assert resumed.state == evening.state
    assert [game.finished for game in resumed.session.evening.games.values()] == [True, False]


@pytest.mark.parametrize("answer", ["yes", "back to the last game"])
def test_a_host_that_was_left_at_the_offer_reads_the_evening_again(options, answer):
    Evening("wheel", rounds=1, **options).type("300 R").close()
    waiting = Evening()
    Evening(resume=True).type("play hangman", "yes", "solve garden hose", "yes", "Z").close()
    evening = waiting.type(answer).restart()
    assert len(evening.session.evening.games) == 3
    assert evening.json["table"]["tally"]["wins"] == {"Ann": 1, "Bob": 1}
    assert evening.state["called"] == ("Z" if answer == "yes" else "R")


def test_it_leaves_the_evening_alone_while_the_other_host_plays_it(options, home):
    Evening("wheel", **options).type("300 R").close()
    waiting, playing = Evening(), Evening(resume=True).type("play hangman", "yes")
    before = {path: path.read_bytes() for path in home.glob("*/*.json*")}
    assert "open in another" in waiting.type("yes").say
    assert {path: path.read_bytes() for path in home.glob("*/*.json*")} == before
    playing.close()


@pytest.mark.parametrize("name", ["game", "person"])
def test_a_very_long_name_in_an_evenings_file_gives_a_warning(options, home, name):
    evening = Evening("hangman", **options).type("solve rain or shine", "yes", "Z")
    (path,) = home.glob("evenings/*")
    record = json.loads(path.read_text())
    if name == "game":
        record["sittings"][0]["game"] = "x" * 5000
    else:
        record["sittings"][1]["earlier"]["people"][0]["name"] = "x" * 5000
    path.write_text(json.dumps(record))
    evening = evening.restart()
    assert evening.state["misses"] == "Z"
    assert ["is damaged" in notice for notice in evening.notices] == [True]


def test_a_strict_bonus_clock_runs_after_a_restart(options):
    evening = Evening("wheel", rounds=1, settings={"clock": "strict"}, **options)
    evening = evening.type("solve rain or shine", "bonus round", "C M P A").restart()
    assert evening.wait(9).at == ("Ann", "solution")
    assert evening.wait(1.5).at == (None, "over")


class TestBeforeTheFirstGame:
    def test_a_kill_on_the_set_up_page_returns_to_it(self):
        assert Evening(screen=True).restart(screen=True).report.setup

    def test_with_what_had_been_said(self):
        evening = Evening().type("play by ear", "play 2 rounds", "hangman").restart()
        assert evening.state["expecting"] == "players"
        assert evening.type("Ann and Bob").table.state.rules.rounds == 2
        assert evening.session.preferences.by_ear

    def test_and_not_to_last_weeks_finished_game(self, options):
        last_week = Evening("hangman", **options).type("solve rain or shine", "quit")
        last_week.session.leave()
        last_week.close()
        assert Evening(screen=True).restart(screen=True).report.setup

    def test_but_an_unfinished_game_comes_first(self, options):
        Evening("wheel", **options).type("300 R").close()
        assert Evening(screen=True).type("no").restart().state["called"] == "R"

    def test_quitting_leaves_nothing_to_resume(self):
        evening = Evening().type("hangman", "quit")
        evening.session.leave()
        with pytest.raises(UserError, match="No unfinished game"):
            evening.restart()
