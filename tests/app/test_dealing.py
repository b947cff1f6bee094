"""Each puzzle is new to the evening, and the options stay as they were asked for."""

import pytest

from host.rules import actions as a
from host.rules.puzzle import Puzzle
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS

BACK = ("back to the last game", "yes")
WORDS = [first + second for first in ("SUN", "SEA", "SKY", "ICE", "OAK") for second in ("TOP", "BOX", "HUT", "MAP")]
WORDS += [f"{word} CLUB" for word in WORDS]
LESSON = {"game": "hangman", "players": ["Lions", "Tigers"], "teams": True}


def answer(evening):
    return evening.table.state.round.puzzle.text


def solve(evening, times=1):
    """Returns the answers that were solved."""
    solved = []
    for _ in range(times):
        solved.append(answer(evening))
        evening.type(f"solve {solved[-1]}")
    return solved


@pytest.mark.parametrize("rounds_elsewhere", [3, 16])
def test_a_game_that_is_gone_back_to_skips_the_answers_told_since(tmp_path, rounds_elsewhere):
    evening = Evening("wheel", **ANN_AND_BOB, **write_pack(tmp_path, WORDS))
    told = solve(evening.type("play hangman", "yes", f"play {rounds_elsewhere} rounds"), rounds_elsewhere)
    told += solve(evening.type(BACK[0]).restart(), 4)
    assert len(set(told)) == rounds_elsewhere + 4


def test_even_the_one_on_its_board(tmp_path):
    evening = Evening("wheel", **ANN_AND_BOB, **write_pack(tmp_path, WORDS)).type("300 S", "play hangman", "yes")
    evening.act(a.Restock((Puzzle(WORDS[0]),)), a.Skip()).type(f"solve {WORDS[0]}", BACK[0])
    assert answer(evening) == WORDS[2]
    assert evening.each("round") == [300, 0]


def test_hangman_after_a_card_game_has_its_own_words_and_wheel_keeps_the_cards(tmp_path):
    evening = Evening("wheel", answers="card", **ANN_AND_BOB, **write_pack(tmp_path, ANSWERS))
    evening.type("card 1", "play hangman", "yes")
    assert not {puzzle.text for puzzle in evening.table.state.deck} & {*ANSWERS}
    assert answer(evening.restart().type("play wheel", "yes", "card 2")) == "GARDEN HOSE"


def test_a_level_and_a_small_topic_are_both_kept_and_shorten_no_game(tmp_path):
    puzzles = [{"answer": word, "category": "Thing", "level": ("easy", "hard")[n % 2]} for n, word in enumerate(WORDS)]
    puzzles += [{"answer": "OTTER", "category": "Animal", "level": "easy"}]
    evening = Evening("wheel", **ANN_AND_BOB, **write_pack(tmp_path, puzzles))
    evening.type("end the game", "yes", "harder", "puzzles about animals")
    for first in ("Animal", "Thing"):
        state = evening.type("yes").table.state
        assert (state.rules.rounds, state.rules.level, state.rules.category) == (4, "hard", "Animal")
        assert state.deck[0].category == first
        assert {puzzle.level for puzzle in state.deck[1:4]} == {"hard"}
        solve(evening, 4)


@pytest.mark.parametrize(
    ("asked", "lines", "rounds"),
    [
        ({"minutes": 20}, (), None),
        ({}, ("give up", "yes", "play the missed words"), None),
        ({"rounds": 3}, ("give up", "yes", "end the game", "yes", "play the missed words"), 3),
        ({"rounds": 3}, ("last round",), 3),
        ({}, ("play 2 rounds",), 2),
        ({}, ("play 2 rounds", "undo"), None),
    ],
)
def test_the_set_up_page_has_the_rounds_as_they_were_left(asked, lines, rounds):
    evening = Evening(screen=True).submit(LESSON | asked).type(*lines)
    assert evening.outcome != "refused"
    assert evening.restart(screen=True).type("set up", "yes").report.setup.values["rounds"] == rounds


def test_a_toss_up_is_not_the_puzzle_whose_clue_was_told(tmp_path):
    puzzles = [{"answer": word, "clue": "Look closely"} for word in WORDS]
    evening = Evening("wheel", **ANN_AND_BOB, **write_pack(tmp_path, puzzles)).type("hint", "toss up")
    evening.type(*["yes"] * (evening.outcome == "asked"))
    assert evening.state["round_kind"] == "toss_up"
    assert answer(evening) != WORDS[0]
    assert answer(evening.type("give up", "yes")) != WORDS[0]


def test_a_list_played_in_order_has_each_word_once(tmp_path):
    evening = Evening("hangman", rounds=5, **ANN_AND_BOB, **write_pack(tmp_path, ["lava", "otter", "Lava"]))
    assert [puzzle.text for puzzle in evening.table.state.deck] == ["LAVA", "OTTER"]


def test_after_a_restart_the_missed_words_are_from_the_last_list(tmp_path):
    lesson = Evening("hangman", rounds=2, **ANN_AND_BOB, **write_pack(tmp_path, WORDS))
    lesson.type("give up", "yes", f"solve {WORDS[1]}", "no").close()
    evening = Evening(screen=True).submit(LESSON | {"missed": True})
    assert [puzzle.text for puzzle in evening.table.state.deck] == WORDS[:1]
