"""Games in which the answer is on a card, in a booklet or with a setter."""

import pytest

from host.rules.layout import TELEVISION_ROWS, Board, DoesNotFit, lay_out
from host.rules.puzzle import Puzzle
from tests.game import Game, hangman

HOSE = Puzzle("GARDEN|HOSE", "Thing", 12, (3, 15))
CLOCK = Puzzle("TEN O'CLOCK", "Phrase", 5)


def booklet(**options):
    return Game(answers="booklet", **options)


class TestCards:
    def test_the_host_names_the_cards_own_windows(self):
        game = Game(HOSE, CLOCK, answers="card")
        assert (game.at, game.state["board"]) == (("Ann", "card"), None)
        game.type("card 12", "300 H", "buy E")
        assert game.state["windows"] == {"7": "E", "15": "H", "18": "E"}
        assert "Windows 7 and 18" in game.say

    def test_punctuation_is_opened_at_the_start_and_shifts_the_letters_after_it(self):
        game = Game(CLOCK, answers="card").type("5")
        assert "Open window 6 for an apostrophe" in game.say
        assert game.type("100 C").state["windows"] == {"7": "C", "10": "C"}

    @pytest.mark.parametrize("number", [12, 99, 7], ids=["played", "unknown", "too long"])
    def test_a_card_that_cannot_be_played_is_refused(self, number):
        game = Game(HOSE, CLOCK, Puzzle("EXTRAORDINARY", number=7), answers="card").type("12", "solve garden hose")
        assert (game.type(f"card {number}").outcome, game.at) == ("refused", ("Bob", "card"))

    def test_the_game_ends_when_the_cards_do(self):
        game = Game(HOSE, CLOCK, answers="card").type("12", "solve garden hose", "5", "solve ten oclock")
        assert game.state["winners"] == ["Ann", "Bob"]

    def test_a_hangman_sheet_is_played_by_word_and_letter(self):
        assert "Word 1, letter 5. Word 2, letter 4." in hangman(HOSE, answers="card").type("card 12", "E").say

    def test_other_boards(self):
        assert lay_out(Puzzle("AB|CD", windows=(12 - 1, 13)), Board(TELEVISION_ROWS)) == (11, 12, 13, 14)
        assert lay_out(Puzzle("AB|CD"), Board(by_columns=True)) == (1, 4, 2, 5)

    @pytest.mark.parametrize("windows", [(3,), (8, 15), (3, 40), (3, 4)])
    def test_a_layout_that_misses_the_board_is_reported(self, windows):
        with pytest.raises(DoesNotFit):
            lay_out(Puzzle("GARDEN|HOSE", windows=windows), Board())


class TestBooklet:
    def test_the_chart_entry_is_read_back_and_banked(self):
        game = booklet()
        assert (game.at, game.state["board"]) == (("Ann", "move"), None)
        assert game.type("300 R").at == ("Ann", "positions")
        game.type("4 and 19")
        assert (game.state["windows"], game.each("round")) == ({"4": "R", "19": "R"}, [600, 0])
        assert "Windows 4 and 19" in game.say

    @pytest.mark.parametrize(("entry", "money", "windows"), [("three", 300, {"3": "R"}), ("three of them", 900, {})])
    def test_a_bare_number_is_a_window_and_not_a_count(self, entry, money, windows):
        game = booklet().type("300 R", entry)
        assert (game.each("round")[0], game.state["windows"]) == (money, windows)

    def test_none_is_a_miss(self):
        assert booklet().type("300 R", "none").at == ("Bob", "move")

    def test_a_vowel_earns_nothing(self):
        assert booklet().type("300 R", "4", "buy E", "5 and 6").each("round") == [50, 0]

    @pytest.mark.parametrize("entry", ["34", "0", "4", "5 and 4", "7 and 7", "33 of them"])
    def test_an_impossible_entry_is_refused(self, entry):
        game = booklet().type("300 R", "4", "300 T")
        before = game.state
        assert game.type(entry).outcome != "accepted"
        assert game.state == before

    def test_a_solver_who_looked_and_was_wrong_sits_the_round_out(self):
        game = booklet(names=("Ann", "Bob", "Cy")).type("free spin", "solve a cat", "no")
        assert [game.type("pass").at[0] for _ in range(2)] == ["Cy", "Bob"]
        assert game.type("solve a dog", "yes", "pass", "pass").at == ("Ann", "move")

    def test_sitting_out_can_be_turned_off(self):
        assert booklet(sit_out_after_looking=False).type("solve a cat", "no", "pass").at == ("Ann", "move")

    def test_a_round_in_which_everyone_has_looked_has_no_winner(self):
        game = booklet().type("300 R", "4", "solve a cat", "no", "solve a dog", "no")
        assert (game.state["round"], game.state["last_round"]["winners"], game.each("bank")) == (2, [], [0, 0])

    def test_vowels_run_out_when_all_five_are_called(self):
        game = booklet().type("5000 R", "1")
        for window, vowel in enumerate("AEIOU", 2):
            assert "No vowels" not in game.say
            game.type(f"buy {vowel}", str(window))
        assert "No vowels" in game.say

    def test_the_extras_are_optional_and_fill_in_what_can_be_known(self):
        game = booklet().type("card 12", "category thing", "lengths 6 4", "300 E", "300 H", "15")
        assert (game.state["category"], game.json["table"]["card"]) == ("Thing", 12)
        assert game.state["board"] == "______ ____"
        assert game.type("300 G", "3", "300 N", "8", "buy E", "7 and 18").state["board"] == "G___EN H__E"


class TestSetter:
    def test_the_secret_is_typed_twice_and_never_shown(self):
        game = hangman(answers="setter", first=None)
        for line, outcome in [
            ("zebra", "accepted"),
            ("zebar", "refused"),
            ("zebra", "accepted"),
            ("ZEBRA", "accepted"),
        ]:
            assert game.state["expecting"] == "secret"
            assert (game.type(line).outcome, game.json["heard"]) == (outcome, None)
            assert "ZEB" not in str(game.json).upper()
        assert game.state["board"] == "_____"

    @pytest.mark.parametrize("secret", ["help", "seven", "pass", "no", "R2 D2", "ready"])
    def test_a_secret_may_look_like_a_command(self, secret):
        game = hangman(answers="setter", first=None).type(secret, secret, "solve", secret)
        assert game.state["winners"] == ["Bob"]

    @pytest.mark.parametrize("secret", ["!!!", "кошка", "a" * 101])
    def test_a_secret_that_cannot_be_played_is_refused(self, secret):
        assert hangman(answers="setter").type(secret).outcome == "refused"

    def test_the_role_rotates_and_the_host_keeps_the_tally(self):
        game = hangman(answers="setter", first=None, names=("Ann", "Bob", "Cy"), rounds=3)
        for setter, lines in [("Ann", ["solve cat"]), ("Bob", "BDFGHJ"), ("Cy", ["solve cat"])]:
            assert game.at == (setter, "secret")
            game.type("cat", "cat", *lines)
        assert (game.each("wins"), game.state["winners"]) == ([1, 3, 1], ["Bob"])

    def test_a_wheel_setter_sits_the_round_out(self):
        game = Game(answers="setter", names=("Ann", "Bob", "Cy"), first=1, rounds=2).type("red river", "red river")
        assert [game.type("pass").at[0] for _ in range(2)] == ["Cy", "Bob"]
        assert game.type("300 R", "solve red river").at == ("Bob", "secret")
        assert game.type("3", "100 T", "3", "solve cat", "yes").each("bank") == [0, 900, 500]

    def test_a_secret_kept_in_the_head_is_answered_letter_by_letter(self):
        game = hangman(answers="setter", first=None).type("in my head", "three and three", "T", "1 and 6")
        assert game.state["board"] == "T__ __T"
        game.type("Z", "none", "O", "word 2 letter 2", "P", "4", "E", "2", "A", "3")
        assert (game.state["board"], game.state["parts"], game.state["winners"]) == ("TEA POT", ["head"], ["Bob"])

    @pytest.mark.parametrize("answer", ["1", "7", "word 3 letter 1", "word 1 letter 4", "two of them"])
    def test_answers_that_contradict_each_other_are_refused(self, answer):
        game = hangman(answers="setter", first=None).type("3 3", "T", "1", "E")
        assert (game.type(answer).outcome, game.state["expecting"]) == ("refused", "positions")

    @pytest.mark.parametrize("solution", ["cat", "tot", "tea", "tins"], ids=["moved", "one more", "a miss", "length"])
    def test_a_verdict_that_contradicts_the_board_is_questioned(self, solution):
        game = hangman(answers="setter", first=None).type("3", "T", "1", "E", "none", f"solve {solution}", "yes")
        assert (game.outcome, game.state["expecting"]) == ("asked", "verdict")
        assert game.type("yes").state["winners"] == ["Bob"]

    def test_a_verdict_that_fits_the_board_is_taken(self):
        game = hangman(answers="setter", first=None).type("3", "T", "1", "solve tin", "yes")
        assert game.state["last_round"]["board"] == "TIN"
