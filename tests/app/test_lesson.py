"""A lesson, from the teacher's list to the missed words."""

import pytest

from host.rules.puzzle import Puzzle
from host.storage.review import last_review, lessons, missed, review_of
from tests.evening import Evening, write_pack

WORDS = ("OTTER", "BADGER", "HERON", "STOAT")


@pytest.fixture
def lesson(tmp_path):
    evenings = []

    def lesson(words=WORDS, **options):
        for earlier in evenings:
            earlier.close()
        usual = {"players": ("Red", "Blue", "Green"), "teams": True, **write_pack(tmp_path, words)}
        evenings.append(Evening("hangman", **usual | options))
        return evenings[-1]

    return lesson


def miss_two(evening):
    return evening.type("give up", "yes", "ready", "solve badger", "ready", "hint", "yes", "solve heron", "solve stoat")


def rounds(evening):
    return evening.table.state.rules.rounds


def said_by_the_clock(evening):
    return [report.say for report in evening.reports if report.outcome == "timeout"]


def test_teams_are_offered_the_whole_of_their_own_list(lesson):
    evening = lesson()
    assert evening.say.endswith("Shall we play the whole list, all four words?")
    assert rounds(evening) == 1
    assert rounds(evening.type("yes")) == 4
    assert rounds(lesson().type("no")) == 1


@pytest.mark.parametrize("lines", [["t"], ["ready", "t"]])
def test_a_move_goes_ahead_without_an_answer_to_the_offer(lesson, lines):
    evening = lesson().type(*lines)
    assert (evening.state["board"], rounds(evening), evening.json["question"]) == ("_TT__", 1, None)


@pytest.mark.parametrize(
    "options",
    [
        {"teams": False},
        {"rounds": 2},
        {"pack": "children"},
        {"words": ["OTTER"]},
        {"words": [f"WORD {'A' * n}" for n in range(31)]},
    ],
)
def test_nothing_else_is_offered_whole(lesson, options):
    evening = lesson(**options)
    assert evening.json["question"] is None
    assert "whole list" not in evening.say


def test_the_missed_words_are_named_at_any_time_and_then_played(lesson):
    evening = lesson().type("yes", "which words did we miss")
    assert evening.say == "No word has been played to its end yet."
    assert evening.type("play the missed words").say == "There are no missed words to play."
    assert "We missed two words: OTTER and HERON." in miss_two(evening).type("which words did we miss").say

    assert rounds(evening.type("play the missed words")) == 2
    assert not any(word in evening.type("which words did we miss").say for word in WORDS)
    first, second = sorted(("OTTER", "HERON"), key=lambda word: word != evening.table.state.round.puzzle.text)
    evening.type(f"solve {first}", "ready", "give up", "yes")
    assert f"We missed one word: {second}." in evening.type("which words did we miss").say


def test_next_week_the_lobby_names_them_and_the_game_deals_just_those(lesson):
    miss_two(lesson().type("yes"))
    assert "OTTER and HERON" in lesson(players=()).type("which words did we miss").say
    evening = lesson(missed=True).type("solve otter", "solve heron")
    assert (rounds(evening), evening.state["expecting"]) == (2, "over")
    assert evening.type("play the missed words").outcome == "refused"


def on_the_page():
    return [word.answer for word in last_review(pytest.fail).rounds]


def test_the_page_holds_back_what_the_voice_holds_back_and_then_counts_each_word_once(lesson):
    evening = miss_two(lesson().type("yes")).type("play the missed words", "which words did we miss")
    assert evening.say == "I won't name a missed word that is to be played again."
    assert on_the_page() == ["BADGER", "STOAT"]
    first = evening.table.state.round.puzzle.text
    evening.type("give up", "yes", "which words did we miss")
    assert f"We missed one word: {first}." in evening.say
    assert set(on_the_page()) == {"BADGER", "STOAT", first}
    evening.type(f"solve {evening.table.state.round.puzzle.text}")
    assert on_the_page() == list(WORDS)


def test_after_a_restart_the_lobby_still_holds_back_the_words_of_an_unfinished_game(lesson):
    miss_two(lesson().type("yes")).type("play the missed words")
    assert lesson(players=()).type("which words did we miss").say.startswith("I won't name a missed word")


@pytest.mark.parametrize("options", [{}, {"teams": False, "answers": "setter", "players": ("Red", "Blue")}])
def test_a_word_that_the_host_solved_is_missed(lesson, options):
    evening = lesson(["ELEPHANT"], **{"players": ("Red",), "rival": "hard", "rounds": 1} | options)
    if options:
        evening.type("elephant", "elephant")
    for letter in "ZQXJV":
        if evening.state["expecting"] != "over":
            evening.type(letter)
    (word,) = last_review(pytest.fail).rounds
    assert (word.solved_by, word.outcome) == (("Wanda",), "The host solved it")
    assert missed([Puzzle("ELEPHANT")], pytest.fail)
    assert "We missed one word: ELEPHANT." in evening.type("which words did we miss").say


def test_the_set_up_page_begins_another_lesson(lesson):
    evening = lesson(screen=True, rounds=1).type("give up", "yes", "yes", "solve badger", "set up")
    fields = {"game": "hangman", "teams": True, "players": ["Red", "Blue"], "pack": evening.report.setup.values["pack"]}
    evening.submit(fields | {"rounds": 1}).type("solve heron")
    reviews = [review_of(each, pytest.fail) for each in lessons(pytest.fail)]
    assert [[word.answer for word in review.rounds] for review in reviews] == [["HERON"], ["OTTER", "BADGER"]]
    assert evening.type("which words did we miss").say.startswith("No word was missed.")


def test_the_time_left_is_told_when_asked(lesson):
    assert lesson(rounds=2).type("time left").say == "There is no time limit."
    evening = lesson(minutes=3)
    assert evening.type("time left").say == "There are three minutes left."
    assert evening.wait(61).type("time left").say == "There are two minutes left."
    assert evening.wait(60).type("time left").say == "We're in the last minute."
    assert evening.wait(60).type("time left").say == "Time is up."
    assert evening.type("solve otter").wait(1).table.minutes_left is None


def test_a_time_limit_warns_once_and_ends_the_game_after_the_word_in_play(lesson):
    evening = lesson(minutes=3)
    assert "We'll play for three minutes." in evening.say
    evening.type("solve otter", "ready").wait(59)
    assert said_by_the_clock(evening) == []
    evening.wait(130)
    assert said_by_the_clock(evening) == ["There are two minutes left.", "Time is up. This is the last word."]
    assert evening.type("b").state["board"] == "B_____"
    assert evening.type("solve badger").state["expecting"] == "over"


def test_between_words_the_game_ends_at_once_and_the_next_word_stays_a_secret(lesson):
    evening = lesson(minutes=1).type("solve otter").wait(61)
    assert (evening.state["expecting"], evening.state["winners"]) == ("over", ["Red"])
    assert len(said_by_the_clock(evening)) == 1
    assert "BADGER" not in str(evening.reports)


def test_the_time_is_not_told_over_a_speaker_a_question_or_a_pause(lesson):
    evening = lesson(minutes=1).wait(61, speaking=True).type("give up").wait(1).type("no", "pause").wait(1)
    assert said_by_the_clock(evening) == []
    assert len(said_by_the_clock(evening.type("resume").wait(1))) == 1


def test_undo_takes_back_the_call_of_time(lesson):
    evening = lesson(minutes=1).wait(61).type("undo").wait(5).type("solve otter")
    assert (evening.state["expecting"], len(said_by_the_clock(evening))) == ("letter", 1)


def test_a_limit_that_is_asked_for_counts_from_then_and_lengthens_a_game_of_one_word(lesson):
    evening = lesson().wait(30).type("play for 1 minute", "solve otter", "ready").wait(50)
    evening.type("play for 20 minutes", "undo").wait(9)
    assert (evening.state["round"], said_by_the_clock(evening)) == (2, [])
    assert said_by_the_clock(evening.wait(2)) == ["Time is up. This is the last word."]
