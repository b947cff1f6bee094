import pytest

from host.display.web.buttons import button
from tests.evening import ANN_AND_BOB, Evening
from tests.game import Game, hangman


@pytest.mark.parametrize("played", [("300 R",), ("300", "R")])
def test_an_amount_is_put_right_after_its_letter(played):
    game = Game().type(*played, "it was four hundred, not three")
    assert (game.state, game.json["understood"]) == (Game().type("400 R").state, "I said 400")
    assert "Pay Ann $200" in game.say
    assert game.type("undo").state == Game().type("300 R").state


def test_an_amount_is_put_right_after_the_turn_has_passed_and_then_its_letter():
    game = Game().type("300 Z", "no, it was 400")
    assert game.at == ("Bob", "move")
    assert game.type("I said R").state == Game().type("400 R").state


def test_a_spoken_correction_is_asked_about():
    game = Game().type("300 R").overhear("it was four hundred, not three")
    assert (game.outcome, game.each("round")) == ("asked", [600, 0])
    assert game.overhear("yes").each("round") == [800, 0]


@pytest.mark.parametrize(
    "line", ["I said 400", "I meant 400", "actually it was 400", "make that 400", "not three, 400"]
)
@pytest.mark.parametrize("letter", "RZ")
def test_an_amount_straight_after_a_letter_is_never_a_new_spin(line, letter):
    assert Game().type(f"300 {letter}", line).state == Game().type(f"400 {letter}").state


def test_a_vowel_that_was_bought_since_stays_bought():
    assert Game().type("300 R", "buy E", "it was 400, not 300").each("round") == [550, 0]


def test_i_said_insists_on_a_move_that_the_host_let_pass():
    game = hangman().type("R").overhear("so we went round", "by the other road", after=0.5).hear({"N": 0.4}, after=0.5)
    assert game.say == ""
    assert game.overhear("I said N", after=3).json["understood"] == "N"


@pytest.mark.parametrize(
    ("lines", "money"),
    [
        ("300 R; 4 and 19; bankrupt; R is at 4 19 and 20", 0),
        ("300 R; 4 and 19; bankrupt; pass; 500 T; 7; R is at 4", 500),
        ("300 R; 4 and 19; buy E; 5; buy A; 6; R is at 4; R is at 4 and 19", 100),
        ("500 T; none; 300 R; T is at 4 and 19", 1000),
        ("500 S; two of them; there's another S at 7", 1500),
    ],
)
def test_a_mend_comes_to_the_money_that_right_play_would_have(lines, money):
    assert Game(answers="booklet").type(*lines.split("; ")).each("round") == [money, 0]


def test_the_letter_that_is_named_is_mended_while_another_is_looked_up():
    game = Game(answers="booklet").type("500 T", "none", "300 R", "T is at 4 and 19")
    assert (game.state["windows"], game.at) == ({"4": "T", "19": "T"}, ("Bob", "positions"))
    game = hangman(answers="setter").type("3 and 4 letters", "T", "none", "R", "T is at word 2 letter 1")
    assert (game.state["board"], game.say.endswith("where is R?")) == ("___ T___", True)


def test_a_board_that_a_mend_fills_goes_to_whoever_called_its_last_letter():
    game = hangman(answers="setter", teams=True, names=("Red", "Blue", "Green"), first=2)
    caller = game.type("3 letters").state["turn"]
    assert game.type("A", "2", "C", "1", "T", "none", "T is at 3").state["winners"] == [caller]


def test_a_wrong_solution_can_be_counted_after_all():
    game = Game().type("300 R", "solve rain or shin", "that should count")
    assert (game.outcome, "Ann would bank $600" in game.say) == ("asked", True)
    assert game.type("yes").each("bank") == [600, 0]


def test_a_move_can_be_given_to_whoever_made_it():
    assert Game().type("300 R", "that was Bob", "yes").each("round") == [0, 600]


def test_a_shouted_answer_brings_another_puzzle_and_the_money_stays():
    game = Game().type("300 R", "solve rain or shine", "Bob shouted it", "yes")
    assert (game.each("round"), game.each("bank"), game.state["board"]) == ([600, 0], [0, 0], "______ ____")


def test_giving_minus_takes():
    assert Game().type("300 R", "give Ann minus 200", "yes").each("round") == [400, 0]


def in_the_setters_head():
    return hangman(answers="setter").type("4 letters", "E", "none", "T", "3", "Z", "none")


@pytest.mark.parametrize(
    "lines", [("E is at 4",), ("fix E", "4"), ("oops, there is an E after all", "the fourth letter")]
)
def test_a_setters_older_slip_is_mended_and_its_part_rubbed_out(lines):
    game = in_the_setters_head().type(*lines)
    assert (game.state["board"], game.state["called"], game.state["parts"]) == ("__TE", "ETZ", ["head"])
    assert "Rub out the torso" in game.say


def test_a_letter_can_be_moved_added_to_or_taken_away():
    assert in_the_setters_head().type("T is at 1").state["board"] == "T___"
    assert in_the_setters_head().type("there's another T at 1").state["board"] == "T_T_"
    assert len(in_the_setters_head().type("fix T", "none").state["parts"]) == 3
    assert in_the_setters_head().type("E is at 3").outcome == "refused"


def test_a_charts_older_slip_is_paid_for_and_saved():
    evening = Evening("wheel", answers="booklet", **ANN_AND_BOB).type("300 R", "4", "500 Z", "none", "200 S", "7")
    assert (evening.type("R is at 4 and 19").each("round"), evening.at) == ([600, 200], ("Bob", "move"))
    evening.close()
    assert Evening(resume=True).state["windows"] == {"4": "R", "7": "S", "19": "R"}


def test_a_letter_that_the_host_looked_up_cannot_be_mended():
    assert hangman(answers="setter").type("kite", "kite", "E", "E is at 1").outcome == "refused"


def test_the_last_answer_of_a_game_can_have_been_shouted_before_any_letter():
    game = Game(rounds=2).type("solve rain or shine", "ready", "solve garden hose", "Ann shouted it", "yes")
    assert (game.state["board"], game.each("bank"), game.at) == ("_____ ___", [500, 0], ("Bob", "move"))


def test_an_amount_is_put_right_while_its_letter_is_looked_up():
    assert Game(answers="booklet").type("300 R", "I said 400", "4 and 19").each("round") == [800, 0]


@pytest.mark.parametrize(
    ("said", "windows", "money"), [("4", {"4": "T"}, 500), ("25", {"25": "T"}, 500), ("400", {}, 0)]
)
def test_while_windows_are_owed_i_said_gives_a_window_unless_it_is_a_spin(said, windows, money):
    game = Game(answers="booklet").type("500 T", f"I said {said}")
    assert (game.outcome, game.state["windows"], game.each("round")[0]) == ("accepted", windows, money)


@pytest.mark.parametrize("lines", [["lengths 3 5"], ["oops, the second word has 5 letters", "yes"]])
def test_a_miscounted_word_is_put_right_and_no_letter_counts_twice(lines):
    played = ("500 T", "word 1 letter 1", "300 Z", "none")
    game = Game(answers="setter", names=("Ann", "Bob", "Cy")).click("lengths 3 4", *played).type(*lines)
    assert game.state == Game(answers="setter", names=("Ann", "Bob", "Cy")).click("lengths 3 5", *played).state
    assert "Word 2: 5 blanks" in game.say


def test_undoing_a_mend_tells_only_what_it_had_changed():
    game = Game(answers="booklet").type("300 R", "4 and 19", "500 T", "7", "there's another R at 22", "undo")
    assert "Two Rs. Windows 4 and 19. Collect $300 from Ann." in game.say
    assert "seen" not in game.say


@pytest.mark.parametrize(
    ("line", "board"),
    [("it's the last one", "_____E"), ("the first and the last", "E____E"), ("second from last", "____E_")],
)
def test_a_setter_may_count_from_either_end(line, board):
    assert hangman(answers="setter").click("lengths 6").type("E", line, "yes").state["board"] == board


def test_a_loose_mend_adds_to_what_is_known_or_asks_for_every_place():
    def told(line):
        return Game(answers="booklet").type("300 R", "4 and 19", line)

    assert told("sorry, I missed an R, there's one at 22 as well").type("yes").each("round") == [900, 0]
    assert told("the R isn't at 19, it's at 20").say.startswith("Where is R?")


def test_a_final_spin_that_was_called_on_the_hosts_turn_survives_a_correction():
    game = Game(names=("Ann", "Bob"), first=1).type("play against the host", "yes", "500 Z", "final spin", "yes")
    assert game.type("that was Ann", "yes").state["expecting"] == "spin"


@pytest.mark.parametrize(
    "lines",
    [
        ("yes", "that was Bob", "yes"),
        ("that was Bob", "yes", "yes"),
        ("no", "that was Bob", "yes", "that should count", "yes"),
    ],
)
def test_a_booklets_solution_keeps_its_words_when_it_goes_to_another_player(lines):
    game = Game(answers="booklet").type("solve tea time", *lines)
    assert ("TEA TIME" in game.say, game.each("bank")) == (True, [0, 500])


@pytest.mark.parametrize("lines", [("solve", "cancel"), ("it's Ann's turn", "yes")])
def test_the_brief_style_still_answers_every_line(lines):
    assert Game().type("talk less", *lines).say


def test_nothing_is_no_spin():
    game = Game().type("300 R", "I said 0")
    assert "$0 isn't a spin" in game.say
    assert game.state == Game().type("300 R").state


@pytest.mark.parametrize(
    ("start", "lines", "correction"),
    [
        (Game, ("300 R", "Bob shouted it", "yes"), "I said 400"),
        (Game, ("300 R", "skip this puzzle", "yes"), "I said 400"),
        (lambda: hangman(rounds=2), ("Z", "give up", "yes"), "I said E"),
        (hangman, ("Z", "solve nothing at all"), "I said E"),
        (hangman, ("Z", "hint", "yes"), "I said E"),
    ],
)
def test_i_said_is_never_a_new_move_once_a_letter_has_been_played(start, lines, correction):
    game = start().type(*lines)
    before = game.state
    assert game.type(correction).json["understood"] == correction
    assert game.outcome == "refused"
    assert game.state == before


def test_a_correction_during_a_question_is_of_the_move_that_was_asked_about():
    game = hangman().type("B").hear({"K": 0.6, "A": 0.4}).type("no wait I want curly c")
    assert (game.type("yes") if game.outcome == "asked" else game).state["called"] == "BC"


SHORT, LONG = ("lengths 2", "C", "1", "A", "2"), ("lengths 4", "C", "1", "A", "2", "T", "3")


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize(
    ("played", "board", "wins"),
    [
        (SHORT, "CA_", [0, 0]),
        ((*LONG, "solve cat", "yes", "yes"), "CAT", [1, 0]),
        ((*LONG, "give up", "yes"), "CAT", [1, 0]),
    ],
)
def test_a_word_that_is_found_to_be_miscounted_as_the_round_ends_is_mended(rounds, played, board, wins):
    game = hangman(answers="setter", rounds=rounds).type(*played, "lengths 3")
    state = (game.type("yes") if game.outcome == "asked" else game).state
    assert (state["last_round"] or state)["board"] == board
    assert game.each("wins") == wins


def test_the_next_words_lengths_are_not_taken_for_a_mend():
    finished = ("lengths 3", "C", "1", "A", "2", "T", "3")
    assert hangman(answers="setter", rounds=2).type(*finished, "lengths 4").state["board"] == "____"
    assert hangman(answers="setter", rounds=2).type(*SHORT, "lengths 3", "no").state["board"] == "___"


@pytest.mark.parametrize(
    ("options", "solved"), [({"show": True}, ("ready", "Ann buzzes", "rain or shine")), ({}, ("solve rain or shine",))]
)
def test_a_game_that_the_table_has_ended_is_not_reopened_by_a_shout(options, solved):
    game = Game(**options).type(*solved, "end the game", "yes", "Bob shouted it")
    assert game.outcome == "refused"
    assert game.state["expecting"] == "over"


def test_a_secret_that_was_never_shown_has_not_been_seen():
    assert "has been seen" not in hangman(answers="setter").type("lengths 5", "give up", "yes", "undo").say
    assert "has been seen" in hangman(answers="setter").type("zebra", "zebra", "give up", "yes", "undo").say


def test_the_pad_for_a_wrong_amount_names_the_spin():
    evening = Evening("wheel", screen=True, seed=1, **ANN_AND_BOB).click("300 Z", "450 Q")
    assert button("I said <amount>", evening.report)["pad"]["title"] == "Bob's spin of $450: what was it?"
