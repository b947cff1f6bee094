"""An evening of several games: the lobby, the tally, going back, and resuming."""

import json

import pytest

from host.app.inputs import Keys
from host.errors import UserError
from host.storage.stats import standings
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS

FORM = {"game": "hangman", "players": ["Lions", "Tigers"], "teams": True, "pack": "children", "rounds": 3}


@pytest.fixture
def options(tmp_path):
    return ANN_AND_BOB | write_pack(tmp_path, ANSWERS)


def resumed(evening):
    evening.close()
    return Evening(resume=True)


def won(evening):
    return evening.json["table"]["tally"]


class TestTheTally:
    def test_it_runs_across_games_and_a_restart_and_has_the_hosts_wins(self, options):
        evening = Evening("hangman", **options).type("solve rain or shine", "yes", "give up", "yes", "yes", "Z")
        evening = resumed(evening)
        assert won(evening) == {"games": 2, "wins": {"Ann": 1, "Bob": 1}, "host": 1}
        assert "Games won so far: Ann 1, Bob 1 and me 1." in evening.say
        assert won(evening.type("solve apple pie"))["wins"] == {"Ann": 2, "Bob": 2}
        assert won(evening.type("undo"))["games"] == 2

    def test_it_follows_a_new_name_and_keeps_a_leaver(self, options):
        evening = Evening("wheel", rounds=1, **options).type("solve rain or shine", "rename Ann to Jo", "yes")
        evening.type("add Cy", "yes", "remove Jo", "yes", "play hangman")
        assert (evening.each("name"), won(evening)["wins"]) == (["Bob", "Cy"], {"Bob": 0, "Cy": 0, "Jo": 1})
        assert won(evening.type("add Jo", "yes", "solve garden hose"))["wins"]["Jo"] == 2

    def test_stats_leave_out_a_game_that_was_left_unfinished(self, options):
        Evening("wheel", **options).type("300 R", "play hangman", "yes", "solve garden hose").close()
        assert [(row.name, row.games, row.hangman_wins) for row in standings(print)] == [("Ann", 1, 1), ("Bob", 1, 1)]


class TestAnotherGame:
    def test_it_keeps_the_players_and_undo_goes_back_even_after_a_restart(self, options, home):
        evening = Evening("wheel", **options).type("300 R", "add Dad", "yes")
        before = evening.state
        assert "stays saved" in evening.type("play hangman").say
        assert (evening.type("yes").state["game"], evening.each("name")) == ("hangman", ["Ann", "Bob", "Dad"])
        assert resumed(evening).type("undo").state == before
        assert len(list(home.glob("games/*"))) == 1

    def test_an_unfinished_game_stays_saved(self, options):
        evening = Evening("wheel", **options).type("300 R", "play hangman", "yes", "solve garden hose", "no")
        assert resumed(evening).state["called"] == "R"

    def test_each_game_keeps_its_own_length(self, options):
        evening = Evening("wheel", **options).type("play 2 rounds", "last round", "play hangman", "yes")
        assert evening.json["table"]["rounds"] == 1
        assert evening.type("play wheel", "yes").json["table"]["rounds"] == 2

    @pytest.mark.parametrize(
        ("line", "game", "kind", "expecting"),
        [
            ("new game", "wheel", "regular", "move"),
            ("play the show", "wheel", "toss_up", "buzz"),
            ("play in teams", "hangman", "regular", "letter"),
            ("use the cards", "wheel", "regular", "card"),
            ("we'll set the words", "wheel", "regular", "secret"),
        ],
    )
    def test_after_a_game_it_starts_with_no_question(self, options, line, game, kind, expecting):
        state = Evening("wheel", rounds=1, **options).type("solve rain or shine", line).state
        assert (state["game"], state["round_kind"], state["expecting"]) == (game, kind, expecting)

    def test_with_other_names(self, options):
        evening = Evening("wheel", **options).type("the teams are Lions and Tigers", "yes")
        assert evening.each("name") == ["Lions", "Tigers"]
        assert "Lions start." in evening.say

    def test_the_cards_need_a_pack(self):
        assert Evening("wheel", **ANN_AND_BOB).type("use the cards").outcome == "refused"

    def test_the_built_in_wheel_puzzles_have_levels_and_topics(self):
        evening = Evening("wheel", **ANN_AND_BOB).type("easier", "yes", "puzzles about animals", "yes")
        puzzle = evening.table.state.round.puzzle
        assert (puzzle.level, puzzle.category) == ("easy", "Animal")


class TestTheLobby:
    def test_it_mentions_the_booklet_and_teams_and_still_asks_two_questions(self):
        evening = Evening()
        assert "booklet" in evening.say and "teams" in evening.say
        assert evening.type("wheel", "Ann and Bob").at == ("Ann", "opening")

    def test_the_way_to_play_can_be_chosen_in_it(self):
        assert Evening().type("use the booklet", "play 2 rounds", "1", "300 R").at == ("Player 1", "positions")
        evening = Evening().type("play in teams", "draw a snowman", "8")
        assert (evening.each("name")[-1], evening.json["table"]["drawing"]) == ("Team 8", "snowman")
        assert Evening().type("play the show", "2").state["round_kind"] == "toss_up"

    @pytest.mark.parametrize("slip", ["3", "Ann"])
    def test_a_slip_can_be_undone_and_leaves_no_game_behind(self, slip, home):
        evening = Evening().type("wheel", slip, "undo")
        assert (evening.state["expecting"], list(home.glob("games/*"))) == ("players", [])
        assert evening.type("Ann and Bob").each("name") == ["Ann", "Bob"]

    def test_back_is_no_name(self):
        assert Evening().type("wheel", "back", "hangman", "2").state["game"] == "hangman"

    def test_a_game_from_the_command_line_has_no_lobby_to_go_back_to(self, options):
        assert Evening("wheel", **options).type("undo").outcome == "refused"

    def test_a_topic_that_it_lacks_is_refused_and_the_lobby_goes_on(self):
        evening = Evening().type("puzzles about cheese", "hangman", "2")
        assert evening.outcome == "refused"
        assert "Animal" in evening.say
        assert evening.type("2").state["expecting"] == "letter"


class TestTheSetUpPage:
    def test_no_at_play_again_returns_to_it_with_the_last_choices_and_the_tally(self, options):
        evening = Evening("hangman", screen=True, **options).type("solve rain or shine", "no")
        assert evening.loop.finished is False
        assert evening.report.setup.options.players == ("Ann", "Bob")
        assert won(evening.type("wheel"))["wins"] == {"Ann": 1, "Bob": 1}
        assert (evening.each("name"), evening.json["table"]["rounds"]) == (["Ann", "Bob"], 4)

    def test_with_no_screen_that_quits(self, options):
        assert Evening("hangman", **options).type("solve rain or shine", "no").loop.finished

    def test_it_starts_a_game_and_undo_returns_to_it(self):
        evening = Evening(screen=True).submit(FORM)
        assert (evening.at, evening.json["table"]["rounds"]) == (("Lions", "letter"), 3)
        assert evening.submit(FORM).outcome == "refused"
        assert evening.click("undo").report.setup.options.pack == "children"

    @pytest.mark.parametrize(
        ("change", "error"),
        [
            ({"category": "cheese"}, "Choose from"),
            ({"players": []}, "at least one"),
            ({"players": ["Al", "al"]}, "same"),
            ({"players": ["Al", " "]}, "needs a name"),
            ({"rounds": 0}, "1 to 100"),
            ({"show": True}, "goes with Wheel"),
            ({"answers": "setter", "rounds": "all"}, "number of rounds"),
            ({"pack": "../pack.yaml"}, "no such pack"),
            ({"game": 7}, "can't read"),
        ],
    )
    def test_an_error_reaches_the_page(self, change, error):
        evening = Evening(screen=True).submit(FORM | change)
        assert evening.outcome == "refused"
        assert error in evening.report.setup.error
        assert evening.submit(FORM).state["game"] == "hangman"

    def test_and_so_does_one_from_the_command_line(self):
        assert "Choose from" in Evening(screen=True, category="cheese").type("wheel", "2").report.setup.error

    def test_set_up_leaves_the_game_saved(self, options):
        evening = Evening("wheel", screen=True, **options).type("300 R", "set up", "yes")
        assert evening.report.setup
        assert evening.type("resume").state["called"] == "R"


class TestResuming:
    def test_at_play_again(self, options):
        evening = resumed(Evening("hangman", **options).type("solve rain or shine", "quit"))
        assert evening.at == (None, "over")
        assert "Play again?" in evening.say
        assert evening.type("yes").state["board"] == "______ ____"

    def test_but_not_after_no(self, options):
        with pytest.raises(UserError, match="No unfinished game"):
            resumed(Evening("hangman", **options).type("solve rain or shine", "no"))

    def test_between_rounds(self, options):
        evening = resumed(Evening("wheel", **options).type("solve rain or shine", "give Bob 50", "yes"))
        assert evening.report.finished.board == "RAIN OR SHINE"
        assert "6 " not in evening.say

    def test_a_verdict_names_its_guess(self):
        evening = Evening("wheel", answers="booklet", **ANN_AND_BOB).type("solve a cat")
        assert "Ann guessed A CAT." in resumed(evening).say

    def test_a_game_that_is_open_elsewhere_is_said_to_be(self, options):
        playing = Evening("wheel", **options)
        with pytest.raises(UserError, match="open in another"):
            Evening(resume=True)
        playing.close()

    def test_a_dangling_link_hides_no_game(self, options, home):
        evening = Evening("wheel", **options).type("300 R")
        (home / "games" / "gone.jsonl").symlink_to(home / "nowhere")
        assert resumed(evening).state["called"] == "R"

    @pytest.mark.parametrize(
        ("keep", "called"), [([0, 1, 3, 4], ""), ([0, 1, 2, 3, 3, 4], "REN")], ids=["lost", "doubled"]
    )
    def test_a_whole_line_lost_or_doubled_is_noticed_once(self, options, home, keep, called):
        Evening("wheel", **options).type("300 R", "buy E", "100 N").close()
        (path,) = home.glob("games/*")
        lines = path.read_bytes().splitlines(True)
        path.write_bytes(b"".join(lines[number] for number in keep))
        evening = Evening(resume=True)
        assert evening.state["called"] == called
        assert "damaged" in evening.notices[0]
        again = resumed(evening.type("100 S"))
        assert (again.state["called"], again.notices) == (called + "S", [])


class TestPreferences:
    def test_they_are_remembered_in_a_file_of_the_hosts_own(self, options, home):
        Evening().type("quieter", "hangman", "2", "slower", "talk less", "slower", "undo").close()
        preferences = Evening("wheel", **options).session.preferences
        assert (preferences.volume, preferences.voice_rate, preferences.style) == (0.7, 0.85, "brief")
        assert not (home / "config.yaml").exists()

    def test_a_setting_that_has_been_edited_since_wins(self, options):
        Evening("wheel", **options).type("quieter", "slower").close()
        preferences = Evening("wheel", settings={"volume": 0.4}, **options).session.preferences
        assert (preferences.volume, preferences.voice_rate) == (0.4, 0.85)

    @pytest.mark.parametrize("text", ["", "{", json.dumps({"asked": {"volume": 99}})])
    def test_a_damaged_file_changes_nothing(self, options, home, text):
        home.mkdir()
        (home / "preferences-v1.json").write_text(text)
        assert Evening("wheel", **options).session.preferences.volume == 1

    def test_the_loudest_says_what_else_to_try(self, options):
        assert "computer's volume" in Evening("wheel", **options).type(*["louder"] * 3).say

    def test_an_open_question_is_kept(self, options):
        assert Evening("wheel", **options).type("add Dad", "louder", "yes").each("name")[-1] == "Dad"


class TestClocks:
    def test_on_the_screen_a_toss_up_runs_by_itself_once_the_table_is_ready(self, options):
        evening = Evening("wheel", show=True, screen=True, **options)
        assert evening.wait(9).state["board"].count("_") == 11
        assert (evening.click("ready").wait(6.5).state["board"].count("_"), evening.say) == (8, "")
        assert evening.click("Bob buzzes").wait(9).state["board"].count("_") == 8
        assert evening.click("solve snow").wait(60).state["board"].count("_") == 1

    def test_one_key_buzzes(self, options):
        evening = Evening("wheel", show=True, **options)
        evening.loop.take(Keys("2"))
        assert evening.at == ("Bob", "solution")

    def test_the_bonus_rounds_ten_seconds_cover_all_the_tries_and_leave_out_speech(self, options):
        evening = Evening("wheel", rounds=1, settings={"clock": "strict"}, **options)
        evening.type("solve rain or shine", "bonus round", "C M P A").wait(4).type("one").wait(5, speaking=True)
        assert evening.wait(4).type("two").wait(1.5).at == ("Ann", "solution")
        assert evening.wait(1).at == (None, "over")
