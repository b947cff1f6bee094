"""The host's own turns, through the real session and loop."""

import random

import pytest

from host.rules.state import LEVELS
from tests.evening import Evening, write_pack

PUZZLES = ("RAIN OR SHINE", "GARDEN HOSE", "APPLE PIE", "BLUE MOON", "ROCKING CHAIR", "FIRE ENGINE")
HOST = "Wanda"


@pytest.fixture
def against(tmp_path):
    def start(game="wheel", rival="hard", **options):
        defaults = {"players": ("Ann",), "first": "Ann", "seed": 1, **write_pack(tmp_path, PUZZLES)}
        return Evening(game, rival=rival, **{**defaults, **options})

    return start


@pytest.fixture
def guessing(against):
    return lambda **options: against("hangman", answers="setter", first=None, **options)


def answer_for(evening, secret):
    """Tells the truth about a word that is kept in the head, until the round is over."""
    while evening.at in ((HOST, "positions"), (HOST, "verdict")):
        if evening.at[1] == "verdict":
            evening.type("yes" if evening.table.view.attempt == secret else "no")
        else:
            places = [str(at) for at, letter in enumerate(secret, 1) if letter == evening.state["called"][-1]]
            evening.type(" and ".join(places) or "none")
    return evening


def test_a_typed_line_gets_the_hosts_whole_turn_in_one_reply(against):
    evening = against(rival="easy").type("500 Z")
    assert len(evening.reports) == 2
    assert evening.at == ("Ann", "move")
    assert evening.say.startswith("No Z")
    assert "My turn. I " in evening.say
    assert [player.get("host") for player in evening.state["players"]] == [None, True]
    assert evening.table.view.own_spins
    whole = evening.say
    assert evening.type("repeat").say == whole


def test_it_takes_its_opening_spin_and_starts_without_waiting_for_a_typed_ready(against):
    evening = against(first=None, rival="easy").type("25")
    assert "I'll start" in evening.say
    assert "when it's drawn" not in evening.say
    assert evening.at == ("Ann", "move")


def test_after_a_tap_it_moves_one_step_at_a_time(against):
    evening = against().click("500 Z")
    assert evening.wait(2).at == (HOST, "move")
    assert evening.wait(1).at == (HOST, "consonant")
    assert evening.state["called"] == "Z"
    assert len(evening.wait(2.6).state["called"]) == 2


def test_it_does_not_move_while_someone_speaks_but_does_in_the_first_gap(against):
    evening = against().click("500 Z")
    assert evening.wait(10, speaking=True).at == (HOST, "move")
    assert evening.wait(0.1).at == (HOST, "consonant")


@pytest.mark.parametrize(("stop", "go_on"), [("wait", "ready"), ("pause", "resume")])
def test_the_table_can_hold_it(against, stop, go_on):
    evening = against().click("500 Z", stop)
    assert evening.wait(20).at == (HOST, "move")
    assert evening.click(go_on).wait(3).at == (HOST, "consonant")


@pytest.mark.parametrize("line", ["900 R", "solve rain or shine", "pass", "bankrupt"])
def test_nobody_makes_its_move_for_it(against, line):
    evening = against().click("500 Z")
    before = evening.state
    assert (evening.click(line).say, evening.state) == ("It's my turn just now.", before)


def test_a_strict_clock_passes_it_the_turn_and_never_runs_against_it(against):
    evening = against(clock="strict").type("500").wait(5.2)
    assert evening.at == (HOST, "move")
    assert evening.wait(6).state["called"]


def test_undo_takes_back_the_players_move_with_all_that_the_host_did_next(against):
    evening = against().type("500 R")
    before = evening.state
    after = evening.type("500 Z").state
    assert evening.type("undo").state == before
    assert evening.say.startswith("Taken back: 500 Z.")
    assert evening.type("500 Z").state == after, "undo buys no other spin"


def test_undo_in_the_middle_of_its_turn_goes_back_to_the_player(against):
    evening = against().click("500 Z").wait(3)
    assert evening.click("undo").wait(10).at == ("Ann", "move")
    assert evening.state["called"] == ""


def test_a_game_resumed_in_its_turn_goes_on_as_it_would_have(against):
    straight = against().type("500 Z")
    straight.close()
    broken = against().click("500 Z").wait(3)
    assert broken.at == (HOST, "consonant")
    broken.close()
    resumed = Evening(resume=True)
    assert resumed.state == straight.state
    resumed.close()
    assert Evening(resume=True).state == straight.state


def test_it_waits_between_rounds_and_any_move_starts_it(against):
    evening = against(rival="easy").type("solve rain or shine").wait(10)
    assert (evening.at, evening.state["called"]) == ((HOST, "move"), "")
    assert evening.type("500").outcome == "accepted"
    assert evening.say.startswith("Round 2")
    assert evening.at == ("Ann", "move")


def test_it_guesses_a_typed_word_and_then_the_roles_swap(guessing):
    evening = guessing(rounds=2).type("elephant", "elephant")
    assert "ELEPHANT" in evening.say
    assert evening.each("wins") == [0, 1]
    assert evening.type("ready", "ready").at == ("Ann", "letter")
    assert evening.state["board"] == "____ __ _____"


def test_it_guesses_a_word_kept_in_the_head_and_the_roles_swap_with_each_game(guessing):
    evening = answer_for(guessing().type("in my head", "eight letters"), "DINOSAUR")
    assert (evening.state["board"], evening.state["winners"]) == ("DINOSAUR", [HOST])
    assert evening.type("yes").at == ("Ann", "letter")
    assert evening.type("solve rain or shine", "yes").at == ("Ann", "secret")


def test_undo_takes_back_the_setters_answer_and_asks_again(guessing):
    evening = guessing().type("in my head", "six letters")
    asked = evening.state
    assert evening.type("none", "undo").state == asked


def test_with_a_booklet_it_asks_the_table_for_each_letter_and_for_the_lengths(against):
    evening = against(answers="booklet", pack=None).type("500 Z", "none")
    assert evening.at == (HOST, "positions")
    assert "length of each word" in evening.say
    assert "length of each word" not in evening.type("3").say


def test_it_buzzes_for_itself_in_a_toss_up(against):
    evening = against(show=True, rounds=1).type("ready", f"{HOST} buzzes")
    assert evening.outcome == "refused"
    for _ in range(10):
        if evening.state["round_kind"] == "toss_up":
            evening.type("next letter")
    assert evening.each("bank") == [0, 1000]


@pytest.mark.parametrize("game", ["wheel", "hangman"])
def test_one_person_is_offered_a_rival_once_and_can_simply_play(against, game):
    evening = against(game, rival=None, rounds=1)
    offer = "play against the host" if game == "wheel" else "guess my word"
    assert offer in evening.say
    assert evening.type("solve rain or shine").state["winners"] == ["Ann"]
    assert offer not in evening.type("yes").say
    assert offer not in against(game, rival=None, players=("Ann", "Bob")).say


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{}, {"show": True}, {"game": "hangman", "players": ("Ann", "Bob")}])
def test_a_typed_line_never_leaves_the_game_stuck_in_the_hosts_turn(against, level, options):
    lines = ["500 Z", "300 T", "bankrupt", "pass", "ready", "next letter", "yes", "undo", "hint", "E", "Q", "solve no"]
    evening, chance = against(rival=level, rounds=2, **options), random.Random(level)
    for _ in range(40):
        table = evening.type(chance.choice(lines)).table
        if table.view.acting is not None and table.view.players[table.view.acting].host:
            assert table.between_rounds or table.clock_held or table.question, evening.say
