from pathlib import Path

import pytest

from host.rules.puzzle import Puzzle
from host.rules.review import RoundReview, rounds_of, secrets_of, words_of
from host.storage.journal_format import replay
from tests.game import Game, hangman

SAMPLES = Path(__file__).parents[1] / "samples"


def rounds(game):
    return rounds_of(game.table.history)


def test_each_word_has_its_solver_misses_wrong_solutions_and_hints():
    words = Puzzle("OTTER"), Puzzle("HERON", clue="It wades"), Puzzle("BADGER"), Puzzle("STOAT")
    game = hangman(*words, names=("Red", "Blue"), teams=True, rounds=4)
    game.type("z", "solve oter", "x", "solve otter", "ready", "hint", "hint", "yes")
    game.type("solve heron", "ready", "give up", "yes")
    otter, heron, badger = rounds(game)
    assert otter == RoundReview("OTTER", "", ("Blue",), "ZX", ("OTER",), 0)
    assert [each.answer for each in (otter, heron, badger) if each.missed] == ["HERON", "BADGER"]
    assert [(each.outcome, each.hints) for each in (heron, badger)] == [("Solved", 2), ("Given up", 0)]


def test_what_is_undone_or_skipped_leaves_no_trace():
    game = hangman("OTTER", "HERON", "STOAT", rounds=2)
    game.type("z", "hint", "skip this puzzle", "yes", "hint", "undo", "give up", "yes", "undo", "solve heron")
    assert rounds(game) == [RoundReview("HERON", "Phrase", ("Ann", "Bob"))]


def test_a_setter_who_wins_has_not_solved_it():
    game = hangman(answers="setter", first=1).type("otter", "otter", *"bcdfgh")
    (otter,) = rounds(game)
    assert (otter.answer, otter.solved_by, otter.misses) == ("OTTER", (), "BCDFGH")
    assert otter.missed


def test_the_letters_of_a_bonus_round_are_neither_hints_nor_misses():
    game = Game("RAIN OR SHINE", "BLUE MOON", rounds=1).type("solve rain or shine", "bonus round", "yes")
    bonus = rounds(game.type("b c d o", "solve blue moon"))[-1]
    assert (bonus.answer, bonus.misses, bonus.hints) == ("BLUE MOON", "CD", 0)
    assert not bonus.missed


def shown(game):
    return [each.answer for each in words_of(rounds(game), secrets_of(game.table.state)) if not each.held_back]


def test_a_word_that_is_to_be_dealt_again_is_a_secret_again():
    game = hangman("OTTER", "HERON", "OTTER", rounds=3)
    assert shown(game.type("solve otter")) == []
    assert shown(game.type("solve heron")) == ["HERON"]
    assert shown(game.type("solve otter")) == ["OTTER", "HERON"]


def test_a_word_counts_once_with_its_latest_result_and_every_mistake():
    game = hangman("OTTER", "OTTER", rounds=2).type("z", "solve oter", "give up", "yes", "ready", "q", "z")
    (otter,) = words_of(rounds(game.type("solve otter")), frozenset())
    assert not otter.missed
    assert (otter.outcome, otter.misses, otter.wrong_solutions) == ("Solved (try 2)", "ZQ", ("OTER",))


def test_answers_that_the_host_was_never_told_are_not_taken_for_one_word():
    assert len(words_of([RoundReview(board) for board in ("", "", "_A_", "_A_")], frozenset())) == 4


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("v1-wheel", [("RAIN OR SHINE", ("Bob",))]),
        ("v1-hangman", [("ZEBRA", ("Bob",))]),
        ("v1-booklet", []),
    ],
)
def test_the_games_of_earlier_releases_are_reviewed(sample, expected):
    history = replay((SAMPLES / f"game-{sample}.jsonl").read_bytes()).history
    assert [(each.answer, each.solved_by) for each in rounds_of(history)] == expected


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("game-*.jsonl")), ids=lambda path: path.stem)
def test_every_sample_has_a_round_for_each_result(sample):
    history = replay(sample.read_bytes()).history
    assert [each.answer for each in rounds_of(history)] == [result.board for result in history.state.results]
