"""The one test of an answer, and the titles, headings and numbers that stand around answers."""

import json

import pytest

from host.errors import UserError
from host.packs import formats, numbered, open_pack, options

AROUND = ["otter", "heron", "stoat"]


def answers(pack):
    return [puzzle.answer for puzzle in pack.puzzles]


def in_format(lines, shape):
    quoted = ['"{}"'.format(line.replace('"', '""')) for line in lines]
    return {
        "bare": ("\n".join(lines), "txt"),
        "numbered": ("\n".join(f"{n}. {line}" for n, line in enumerate(lines, 1)), "txt"),
        "column": ("\n".join(["No,Word", *(f"{n},{cell}" for n, cell in enumerate(quoted, 1))]), "csv"),
        "json": (json.dumps(lines, indent=0), "json"),
    }[shape]


@pytest.mark.parametrize("shape", ["bare", "numbered", "column", "json"])
@pytest.mark.parametrize("place", [0, 2])
@pytest.mark.parametrize(
    ("line", "answer", "meaning"),
    [
        ("volcano (noun) - a mountain that erupts", "VOLCANO", "a mountain that erupts"),
        ("volcano (n.) mountain that erupts", "VOLCANO", "mountain that erupts"),
        ("volcano [vol-KAY-no]: a mountain", "VOLCANO", "a mountain"),
        ("volcano /vol-kay-no/", "VOLCANO", ""),
        ("mercury (the planet)", "MERCURY", "the planet"),
        ("mercury (a metal - runny)", "MERCURY", "a metal - runny"),
        ("forward(s)", "FORWARD", ""),
        ("(to) wade", "WADE", ""),
        ("badger •", "BADGER", ""),
        ("★ badger", "BADGER", ""),
        ("badger 🦡", "BADGER", ""),
        ("badger²", "BADGER", ""),
        ("badger -", "BADGER", ""),
        ("colour*", "COLOUR", ""),
        ("colour** (chiefly British)", "COLOUR", ""),
        ("colour, color", "COLOUR", ""),
        ("colour, color •", "COLOUR", ""),
        ("towards, toward", "TOWARDS", ""),
        ("braille, Braille", "BRAILLE", ""),
        ("centre/center", "CENTRE", ""),
        ("plough or plow", "PLOUGH", ""),
        ("gaol* OR jail", "GAOL", ""),
        ("colour (US: color)", "COLOUR", ""),
        ("colour - also color", "COLOUR", ""),
        ("climate -the usual weather", "CLIMATE", "the usual weather"),
        ("climate- the usual weather", "CLIMATE", "the usual weather"),
        ("climate-the usual weather", "CLIMATE", "the usual weather"),
        ("climate \u2013 weather", "CLIMATE", "weather"),
        ("climate\u2014usual weather", "CLIMATE", "usual weather"),
        ("climate: usual weather, by the year", "CLIMATE", "usual weather, by the year"),
        ("climate, the usual weather", "CLIMATE", "the usual weather"),
        ("climate = weather", "CLIMATE", "weather"),
        ("climate -> weather", "CLIMATE", "weather"),
        ("climate\tusual weather", "CLIMATE", "usual weather"),
        ("x-ray* - a picture of bones", "X-RAY", "a picture of bones"),
    ],
)
def test_what_is_plainly_not_the_answer_is_set_aside_and_said(read, line, answer, meaning, place, shape):
    pack = read(*in_format([*AROUND[:place], line, *AROUND[place:]], shape))
    assert answers(pack) == [*map(str.upper, AROUND[:place]), answer, *map(str.upper, AROUND[place:])]
    assert pack.puzzles[place].definition == meaning
    assert pack.problems == ()
    assert [remark.index for remark in pack.remarks if remark.written] == [place]


@pytest.mark.parametrize("shape", ["bare", "numbered", "column", "json"])
@pytest.mark.parametrize(
    "line", ["gaol, jail", "bonus: rhythm", "take (something) for granted", "but·ter·fly", "badger (noun", "M*A*S*H"]
)
def test_what_is_not_plain_is_left_out_and_its_text_is_kept_for_asking(read, line, shape):
    pack = read(*in_format([*AROUND, line], shape))
    assert answers(pack) == ["OTTER", "HERON", "STOAT"]
    assert [remark.written for remark in pack.remarks if remark.kind == "problem"] == [line]
    assert line not in pack.problems[0]


@pytest.mark.parametrize("line", ["Mission: Impossible", "Monsters, Inc.", "hot/cold", "learn these for Friday please"])
def test_an_answer_unlike_the_single_words_around_it_is_played_and_pointed_out(read, line):
    pack = read("\n".join([*AROUND, line]))
    assert answers(pack)[-1] == line.upper()
    assert "line 4: this is unlike the other answers" in pack.notes[0]


@pytest.mark.parametrize(
    "line",
    [
        "Star Wars: A New Hope",
        "SPIDER-MAN - FAR FROM HOME",
        "easy come, easy go",
        "the bigger, the better",
        "tick, tock, tick, tock",
        "fight or flight",
        "TRICK OR TREAT",
        "SINK OR SWIM again",
        "rock 'n' roll",
        "'twas the night",
        "100% pure",
        "C++ for ever",
        "St. John's Wood",
        "¿qué pasa?",
        "jack-in-the-box on a spring",
        "rain   or shine",
    ],
)
def test_a_phrase_keeps_its_signs(read, line):
    pack = read(f"rain or shine\n{line}\ngarden hose")
    assert answers(pack)[1] == " ".join(line.upper().split())
    assert pack.remarks == ()


def test_a_phrase_that_looks_like_two_spellings_stays_whole_among_phrases(read):
    pack = read("rain or shine\nliar, liar\ngarden hose")
    assert answers(pack)[1] == "LIAR, LIAR"
    assert "line 2" in pack.notes[0]


def test_a_tab_or_a_terminals_colours_in_a_cell_change_nothing(read):
    pack = read(json.dumps([{"category": "Thing", "answer": "\x1b[31mGARDEN\tHOSE\x1b[0m"}]), "json")
    assert answers(pack) == ["GARDEN HOSE"]


@pytest.mark.parametrize("suffix", ["txt", "csv"])
@pytest.mark.parametrize(
    "text",
    [
        "otter - a river animal\nheron\nstoat - a small hunter\nvole",
        "otter\nheron - a tall bird\nstoat -a small hunter\nvole: a kind of mouse",
        "otter\nheron - a tall bird\nstoat - a small hunter\nvole - a kind of mouse",
        "Otter\nHeron - A tall bird.\nStoat - A small hunter.\nVole - A kind of mouse.",
        "Year 5 spellings - Week 3\notter - a river animal\nheron - a bird\nstoat - a hunter\nvole - a mouse",
        "Week 3: Geography\notter: a river animal\nheron: a bird\nstoat: a hunter\nvole: a mouse",
        "Geography - Week 3\notter - a river animal\nheron\nstoat - a hunter\nvole",
        "Week 3: Geography\notter\nheron\nWeek 4: Rivers\nstoat\nvole",
        "otter - a river animal\nheron - a bird\nWeek 4 - Rivers\nstoat - a hunter\nvole - a mouse",
        "otter - a river animal\nheron - a bird\nChallenge\nstoat - a hunter\nvole - a mouse",
        "Lesson 2\n1. otter\n2. heron\n3. stoat\nChallenge\nvole",
        "Lesson 2\n1 otter\n2 heron\n3 stoat\nBonus\nWeek 2\nvole",
        "otter (n.)\nheron (bird)\nstoat (n.)\nvole (rodent)",
        "otter|a swimmer\nheron\nstoat\nvole",
        "Lesson 2\n1. otter\nChallenge\nheron\nstoat\nvole",
        "Lesson 2\n\n1. Otter\n2. Heron\n\nChallenge\nStoat\nVole",
        "1. otter\n2. heron\nSuper spellers\nstoat\nvole",
        "1. otter\n2. heron\nstoat\n4. vole",
        "otter\nheron\nBonus\nstoat\nvole",
        "Unnamed: 0\nWord\notter\nheron\nstoat\nvole",
        "Unnamed: 0,Unnamed: 1\nNo,Word\n1,otter\n2,heron\n3,stoat\n4,vole",
        "Unnamed: 0,Unnamed: 1\n,Word\n1,otter\n2,heron\n3,stoat\n4,vole",
        "Unnamed: 0,Word\n0,otter\n1,heron\n2,stoat\n3,vole",
        ",Word\n0,otter\n1,heron\n2,stoat\n3,vole",
        ",Unnamed: 0\n0,Word\n1,otter\n2,heron\n3,stoat\n4,vole",
        "No,Word\n1,otter\n2,heron\n1,stoat\n2,vole",
        "No,Word\n1,otter\n2,heron\nbonus,stoat\n3,vole",
        "1,otter\n2,heron\nbonus,stoat\n3,vole",
        "No,Word\n1,otter\n2,heron\nChallenge,\n1,stoat\n2,vole",
        "Word,Meaning\notter,a river animal\nOR ottar,\nheron,a bird\nWeek 4,\nstoat,a hunter\nvole,a mouse",
        "otter\nheron*\nor herron\nstoat\nvole\n\n*chiefly British spelling",
    ],
)
def test_a_messy_list_gives_all_its_words_and_nothing_else(read, text, suffix):
    pack = read(text, suffix)
    assert answers(pack) == ["OTTER", "HERON", "STOAT", "VOLE"]
    assert pack.problems == ()
    assert not any("Unnamed" in puzzle.category for puzzle in pack.puzzles)
    assert len(numbered(pack)) == 4


@pytest.mark.parametrize(("numbers", "faults"), [("1 2 1 2", []), ("1 2 2 4", [2]), ("1 2 bonus 4", [2])])
def test_a_row_with_a_bad_number_goes_by_position_and_is_a_fault_unless_the_numbers_start_again(read, numbers, faults):
    rows = map(",".join, zip(numbers.split(), ["otter", "heron", "stoat", "vole"], strict=True))
    pack = read("\n".join(["number,answer", *rows]), "csv")
    assert list(numbered(pack)) == [1, 2, 3, 4]
    assert [remark.index for remark in pack.remarks if remark.kind == "fault"] == faults


def test_a_pack_that_an_earlier_release_imported_opens_as_stored_with_its_odd_answers_pointed_out(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "old.yaml").write_text("version: 1\npuzzles:\n- answer: BADGER •\n- answer: OR COLOR\n", "utf-8")
    pack = open_pack("old", "hangman")
    assert answers(pack) == ["BADGER •", "OR COLOR"]
    assert "line 3: this has unusual signs" in pack.notes[0]


@pytest.mark.parametrize(("suffix", "row"), [("txt", "ab\n"), ("txt", "ab, "), ("csv", "ab,cd\n"), ("yaml", "- ab\n")])
def test_millions_of_rows_are_refused_before_they_are_parted(read, suffix, row):
    with pytest.raises(UserError, match="limit of 500,000 rows"):
        read(row * 5_000_000, suffix)


@pytest.mark.parametrize(("suffix", "row"), [("txt", "ab\n"), ("txt", "ab, "), ("yaml", "- ab\n")])
def test_the_limit_on_rows_holds_in_every_format(read, monkeypatch, suffix, row):
    assert formats.MOST_ROWS == 500_000
    monkeypatch.setattr(options, "MOST_ROWS", 5)
    assert len(read(row * 5, suffix).puzzles) == 5
    with pytest.raises(UserError, match="over 5 rows"):
        read(row * 6, suffix)
