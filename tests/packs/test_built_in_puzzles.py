"""What the puzzles in `puzzles/` say, as opposed to how they are read."""

import re
import zlib
from collections import Counter

import pytest

from host.packs.catalogue import built_in
from host.rules.blanking import blanked
from host.storage import paths

PACKS = sorted(path.stem for path in paths.bundled("puzzles/wheel.tsv").parent.glob("*.tsv"))
TELLS_NOTHING = {
    "A",
    "AN",
    "THE",
    "AND",
    "OR",
    "OF",
    "IN",
    "ON",
    "AT",
    "TO",
    "BY",
    "FOR",
    "AS",
    "IS",
    "IT",
    "MY",
    "YOU",
}


def dealt(name):
    pack = built_in(name)
    return [puzzle for puzzle in pack.puzzles if puzzle.answer not in pack.retired]


@pytest.mark.parametrize("name", PACKS)
def test_every_puzzle_has_a_clue_that_holds_no_word_of_its_answer(name):
    for puzzle in built_in(name).puzzles:
        words = set(re.findall("[A-Z]{2,}", puzzle.text)) - TELLS_NOTHING
        assert len(puzzle.clue.split()) >= 2, puzzle.text
        assert [word for word in words if blanked(puzzle.clue, word) != puzzle.clue] == [], puzzle.text


@pytest.mark.parametrize("name", PACKS)
def test_no_clue_is_used_twice(name):
    assert [clue for clue, count in Counter(p.clue for p in built_in(name).puzzles).items() if count > 1] == []


def test_levels_follow_how_familiar_an_answer_is():
    levels = {puzzle.answer: puzzle.level for name in PACKS for puzzle in built_in(name).puzzles}
    assert {levels[answer] for answer in ("A PIECE OF CAKE", "JACK AND JILL", "BLACK CAT", "THANK YOU")} == {"easy"}
    assert {levels[answer] for answer in ("MARINE BIOLOGIST", "MAIDEN VOYAGE", "MUSEUM CURATOR")} == {"hard"}


def test_arbitrary_pairs_are_not_dealt():
    assert not {"MORNING FERRY", "SILVER WHISTLE", "BRASS TELESCOPE"} & {puzzle.answer for puzzle in dealt("wheel")}


@pytest.mark.parametrize(("name", "fewest"), [("wheel", 20), ("memories", 15)])
def test_every_category_and_level_has_enough_left_to_deal(name, fewest):
    assert min(Counter(puzzle.category for puzzle in dealt(name)).values()) >= fewest
    assert min(Counter(puzzle.level for puzzle in dealt(name)).values()) >= fewest


@pytest.mark.parametrize(
    ("name", "count", "checksum"),
    [("wheel", 984, 2878614706), ("wheel", 1384, 894202591), ("memories", 168, 1363420175)],
)
def test_puzzles_keep_the_numbers_that_printed_cards_have(name, count, checksum):
    printed = built_in(name).puzzles[:count]
    assert zlib.crc32("\n".join(f"{p.category}\t{p.answer}" for p in printed).encode()) == checksum
