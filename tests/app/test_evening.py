"""The evening is stored as an evening: resuming it, going back to a game, and what carries over between games."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from host.errors import UserError
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS
from tests.process import COMMAND

SAMPLES = Path(__file__).parents[1] / "samples"
BACK = ("back to the last game", "yes")
THREE_GAMES = (
    *("300 R", "play hangman", "yes", "add Dad", "yes", "Z", "solve garden hose", "set up"),
    *("hangman", "give up", "yes", "rename Bob to Rob", "yes", "back to the last game"),
    *("I said 400", "solve rain or shine", "yes", "undo", "set up"),
)


@pytest.fixture
def options(tmp_path):
    return ANN_AND_BOB | write_pack(tmp_path, ANSWERS)


def killed(evening, **options):
    evening.close()
    return Evening(resume=True, **options)


def won(evening):
    return evening.json["table"]["tally"]


def where(evening):
    stage = evening.table
    return evening.state, won(evening), stage.options.players if hasattr(stage, "options") else stage.state


def test_a_kill_after_any_write_of_a_three_game_evening_returns_to_where_the_table_was(options, home, monkeypatch):
    """The folder is copied as each write reaches the disk, which is all that a kill leaves behind."""
    copies = []

    def copy_home(_):
        copies.append(shutil.copytree(home, home.with_name(f"killed-{len(copies)}")))

    evening, stages = Evening("wheel", rounds=1, **options), []
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", copy_home)
        for line in THREE_GAMES:
            before, first = where(evening), len(copies)
            assert evening.type(line).outcome != "refused", line
            copy_home(None)
            stages.append((line, before, where(evening), copies[first:]))
    assert won(evening) == {"games": 3, "wins": {"Ann": 2, "Rob": 1, "Dad": 1}, "host": 1}
    for line, before, after, (*meanwhile, settled) in stages:
        for folder in (*meanwhile, settled):
            monkeypatch.setenv("WOFHOST_HOME", str(folder))
            resumed = Evening(resume=True)
            assert where(resumed) in ([after] if folder is settled else [before, after]), (line, folder.name)
            assert not resumed.notices
            resumed.close()


def test_a_real_kill_at_the_first_play_again_keeps_tonights_standings(options):
    Evening("wheel", **options).type("300 R").close()
    command = [
        *COMMAND,
        "play",
        "--json",
        "--game",
        "hangman",
        "--players",
        "Jo",
        "--pack",
        options["pack"],
        "--in-order",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("solve rain or shine", file=process.stdin, flush=True)
        assert [json.loads(process.stdout.readline())["state"]["winners"] for _ in range(2)] == [[], ["Jo"]]
        process.kill()
    evening = Evening(resume=True)
    assert (evening.at, won(evening)["wins"]) == ((None, "over"), {"Jo": 1})


def test_a_kill_on_the_set_up_page_returns_to_it_with_the_tally(options):
    evening = Evening("hangman", screen=True, **options).type("solve rain or shine", "yes", "solve garden hose", "no")
    evening = killed(evening, screen=True)
    assert (evening.report.setup.options.players, won(evening)["games"]) == (("Ann", "Bob"), 2)
    assert "Games won so far: Ann 2 and Bob 2." in evening.say
    assert won(evening.type("hangman", "solve apple pie"))["wins"] == {"Ann": 3, "Bob": 3}


@pytest.mark.parametrize("way", ["asked", "after a restart", "by resuming"])
def test_going_back_brings_the_newcomer_and_the_tally(options, way):
    evening = Evening("wheel", **options).type("300 R", "play hangman", "yes", "add Dad", "yes", "solve garden hose")
    if way == "by resuming":
        evening = killed(evening.type("no"))
    else:
        evening = (killed(evening) if way == "after a restart" else evening).type(BACK[0])
    assert (evening.each("name"), evening.each("round")) == (["Ann", "Bob", "Dad"], [600, 0, 0])
    assert won(evening) == {"games": 1, "wins": {"Ann": 1, "Bob": 1, "Dad": 1}, "host": 0}
    evening = killed(evening).type("undo", "undo", "undo")
    assert (evening.outcome, evening.state["game"], won(evening)["games"]) == ("refused", "wheel", 1)


def test_a_game_of_other_peoples_changes_no_seats(options):
    evening = Evening("wheel", **options).type("300 R", "new game with Jo and Al", "yes", *BACK)
    assert (evening.each("name"), evening.each("round")) == (["Ann", "Bob"], [600, 0])
    assert evening.type(*BACK).each("name") == ["Jo", "Al"]


def test_a_game_that_was_not_resumed_can_be_gone_back_to(options):
    Evening("wheel", **options).type("300 R").close()
    evening = Evening("hangman", screen=True, **options).type("give up", "yes", "no")
    assert evening.session.last_game == ("wheel", ("Ann", "Bob"))
    evening = killed(evening.click(BACK[0]).type("500 N"))
    assert (evening.each("round"), won(evening)["host"], evening.session.last_game) == ([1600, 0], 1, None)


def test_with_no_game_to_go_back_to_it_says_so_without_asking(options):
    assert Evening("wheel", **options).type(BACK[0]).outcome == "refused"


@pytest.mark.parametrize("text", [None, "", "{", '{"version": 1, "sittings": [7]}', '{"version": 3}'])
def test_a_game_opens_whatever_has_become_of_its_evenings_file(options, home, text):
    evening = Evening("hangman", **options).type("solve rain or shine", "yes", "Z")
    (path,) = home.glob("evenings/*")
    path.unlink() if text is None else path.write_text(text)
    evening = killed(evening)
    assert (evening.state["misses"], won(evening)["games"]) == ("Z", 1)


def test_a_second_wofhost_leaves_the_evenings_games_alone(options):
    playing = Evening("wheel", **options).type("300 R", "play hangman", "yes")
    with pytest.raises(UserError, match="open in another"):
        Evening(resume=True)
    playing.close()


def test_version_1_of_an_evening_opens_with_its_version_3_games(home):
    shutil.copytree(SAMPLES / "evening-v1", home)
    evening = Evening(resume=True)
    assert (evening.state["expecting"], won(evening)) == ("game", {"games": 1, "wins": {"Ann": 1, "Dad": 0}, "host": 0})
    evening.type(BACK[0])
    assert (evening.each("name"), evening.each("round")) == (["Ann", "Wanda", "Dad"], [800, 0, 0])
    assert (evening.json["table"]["currency"], evening.notices) == ("pounds", [])


def test_a_version_2_save_is_resumed_with_its_tally_and_played_on(home):
    (home / "games").mkdir(parents=True)
    lines = (SAMPLES / "game-v2-teams.jsonl").read_bytes().splitlines(True)
    (home / "games" / "old.jsonl").write_bytes(b"".join(lines[:-1]))
    evening = killed(Evening(resume=True).type("undo"))
    assert (evening.state["winners"], won(evening)["games"], evening.notices) == ([], 1, [])


class TestWhatCarriesOver:
    def test_the_set_up_pages_usual_length_is_the_settings(self, options):
        form = {"players": ["Ann", "Bob"]}
        evening = Evening(screen=True).submit(form | {"game": "wheel", "rounds": 1, "category": "Animal"})
        evening.type("set up", "yes").submit(form | {"game": "hangman"}).type("set up", "yes")
        rules = evening.submit(form | {"game": "wheel"}).table.state.rules
        assert (rules.rounds, rules.category) == (4, None)

    def test_the_tables_own_rules_do(self, options):
        evening = Evening("wheel", rounds=1, **options).type("no bankrupts", "use pounds", "solve rain or shine")
        rules = killed(evening).type("play hangman", "give up", "yes", "play wheel").table.state.rules
        assert rules.bankrupts is False
        assert rules.currency == "pounds"
        assert rules.rounds == 1

    def test_a_time_limit_gives_hangman_its_words_and_takes_them_away_again(self, options):
        evening = Evening("hangman", **options).type("play for 20 minutes")
        assert evening.json["table"]["rounds"] == len(ANSWERS)
        assert evening.type("new game", "yes").json["table"]["rounds"] == len(ANSWERS)
        assert evening.type("no time limit", "new game", "yes").json["table"]["rounds"] == 1

    @pytest.mark.parametrize("again", ["yes", "play the show"])
    def test_after_a_small_topic_comes_the_rest_of_the_pack(self, tmp_path, again):
        puzzles = [{"answer": answer, "category": "Thing", "level": "hard"} for answer in ANSWERS]
        puzzles += [{"answer": "OTTER", "category": "Animal", "level": "easy"}]
        evening = Evening("wheel", rounds=1, **ANN_AND_BOB, **write_pack(tmp_path, puzzles))
        evening.type("puzzles about animals", "yes", "easier")
        evening.type(*["yes"] * (evening.outcome == "asked"), "give up", "yes")
        told = {result.board for result in evening.table.state.results}
        assert evening.type(again).outcome == "accepted"
        assert evening.table.state.round.puzzle.text not in told | {"OTTER"}


class TestPacksAndTopics:
    def test_childrens_puzzles_start_at_once_and_last_the_evening(self):
        evening = Evening("wheel", **ANN_AND_BOB).type("children's puzzles", "yes", "puzzles about toys", "yes")
        assert evening.table.state.round.category == "Toy"
        evening = killed(evening).type("play hangman", "yes")
        assert evening.session.evening.game.setup.pack == "children"

    def test_they_can_be_undone_and_take_over_from_a_booklet(self):
        evening = Evening("wheel", answers="booklet", **ANN_AND_BOB).type("children's puzzles", "yes")
        assert "children" in evening.say and evening.table.state.round.puzzle
        assert evening.type("undo").table.state.rules.pack is None

    def test_they_can_be_asked_for_before_a_game_or_after_one(self):
        assert Evening().type("children's puzzles", "hangman", "2").session.evening.game.setup.pack == "children"
        evening = Evening("hangman", **ANN_AND_BOB).type("give up", "yes", "children's puzzles", "yes")
        assert evening.session.evening.game.setup.pack == "children"

    @pytest.mark.parametrize(
        "lines", [("wheel", "2", "puzzles about zorbing"), ("puzzles about zorbing", "wheel", "2")]
    )
    def test_only_a_handful_of_topics_is_read_out(self, lines):
        evening = Evening().type(*lines)
        assert evening.outcome == "refused"
        assert evening.say.count(",") == 4
        assert "and others" in evening.say
