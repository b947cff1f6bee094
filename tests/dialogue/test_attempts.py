import pytest

from tests.game import Game, hangman

BOTH_WAYS = pytest.mark.parametrize("give", [Game.type, Game.overhear])


def solved(game):
    return game.state["last_round"] is not None and bool(game.state["last_round"]["winners"])


@BOTH_WAYS
@pytest.mark.parametrize(
    "line", ["Rain or shine!", "oh my goodness it has to be rain or shine surely", "R A I N O R S H I N E"]
)
def test_a_blurted_answer_is_asked_about(give, line):
    game = give(Game().type("300 R"), line)
    assert game.outcome == "asked"
    assert not solved(game)
    assert solved(give(game, "yes"))


@BOTH_WAYS
def test_the_question_is_the_same_for_a_wrong_one(give):
    right, wrong = (give(Game().type("300 R"), line) for line in ("rain or shine", "rock or stone"))
    assert right.say == wrong.say == "Is that your answer, Ann?"
    assert give(wrong, "no").at == ("Ann", "move")


def test_a_wrong_blurt_that_was_spoken_is_read_back_before_it_costs_the_turn():
    game = Game().type("300 R").overhear("rock or stone", "yes")
    assert game.at == ("Ann", "move")
    assert "rock or stone" in game.say
    assert game.overhear("yes").at == Game().type("300 R", "rock or stone", "yes").at == ("Bob", "move")


def test_a_blurt_is_matched_by_its_sound():
    assert solved(hangman("KNIGHT").type("G", "T").overhear("Night!", "yes"))


def test_a_blurt_while_a_consonant_is_owed_is_refused_either_way():
    assert len({Game().type("300 R", "400", line).say for line in ("rain or shine", "rock or stone")}) == 1


@pytest.mark.parametrize(
    "line",
    [
        "Okay, here goes, rain or shine, final answer",
        "rock or stone, no wait, rain or shine",
        "easy, rain or shine, thanks Pat",
    ],
)
def test_a_declared_attempt_is_the_last_stretch_that_fits(line):
    game = Game().type("300 R", "solve", line)
    assert solved(game)
    assert game.json["understood"].casefold() == "solve rain or shine"
    assert not solved(Game().type("300 R", "solve", "rain or shine, no wait, rock or stone"))


def test_a_list_of_guesses_is_asked_about_and_wins_nothing_in_a_script():
    game = hangman("CAT").type("is it cat or dog")
    assert (game.outcome, game.json["understood"]) == ("asked", "solve dog")
    assert hangman("CAT").type("solve dog cat").state["parts"] == ["head"]


@BOTH_WAYS
@pytest.mark.parametrize(
    "line", ["Is it an animal?", "is it my turn yet", "is it in the kitchen", "can I guess the whole phrase"]
)
def test_a_question_costs_no_part(give, line):
    game = give(hangman(), line)
    assert game.state["parts"] == []
    assert game.json["understood"] in (None, "hint", "whose turn", "solve")
    assert game.say or give is Game.overhear


@BOTH_WAYS
@pytest.mark.parametrize(
    "line", ["shh, let her think", "hang on, I'm thinking", "oh no, I've forgotten it", "you can do it, love"]
)
def test_after_solve_talk_and_requests_cost_no_turn(give, line):
    game = give(Game().type("300 R", "solve"), line)
    assert game.state["turn"] == "Ann"
    assert game.json["understood"] in (None, "wait", "cancel")
    assert game.json["question"] is None or (give is Game.overhear and game.json["understood"] == "cancel")


@pytest.mark.parametrize(
    "lines",
    [
        ("solve let her think",),
        *(("solve", line) for line in ("wrong answer", "purple cow", "rain or snow", "xyzzy", "no place like home")),
    ],
)
def test_a_typed_guess_is_ruled_on_at_once(lines):
    assert Game().type("300 R", *lines).at == ("Bob", "move")


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("3 BLIND MICE", "three blind mice"),
        ("3 BLIND MICE", "blind mice"),
        ("THREE BLIND MICE", "3 blind mice"),
        ("MR. POTATO HEAD", "mister potato head"),
        ("DOCTOR WHO", "Dr. Who"),
        ("APOLLO 13", "apollo thirteen"),
        ("FISH & CHIPS", "fish and chips"),
    ],
)
def test_numbers_and_abbreviations_go_either_way(answer, line):
    assert solved(hangman(answer).type(f"solve {line}"))
    assert solved(hangman(answer).type(line, "yes"))


def test_another_number_is_wrong():
    assert not solved(hangman("THREE BLIND MICE").type("solve 4 blind mice"))


@pytest.mark.parametrize("line", ["money", "exit", "take a break", "it's a small world"])
def test_with_the_answer_unknown_whatever_follows_solve_is_the_attempt(line):
    game = Game(answers="booklet").type("solve", line)
    assert (game.state["expecting"], game.table.view.attempt) == ("verdict", line.upper())
    assert Game(answers="booklet").type("solve", "cancel").at == ("Ann", "move")


@pytest.mark.parametrize("words", ["rain or shine", "rock or stone"])
def test_a_refused_attempt_is_reported_in_the_players_own_words(words):
    game = Game().type("300", f"solve {words}")
    assert (game.outcome, game.json["understood"]) == ("refused", f"solve {words}")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("CREAM", "ice cream"),
        ("CREAM", "cream tea"),
        ("GARDEN HOSE", "not garden hose"),
        ("GARDEN HOSE", "the garden hose"),
        ("RAIN OR SHINE", "come rain or shine"),
    ],
)
@pytest.mark.parametrize("lines", [["solve {}"], ["solve", "{}"], ["the answer is {}"], ["my guess is {}"]])
def test_the_answer_among_other_words_is_a_wrong_solution(answer, words, lines):
    game = hangman(answer).type(*(line.format(words) for line in lines))
    assert game.state["parts"] == ["head"]
    assert game.json["understood"] == f"solve {words}"


@BOTH_WAYS
@pytest.mark.parametrize("line", ["ice cream", "I don't think it's cream", "is it ice cream"])
def test_no_yes_turns_part_of_a_line_into_a_win(give, line):
    assert not solved(give(give(hangman("CREAM").type("C", "R", "M"), line), "yes"))


def test_a_declared_answer_beside_a_remark_is_asked_about_in_the_same_words_right_or_wrong():
    right, wrong = (Game().type("300 R", "solve", f"{words}, Bob") for words in ("rain or shine", "rock or stone"))
    assert right.say == wrong.say == "Is that your answer, Ann?"


@BOTH_WAYS
@pytest.mark.parametrize(
    ("answer", "line"),
    [("PAINT BRUSH", "paintbrush!"), ("PAINTBRUSH", "paint brush"), ("COMIC BOOK WORM", "comic bookworm")],
)
def test_a_compound_is_blurted_as_one_word_or_two(give, answer, line):
    game = give(hangman(answer), line)
    assert game.say == "Is that your answer, Ann?"
    assert solved(give(game, "yes"))


@pytest.mark.parametrize(("answer", "line"), [("THEIR", "there"), ("TWO", "too"), ("SEA", "so"), ("ME TOO", "me to")])
def test_a_misspelling_that_reads_as_talk_is_a_wrong_solution(answer, line):
    assert hangman(answer).type("solve", line).state["parts"] == ["head"]


@pytest.mark.parametrize("line", ["what", "sorry?", "wait"])
def test_a_request_of_one_word_is_no_solution(line):
    assert hangman("THEIR").type("solve", line).state["parts"] == []


def test_a_guess_that_is_passed_on_is_an_attempt():
    assert hangman("GLACIER").type("their answer is glasier").state["parts"] == ["head"]
    assert solved(hangman("GLACIER").type("Bill thinks it's glacier"))
    assert hangman("GLACIER").type("she thinks it's volcanic", "yes").state["parts"] == ["head"]
    assert hangman("GLACIER").type("Dad thinks it's funny").state["parts"] == []
    assert Game(answers="booklet").type("I know it, it's the four seasons").state["expecting"] == "verdict"
