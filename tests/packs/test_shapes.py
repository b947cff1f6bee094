"""Lists as teachers and families keep them. The files in lists/ are model-written."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

from host.packs import AmbiguousPack, open_pack, remember

LISTS = Path(__file__).parent / "lists"
with (LISTS / "expected.tsv").open(encoding="utf-8", newline="") as file:
    EXPECTED = {row["file"]: row["answers"].split(" ; ") for row in csv.DictReader(file, delimiter="\t")}


def described(pack):
    return " ".join(f"{puzzle.category or puzzle.level}:{puzzle.answer}" for puzzle in pack.puzzles)


@pytest.mark.parametrize("name", sorted({path.name for path in LISTS.iterdir()} - {"expected.tsv"}))
def test_a_list_gives_its_answers(name):
    pack = open_pack(str(LISTS / name), "hangman")
    assert ([puzzle.answer for puzzle in pack.puzzles], pack.problems) == (EXPECTED[name], ())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("category-line-then-answer.txt", "Phrase:RAIN OR SHINE Thing:GARDEN HOSE Place:TRAIN STATION"),
        ("column-per-category.csv", "Animals:CAT Fruits:APPLE Colours:RED Animals:DOG Fruits:PEAR Colours:BLUE"),
        ("column-per-level.csv", "easy:CAT medium:WINDOW hard:RHYTHM easy:DOG medium:GARDEN hard:SPHINX"),
        ("easy-hard-headings.txt", "easy:CAT easy:DOG hard:RHYTHM hard:SPHINX"),
        ("level-headings.txt", "1:CAT 1:DOG 2:ISLAND 2:SCHOOL"),
        ("merged-category.xlsx", "Animal:CAT Animal:DOG Food:PIE Food:JAM"),
        ("second-word-column.csv", ":CAT :RHYTHM :DOG :SPHINX :HEN"),
        ("word-bar-hint.txt", ":ELEPHANT :GIRAFFE :ZEBRA"),
    ],
)
def test_a_list_gives_its_categories_and_levels(name, expected):
    assert described(open_pack(str(LISTS / name), "hangman")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Farm\ncow\npig\n\nRock Pool\ncrab\neel",
        "FARM\nCow\nPig\n\nROCK POOL\nCrab\nEel",
        "Week 3\n\nFarm\ncow\npig\n\nRock Pool\ncrab\neel",
        "Room Nine\n\nFarm\ncow\npig\n\nRock Pool\ncrab\neel",
        "Farm\n\ncow\npig\n\nRock Pool\n\ncrab\neel",
        "Farm\n1. cow\n2. pig\nRock Pool\n1. crab\n2. eel",
        "Farm\n- cow\n- pig\nRock Pool\n- crab\n- eel",
        "Farm\n----\nCow\nPig\nRock Pool\n----\nCrab\nEel",
        "**Farm**\nCow\nPig\n\n**Rock Pool**\nCrab\nEel",
    ],
)
def test_headings_of_any_wording(read, text):
    pack = read(text)
    assert (described(pack).lower(), pack.problems) == ("farm:cow farm:pig rock pool:crab rock pool:eel", ())
    assert "heading" in pack.notes[0]


@pytest.mark.parametrize("text", ["Farm\nCow\nPig\n\nShore\nCrab\nEel", "Farm\ncow\npig\nShore\ncrab\neel"])
def test_what_may_be_headings_is_played_and_pointed_out(read, text):
    assert len(read(text).puzzles) == 6
    assert "--layout groups" in read(text).notes[0]
    assert described(read(text, layout="groups")) == "Farm:COW Farm:PIG Shore:CRAB Shore:EEL"


@pytest.mark.parametrize(
    "text", ["Week 3\ncat\ndog\n\nhen\nowl", "people\ncat\ndog\n\nhen\nowl", "Week 3\nCAT\nDOG\n\nHEN\nOWL"]
)
def test_a_gap_alone_makes_no_heading(read, text):
    assert described(read(text)).endswith(":CAT :DOG :HEN :OWL")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Farm,Shore,Sky\ncow,crab,owl\npig,,", "Farm:COW Shore:CRAB Sky:OWL Farm:PIG"),
        ("Farm,Shore\ncow,crab\npig,", "Farm:COW Shore:CRAB Farm:PIG"),
        ("Week 3,,\n,,\nNo.,Easy,Hard\n1,cat,lynx\n2,dog,yak", "easy:CAT hard:LYNX easy:DOG hard:YAK"),
        ("Red group,Blue group\ncat,lynx", "Red group:CAT Blue group:LYNX"),
        ("Week 1,Week 2\ncat,lynx", ":CAT :LYNX"),
        ("Phrase,Thing\nA piece of cake,Garden hose", "Phrase:A PIECE OF CAKE Thing:GARDEN HOSE"),
        ("Animals,Food,Notes\n**cat**,pie,checked", "Animals:CAT Food:PIE"),
        ("Topic,Word,No\nPets,cat,1.0E+00\n,dog,2\nFood,pie,3\n,jam,4", "Pets:CAT Pets:DOG Food:PIE Food:JAM"),
        ("Animals,,Food,\ncat,dog,pie,jam", "Animals:CAT Animals:DOG Food:PIE Food:JAM"),
    ],
)
def test_a_column_for_each_group(read, text, expected):
    pack = read(text, "csv")
    assert (described(pack), pack.problems) == (expected, ())


def test_a_merged_heading_covers_its_columns_and_a_merged_title_is_one_title(read):
    book = openpyxl.Workbook()
    for row in (["Week 3"], ["Animals", None, "Food"], ["cat", "dog", "pie"]):
        book.active.append(row)
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("A2:B2")
    book.save(file := io.BytesIO())
    assert described(read(file.getvalue(), "xlsx")) == "Animals:CAT Animals:DOG Food:PIE"


@pytest.mark.parametrize("mark", ["\t", " - ", " \u2013 ", "\u2014", "- ", ": ", ":", "|", " | ", " = "])
@pytest.mark.parametrize("title", ["", "Week 3 Vocabulary\n", "Word~Meaning\n"])
@pytest.mark.parametrize(
    "text",
    [
        "arid~very dry, with little rain\nwell-known~famous; heard of by many\nice cream~a cold pudding",
        "1. Arid~Very dry, with little rain.\n2. Well-known~Famous; heard of by many.\n3. Ice cream~A cold pudding.",
        "ARID~very dry, with little rain\nWELL-KNOWN~famous; heard of by many\nICE CREAM~a cold pudding",
    ],
)
def test_words_and_their_meanings(read, text, title, mark):
    pack = read((title + text).replace("~", mark))
    assert (described(pack), pack.problems) == (":ARID :WELL-KNOWN :ICE CREAM", ())
    assert pack.puzzles[0].definition.lower().rstrip(".") == "very dry, with little rain"


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("txt", "arid - very dry\nzebra - a striped animal\nokapi"),
        ("txt", "arid (very dry)\nzebra (a striped animal)\nokapi (a shy animal)"),
        ("txt", "arid\tadjective\tvery dry\nzebra\tnoun\ta striped animal\nokapi\tnoun\ta shy animal"),
        ("csv", "Our word,What it means\narid,very dry\nzebra,a striped animal\nokapi,a shy, rare animal"),
        ("csv", "Vocabulary words,Meanings of words\narid,very dry\nzebra,a striped animal\nokapi,a shy animal"),
        ("json", '{"arid": "very dry", "zebra": "a striped animal", "okapi": "a shy animal"}'),
        ("yaml", "- arid: very dry\n- zebra: a striped animal\n- okapi: a shy animal"),
        ("yaml", "arid: {meaning: very dry}\nzebra: {meaning: a striped animal}\nokapi: {hint: shy}"),
    ],
)
def test_other_ways_to_give_meanings(read, suffix, text):
    pack = read(text, suffix)
    assert ([puzzle.answer for puzzle in pack.puzzles], pack.problems) == (["ARID", "ZEBRA", "OKAPI"], ())
    assert pack.puzzles[0].definition == "very dry"


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("json", '{"meta": {"by": "us"}, "puzzles": [{"answer": "cat", "tags": ["pet"], "id": 7, "score": null}]}'),
        ("yaml", "- {answer: cat, score: 3}"),
        ("csv", "Answer,Category,Owner\ncat,,Jo"),
    ],
)
def test_what_packs_do_not_use_is_left_out_and_said(read, suffix, text):
    pack = read(text, suffix)
    assert (described(pack), pack.problems) == (":CAT", ())
    assert "left out" in pack.notes[0]


@pytest.mark.parametrize(
    ("suffix", "text", "first"),
    [
        ("txt", "word\nfriend\nschool", "WORD"),
        ("csv", "Word\nWork\nWorm", "WORD"),
        ("csv", "word\nfriend\nschool", "FRIEND"),
        ("txt", "Word\nwork\nworm", "WORK"),
        ("txt", "words\nfriend\nschool", "FRIEND"),
    ],
)
def test_a_first_word_that_could_be_a_header_is_pointed_out_either_way(read, suffix, text, first):
    pack = read(text, suffix)
    assert pack.puzzles[0].answer == first
    assert "line 1" in pack.notes[0]
    assert "--skip" in pack.notes[0]


@pytest.mark.parametrize("first", ["word - a unit of language", "term - part of the school year"])
def test_a_headers_name_can_have_a_meaning_too(read, first):
    assert len(read(f"{first}\narid - very dry\nzebra - a striped animal").puzzles) == 3


def test_a_reply_to_the_question_holds_for_the_run(tmp_path):
    (path := tmp_path / "two.txt").write_text("zebra|stripy\nquokka|smiley")
    with pytest.raises(AmbiguousPack) as doubt:
        open_pack(str(path), "hangman")
    assert doubt.value.question == "Is the first column the word, or its category?"
    assert "\n" not in str(doubt.value)
    remember(str(path), doubt.value.choices["Its category"])
    assert described(open_pack(str(path), "hangman")) == "zebra:STRIPY quokka:SMILEY"
