"""Skipping a turn, letting a solver back in, the room as one seat, and who starts a round."""

import random
from contextlib import suppress

import pytest

from host.rules import actions as a
from host.rules.ruling import Refusal
from tests.evening import Evening, write_pack
from tests.game import ANSWERS
from tests.rules.test_invariants import check_it_can_go_on


@pytest.fixture
def play(tmp_path):
    def start(game="wheel", **options):
        defaults = {"players": ("Ann", "Bob", "Cy"), "first": "Ann", "keeps_records": False}
        return Evening(game, **defaults | write_pack(tmp_path, ANSWERS) | options)

    return start


def turns(evening, count):
    return [evening.type("pass").state["turn"] for _ in range(count)]


@pytest.mark.parametrize(
    "action",
    [a.SkipTurn(0), a.SkipTurn(1), a.MakeChild(1), a.SeatEveryone(), a.SetWheel(False), a.SetBookletHolder(True)],
    ids=repr,
)
def test_each_change_can_be_undone_and_outlasts_a_correction(play, action):
    evening = play().type("300 R")
    before = evening.table.state
    assert evening.act(action).table.state != before
    assert evening.type("undo").table.state == before
    evening.act(action).type("I said 400", "yes")
    assert evening.table.state == play(seed=before.seed).type("400 R").act(action).table.state


class TestSkippingATurn:
    def test_the_next_one_is_passed_over_once(self, play):
        assert turns(play().act(a.SkipTurn(1)), 3) == ["Cy", "Ann", "Bob"]

    def test_this_one_ends_at_once_even_after_a_spin(self, play):
        evening = play().type("300 R", "500").act(a.SkipTurn(0))
        assert evening.at == ("Bob", "move")
        assert evening.each("round") == [600, 0, 0]
        assert turns(evening, 2) == ["Cy", "Ann"]

    def test_with_two_players_the_other_goes_again(self, play):
        assert turns(play(players=("Ann", "Bob")).act(a.SkipTurn(1)), 2) == ["Ann", "Bob"]

    def test_it_holds_into_the_next_round(self, play):
        evening = play().act(a.SkipTurn(1)).type("solve rain or shine")
        assert evening.state["turn"] == "Cy"
        assert turns(evening, 2) == ["Ann", "Bob"]

    def test_in_the_opening_it_is_the_spin_that_is_missed(self, play):
        evening = play(first=None).act(a.SkipTurn(0)).type("300", "500")
        assert evening.at == ("Cy", "move")
        assert turns(evening, 1) == ["Ann"]

    def test_a_correction_does_not_skip_twice(self, play):
        evening = play().act(a.SkipTurn(1)).type("300 Z", "I said 400", "yes")
        assert turns(evening, 2) == ["Ann", "Bob"]

    def test_the_only_player_cannot_be_skipped(self, play):
        with pytest.raises(Refusal, match="nobody_else_to_play"):
            play(players=("Ann",)).act(a.SkipTurn(0))


class TestTheBooklet:
    def test_a_solver_who_did_not_look_plays_on_even_after_a_correction(self, play):
        evening = play(answers="booklet").type("300 R", "4", "solve a cat", "no").act(a.LetBackIn(0))
        evening.type("R is at 4 and 5", "yes")
        assert evening.each("round") == [600, 0, 0]
        assert turns(evening, 2) == ["Cy", "Ann"]

    def test_only_one_who_sits_out_can_be_let_back_in(self, play):
        with pytest.raises(Refusal, match="not_sitting_out"):
            play(answers="booklet").act(a.LetBackIn(1))

    def test_with_a_holder_a_wrong_solver_only_loses_the_turn(self, play):
        evening = play(answers="booklet").act(a.SetBookletHolder(True)).type("solve a cat", "no")
        assert turns(evening, 2) == ["Cy", "Ann"]


class TestEveryoneTogether:
    def test_the_room_takes_all_the_money_and_the_letter_that_is_owed(self, play):
        evening = play().type("solve rain or shine", "300 G", "pass", "100 R", "200").act(a.SeatEveryone("The Lounge"))
        assert evening.state["players"] == [{"name": "The Lounge", "round": 400, "bank": 500, "tokens": 0}]
        assert evening.type("D").each("round") == [600]

    @pytest.mark.parametrize("teams", [False, True])
    def test_in_hangman_each_word_counts_once(self, play, teams):
        evening = play("hangman", rounds=3, teams=teams).type("solve rain or shine", "solve garden hose")
        assert evening.act(a.SeatEveryone()).each("wins") == [2]

    def test_it_ends_the_opening_spins(self, play):
        assert play(first=None).type("300").act(a.SeatEveryone()).at == ("Everyone", "move")

    def test_the_host_keeps_its_seat(self, play):
        assert play(rival="easy").act(a.SeatEveryone()).each("name") == ["Wanda", "Everyone"]

    def test_a_game_that_is_over_keeps_its_winner(self, play):
        evening = play(rounds=1).type("solve rain or shine").act(a.SeatEveryone())
        assert evening.json["table"]["tally"]["wins"] == {"Ann": 1, "Everyone": 0}

    def test_a_setter_needs_somebody_to_guess(self, play):
        with pytest.raises(Refusal, match="setter_needs_two"):
            play("hangman", answers="setter").act(a.SeatEveryone())


class TestWhoStarts:
    def test_someone_who_is_next_and_returns_between_rounds(self, play):
        evening = play().type("remove Bob", "yes", "solve rain or shine", "add Bob", "yes")
        assert evening.type("ready").state["turn"] == "Bob"
        assert evening.type("solve garden hose").state["turn"] == "Cy"

    def test_but_not_once_a_move_has_been_made(self, play):
        assert play().type("remove Bob", "yes", "solve rain or shine", "300", "add Bob", "yes").state["turn"] == "Cy"

    def test_nor_if_the_table_has_named_the_starter(self, play):
        evening = play().type("remove Bob", "yes", "solve rain or shine", "Ann starts", "yes", "add Bob", "yes")
        assert evening.state["turn"] == "Ann"


_LINES = (
    *(
        "300 R",
        "500 T",
        "400",
        "E",
        "buy E",
        "none",
        "1",
        "2 and 3",
        "bankrupt",
        "free spin",
        "no",
        "solve nope",
        "pass",
    ),
    *("ready", "give up", "remove Bob", "add Bob", "add Dad", "toss up", "bonus round", "final spin", "Ann buzzes"),
    *("I said 400", "that should count", "that was Bob", "R is at 2", "undo", "C M P A", "card 2"),
    *("new game", "back to the last game"),
)


@pytest.mark.parametrize(
    "way",
    [
        {},
        {"show": True},
        {"answers": "booklet"},
        {"rival": "easy"},
        {"game": "hangman", "teams": True},
        {"game": "hangman", "answers": "setter", "rival": "easy"},
    ],
    ids=str,
)
def test_mixed_with_moves_and_corrections_they_leave_a_game_that_goes_on(play, way):
    for seed in range(6):
        rng, evening = random.Random(seed), play(first=None, seed=seed, **way)
        for _ in range(50):
            stage, chance = evening.table, rng.random()
            seat = rng.randrange(len(stage.state.players))
            if stage.question:
                evening.click("yes")
            elif chance < 0.25:
                with suppress(Refusal):
                    evening.act(rng.choice([*[a.SkipTurn(seat)] * 5, a.LetBackIn(seat), a.SeatEveryone()]))
            elif stage.takes_secret:
                evening.click("lengths 4 3")
            elif chance > 0.9 and stage.state.round.puzzle:
                evening.type(f"solve {stage.state.round.puzzle.text}")
            elif stage.state.expecting != "over" or chance > 0.5:
                evening.type(rng.choice(_LINES) if stage.state.expecting != "over" else "yes")
            check_it_can_go_on(evening.table.state)
            assert not any(player.money for player in evening.table.state.players if player.left)
