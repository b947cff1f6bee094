import io
import zipfile

import openpyxl
import pytest

from host.errors import UserError

PAIRS = [("Phrase", "RAIN OR SHINE"), ("Thing", "GARDEN HOSE")]


def pairs(pack):
    return [(puzzle.category, puzzle.answer) for puzzle in pack.puzzles]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " | ", ", "])
@pytest.mark.parametrize("suffix", ["csv", "txt"])
@pytest.mark.parametrize(
    "text",
    [
        "category~answer\nPhrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "Puzzle~CATEGORY\nrain or shine~Phrase\ngarden hose~Thing",
        "Category~Phrase\nPhrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "Phrase~Category\nRAIN OR SHINE~Phrase\nGARDEN HOSE~Thing",
        "Notes~Word~Topic~Clue\nold~rain or shine~Phrase~wet\n~garden hose~Thing~wet",
        "Puzzle~Category~Answer\n1~Phrase~RAIN OR SHINE\n2~Thing~GARDEN HOSE",
        "Category~Entry\nPhrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "Game night, at home\n~\n\ncategory~answer\nPhrase~RAIN OR SHINE\n~\nThing~GARDEN HOSE\n~",
        '"category"~"answer"\n"Phrase"~"RAIN OR SHINE"\n"Thing"~"GARDEN\nHOSE"',
        "category~answer~\nPhrase~RAIN OR SHINE~\ncategory~answer~\nThing~GARDEN HOSE~",
        "answer~category~number\nRAIN OR SHINE~Phrase~1\nGARDEN HOSE~Thing~2\nTotal~~3",
        "Phrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "Phrase~rain or shine\nThing~garden hose",
        "RAIN OR SHINE~Phrase\nGARDEN HOSE~Thing",
        "1~Phrase~RAIN OR SHINE\n2~Thing~GARDEN HOSE",
        "1. Phrase~RAIN OR SHINE\n2. Thing~GARDEN HOSE",
        "Kitchen table\nPhrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "Kitchen table~\n~\nPhrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "Title~Family\nCategory~ANSWER\nPhrase~RAIN OR SHINE\nThing~GARDEN HOSE",
        "# ours\nPhrase~RAIN OR SHINE\n\nThing~GARDEN HOSE",
    ],
)
def test_a_table_is_read_however_it_is_laid_out(read, text, separator, suffix):
    pack = read(text.replace("~", separator), suffix)
    assert (pairs(pack), pack.problems) == (PAIRS, ())


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\ncategory;answer\nPhrase;RAIN OR SHINE\nThing;GARDEN HOSE",
        "| Category | Answer |\n|---|---|\n| Phrase | RAIN OR SHINE |\n| Thing | GARDEN HOSE |",
        "Phrase: rain or shine\nThing: garden hose",
        "rain or shine - Phrase\ngarden hose \u2013 Thing",
        "rain or shine (Phrase)\ngarden hose (Thing)",
    ],
)
def test_other_ways_to_pair_a_category_with_an_answer(read, text):
    pack = read(text)
    assert (pairs(pack), pack.problems) == (PAIRS, ())


def test_a_bar_on_every_line_marks_the_category_and_further_bars_break_rows(read):
    assert pairs(read("Odds|ready, set, go\nEnds|garden|hose\nBits|a, b")) == [
        ("Odds", "READY, SET, GO"),
        ("Ends", "GARDEN|HOSE"),
        ("Bits", "A, B"),
    ]
    assert pairs(read("Thing|GARDEN|HOSE")) == [("Thing", "GARDEN|HOSE")]
    assert pairs(read("Phrase|READY, SET, GO")) == [("Phrase", "READY, SET, GO")]


@pytest.mark.parametrize("row", ["Theme|PUZZLE", "Word|NO", "Phrase|word", "Phrase|LEVEL"])
def test_a_puzzle_made_of_header_names_is_not_a_header(read, row):
    assert len(read(f"Thing|HAT\n{row}\nThing|CAT").puzzles) == 3


def test_a_bar_in_a_cell_breaks_a_row(read):
    text = "Thing,GARDEN|HOSE\nPhrase,RAIN OR|SHINE"
    assert pairs(read(text, "csv")) == [("Thing", "GARDEN|HOSE"), ("Phrase", "RAIN OR|SHINE")]


def test_an_entitys_semicolon_parts_nothing(read):
    assert pairs(read("Food;FISH &amp; CHIPS\nThing;HAT", "csv")) == [("Food", "FISH & CHIPS"), ("Thing", "HAT")]


def test_numbers_windows_and_levels(read):
    [puzzle] = read('Card,Windows,Difficulty,Answer\n12.0,"3, 15",Easy,GARDEN|HOSE', "csv").puzzles
    assert (puzzle.number, puzzle.windows, puzzle.level) == (12, (3, 15), "easy")


def test_a_header_with_only_its_answer_column_known(read):
    assert pairs(read("Word,Definition\ncat,a pet\noak,a tree", "csv")) == [("", "CAT"), ("", "OAK")]
    assert pairs(read("WORD,Notes\nCAT,old\nOAK,new", "csv")) == [("", "CAT"), ("", "OAK")]
    assert pairs(read("Phrase,Author\nrain or shine,me\nhold on,you", "csv")) == [
        ("", "RAIN OR SHINE"),
        ("", "HOLD ON"),
    ]
    assert pairs(read("answer\nREADY, SET, GO\nYES, PLEASE", "csv")) == [("", "READY, SET, GO"), ("", "YES, PLEASE")]


@pytest.mark.parametrize(
    ("text", "option", "expected"),
    [
        ("zebra,stripy\nquokka,smiley", "--columns answer,definition", [("", "ZEBRA"), ("", "QUOKKA")]),
        ("zebra|stripy\nquokka|smiley", "--columns answer,definition", [("", "ZEBRA"), ("", "QUOKKA")]),
        ("Zebra|Has big stripes\nQuokka|Small smiling marsupial", "--columns answer,definition", None),
        ("Farm,Ocean\nzebra,quokka", "--layout columns", [("Farm", "ZEBRA"), ("Ocean", "QUOKKA")]),
        ("Thing|ZEBRA|old\nThing|QUOKKA|new", "--columns category,answer,ignore", None),
        ("zebra|stripy\nquokka|smiley\nokapi", "--layout lines", None),
        ("Thing|ZEBRA\nQUOKKA\nOKAPI", "--layout lines", None),
        ("Phrase,zebra\nOdds,quokka", "--columns category,answer", [("Phrase", "ZEBRA"), ("Odds", "QUOKKA")]),
        ("Phrase,Origin\nquokka,west", "--skip 0", [("", "QUOKKA")]),
        ("word,word\nzebra,quokka", "--layout words --skip 1", [("", "ZEBRA"), ("", "QUOKKA")]),
    ],
)
def test_an_ambiguous_table_names_the_option_that_settles_it(read, text, option, expected):
    with pytest.raises(UserError, match=option) as error:
        read(text)
    assert "zebra" not in str(error.value).lower()
    words = option.replace("--", "").split()
    pack = read(text, **{k: int(v) if k == "skip" else v for k, v in zip(words[::2], words[1::2], strict=True)})
    assert any("QUOKKA" in puzzle.answer for puzzle in pack.puzzles)
    assert expected in (None, pairs(pack))


@pytest.mark.parametrize("header", ["category,answer\n", "\n"])
@pytest.mark.parametrize("row", ["Phrase,ZEBRA, QUOKKA", 'Phrase,"ZEBRA', "Phrase,", "ZEBRA"])
def test_a_bad_row_is_reported_by_line_and_never_cut_short(read, header, row):
    pack = read(f'{header}Phrase,RAIN OR SHINE\n{row}\nThing,"GARDEN HOSE"', "csv")
    assert pairs(pack) == PAIRS
    [problem] = pack.problems
    assert "line 3" in problem
    assert "ZEBRA" not in problem


def test_a_header_in_another_language_is_not_played(read):
    pack = read("Kategorie;Antwort\nPhrase;RAIN OR SHINE\nThing;GARDEN HOSE", "csv")
    assert pairs(pack) == PAIRS
    assert "line 1: read as a title" in " ".join(pack.notes)


def test_a_workbook(read):
    rows = [["Game night"], [], [None, "Answer", "Category", "No."], [None, True, "Word", 7], [None, "#N/A"]]
    pack = read(workbook([["Read me"]], rows), "xlsx")
    assert (pairs(pack), pack.puzzles[0].number) == ([("Word", "TRUE")], 7)
    assert "row 5" in pack.problems[0]


def test_a_workbook_with_two_lists_asks_which(read):
    book = workbook([["cat"], ["dog"]], [["oak"]])
    with pytest.raises(UserError, match=r"Sheet1 \(1 rows?\): run .*--sheet 2"):
        read(book, "xlsx")
    assert pairs(read(book, "xlsx", sheet="2")) == pairs(read(book, "xlsx", sheet="sheet1")) == [("", "OAK")]


def test_a_cell_loses_the_escapes_that_excel_leaves_in_it(read):
    book = workbook([["Word", "Hint"], ["otter_x000D_", "It_x000D_\nswims"]])
    assert [(puzzle.answer, puzzle.clue) for puzzle in read(book, "xlsx").puzzles] == [("OTTER", "It swims")]


def test_formulas_with_no_value_and_strict_workbooks_are_named_as_the_cause(read):
    with pytest.raises(UserError, match="rows 1, 2: a formula has no value yet"):
        read(workbook([['=LOWER("OTTER")'], ["=A1"]]), "xlsx")
    assert "row 2: a formula" in read(workbook([["otter"], ["=A1"]]), "xlsx").notes[0]

    usual, strict = b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
    with zipfile.ZipFile(io.BytesIO(workbook([["otter"]]))) as book, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in book.namelist():
            copy.writestr(name, book.read(name).replace(usual, strict))
    with pytest.raises(UserError, match="Strict Open XML"):
        read(file.getvalue(), "xlsx")


def test_a_word_and_its_meaning_in_one_cell_are_parted(read):
    book = workbook([["otter - a river animal"], ["x-ray - a picture of bones"]])
    assert pairs(read(book, "xlsx")) == [("", "OTTER"), ("", "X-RAY")]


def test_a_damaged_or_swollen_workbook_is_refused(read):
    with pytest.raises(UserError, match="damaged"):
        read(workbook([["cat"]])[:-200], "xlsx")
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51_000_000))
    with pytest.raises(UserError, match="unpacks to over 50 MB"):
        read(file.getvalue(), "xlsx")
