import pytest

from host.dialogue.clock import seconds_allowed
from host.rules.puzzle import Puzzle
from host.understanding.parser import parse
from tests.game import ANSWERS, Game

THREE = ("Ann", "Bob", "Cy")
PICKS = "C M P O"


def show(**options):
    return Game(show=True, **{"rounds": 1, **options})


def bonus(*round_one):
    """Ann plays BLUE MOON for $5,000."""
    puzzles = ("HI", "RAIN OR SHINE", "BLUE MOON")
    return Game(*puzzles, show=True, rounds=1).type("Ann buzzes", "hi", *round_one, "solve rain or shine")


def test_the_printed_rules_are_the_default():
    game = Game(first=None)
    assert (game.state["round_kind"], game.at[1]) == ("regular", "opening")
    assert not {"free play", "wild card"} & set(game.json["table"]["can_say"])


def test_a_show_is_a_toss_up_then_the_rounds_then_the_bonus_round():
    game, kinds = show(rounds=2, first=None).type("Bob buzzes"), []
    for lines in (["solve rain or shine"], ["solve garden hose"], ["solve apple pie"], [PICKS, "blue moon"]):
        kinds.append((game.state["round_kind"], game.state["round"], game.state["turn"]))
        game.type(*lines)
    assert kinds == [("toss_up", 1, "Bob"), ("regular", 1, "Bob"), ("regular", 2, "Ann"), ("bonus", 2, "Bob")]
    assert (game.each("bank"), game.state["winners"]) == ([500, 6500], ["Bob"])


class TestTossUp:
    def test_blanks_are_uncovered_one_at_a_time_and_never_the_last(self):
        game = show()
        hidden = [game.type("next letter").state["board"].count("_") for _ in range(12)]
        assert (hidden, game.outcome, game.state["called"]) == ([*range(10, 0, -1), 1, 1], "refused", "")

    def test_not_from_left_to_right_and_undo_buys_no_other(self):
        game = show().type(*["next letter"] * 5)
        board = game.state["board"]
        assert board != "RAIN O_ _____"
        assert game.type("undo", "next letter").state["board"] == board

    @pytest.mark.parametrize("buzz", ["Bob buzzes", "Bob", "2"])
    def test_the_winner_banks_and_starts_the_next_round(self, buzz):
        game = show()
        assert game.at == (None, "buzz")
        assert game.type(buzz).at == ("Bob", "solution")
        assert (game.type("rain or shine").each("bank"), game.at) == ([0, 1000], ("Bob", "move"))

    def test_a_wrong_answer_is_out_for_that_puzzle(self):
        game = show(names=THREE).type("Bob buzzes", "rain or snow")
        assert game.type("Bob buzzes").outcome == "refused"
        game.type("Ann buzzes", "hail", "Cy buzzes", "sleet")
        assert (game.state["last_round"]["winners"], game.state["round_kind"], game.at[0]) == ([], "regular", "Ann")

    def test_an_answer_needs_a_name_unless_only_one_can_give_it(self):
        assert show().type("solve rain or shine").outcome == "refused"
        assert show(names=("Ann",)).type("solve rain or shine").each("bank") == [1000]

    @pytest.mark.parametrize(
        ("screen", "by_voice", "seconds"), [(True, False, 2), (False, True, 4), (False, False, None)]
    )
    def test_its_pace(self, screen, by_voice, seconds):
        game = show(settings={"screen": screen, "clock": "off"})
        assert seconds_allowed(game.table, by_voice) is None
        assert seconds_allowed(game.type("ready").table, by_voice) == seconds

    def test_on_request_it_takes_the_next_puzzle_and_uses_up_no_round(self):
        game = Game().type("solve rain or shine", "toss up", "yes", "Ann buzzes", "garden hose")
        assert (game.each("bank"), game.state["round"], game.state["board"]) == ([1500, 0], 2, "_____ ___")
        assert game.type("300 P", "toss up").outcome == "refused"

    def test_it_settles_a_tie_between_the_leaders_alone(self):
        game = Game(names=THREE, rounds=2).type("solve rain or shine", "solve garden hose", "toss up")
        assert (game.state["winners"], game.type("Cy buzzes").outcome) == ([], "refused")
        assert game.type("Bob buzzes", "apple pie").state["winners"] == ["Bob"]

    def test_a_game_that_was_ended_early_is_over_once_its_tie_is_settled(self):
        game = Game().type("solve rain or shine", "solve garden hose", "end the game", "yes", "toss up")
        assert game.type("Bob buzzes", "apple pie").state["winners"] == ["Bob"]

    def test_in_a_show_a_tie_is_settled_before_the_bonus_round(self):
        game = show().type("Ann buzzes", "rain or shine", "pass", "1000 G", "solve garden hose")
        assert game.state["round_kind"] == "toss_up"
        assert (game.type("Bob buzzes", "apple pie").state["round_kind"], game.at[0]) == ("bonus", "Bob")

    def test_beside_a_booklet_it_is_dealt_from_a_pack(self):
        game = show(answers="booklet")
        assert game.state["board"] == "____ __ _____"
        assert game.type("Ann buzzes", "rain or shine", "300 R").at == ("Ann", "positions")


class TestFinalSpin:
    def spun(self):
        return Game().type("300 R", "final spin", "yes", "bankrupt", "600")

    def test_the_spin_and_a_thousand_is_what_every_consonant_pays(self):
        game = self.spun()
        assert (game.state["round_kind"], game.at, game.each("round")) == ("final_spin", ("Ann", "letter"), [600, 0])
        assert game.type("N").each("round") == [3800, 0]

    def test_one_letter_each_and_vowels_are_free_and_worth_nothing(self):
        game = self.spun().type("S", "pass", "I")
        assert (game.each("round"), game.at) == ([2200, 0], ("Bob", "solve_or_pass"))
        assert (game.type("H").each("round"), game.type("Z").at) == ([3800, 0], ("Ann", "letter"))

    def test_solving_needs_a_hit_and_ends_the_game(self):
        game = self.spun()
        assert [game.type(line).outcome for line in ("solve rain or shine", "500")] == ["refused"] * 2
        assert game.type("Z", "S", "solve rain or shine").each("bank") == [0, 1600]
        assert game.state["winners"] == ["Bob"]

    def test_a_full_board_can_be_solved_without_one(self):
        game = Game("HI").type("final spin", "yes", "100", "H", "I", "pass", "solve hi")
        assert game.state["winners"] == ["Ann"]


class TestBonusRound:
    def test_six_letters_are_given_and_four_are_picked(self):
        game = bonus()
        assert (game.state["board"], game.at) == ("_L_E ___N", ("Ann", "picks"))
        assert (game.type(PICKS).state["board"], game.at) == ("_L_E MOON", ("Ann", "solution"))

    def test_picked_singly_none_shows_until_the_last(self):
        game = bonus().type("O", "M", "C")
        assert game.state["board"] == "_L_E ___N"
        assert game.type("P").state["board"] == "_L_E MOON"

    @pytest.mark.parametrize("picks", ["C M P E", "C M A O", "B C D F", "C C M A", "R"])
    def test_picks_that_are_not_allowed_cost_nothing(self, picks):
        game = bonus().type(picks)
        assert (game.outcome, game.table.view.picks) == ("refused", "")

    def test_any_number_of_tries_and_the_prize_is_told_only_afterwards(self):
        game = bonus()
        assert not any(
            "5,000" in game.type(line).say + str(game.json) for line in ("ready", PICKS, "clue moon", "glue moon")
        )
        assert game.type("blue moon").each("bank") == [6500, 0]
        assert "$5,000" in game.say

    @pytest.mark.parametrize("line", ["B", "cancel", "300"])
    def test_after_the_picks_only_guesses_count(self, line):
        assert bonus().type(PICKS, line).say == "Guess the whole answer, or give up."

    def test_when_time_is_up_the_answer_and_the_prize_are_told_and_the_leader_still_wins(self):
        game = bonus().type(PICKS)
        assert seconds_allowed(game.table, by_voice=True) == 10
        assert (game.run_out_of_time().each("bank"), game.state["winners"]) == ([1500, 0], ["Ann"])
        assert "BLUE MOON" in game.say and "$5,000" in game.say

    def test_by_voice_the_picks_are_read_back_and_a_wrong_try_gets_no_question(self):
        game = bonus().hear(PICKS)
        assert "C as in cat" in game.say
        assert (game.hear("yes").hear("glue moon").outcome, game.say) == ("accepted", "No.")

    def test_a_spoken_and_is_no_letter_n(self):
        assert parse("c m p n a", bonus().table.moment, spoken=True)[0].line == "C M P A"

    def test_on_request_after_the_game_between_rounds_or_after_the_last(self):
        over = Game(rounds=1).type("solve rain or shine", "bonus round")
        between = Game().type("solve rain or shine", "bonus round", "yes")
        later = Game(rounds=1).type("300 R", "bonus round", "solve rain or shine")
        for game in (over, between, later):
            assert (game.state["round_kind"], game.at, game.state["winners"]) == ("bonus", ("Ann", "picks"), [])
            assert game.state["board"] == "__R_EN __SE"

    def test_beside_a_booklet_it_is_dealt_from_a_pack(self):
        game = Game(Puzzle("SPARE"), answers="booklet", rounds=1, library=[Puzzle(a) for a in ANSWERS])
        assert game.type("solve a cat", "yes", "bonus round").state["board"] == "S__RE"


class TestWedges:
    @pytest.mark.parametrize(
        ("line", "money"), [("R", 1000), ("E", 0), ("buy E", 0), ("Z", 0), ("solve rain or snow", 0)]
    )
    def test_free_play_has_no_penalty(self, line, money):
        game = Game().type("free play", line)
        assert (game.each("round")[0], game.at) == (money, ("Ann", "move"))

    def test_and_lasts_for_one_go(self):
        assert Game().type("free play", "solve", "cancel", "Z", "300 Q").at == ("Bob", "move")

    def test_a_wild_card_is_won_with_a_right_consonant(self):
        assert Game().type("wild card", "R").state["players"][0] == {
            **{"name": "Ann", "round": 1000, "bank": 0, "tokens": 0, "wild_cards": 1}
        }
        assert Game().type("wild card", "Z").table.state.players[0].wild_cards == 0

    def test_it_buys_one_more_consonant_at_the_last_amount(self):
        game = Game().type("wild card", "S", "900 H", "use wild card", "N")
        assert (game.each("round")[0], game.type("use wild card").outcome) == (500 + 900 + 1800, "refused")

    def test_or_a_fourth_in_the_bonus_round(self):
        game = bonus("wild card", "R").type("use wild card", PICKS)
        assert (game.at[1], game.type("B").state["board"]) == ("picks", "BL_E MOON")

    def test_bankrupt_takes_it(self):
        assert Game().type("wild card", "R", "bankrupt").table.state.players[0].wild_cards == 0
