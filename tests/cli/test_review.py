import csv
import io
import json
from datetime import datetime

import pytest
from pypdf import PdfReader

from host.display.review import as_csv
from host.display.review_sheet import as_pdf
from host.rules.puzzle import Puzzle
from host.rules.review import RoundReview
from host.storage.review import Review, last_review, missed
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
    assert "2 words, 1 missed. 1 word is left out" in shown

    (tmp_path / "list.csv").write_text("word\notter\n")
    assert "left alone" in run("review", "--out", tmp_path / "list.csv").stderr
    assert (tmp_path / "list.csv").read_text() == "word\notter\n"


def test_a_pdf_replaces_only_an_earlier_review(lesson, tmp_path):
    lesson("solve otter")
    assert run("puzzles", "print", "--out", tmp_path / "sheets.pdf").returncode == 0
    (tmp_path / "report.pdf").write_bytes(b"%PDF-1.4 /Title (Review of the year)")
    for other in (tmp_path / "sheets.pdf", tmp_path / "report.pdf"):
        before = other.read_bytes()
        assert "left alone" in run("review", "--out", other).stderr
        assert other.read_bytes() == before
    for _ in range(2):
        assert "Wrote" in run("review", "--out", tmp_path / "review.pdf").stdout


def test_earlier_lessons_are_listed_and_opened(lesson):
    lesson("give up", "yes", "ready", "solve heron")
    lesson("solve otter", "solve heron")
    assert [line.split()[0] for line in run("review", "--list").stdout.splitlines()] == ["1", "2"]
    for number, missed_words in ((1, []), (2, ["OTTER"])):
        words = json.loads(run("review", "--json", "--lesson", number).stdout)["rounds"]
        assert [word["answer"] for word in words if word["missed"]] == missed_words
    assert "There is no lesson 3" in run("review", "--lesson", 3).stderr


def test_a_word_is_missed_until_it_is_next_solved(lesson):
    puzzles = [Puzzle(word.upper()) for word in WORDS]
    assert missed(puzzles, pytest.fail) == []
    assert last_review(pytest.fail) == Review()
    lesson("give up", "yes", "ready", "give up", "yes", "no")
    assert missed(puzzles, pytest.fail) == puzzles[:2]
    lesson("solve otter", "z")
    assert missed(puzzles, pytest.fail) == puzzles[1:2]
    assert [played.answer for played in last_review(pytest.fail).rounds] == ["OTTER"]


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
    (page,) = PdfReader(io.BytesIO(as_pdf(Review(rounds, datetime(2026, 3, 2))))).pages
    text = page.extract_text()
    assert all(played.answer in text for played in rounds if played.missed or count < 300)
    assert ("did not fit" in text) == (count == 300)
    assert "Monday 2 March 2026" in text
