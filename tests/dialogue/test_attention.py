"""The host lets talk pass, and still hears a move in the middle of it."""

import pytest

from tests.game import Game, hangman

RUN = ("so we went round by the other road", "did you", "it was much quicker than I thought", "well I never")


def talking(game):
    return game.overhear(*RUN, after=0.8)


def test_a_run_of_talk_gets_no_reply_at_all():
    game = Game().type("300 R")
    assert [game.overhear(line, after=0.8).say for line in (*RUN, "Um.", "Please.", "Yeah.", "No.", "Yeah.")] == [
        ""
    ] * 9


@pytest.mark.parametrize(("start", "move"), [(hangman, "K"), (Game, "five hundred"), (Game, "bankrupt")])
def test_a_move_in_the_thick_of_talk_is_never_made_unasked(start, move):
    game = talking(start().type("ready"))
    before = game.state
    assert game.hear({move: 0.95}, after=0.5).state == before
    assert not game.table.echoing


@pytest.mark.parametrize("call", ["T", "D", "L", "is there a K", "N for nose", "kilo", "M, milk"])
def test_talk_does_not_count_against_a_call_that_is_no_remark(call):
    assert talking(hangman().type("ready")).hear({call: 0.995}, after=1).outcome == "accepted"


@pytest.mark.parametrize(("word", "called"), [("Right", ""), ("Really", ""), ("Rabbit", "R")])
def test_a_passing_word_is_not_the_word_that_was_asked_for(word, called):
    game = hangman().type("ready").hear({"R": 0.9}, after=6).hear("no", after=1)
    assert game.say == "Give me a word that starts with your letter."
    assert game.overhear(word, after=1).state["called"] == called


def test_an_unclear_call_just_after_talk_is_asked_about():
    assert talking(hangman().type("ready")).hear({"T": 0.8}, after=1).outcome == "asked"


@pytest.mark.parametrize("chance", [0.6, 0.7])
@pytest.mark.parametrize(("move", "question"), [("undo", "Take back 300 R?"), ("bankrupt", "Bankrupt?")])
def test_a_change_that_may_have_been_talk_is_asked_about(move, question, chance):
    assert Game().type("300 R").hear({move: chance}).say == question


@pytest.mark.parametrize("remark", ["That's right", "Okay", "Sure", "Right"])
@pytest.mark.parametrize("chance", [0.6, 0.7, 0.79])
def test_loose_words_never_confirm_a_doubtful_question(remark, chance):
    game = Game().type("300 R").hear({"lose a turn": chance})
    assert game.outcome == "asked"
    assert game.overhear(remark, after=1).at == ("Ann", "move")


@pytest.mark.parametrize(("said", "meant"), [("What did you just say?", "repeat"), ("Hint, please.", "hint")])
def test_a_short_plain_request_at_a_quiet_table_gets_an_answer(said, meant):
    assert hangman().type("ready").overhear(said, after=6).json["understood"] == meant


def test_just_after_its_prompt_it_doubts_less_than_the_sound_alone_would():
    assert hangman().type("ready").hear({"F": 0.96}).state["called"] == "F"


def test_a_letter_after_talk_and_a_pause_is_heeded():
    assert talking(hangman().type("ready")).hear({"T": 0.95}, after=3).outcome != "ignored"


def doubtful_question():
    game = talking(hangman().type("ready")).hear({"K": 0.9}, after=3)
    assert game.json["understood"] == "K"
    assert game.table.question.for_host < 0.9
    return game


def test_a_remark_drops_a_doubtful_question_in_silence():
    game = doubtful_question().overhear("he was here a minute ago", after=1)
    assert (game.say, game.json["question"]) == ("", None)
    assert (game.overhear("Yes.", after=2).say, game.state["called"]) == ("", "")


def test_a_doubtful_question_needs_a_plain_yes_and_says_so_only_once():
    assert doubtful_question().overhear("Yes.", after=1).state["called"] == "K"
    assert doubtful_question().overhear("Yeah.", "Yes.", after=1).state["called"] == "K"
    game = doubtful_question().overhear("Yeah.", "Yeah.", after=1)
    assert (game.say, game.state["called"], game.json["question"]) == ("", "", None)


@pytest.mark.parametrize(
    "talk",
    [
        ("Yeah, a pair and a three",),
        ("hang about, whose is this", "Yeah."),
        ("hang about, whose is this", "Okay.", "Right."),
        (*RUN, "Yes."),
    ],
)
@pytest.mark.parametrize("asked", [("give up",), ("free spin", "lose a turn"), ("add Dad",)])
def test_talk_never_confirms_even_a_question_that_was_surely_asked_for(asked, talk):
    game = Game().type("300 R", *asked)
    before = game.state
    assert game.overhear(*talk, after=1).state == before


@pytest.mark.parametrize("answer", [("Yeah.",), ("are you sure, love", "Yes."), (*RUN[:2], "Yes, Wanda.")])
def test_a_player_still_can(answer):
    assert Game().type("300 R", "E").overhear(*answer, after=2).state["called"] == "RE"


def test_its_name_gets_an_answer_in_the_thick_of_talk():
    assert (
        talking(Game().type("300 R")).overhear("Wonder, how are we doing for money", after=0.4).json["understood"]
        == "score"
    )
    assert talking(Game().type("300 R")).overhear("I wonder if it's raining", "Wonder if he knows", after=0.4).say == ""


@pytest.mark.parametrize("name", ["Pat", "Wanda"])
def test_only_its_own_name_is_the_hosts(name):
    game = Game(settings={"host_name": name}).type("300 R")
    assert [each for each in ("Pat", "Wanda") if game.overhear(f"{each}, the cat is on the table").say] == [name]


def test_the_same_thing_again_after_silence_gets_an_answer():
    game = talking(hangman().type("ready")).hear({"K": 0.6}, after=0.5)
    assert game.say == ""
    assert game.hear({"K": 0.6}, after=2).say.startswith("K as in")
    game = Game().overhear("make the thingy do the other thing")
    assert (game.say, game.overhear("make the thingy do the other thing", after=3).say) == ("", "Sorry?")


def test_what_may_have_been_for_it_is_marked_for_the_caption():
    game = talking(hangman().type("ready"))
    marks = {
        game.overhear(*RUN, after=0.8).hear({"T": chance / 10}, after=2).reply.overlooked for chance in range(1, 9)
    }
    assert marks == {True, False}
    assert not game.overhear("we had lunch by the lake").reply.overlooked


@pytest.mark.parametrize("listening", ["open", "name"])
def test_a_pause_after_its_name_does_not_lose_the_request(listening):
    game = talking(Game(settings={"listening": listening}).type("300 R")).overhear("Wanda", after=0.4)
    assert game.reply.speech.delay > 0.5
    assert game.overhear("how are we doing for money", after=0.4).json["understood"] == "score"
    assert game.overhear("Wanda").overhear("we had lunch by the lake", after=10).say == ""


@pytest.mark.parametrize(("before", "called"), [("Um.", "K"), ("Ooh!", "K"), ("Nice.", "")])
def test_a_hesitation_before_a_move_is_not_talk(before, called):
    assert hangman().type("ready").overhear(before).hear({"K": 0.99}, after=0.4).state["called"] == called


def test_its_name_after_a_pause_claims_the_request_before_it_but_not_a_remark():
    game = talking(Game().type("300 R")).overhear("how are we doing for money", after=0.4)
    assert (game.say, game.overhear("Wanda", after=0.8).json["understood"]) == ("", "score")
    assert talking(game).overhear("Wanda", after=0.8).json["understood"] == "hello"


def test_a_request_may_end_with_a_word_that_could_hail_it():
    assert Game().type("300 R").overhear("whose turn is it then, oh, Wanda").json["understood"] == "whose turn"


@pytest.mark.parametrize("denial", ["Don't undo that.", "Do not pause the game.", "I don't want to solve."])
def test_a_request_with_a_not_in_it_is_talk(denial):
    assert Game().type("300 R").overhear(denial, after=6).outcome == "ignored"


def test_a_spin_a_second_after_talk_is_taken():
    assert talking(Game().type("ready")).hear({"five hundred": 0.999}, after=1.2).outcome == "accepted"


def test_the_voice_is_not_changed_on_what_may_well_have_been_talk():
    game = Game()
    assert game.overhear("that's too loud", after=10).json["outcome"] == "asked"
    assert game.overhear("yes").table.settings.preferences.volume < Game().table.settings.preferences.volume


@pytest.mark.parametrize("answer", ["Yes, like snake.", "Yes she just spelt it wrong."])
def test_a_yes_with_more_words_answers_a_question_that_was_surely_asked_for(answer):
    assert hangman().type("ready").hear({"S": 0.6, "F": 0.39}).overhear(answer, after=1).state["called"] == "S"
