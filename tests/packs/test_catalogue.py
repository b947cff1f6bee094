import os
import re
from collections import Counter
from pathlib import Path

import pytest

from host.display.packs import faults
from host.errors import UserError
from host.packs import Pack, numbered, open_pack
from host.packs.catalogue import BUILT_IN, keep
from host.rules.layout import Board
from host.rules.puzzle import Puzzle, comparable
from host.storage import paths

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-v1.yaml"
TWO_SPELLINGS = re.compile(
    r"\b(COLOU?R|FAVOU?R|NEIGHBOU?R|HARBOU?R|FLAVOU?R|HUMOU?R|ARMOU?R|GR[AE]Y\b|THEAT(ER|RE)|CENT(ER|RE)\b|P[AY]JAMA"
    r"|DO(UGH)?NUT|CO[SZ]Y|YOGH?URT|JEWELL?E?RY|A(IR|ERO)PLANE|T[IY]RES?\b|PLO(W|UGH)|MO?USTACHE|TRAVELL?(ING|ER)|WOOLL?Y)"
)


def test_the_wheel_pack_is_large_and_varied():
    categories = Counter(puzzle.category for puzzle in open_pack(None, "wheel").puzzles)
    assert categories.total() >= 984
    assert len(categories) >= 12
    assert min(categories.values()) >= 20


def test_the_hangman_pack_has_single_words_at_three_levels():
    puzzles = open_pack(None, "hangman").puzzles
    levels = Counter(puzzle.level for puzzle in puzzles)
    assert levels.total() >= 400
    assert set(levels) == {"easy", "medium", "hard"}
    assert min(levels.values()) >= 100
    assert all(puzzle.answer.isalpha() for puzzle in puzzles)


def test_the_childrens_pack_is_large():
    assert len(open_pack("Children", "wheel").puzzles) >= 100


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_pack_fits_the_board_and_passes_the_checks_that_it_skips(name):
    pack = open_pack(name, "wheel")
    checked = open_pack(str(paths.bundled(f"puzzles/{name}.tsv")), "wheel")
    assert (checked.puzzles, checked.places, checked.problems) == (pack.puzzles, pack.places, ())
    assert faults(pack, name, Board()) == []
    assert all(puzzle.category for puzzle in pack.puzzles)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_puzzle_has_a_level(name):
    assert {puzzle.level for puzzle in open_pack(name, "wheel").puzzles} == {"easy", "medium", "hard"}


def test_same_letter_puzzles_keep_to_their_letter():
    puzzles = [puzzle for puzzle in open_pack(None, "wheel").puzzles if puzzle.category == "Same Letter"]
    assert {len({word[0] for word in puzzle.text.split()}) for puzzle in puzzles} == {1}


def test_every_retired_answer_is_a_built_in_one():
    answers = {puzzle.answer for name in BUILT_IN for puzzle in open_pack(name, "wheel").puzzles}
    assert {"WHITE CLOUD", "FUNNY MONKEY"} <= open_pack("children", "wheel").retired <= answers


def test_no_built_in_answer_repeats_or_has_a_known_second_spelling():
    packs = [open_pack(name, "wheel") for name in BUILT_IN]
    answers = [puzzle.text for pack in packs for puzzle in pack.puzzles if puzzle.answer not in pack.retired]
    assert [answer for answer, count in Counter(map(comparable, answers)).items() if count > 1] == []
    assert list(filter(TWO_SPELLINGS.search, answers)) == []


def test_numbers_go_by_position_and_never_collide():
    puzzles = tuple(Puzzle("A", number=number) for number in (None, None, 2, None, 9))
    assert list(numbered(Pack("", "", puzzles))) == [1, 10, 2, 4, 9]


def test_a_files_key_does_not_depend_on_how_it_is_named_or_what_it_holds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("cat")
    before = open_pack("a.txt", "wheel").key
    Path("a.txt").write_text("cat\ndog")
    assert open_pack(str(tmp_path / "a.txt"), "hangman").key == before != open_pack(None, "wheel").key


def test_a_pack_that_was_imported_before_a_built_in_one_took_its_name_still_opens(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "memories.yaml").write_text("[CAT]")
    assert open_pack("memories", "wheel").puzzles == (Puzzle("CAT"),)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UserError, match="wheel, children, hangman"):
        open_pack("missing.yaml", "wheel")


def test_a_file_over_50_mb_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(UserError, match="over 50 MB"):
        open_pack(file.name, "wheel")


def test_the_version_1_sample_opens_and_is_what_an_import_writes():
    pack = open_pack(str(SAMPLE), "wheel")
    assert pack.puzzles == (Puzzle("RAIN OR SHINE", "Phrase"), Puzzle("GARDEN|HOSE", "Thing", 12, (3, 15), "easy"))
    assert keep(pack, "kitchen").read_text() == SAMPLE.read_text()


def test_awkward_text_survives_an_import():
    answers = ("NO", "NULL", "WE'RE #1", "WAIT: GO", "*STAR", "& MORE", '"HI"', "CAFÉ|NOIR", "- DASH")
    pack = Pack("null", "", tuple(Puzzle(answer, "true", clue="a: b", example="# 1") for answer in answers))
    keep(pack, "Odd Ones")
    again = open_pack("odd ones", "wheel")
    assert (again.name, again.puzzles, again.problems) == ("null", pack.puzzles, ())


@pytest.mark.parametrize("name", ["mine", "MINE", "wheel"])
def test_an_import_never_replaces_a_pack(name):
    keep(Pack("", "", (Puzzle("CAT"),)), "mine")
    with pytest.raises(UserError, match="--name"):
        keep(Pack("", "", (Puzzle("DOG"),)), name)
    assert open_pack("mine", "wheel").puzzles == (Puzzle("CAT"),)


def test_an_import_that_loses_a_race_leaves_the_winner(home, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: (home / "packs" / "mine.yaml").write_text("[CAT]"))
    with pytest.raises(UserError, match="already"):
        keep(Pack("", "", (Puzzle("DOG"),)), "mine")
    assert open_pack("mine", "wheel").puzzles == (Puzzle("CAT"),)


def test_a_full_disk_leaves_nothing_behind(home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space"):
        keep(Pack("", "", (Puzzle("CAT"),)), "mine")
    assert list((home / "packs").iterdir()) == []


def test_a_name_cannot_leave_the_packs_folder(home):
    assert keep(Pack("", "", (Puzzle("CAT"),)), "../../up") == home / "packs" / "up.yaml"
