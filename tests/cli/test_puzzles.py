import re
import shlex
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from host.cli import main
from host.errors import UserError
from host.packs import open_pack


@pytest.fixture
def wofhost(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine.txt").write_text("Animal|ZEBRA\nAnimal|SMILING QUOKKA\n")

    def run(line):
        monkeypatch.setattr(sys, "argv", ["wofhost", *shlex.split(line)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return run


def pages(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def test_list_shows_the_packs_with_their_categories_and_levels(wofhost):
    wofhost("puzzles import mine.txt")
    code, text = wofhost("puzzles list")
    assert code == 0
    assert re.search(r"(?s)wheel: \d+ puzzles.*Phrase \(\d+\).*Levels: easy.*mine: 2 puzzles.*Animal \(2\)", text)


def test_list_shows_answers_only_when_asked(wofhost):
    assert wofhost("puzzles list mine.txt")[1].splitlines()[2:] == ["1       Animal    5", "2       Animal    7 6"]
    assert "SMILING QUOKKA" in wofhost("puzzles list mine.txt --show-answers")[1]


def test_check_reports_by_line_without_answers(wofhost):
    rows = ["Animal|ZEBRA", "Animal|123", "Animal|zebra!", "Animal|QUOKKAQUOKKA", "The okapi|OKAPI"]
    Path("bad.txt").write_text("\n".join(rows))
    code, text = wofhost("puzzles check bad.txt")
    assert code == 1
    assert re.search(
        "line 2.*no letters.*\n.*line 3.*duplicate of line 1.*\n.*line 4.*too long.*\n.*line 5.*away", text
    )
    listed = wofhost("puzzles list bad.txt")[1]
    assert re.search("(?s)no letters.*duplicate.*too long", listed)
    assert not re.search("(?i)zebra|quokka|okapi", text + listed)
    assert "too long" not in wofhost("puzzles check bad.txt --game hangman")[1]
    assert "QUOKKAQUOKKA" in wofhost("puzzles check bad.txt --show-answers")[1]


def test_check_shows_the_answers_as_played_with_the_doubtful_first_only_when_asked(wofhost):
    Path("messy.txt").write_text("Week 3\nlava\notter - a river animal\ngaol, jail\nheron\nLava\nstoat\nvole")
    code, text = wofhost("puzzles check messy.txt --show")
    assert code == 1
    assert [" ".join(line.split()) for line in text.splitlines()[:4]] == [
        '? line 4 left out: "gaol, jail"',
        "? line 3 OTTER a river animal",
        "line 2 LAVA",
        "line 5 HERON",
    ]
    assert text.count("LAVA") == 1
    unasked = wofhost("puzzles check messy.txt")[1]
    assert "add --show" in unasked
    assert not re.search("(?i)lava|otter|gaol", unasked)


def test_check_exits_0_when_clean_and_2_with_nothing_playable(wofhost):
    Path("none.txt").write_text("123")
    assert [wofhost(f"puzzles check {file}")[0] for file in ("mine.txt", "none.txt", "missing.txt")] == [0, 2, 2]


def test_the_command_that_a_game_suggests_for_an_ambiguous_file_works(wofhost):
    Path("my list.csv").write_text("zebra,stripy\nquokka,smiley")
    for choice in range(4):  # Each import takes the name, so the next message must offer another.
        with pytest.raises(UserError) as error:
            open_pack("my list.csv", "wheel")
        assert wofhost(re.findall("`wofhost (.*?)`", str(error.value))[choice])[0] == 0
        pack = open_pack(re.search(r"--pack (\S+)", str(error.value))[1], "wheel")
        assert [puzzle.answer for puzzle in pack.puzzles][:2] == [
            ["ZEBRA", "QUOKKA"],
            ["STRIPY", "SMILEY"],
            ["ZEBRA", "STRIPY"],
            ["ZEBRA,STRIPY", "QUOKKA,SMILEY"],
        ][choice]


@pytest.mark.parametrize("verb", ["list", "check", "import", "print"])
def test_every_command_takes_the_reading_options(wofhost, verb):
    Path("two.csv").write_text("zebra,stripy\nquokka,smiley")
    code, text = wofhost(f"puzzles {verb} two.csv")
    assert (code, text.count("\n")) == (2, 1)
    assert "Is the first column the word, or its category?" in text
    assert re.search("`wofhost (.*?)`", text)[1] == f"puzzles {verb} two.csv --columns answer,definition"
    assert wofhost(f"puzzles {verb} two.csv --columns answer,definition")[0] == 0


def test_sheets_from_a_file_that_needs_options_say_to_import_it_first(wofhost):
    Path("two.csv").write_text("zebra,stripy\nquokka,smiley")
    text = wofhost("puzzles print two.csv --columns answer,definition")[1]
    assert wofhost(re.search("wofhost (puzzles import.*)", text)[1])[0] == 0
    assert wofhost("puzzles check " + re.search(r"--pack (\S+)", text)[1])[0] == 0


@pytest.mark.parametrize(("game", "paper", "size"), [("wheel", "a4", (595, 842)), ("hangman", "Letter", (612, 792))])
def test_sheets_depend_on_the_answers_shape_alone(wofhost, game, paper, size):
    code, text = wofhost(f"puzzles print mine.txt --game {game} --paper {paper} --out a.pdf")
    assert code == 0
    assert f"wofhost listen --answers card --pack mine.txt --game {game}" in text
    Path("mine.txt").write_text("Animal|HORSE\nAnimal|DANCING DONKEY\n")
    wofhost(f"puzzles print mine.txt --game {game} --paper {paper} --out b.pdf")
    [first], [second] = PdfReader("a.pdf").pages, PdfReader("b.pdf").pages
    assert first.get_contents().get_data() == second.get_contents().get_data()
    assert (round(first.mediabox.width), round(first.mediabox.height)) == size
    assert re.search("(?s)Card 1.*Animal.*Card 2", first.extract_text())


def test_hangman_blanks_are_numbered_within_each_word(wofhost):
    wofhost("puzzles print mine.txt --game hangman --numbers 2 --out a.pdf")
    assert "word11234567word2123456Cross" in "".join(pages("a.pdf")[0].split())


def test_print_chooses_by_number_count_and_level(wofhost):
    def cards(options):
        assert wofhost(f"puzzles print --out a.pdf {options}")[0] == 0
        return [int(number) for number in re.findall(r"Card (\d+)", "".join(pages("a.pdf")))]

    assert cards("--numbers 7,2-4") == [2, 3, 4, 7]
    assert len(cards("")) == 12
    assert cards("--count 3 --seed 1") == cards("--count 3 --seed 1") != cards("--count 3 --seed 2")
    assert len(cards("hangman --level hard --category space")) == 5


@pytest.mark.parametrize("options", ["--numbers 9", "--numbers x", "--category no", "--out mine.txt", "--out no/a.pdf"])
def test_print_refuses_bad_options_and_harms_nothing(wofhost, options):
    assert wofhost(f"puzzles print mine.txt {options}")[0] == 2
    assert [path.name for path in Path().iterdir()] == ["mine.txt"]
    assert "ZEBRA" in Path("mine.txt").read_text()


@pytest.mark.parametrize("game", ["wheel", "hangman"])
def test_print_takes_any_script_and_any_length(wofhost, game):
    categories = ["Животные", "动物", "どうぶつ", "동물", "حيوانات", "जानवर", "🎉 <para>(", "wide " * 40]
    rows = [f"{category}|CAFÉ № {n} ✓" for n, category in enumerate(categories)] + ["Thing|" + "AB " * 60]
    Path("odd.txt").write_text("\n".join(rows), encoding="utf-8")
    code, text = wofhost(f"puzzles print odd.txt --game {game} --out a.pdf")
    assert code == 0
    assert "Some text was left off" in text
    assert ("Number 9 was left out" in text) == (game == "wheel")
    assert len(pages("a.pdf")) == (4 if game == "wheel" else 5)
