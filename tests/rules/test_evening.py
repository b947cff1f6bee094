"""Changing a game from the table."""

import pytest

from host.dialogue.clock import seconds_allowed
from host.rules.puzzle import Puzzle
from tests.game import ANSWERS, Game, hangman

THREE = ("Ann", "Bob", "Cy")
PACK = (
    Puzzle("RAIN OR SHINE", "Phrase", level="medium", clue="Whatever the ___"),
    Puzzle("GARDEN HOSE", "Thing", level="hard", definition="A tube for water", example="Coil the garden hose"),
    Puzzle("APPLE PIE", "Food and Drink", level="easy"),
    Puzzle("BLUE MOON", "Phrase", level="hard"),
    Puzzle("POLAR BEAR", "Animal", level="medium"),
)


@pytest.mark.parametrize(
    "line",
    [
        *("hint", "give up", "add Dad", "remove Bob", "rename Bob to Rob", "end the game", "final spin"),
        *("give Bob 200 in the bank", "Bob starts"),
    ],
)
@pytest.mark.parametrize("spoken", [False, True])
def test_a_change_to_money_roster_or_puzzle_is_confirmed_and_can_be_undone(line, spoken):
    game = Game().type("300 R")
    say, before = game.hear if spoken else game.type, game.table.state
    assert (say(line).outcome, game.table.state) == ("asked", before)
    assert say("no").table.state == before
    say(line)
    assert say("yes").outcome == "accepted"
    assert game.table.state != before
    assert say("undo").table.state == before


@pytest.mark.parametrize("line", ["go easy on Bob", "last round", "play 2 rounds", "clock off", "easier", "louder"])
def test_a_change_that_costs_nothing_is_made_at_once_and_can_be_undone(line):
    game = Game(*PACK).type("300 R")
    before = game.table.state, game.table.settings
    assert game.type(line).outcome == "accepted"
    assert (game.table.state, game.table.settings) != before
    assert (game.type("undo").table.state, game.table.settings) == before


class TestHints:
    def test_the_clue_comes_first_and_then_a_letter_for_nobodys_money(self):
        game = Game(*PACK).type("hint")
        assert "Whatever the blank" in game.say
        assert game.state["called"] == ""
        game.type("hint", "yes")
        assert game.state["called"] in "RAINOSHE" and game.state["called"] in game.state["board"]
        assert (game.each("round"), game.at) == ([0, 0], ("Ann", "move"))

    def test_the_last_hidden_letter_is_never_given(self):
        game = Game("NOON").type("hint", "yes")
        assert (game.type("hint").outcome, game.state["board"].count("_")) == ("refused", 2)

    def test_undo_buys_no_other_letter(self):
        game = Game().type("hint", "yes")
        first = game.state["called"]
        assert game.type("undo", "hint", "yes").state["called"] == first

    def test_a_player_who_owes_a_consonant_is_left_one(self):
        assert Game("AUDIO").type("300", "hint", "yes", "hint", "yes", "D").each("round") == [300, 0]

    def test_in_hangman_a_letter_costs_a_part_and_the_question_says_so(self):
        game = hangman().type("hint")
        assert "costs a part" in game.say
        assert (game.type("yes").state["parts"], game.at) == (["head"], ("Ann", "letter"))

    @pytest.mark.parametrize(("lenient", "misses"), [(("Ann",), ""), ((), "BCDFG")])
    def test_but_not_for_a_lenient_player_or_the_last_part(self, lenient, misses):
        game = hangman(lenient=lenient).type(*misses, "hint")
        assert "costs" not in game.say
        assert len(game.type("yes").state["parts"]) == len(misses)

    def test_the_host_says_when_it_does_not_know_the_answer(self):
        for game in (Game(answers="booklet"), hangman(answers="setter").type("4")):
            assert game.type("hint").outcome == "refused"
            assert "don't know the answer" in game.say


class TestGivingUp:
    def test_the_answer_is_shown_and_the_money_goes_back(self):
        game = Game().type("300 R", "give up")
        assert "Ann's $600" in game.say and "SHINE" not in game.say
        assert game.type("yes").state["last_round"] == {"board": "RAIN OR SHINE", "winners": [], "amount": 0}
        assert game.state["round"] == 2
        assert game.each("bank") == [0, 0]
        assert "Collect $600 from Ann" in game.say

    def test_in_hangman_the_setter_wins(self):
        assert hangman(answers="setter", first=None).type("cat", "cat", "give up", "yes").state["winners"] == ["Ann"]
        assert "I win" in hangman().type("give up", "yes").say

    def test_a_guess_that_awaits_its_verdict_is_not_taken_for_the_answer(self):
        assert Game(answers="booklet").type("solve a cat", "give up", "yes").state["last_round"]["board"] is None


class TestLevelsAndTopics:
    @pytest.mark.parametrize(
        ("line", "board"),
        [
            ("easier", "_____ ___"),
            ("harder", "______ ____"),
            ("puzzles about animals", "_____ ____"),
            ("puzzles about food", "_____ ___"),
        ],
    )
    def test_at_once_if_no_letter_has_been_called_and_else_from_the_next(self, line, board):
        game = Game(*PACK).type(line, "yes")
        assert game.state["board"] == board
        assert game.state["round"] == 1
        assert "SHINE" not in game.say
        game = Game(*PACK).type("300 R", line)
        assert game.state["board"] == "R___ _R _____"
        assert game.type("solve rain or shine").state["board"] == board

    def test_levels_go_a_step_at_a_time(self):
        game = Game(*PACK).type("300 R", "harder", "easier")
        assert game.table.state.rules.level == "medium"
        assert game.type("easier", "easier").outcome == "refused"

    def test_a_topic_that_it_lacks_gets_those_that_it_has(self):
        game = Game(*PACK).type("puzzles about dinosaurs")
        assert game.outcome == "refused"
        assert "Animal, Food and Drink, Phrase and Thing" in game.say

    def test_a_small_topic_does_not_shorten_the_game(self):
        assert Game(*PACK).type("puzzles about animals", "yes").json["table"]["rounds"] == 4

    def test_puzzles_with_no_levels(self):
        assert "no levels" in Game().type("easier").say


class TestRoster:
    def test_a_newcomer_sits_last_with_nothing(self):
        game = Game().type("300 R", "add Dad", "yes")
        assert game.state["players"][-1] == {"name": "Dad", "round": 0, "bank": 0, "tokens": 0}
        assert [game.type("pass").at[0] for _ in range(3)] == ["Bob", "Dad", "Ann"]

    def test_a_newcomer_joins_the_opening_spins_and_a_leaver_drops_out_of_them(self):
        game = Game(first=None).type("300", "add Dad", "yes", "remove Bob", "yes")
        assert game.at == ("Dad", "opening")
        assert game.type("500").at == ("Dad", "move")

    def test_a_leavers_bank_stays_in_the_standings_and_is_theirs_if_they_come_back(self):
        game = Game(names=THREE).type("solve rain or shine", "pass", "pass", "900 G", "remove Ann")
        assert "Ann's $900" in game.say
        assert game.type("yes").state["players"][0] == {
            "name": "Ann",
            "round": 0,
            "bank": 500,
            "tokens": 0,
            "left": True,
        }
        assert [game.at[0], game.type("pass").at[0], game.type("pass").at[0]] == ["Bob", "Cy", "Bob"]
        assert game.type("add ann", "yes").each("bank") == [500, 0, 0]

    def test_a_leaver_with_nothing_is_dropped_and_starts_no_round(self):
        game = Game(names=THREE).type("remove Bob", "yes", "solve rain or shine")
        assert (game.each("name"), game.at[0]) == (["Ann", "Cy"], "Cy")

    def test_a_setter_who_leaves_takes_the_word_in_their_head_with_them(self):
        game = hangman(answers="setter", names=THREE, first=None).type("4", "remove Ann", "yes")
        assert (game.at, game.state["board"]) == (("Cy", "secret"), None)

    @pytest.mark.parametrize(
        ("names", "line"),
        [(("Ann",), "remove Ann"), (THREE, "add bob"), (THREE, "rename Ann to cy"), (tuple("STUVWXYZ"), "add Dad")],
    )
    def test_what_cannot_be_is_refused(self, names, line):
        assert Game(names=names).type(line).outcome == "refused"

    def test_a_new_name_keeps_the_money(self):
        game = Game().type("300 R", "rename Ann to Aunt Annie", "yes")
        assert (game.at[0], game.each("round")) == ("Aunt Annie", [600, 0])

    def test_going_easy_forgives_fouls(self):
        assert Game().type("go easy on Ann", "300 E").at == ("Ann", "consonant")

    def test_naming_who_starts_skips_the_spins_and_sets_the_order_of_later_rounds(self):
        for first in (None, 0):
            game = Game(names=THREE, first=first).type("Bob starts")
            assert game.at == ("Bob", "move")
            assert game.type("solve rain or shine").at[0] == "Cy"


class TestLength:
    def test_last_round(self):
        assert Game().type("300 R", "last round", "solve rain or shine").state["winners"] == ["Ann"]

    def test_more_rounds_are_dealt_from_the_pack_as_far_as_it_goes(self):
        game = Game("ONE", "TWO", rounds=2, library=PACK).type("play 9 rounds")
        assert game.json["table"]["rounds"] == 7
        assert "only enough puzzles for seven" in game.say

    @pytest.mark.parametrize("rounds", [0, 1, 101])
    def test_a_length_that_cannot_be_is_refused(self, rounds):
        assert Game().type("solve rain or shine", "300 G", f"play {rounds} rounds").outcome == "refused"

    def test_ending_the_game_banks_nothing_more_and_names_the_winner(self):
        game = Game().type("solve rain or shine", "900 G", "end the game", "yes")
        assert game.state["winners"] == ["Ann"]
        assert game.each("bank") == [500, 0]
        assert "Ann wins" in game.say

    def test_ending_it_between_rounds_keeps_the_next_answer(self):
        game = Game().type("solve rain or shine", "end the game", "yes")
        assert game.state["board"] == "RAIN OR SHINE"
        assert game.state["round"] == 1
        assert "HOSE" not in str(game.json)

    def test_an_unfinished_word_is_no_win_for_the_host(self):
        game = hangman(rounds=3).type("solve rain or shine", "Z", "end the game", "yes")
        assert (game.state["winners"], game.json["table"]["host_wins"]) == (["Ann", "Bob"], 0)


class TestWaysToPlay:
    def test_the_booklet_takes_over_at_once_or_from_the_next_round_and_the_banks_stay(self):
        assert Game().type("use the booklet", "yes", "300 R").at == ("Ann", "positions")
        game = Game().type("300 R", "use the booklet", "solve rain or shine", "300 R")
        assert (game.at, game.each("bank")) == (("Bob", "positions"), [600, 0])

    def test_the_table_can_set_the_words_and_hand_them_back(self):
        game = hangman(rounds=3).type("we'll set the words", "yes")
        assert game.at == ("Bob", "secret")
        assert game.click("use the pack", "yes").state["board"] == "____ __ _____"

    def test_a_snowman_replaces_the_parts_already_drawn(self):
        assert hangman().type("Z", "draw a snowman", "Q").state["parts"] == ["base", "body"]

    def test_the_clock_goes_off_and_comes_back_as_it_was_set(self):
        game = Game(settings={"clock": "strict", "clock_when_on": "strict"}).type("300")
        assert seconds_allowed(game.type("clock off").table, by_voice=True) is None
        assert seconds_allowed(game.type("clock on").table, by_voice=False) == 5

    def test_wait_holds_the_clock_for_one_move(self):
        game = Game(settings={"clock": "strict"}).type("300", "wait")
        assert seconds_allowed(game.table, by_voice=True) is None
        assert seconds_allowed(game.type("R", "300").table, by_voice=True) == 5

    def test_wait_stops_an_echo(self):
        game = hangman().hear({"B": 0.93, "D": 0.07})
        assert game.table.echoing
        assert game.hear("wait").table.echoing is False
        assert game.json["question"][:3] == ["yes", "no", "B"]


class TestBetweenRounds:
    def solved(self):
        return Game(*PACK).type("300 R", "solve rain or shine")

    def test_the_next_puzzle_is_in_the_json_at_once_but_is_not_read_until_the_table_is_ready(self):
        game = self.solved()
        assert game.state["board"] == "______ ____"
        assert "Thing" not in game.say
        assert "Ann banks $600." in game.say
        assert "The category is Thing. Two words. Word 1: 6 letters." in game.type("ready").say

    def test_any_move_starts_it(self):
        game = self.solved().type("300 G")
        assert "Word 1: 6 letters" in game.say and game.table.finished is None

    @pytest.mark.parametrize(
        "line", ["board", "read word 1", "letters", "help", "hello", "skip this puzzle", "hint", "give up"]
    )
    def test_nothing_reads_or_skips_it(self, line):
        game = self.solved()
        before = game.state
        assert (game.type(line, "add Dad", "no").state, game.table.finished.board) == (before, "RAIN OR SHINE")
        assert not any(word in game.type(line).say for word in ("Thing", "6 blanks", "6 letters"))

    def test_money_corrections_go_to_the_bank(self):
        game = self.solved().type("take 100 from Ann", "yes", "give Bob 50", "yes")
        assert (game.each("bank"), game.each("round")) == ([500, 50], [0, 0])
        assert game.type("undo").table.finished.board == "RAIN OR SHINE"
        assert game.type("ready", "give Bob 50", "yes").each("round") == [0, 50]

    def test_a_correction_after_the_game_can_change_the_winner(self):
        game = Game(rounds=1).type("solve rain or shine", "give Bob 600", "yes")
        assert (game.state["winners"], game.state["expecting"]) == (["Bob"], "over")
        assert game.type("take 700 from Bob").outcome == "refused"


class TestSkipping:
    def test_it_says_that_the_money_goes_back_and_tells_the_banker(self):
        game = Game().type("300 R", "skip this puzzle")
        assert "Ann's $600 from this round would go back" in game.say
        assert "Collect $600 from Ann" in game.type("yes").say

    def test_with_a_small_pack_it_says_that_a_round_is_lost(self):
        game = Game(*ANSWERS[:4]).type("skip this puzzle")
        assert "three rounds" in game.say
        assert game.type("yes").json["table"]["rounds"] == 3

    def test_with_a_large_one_it_never_runs_out(self):
        game = Game(*ANSWERS[:4], library=[Puzzle(letter * 3) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
        assert game.type(*["skip this puzzle", "yes"] * 20).json["table"]["rounds"] == 4


class TestCorrectingALetter:
    def test_it_replaces_the_last_letter_in_one_step_after_the_turn_has_passed(self):
        game = Game().type("300 Z")
        before = game.state
        assert (game.type("I said S").state["called"], game.at, game.each("round")) == ("S", ("Ann", "move"), [300, 0])
        assert game.type("undo").state == before

    @pytest.mark.parametrize(
        ("lines", "called", "money"),
        [
            (["300 R", "buy U", "I said E"], "RE", 350),
            (["300", "E", "I said S"], "S", 300),
            (["free spin", "300 Z", "no", "I said R"], "R", 600),
            (["300 Z", "I said Q", "I said R"], "R", 600),
        ],
    )
    def test_whatever_came_of_it(self, lines, called, money):
        game = Game().type(*lines)
        assert (game.state["called"], game.each("round")[0], game.at[0]) == (called, money, "Ann")

    def test_it_says_what_to_put_back(self):
        game = hangman().type("Z", "I said S")
        assert game.state["parts"] == []
        assert "Rub out the head" in game.say

    def test_with_a_booklet_the_chart_is_asked_for_again(self):
        game = Game(answers="booklet").type("300 Z", "none", "I said S")
        assert (game.at, game.type("4").each("round")) == (("Ann", "positions"), [300, 0])

    def test_by_voice_it_is_confirmed(self):
        assert hangman().type("Z").hear("I said S").outcome == "asked"

    def test_with_no_letter_to_correct_it_is_a_call(self):
        assert Game().type("300 Z", "400", "I said S").each("round") == [0, 400]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (
            "letters left",
            "Consonants left: B, C, D, F, G, H, J, K, L, M, N, Q, R, S, T, V, W, X, Y and Z. Vowels left: A",
        ),
        ("which round", "Round 3 of 4."),
        ("rules", "A vowel costs $250."),
        ("last answer", "GARDEN HOSE"),
        ("spell it", "G, A, R, D, E, N. H, O, S, E."),
        ("what does it mean", "A tube for water. For example: Coil the garden hose."),
        ("read word 2", "Word 2: P, 2 blanks."),
        ("read word 3", "There's no word 3."),
        ("hello", "I'm listening."),
    ],
)
def test_questions(line, answer):
    game = Game(*PACK).type("solve rain or shine", "solve garden hose", "300 P")
    before = game.table.history
    assert answer in game.type(line).say
    assert game.outcome == "accepted"
    assert game.table.history == before


@pytest.mark.parametrize("line", ["last answer", "spell it", "what does it mean"])
def test_no_question_gives_away_the_puzzle_in_play(line):
    assert Game(*PACK[1:]).type(line).say == "No puzzle has been finished yet."


class TestFaults:
    def test_correcting_a_booklets_lengths_brings_back_spins_and_vowels(self):
        game = Game(answers="booklet").type("lengths 3", "300 T", "1 and 2 and 3")
        assert game.type("300").outcome == "refused"
        assert game.type("lengths 3 3 4", "buy E", "5", "300").at == ("Ann", "consonant")

    def test_a_card_that_misses_the_board_does_not_keep_the_game_from_ending(self):
        cards = Puzzle("HOSE", number=1), Puzzle("EXTRAORDINARY", number=2)
        assert Game(*cards, answers="card").type("1", "solve hose").state["winners"] == ["Ann"]

    @pytest.mark.parametrize("undo", [Game.type, Game.click, Game.hear])
    def test_undo_after_two_secrets_that_differ_never_unmasks_the_field(self, undo):
        game = hangman(answers="setter", first=None, rounds=2).type("cat", "cat", "solve cat", "zebra", "zebar")
        for _ in range(3):
            assert undo(game, "undo").table.takes_secret
        assert "ZEBRA" not in str(game.type("zebra").json).upper()
        assert game.type("zebra").state["board"] == "_____"

    def test_a_doubted_undo_speaks_of_no_secret(self):
        assert Game().type("300 R").hear({"undo": 0.7}).say == "Take back 300 R?"

    def test_but_the_last_round_can_still_be_reopened(self):
        game = hangman(answers="setter", first=None, rounds=2).type("cat", "cat", "solve cat", "zebra", "zebar")
        assert game.type("undo", "yes").state["round"] == 1

    @pytest.mark.parametrize("say", [Game.click, Game.hear])
    def test_free_spin_from_someone_who_holds_a_token_is_asked_about(self, say):
        game = say(Game().type("free spin"), "free spin")
        assert (game.outcome, game.each("tokens")) == ("asked", [1, 0])
        assert game.type("yes").each("tokens") == [2, 0]

    def test_and_spends_the_token_when_it_is_on_offer(self):
        game = Game().type("free spin", "300 Z", "free spin")
        assert (game.each("tokens"), game.at) == ([0, 0], ("Ann", "move"))

    def test_a_clicked_quit_is_confirmed(self):
        game = Game().click("quit")
        assert (game.outcome, game.reply.effect, game.click("yes").reply.effect) == ("asked", None, "quit")

    def test_the_opening_spins_stay_in_view_until_the_first_move(self):
        game = Game(first=None).type("300", "500")
        assert game.table.view.opening == ((0, 300), (1, 500))
        assert game.type("300").table.view.opening == ()

    def test_with_a_screen_the_amount_waits_for_the_wheel(self):
        assert Game(settings={"screen": True}).type("spin for me").reply.speech.delay > 1
        assert Game().type("spin for me").reply.speech.delay == 0
