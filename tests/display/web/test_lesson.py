"""A teacher's lesson, in the browser alone."""

import csv
import io

from pypdf import PdfReader

from tests.browser import PATIENCE
from tests.display.web.seat import Seat

# Each has a length of its own, so that the board tells which has been dealt.
WORDS = (
    "owl",
    "knee",
    "laugh",
    "island",
    "because",
    "sandwich",
    "beautiful",
    "friendship",
    "imagination",
    "refrigerator",
)
TEAMS = ("Lions", "Tigers", "Bears")


def word_on_the_board(seat):
    return next(word.upper() for word in WORDS if len(word) == len(seat.board))


def set_up(seat):
    seat.choose("Hangman", "In teams")
    seat.press("Add a team")
    for number, team in enumerate(TEAMS, 1):
        seat.page.get_by_label(f"Team {number}", exact=True).fill(team)


def downloaded(page, form):
    with page.expect_download() as download:
        page.get_by_role("link", name=f"Download {form}").click()
    assert download.value.suggested_filename.endswith(form.lower())
    return download.value.path().read_bytes()


def test_a_pasted_list_is_played_to_a_time_limit_reviewed_and_practised_after_a_restart(hosts, pages):
    seat = Seat(hosts(""), page := pages(reduced_motion="reduce"))
    set_up(seat)
    seat.press("Your list…")
    page.get_by_label("Words", exact=True).fill("\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)))
    seat.press("Read the words")
    page.get_by_text("10 puzzles were read.").wait_for()
    assert not any(word in seat.text("#sheet").lower() for word in WORDS)
    page.get_by_label("Its name").fill("Week 3")
    seat.press("Keep it")
    page.wait_for_selector("#sheet", state="hidden")
    page.get_by_label("Time limit").select_option("5 minutes")
    seat.tap("Start the game")
    page.get_by_text("5 min left").wait_for()

    solved = word_on_the_board(seat)
    seat.solve(solved)
    seat.tap("Ready")
    given_up = word_on_the_board(seat)
    seat.tap("Z")
    seat.confirm("More", "Give up")
    seat.tap("Ready")
    last = word_on_the_board(seat)
    seat.tap("More", "Time limit…", "1", "OK")
    assert "Time is up" in seat.host.reply(60 + PATIENCE)["say"]
    assert seat.solve(last)["state"]["expecting"] == "over"

    seat.press("Review…")
    page.get_by_text("3 words, 1 missed.").wait_for()
    assert page.locator(".review td:first-child").all_inner_texts() == [solved, given_up, last]
    rows = list(csv.DictReader(io.StringIO(downloaded(page, "CSV").decode("utf-8-sig"))))
    assert [(row["Word"], row["Solved by"], row["Wrong letters"]) for row in rows] == [
        (solved, "Lions", ""),
        (given_up, "", "Z"),
        (last, "Bears", ""),
    ]
    (sheet,) = PdfReader(io.BytesIO(downloaded(page, "PDF"))).pages
    assert given_up in sheet.extract_text()

    seat.host.close()
    seat = Seat(hosts(""), page := pages(reduced_motion="reduce"))
    set_up(seat)
    page.get_by_role("checkbox", name="Missed words only").check()
    assert page.input_value("#setup-pack") == "As last time: week-3"
    assert seat.tap("Start the game")["table"]["rounds"] == 1
    assert word_on_the_board(seat) == given_up
    seat.confirm("More", "Give up")
    seat.tap("Review…", "Play the missed words")
    assert word_on_the_board(seat) == given_up
    assert "_" in seat.board
    seat.confirm("More", "Give up")

    seat.host.close()
    seat = Seat(hosts(""), page := pages(reduced_motion="reduce"))
    seat.press("Review…")
    page.get_by_text("1 word, 1 missed.").wait_for()
    page.get_by_label("Lesson").select_option(index=1)
    page.get_by_text("3 words, 1 missed.").wait_for()
    assert solved.encode() in downloaded(page, "CSV")
    assert seat.tap("Play the missed words")["table"]["teams"]
    assert list(seat.scores) == list(TEAMS)
    assert word_on_the_board(seat) == given_up
