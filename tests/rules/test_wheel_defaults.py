"""The rules that fill gaps in Wheel's published instructions."""

import pytest

from host.dialogue.clock import seconds_allowed
from tests.game import Game


def refuses(game, line):
    before = game.state
    return game.type(line).outcome == "refused" and game.state == before


def test_a_lone_player_needs_no_opening_spin():
    assert Game(names=("Ann",), first=None).at == ("Ann", "move")


@pytest.mark.parametrize("wedge", ["bankrupt", "lose a turn", "free spin"])
def test_an_opening_wedge_with_no_amount_is_spun_again(wedge):
    game = Game(first=None).type(wedge)
    assert (game.at, game.each("tokens")) == (("Ann", "opening"), [0, 0])


def test_only_those_tied_for_highest_spin_again():
    game = Game(names=("Ann", "Bob", "Cy"), first=None).type("100", "500", "500")
    assert game.at == ("Bob", "opening")
    assert game.type("50", "75").at == ("Cy", "move")


def test_each_round_starts_left_of_the_last_starter_whoever_solved():
    game = Game(names=("Ann", "Bob", "Cy"), first=1).type("pass", "pass", "solve rain or shine")
    assert game.at == ("Cy", "move")


@pytest.mark.parametrize("line", ["buy E", "buy a vowel", "solve", "solve rain or shine", "pass", "cancel", "300"])
def test_the_consonant_is_owed(line):
    assert refuses(Game().type("300 R", "300"), line)


@pytest.mark.parametrize(
    ("line", "at", "money"),
    [("500", ("Ann", "consonant"), 600), ("bankrupt", ("Bob", "move"), 0), ("500 N", ("Ann", "move"), 1600)],
)
def test_a_second_wedge_is_asked_about_as_a_correction(line, at, money):
    game = Game().type("300 R", "300")
    before = game.state
    assert (game.type(line).outcome, game.state) == ("asked", before)
    assert (game.type("yes").at, game.each("round")[0]) == (at, money)


def test_a_declined_correction_keeps_the_first_amount():
    assert Game().type("300", "500", "no", "R").each("round") == [600, 0]


def test_a_consonant_before_any_spin_is_refused_at_no_cost():
    assert refuses(Game(), "R")


def test_y_is_a_consonant():
    assert Game("YO YO").type("100 Y").each("round") == [200, 0]
    assert refuses(Game().type("300 R"), "buy Y")


def test_spin_first_demands_a_spin_to_open_a_turn():
    game = Game(spin_first=True)
    assert refuses(game, "solve")
    assert game.type("300 R", "solve").at == ("Ann", "solution")


@pytest.mark.parametrize("declared", ["buy a vowel", "solve"])
def test_cancel_backs_out_of_what_was_only_declared(declared):
    game = Game().type("300 R")
    before = game.state
    assert game.type(declared, "cancel").state == before


def test_vowels_are_paid_from_this_rounds_money_only():
    assert refuses(Game().type("solve rain or shine", "pass"), "buy E")


def test_a_vowel_named_alone_is_an_offer_to_buy():
    game = Game().type("300 R", "E")
    assert (game.outcome, game.state["called"], game.json["question"]) == ("asked", "R", ["yes", "no"])
    assert (game.type("yes").state["called"], game.each("round")) == ("RE", [350, 0])


def test_a_vowel_bought_again_is_charged_and_ends_the_turn():
    game = Game().type("300 R", "buy E", "buy E")
    assert (game.each("round"), game.at, game.state["called"]) == ([100, 0], ("Bob", "move"), "RE")


def test_a_guessed_vowel_is_not_charged_revealed_or_marked():
    game = Game().type("300 R", "300 E")
    assert (game.each("round"), game.state["board"], game.state["called"]) == ([600, 0], "R___ _R _____", "R")


def test_bankrupt_spares_the_bank_and_tokens_which_carry_over_and_add_up():
    game = Game().type("free spin", "free spin", "solve rain or shine", "pass", "100 S", "bankrupt", "no")
    assert game.state["players"][0] == {"name": "Ann", "round": 0, "bank": 500, "tokens": 2}


def test_after_bankrupt_a_token_saves_the_turn_and_not_the_money():
    game = Game().type("free spin", "300 R", "bankrupt", "yes")
    assert (game.at, game.each("round")) == (("Ann", "move"), [0, 0])


def test_a_token_needs_a_yes_or_no():
    assert refuses(Game().type("free spin", "lose a turn"), "300")


@pytest.mark.parametrize("line", ["solve", "buy E", "pass"])
def test_after_a_token_the_next_move_is_a_spin(line):
    assert refuses(Game().type("300 R", "free spin", "lose a turn", "yes"), line)


def test_after_a_token_no_spin_is_owed_if_no_consonant_is_left():
    assert Game("BOB").type("free spin", "300 B", "buy A", "yes", "solve").at == ("Ann", "solution")


@pytest.mark.parametrize(
    ("clock", "by_voice", "runs"),
    [("nudge", True, True), ("nudge", False, False), ("strict", False, True), ("off", True, False)],
)
def test_the_clock_runs_on_typed_input_only_if_strict(clock, by_voice, runs):
    assert bool(seconds_allowed(Game(settings={"clock": clock}).type("300").table, by_voice)) is runs


@pytest.mark.parametrize("lines", [(), ("300", "pause"), ("300", "500"), ("free spin", "bankrupt")])
def test_no_clock_runs_at_a_choice_a_pause_or_a_question(lines):
    assert seconds_allowed(Game(settings={"clock": "strict"}).type(*lines).table, by_voice=True) is None


@pytest.mark.parametrize(("clock", "at"), [("nudge", ("Ann", "consonant")), ("strict", ("Bob", "move"))])
def test_nudge_reminds_and_strict_ends_the_turn(clock, at):
    game = Game(settings={"clock": clock}).type("300").run_out_of_time()
    assert (game.outcome, game.at) == ("timeout", at)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("SALT & PEPPER", "salt and pepper"),
        ("SALT AND PEPPER", "Salt & pepper!"),
        ("IT'S A SMALL WORLD", "its asmall world"),
        ("IT IS WHAT IT IS", "it is what it is"),
        ("PRETTY PLEASE", "pretty please"),
        ("CRÈME BRÛLÉE", "creme brulee"),
    ],
)
def test_case_punctuation_and_spacing_never_matter(answer, said):
    assert Game(answer).type(f"solve {said}").state["winners"] == ["Ann"]
    assert Game(answer).type("solve", said).state["winners"] == ["Ann"]


@pytest.mark.parametrize("said", ["rain and shine", "rain or shines", "rain or", "come rain or shine"])
def test_a_solution_must_be_word_for_word(said):
    assert Game().type(f"solve {said}").at == ("Bob", "move")


@pytest.mark.parametrize("command", ["HELP", "QUIT", "UNDO", "CANCEL", "BANKRUPT", "NO"])
def test_an_answer_that_is_also_a_command_counts_as_the_answer(command):
    assert Game(command).type("solve", command.lower()).state["winners"] == ["Ann"]


def test_a_full_board_must_still_be_solved():
    game = Game("BOB").type("300 B", "buy O")
    assert (game.state["board"], game.at) == ("BOB", ("Ann", "move"))


def test_running_out_of_vowels_is_announced_and_refuses_purchases():
    game = Game("BLOB").type("300 B", "buy O")
    assert "No vowels are left" in game.say
    assert refuses(game, "buy A")


def test_only_vowels_left_is_announced_and_refuses_spins():
    game = Game("BOB").type("300 B")
    assert "Only vowels are left" in game.say
    assert all(refuses(game, wedge) for wedge in ("300", "bankrupt", "free spin", "spin for me"))


def test_no_token_is_offered_for_a_pass():
    assert Game().type("free spin", "pass").at == ("Bob", "move")


def test_a_tie_is_shared():
    assert Game(rounds=2).type("solve rain or shine", "solve garden hose").state["winners"] == ["Ann", "Bob"]


@pytest.mark.parametrize(("amount", "allowed"), [(25, True), (10000, True), (0, False), (310, False), (10025, False)])
def test_with_no_wedge_list_a_spin_is_any_multiple_of_25(amount, allowed):
    assert Game().type(str(amount)).outcome == ("accepted" if allowed else "refused")


def test_with_a_wedge_list_only_its_amounts_are_spins():
    assert refuses(Game(amounts=(110, 200)), "300")
    assert Game(amounts=(110, 200)).type("110 R").each("round") == [220, 0]


@pytest.mark.parametrize("letter", ["R", "E"], ids=["repeated", "unbought vowel"])
def test_a_lenient_player_is_forgiven_and_has_no_clock(letter):
    game = Game(lenient=("Ann",)).type("300 R", f"500 {letter}")
    assert game.at == ("Ann", "consonant")
    assert seconds_allowed(game.table, by_voice=True) is None
    assert game.type("N").each("round") == [1600, 0]


def test_a_lenient_player_is_not_charged_for_a_vowel_bought_again():
    assert refuses(Game(lenient=("Ann",)).type("300 R", "buy E"), "buy E")


def own_spins(seed, count):
    game, stops = Game(settings={"seed": seed}), []
    for _ in range(count):
        while game.state["expecting"] != "move":
            game.type("no" if game.state["expecting"] == "token" else "Z")
        stops.append(game.type("spin for me").json["table"]["wheel"]["stop"])
    return stops


def test_the_hosts_wheel_repeats_with_its_seed():
    assert own_spins(7, 20) == own_spins(7, 20) != own_spins(8, 20)


def test_the_hosts_wheel_is_fair():
    stops = own_spins(1, 1200)
    chi_squared = sum((stops.count(stop) - 50) ** 2 / 50 for stop in range(24))
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001


def test_undo_does_not_buy_another_roll():
    game = Game().type("spin for me")
    first = game.json["table"]["wheel"]
    assert game.type("undo", "spin for me").json["table"]["wheel"] == first
