"""What the puzzles in `puzzles/` say, as opposed to how they are read."""

import re
import zlib
from collections import Counter

import pytest

from host.packs.catalogue import built_in
from host.rules.blanking import blanked
from host.storage import paths

PACKS = sorted(path.stem for path in paths.bundled("puzzles/wheel.tsv").parent.glob("*.tsv"))
TELLS_NOTHING = set(re.findall(r"\w+", "A AN THE AND OR OF IN ON AT TO BY FOR AS IS IT MY YOU"))


def dealt(name):
    pack = built_in(name)
    return [puzzle for puzzle in pack.puzzles if puzzle.answer not in pack.retired]


@pytest.mark.parametrize("name", PACKS)
def test_every_puzzle_has_a_clue_that_holds_no_word_of_its_answer(name):
    leaks = []
    for puzzle in built_in(name).puzzles:
        words = set(re.findall("[A-Z]{2,}", puzzle.text)) - TELLS_NOTHING
        assert len(puzzle.clue.split()) >= 2, puzzle.text
        leaks += [(word, puzzle.clue) for word in words if blanked(puzzle.clue, word) != puzzle.clue]
    assert leaks == []


@pytest.mark.parametrize("name", PACKS)
def test_no_clue_is_used_twice(name):
    assert [clue for clue, count in Counter(p.clue for p in built_in(name).puzzles).items() if count > 1] == []


def test_levels_follow_how_familiar_an_answer_is():
    levels = {puzzle.answer: puzzle.level for name in PACKS for puzzle in built_in(name).puzzles}
    assert {levels[answer] for answer in ("A PIECE OF CAKE", "JACK AND JILL", "BLACK CAT", "THANK YOU")} == {"easy"}
    assert {levels[answer] for answer in ("MARINE BIOLOGIST", "MAIDEN VOYAGE", "MUSEUM CURATOR")} == {"hard"}


def test_arbitrary_pairs_are_not_dealt():
    assert not {"MORNING FERRY", "SILVER WHISTLE", "BRASS TELESCOPE", "COMIC BOOK WORM"} & {
        puzzle.answer for puzzle in dealt("wheel")
    }


@pytest.mark.parametrize(("name", "fewest"), [("wheel", 20), ("memories", 15)])
def test_every_category_and_level_has_enough_left_to_deal(name, fewest):
    assert min(Counter(puzzle.category for puzzle in dealt(name)).values()) >= fewest
    assert min(Counter(puzzle.level for puzzle in dealt(name)).values()) >= fewest


@pytest.mark.parametrize(
    ("name", "count", "checksum"),
    [
        ("wheel", 1384, 4052567727),
        ("children", 132, 2361031716),
        ("hangman", 444, 2816004279),
        ("memories", 168, 4288881871),
    ],
)
def test_puzzles_keep_the_numbers_that_printed_cards_have(name, count, checksum):
    printed = built_in(name).puzzles[:count]
    assert zlib.crc32("\n".join(puzzle.answer for puzzle in printed).encode()) == checksum


def test_a_small_child_has_about_200_short_words_with_short_clues():
    words = [puzzle for puzzle in dealt("children") if re.fullmatch("[A-Z]{3,6}", puzzle.answer)]
    assert len(words) >= 200
    assert [puzzle.answer for puzzle in words if len(puzzle.clue.split()) > 13] == []


def test_every_memory_has_one_question_of_its_own_that_tests_nobody():
    questions = [puzzle.talk for puzzle in built_in("memories").puzzles]
    assert [text for text in questions if not re.fullmatch(r"[^?]+\?", text)] == []
    assert len(set(questions)) == len(questions)
    tactless = r"(?i)\b(remember|forg[eo]t|husband|wife|mother|father|war|died?|your (children|home|family))\b"
    assert [text for text in questions if re.search(tactless, text)] == []
