"""`wofhost play` as a real process."""

import json
import subprocess
import sys

import pytest

from tests.process import COMMAND, HANGMAN, WHEEL, play, replies, run


def test_the_json_contract(pack):
    opened, reply = play(*WHEEL, *pack, lines=["300 R"])
    assert (opened["heard"], opened["outcome"]) == (None, "opened")
    assert (reply["heard"], reply["outcome"], reply["question"]) == ("300 R", "accepted", None)
    assert reply["say"].startswith("Two Rs.")
    assert reply["state"] == {
        **{
            "game": "wheel",
            "round": 1,
            "round_kind": "regular",
            "turn": "Ann",
            "expecting": "move",
            "category": "Phrase",
        },
        **{"board": "R___ _R _____", "called": "R", "last_round": None, "winners": []},
        "players": [
            {"name": "Ann", "round": 600, "bank": 0, "tokens": 0},
            {"name": "Bob", "round": 0, "bank": 0, "tokens": 0},
        ],
    }


def test_every_line_gets_exactly_one_object(pack):
    lines = ["", "mumble", "R", "300", "500", "no", "R", "undo", "repeat", "board", "letters", "score", "help"]
    outcomes = [reply["outcome"] for reply in play(*WHEEL, *pack, lines=[*lines, "quit", "300"])]
    assert outcomes == ["opened", "ignored", "ignored", "refused", "accepted", "asked", *["accepted"] * 9]


FULL_GAMES = {
    "pack": ["solve rain or shine", "900 S", "solve garden hose", "solve apple pie", "solve blue moon"],
    "card": [
        "1",
        "solve rain or shine",
        "12",
        "900 S",
        "solve garden hose",
        "3",
        "solve apple pie",
        "4",
        "solve blue moon",
    ],
    "booklet": ["solve a", "yes", "900 S", "17", "solve b", "yes", "solve c", "yes", "solve d", "yes"],
    "setter": ["cat", "cat", "solve cat", "sun", "sun", "900 S", "solve sun", *["3", "solve pig", "yes"] * 2],
}


@pytest.mark.parametrize("answers", FULL_GAMES)
def test_each_answer_source_plays_a_full_game(pack, answers):
    state = play(*WHEEL, *pack, "--answers", answers, lines=FULL_GAMES[answers])[-1]["state"]
    assert (state["expecting"], state["round"], state["winners"]) == ("over", 4, ["Bob"])
    assert [player["bank"] for player in state["players"]] == [1000, 1400]


@pytest.mark.parametrize(
    ("players", "names"), [("three", ["Player 1", "Player 2", "Player 3"]), ("Jo and Al", ["Jo", "Al"])]
)
def test_with_no_options_it_asks_for_the_game_and_the_players(players, names):
    asked, _, _, nobody, started = play(lines=["mumble", "hangman", "0", players])
    assert (asked["question"], nobody["outcome"]) == (["wheel", "hangman"], "refused")
    assert [player["name"] for player in started["state"]["players"]] == names


def test_a_short_pack_shortens_the_game_and_says_so(pack):
    assert "only enough puzzles for four rounds" in play(*WHEEL, *pack, "--rounds", "6")[0]["say"]


def test_eight_teams_play_every_word_of_a_pack(pack):
    lines = [f"solve {answer}" for answer in ("rain or shine", "garden hose", "apple pie", "blue moon")]
    opened, *_, over = play("--teams", "--players", ",".join("ABCDEFGH"), "--rounds", "all", *pack, lines=lines)
    assert ("only enough" in opened["say"], over["state"]["winners"]) == (False, [*"ABCD"])


def test_a_show_keeps_two_puzzles_of_a_short_pack_for_its_toss_up_and_bonus_round(pack):
    lines = ["Bob buzzes", "rain or shine", "solve garden hose", "solve apple pie"]
    kinds = [reply["state"]["round_kind"] for reply in play(*WHEEL, "--show", *pack, lines=lines)]
    assert kinds == ["toss_up", "toss_up", "regular", "regular", "bonus"]


def test_no_puzzle_repeats_until_the_pack_is_used_up(pack):
    boards = [play(*HANGMAN, *pack[:2], "--seed", "1")[0]["state"]["board"] for _ in range(8)]
    assert len(set(boards[:4])) == len(set(boards[4:])) == 4


def test_a_seed_repeats_the_deal_on_another_machine(tmp_path, monkeypatch):
    games = []
    for machine, seed in enumerate([5, 5, 6]):
        monkeypatch.setenv("WOFHOST_HOME", str(tmp_path / str(machine)))
        games.append(play(*WHEEL, "--seed", seed, lines=["spin for me", "T"]))
    assert games[0] == games[1] != games[2]


def test_puzzles_are_chosen_by_category_or_level(pack):
    assert play(*HANGMAN, *pack, "--category", "food")[0]["state"]["board"] == "_____ ___"
    assert play(*HANGMAN, "--level", "easy")[0]["state"]["expecting"] == "letter"


def test_a_rematch_deals_on_moves_the_start_along_and_is_counted(pack):
    *_, again, over, bye = play(
        *WHEEL, *pack, "--rounds", "1", lines=["solve rain or shine", "rematch", "solve garden hose", "no"]
    )
    assert (again["state"]["board"], again["state"]["turn"], over["state"]["winners"]) == (
        "______ ____",
        "Bob",
        ["Bob"],
    )
    assert "one game to Ann" in again["say"]
    assert "Thanks" in bye["say"]
    play(*HANGMAN[:3], "ann", *pack, lines=["solve rain or shine"])
    play(*HANGMAN, *pack, lines=["solve rain or shine", "undo"])
    tally = json.loads(run("stats", "--json").stdout)["players"]
    assert [(row["name"].lower(), row["games"], row["wins"]) for row in tally] == [("ann", 3, 2), ("bob", 2, 1)]
    assert "Bob" in run("stats").stdout


def test_a_strict_clock_runs_out_on_typed_input(pack, tmp_path):
    (tmp_path / "c.yaml").write_text("letter_seconds: 0.2")
    command = [*COMMAND, "play", "--json", *WHEEL, *pack, "--clock", "strict", "--config", tmp_path / "c.yaml"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("300", file=process.stdin, flush=True)
        *_, late = (json.loads(process.stdout.readline()) for _ in range(3))
    assert (late["outcome"], late["heard"], late["state"]["turn"]) == ("timeout", None, "Bob")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--game", "chess"], "--game"),
        (["--players", "Ann,ann"], "same name"),
        (["--players", "Ann,,Bob"], "empty name"),
        (["--players", "A,B,C,D,E,F,G,H,I"], "most is 8"),
        (["--players", "Ann", "--first", "Cy"], "--first"),
        (["--rounds", "0"], "--rounds"),
        (["--rounds", "lots"], "--rounds"),
        (["--rounds", "all", "--answers", "booklet"], "give a number"),
        (["--teams", "--players", "Lions"], "two names"),
        (["--show", "--game", "hangman"], "--show"),
        (["--parts", "7"], "6, 8 or 10"),
        (["--clock", "fast"], "--clock"),
        (["--pack", "nowhere.yaml"], "nowhere.yaml"),
        (["--config", "nowhere.yaml"], "nowhere.yaml"),
        (["--answers", "card"], "--pack"),
        (["--answers", "setter", "--players", "Ann"], "two names"),
        (["--answers", "booklet", "--game", "hangman"], "setter"),
        ([*WHEEL, "--category", "nonsense"], "Choose from"),
        (["--resume"], "No unfinished game"),
    ],
)
def test_a_bad_option_exits_2_with_a_message_that_names_it(arguments, named):
    finished = run("play", "--json", *arguments)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert named in finished.stderr
    assert "Traceback" not in finished.stderr


def test_a_bad_puzzle_is_reported_by_line_and_the_game_goes_on(tmp_path):
    (tmp_path / "p.yaml").write_text("puzzles:\n  - answer: GOOD ONE\n  - {answer: STOP, LOOK}\n")
    finished = run("play", "--json", *HANGMAN, "--pack", tmp_path / "p.yaml")
    assert replies(finished)[0]["state"]["board"] == "____ ___"
    assert "line 3" in finished.stderr
    assert "LOOK" not in finished.stderr


@pytest.mark.parametrize("mode", [[], ["--plain"], ["--json"]])
def test_hostile_text_stays_harmless(pack, mode):
    lines = ["\x1b[2J[bold]x[/oops]", "solve \x1b]0;title\x07 {0} %s", "R" * 1_000_000, "\u202e\ue000A", "9" * 5000]
    finished = run(
        "play", *mode, "--game", "wheel", "--players", "[red]A\x1b[1m,{b}", "--first", "{b}", *pack, lines=lines
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    assert all(line.isprintable() and len(line) < 3000 for line in finished.stdout.splitlines())
    assert "[red]A" in finished.stdout


def test_bytes_that_are_not_text_are_only_a_line_that_is_not_understood(pack):
    finished = subprocess.run(
        [*COMMAND, "play", "--json", *WHEEL, *pack], input=b"\xff\xfe\x00\r\n300\r\n", capture_output=True
    )
    assert [reply["outcome"] for reply in replies(finished)] == ["opened", "ignored", "accepted"]


def test_plain_mode_has_words_only(pack):
    assert "R___ _R" in run("play", *WHEEL, *pack, lines=["300 R"]).stdout
    assert "_" not in run("play", "--plain", *WHEEL, *pack, lines=["300 R", "board"]).stdout


def test_play_needs_no_audio_library_model_or_network(pack):
    barred = ("numpy", "sounddevice", "soundfile", "pyttsx3", "vosk", "ctranslate2", "huggingface_hub", "websockets")
    program = f"import sys; sys.modules.update(dict.fromkeys({barred})); import host.cli; host.cli.main()"
    command = [sys.executable, "-c", program, "play", "--json", *WHEEL, *pack]
    finished = subprocess.run(command, input="300 R\n", capture_output=True, text=True)
    assert replies(finished)[-1]["state"]["called"] == "R"
