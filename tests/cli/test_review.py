import csv
import io
import json
from datetime import date

import pytest
from pypdf import PdfReader

from host.display.review import as_csv
from host.display.review_sheet import as_pdf
from host.rules.puzzle import Puzzle
from host.rules.review import RoundReview
from host.storage.review import Review, last_evening, missed
from tests.process import play, run

WORDS = ("otter", "heron", "badger")


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    options = ("--game", "hangman", "--teams", "--players", "Red,Blue", "--pack", tmp_path / "words.txt", "--in-order")
    return lambda *lines: play(*options, "--rounds", 2, lines=lines)


def rows(review):
    return list(csv.reader(io.StringIO(as_csv(review).decode("utf-8-sig"), newline="")))


def test_the_review_spans_the_evening_and_leaves_out_the_word_in_play(lesson, tmp_path):
    lesson("z", "solve oter", "solve otter", "ready", "give up", "yes", "new game", "solve badger", "q")
    heron = {"answer": "HERON", "solved_by": [], "missed": True, "misses": "", "wrong_solutions": [], "hints": 0}
    finished = run("review", "--json", "--out", tmp_path / "review.csv")
    assert json.loads(finished.stdout) == {
        "rounds": [heron, heron | {"answer": "BADGER", "solved_by": ["Red"], "missed": False}]
    }
    assert (tmp_path / "review.csv").read_bytes().endswith(b"\r\nBADGER,,Solved,Red,,,0\r\n")
    assert "OTTER" not in (shown := run("review").stdout)
    assert "2 words, 1 missed. The word that is now in play is left out." in shown

    (tmp_path / "list.csv").write_text("word\notter\n")
    assert "left alone" in run("review", "--out", tmp_path / "list.csv").stderr
    assert (tmp_path / "list.csv").read_text() == "word\notter\n"


def test_a_word_is_missed_until_it_is_next_solved(lesson):
    puzzles = [Puzzle(word.upper()) for word in WORDS]
    assert (missed(puzzles, pytest.fail), last_evening(pytest.fail)) == ([], Review())
    lesson("give up", "yes", "ready", "give up", "yes", "no")
    assert missed(puzzles, pytest.fail) == puzzles[:2]
    lesson("solve otter", "z")
    assert missed(puzzles, pytest.fail) == puzzles[1:2]
    assert [played.answer for played in last_evening(pytest.fail).rounds] == ["OTTER"]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+44", "-A", "@SUM(1)", "MAY 4", "1/2", "007", "9 AM", "1E5")),
        *((text, text) for text in ("MAY", "3 BLIND MICE", "7", 'SAY "CAFÉ", PLEASE', "MARCH HARE")),
        ("A;=1+1", "A;'=1+1"),
    ],
)
def test_in_a_spreadsheet_text_stays_text(text, cell):
    word, _, _, name, _, wrong, _ = rows(Review((RoundReview(text, "", (text,), "", (text,)),)))[1]
    assert word == name == wrong == cell


@pytest.mark.parametrize("count", [1, 60, 300])
def test_the_pdf_is_one_page_and_has_every_missed_word(count):
    rounds = tuple(RoundReview(f"WORD{n}X", solved_by=("Zoë",) * bool(n % 10)) for n in range(count))
    (page,) = PdfReader(io.BytesIO(as_pdf(Review(rounds, date(2026, 3, 2))))).pages
    text = page.extract_text()
    assert all(played.answer in text for played in rounds if played.missed or count < 300)
    assert ("did not fit" in text, "Monday 2 March 2026" in text) == (count == 300, True)
