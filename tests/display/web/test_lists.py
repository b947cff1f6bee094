"""A list of one's own, from the set-up page."""

import json

import pytest

from host.display.web import lists
from host.packs import open_pack
from host.packs.uploads import LARGEST_FILE
from tests.display.web.seat import Seat

TWO_WAYS = b"zebra|stripy\nokapi|smiley"


def ask(data, **request):
    return json.loads(json.dumps(lists.answer(json.dumps(request), data)))


def test_a_list_is_counted_and_what_was_assumed_is_told_without_its_words():
    reply = ask(b"Spelling list for week 3\n\n1. because\n2. friend\n3. 1234\n4. people\n")
    assert reply["count"] == 3
    assert [remark["text"].partition(":")[0] for remark in reply["remarks"]] == [
        "Your list, line 1",
        "Your list, line 5",
    ]
    assert not any(word in repr(reply).lower() for word in ("because", "friend", "people", "wofhost"))


def test_a_question_is_answered_and_the_list_is_kept_as_it_was_read():
    reply = ask(TWO_WAYS)
    assert "zebra" not in repr(reply).lower()
    reading = dict(reply["choices"])["The word"]
    assert [ask(TWO_WAYS, reading=reading, keep_as="Week 3")["kept"] for _ in "12"] == ["week-3", "week-3-2"]
    assert [puzzle.answer for puzzle in open_pack("week-3", "hangman").puzzles] == ["ZEBRA", "OKAPI"]


def test_a_name_stays_inside_the_folder_of_packs(home):
    assert ask(b"cat\ndog", keep_as="../../Week 3")["kept"] == "week-3"
    assert [path.name for path in (home / "packs").iterdir()] == ["week-3.yaml"]


@pytest.mark.parametrize(
    ("data", "details", "cause"),
    [
        (b"", {}, "nothing playable"),
        (b"%PDF-1.4", {"file": "words.pdf"}, "words.pdf: this is a PDF"),
        (b"cat", {"reading": 3}, "Reload the page"),
        (b"cat", {"reading": [None, None, None, None, "klingon", None]}, "klingon"),
    ],
)
def test_a_bad_list_gets_one_message_and_nothing_is_kept(data, details, cause, home):
    assert cause in ask(data, keep_as="mine", **details)["error"]
    assert not (home / "packs").exists()


def test_a_file_is_chosen_on_the_page_after_one_that_is_too_large(hosts, pages, tmp_path):
    seat = Seat(hosts(""), page := pages())
    seat.choose("Hangman")
    seat.press("Your list…")
    for name, data in (("all.txt", b"cat\n" * (LARGEST_FILE // 4 + 1)), ("Zoo trip.txt", TWO_WAYS)):
        (tmp_path / name).write_bytes(data)
        with page.expect_file_chooser() as chooser:
            seat.press("Choose a file…")
        chooser.value.set_files(tmp_path / name)
        page.get_by_text("all.txt: this file is over" if name == "all.txt" else "Is the first column").wait_for()
    seat.press("The word")
    page.get_by_text("2 puzzles were read.").wait_for()
    seat.press("Keep it")
    page.wait_for_selector("#sheet", state="hidden")
    seat.load()
    assert page.input_value("#setup-pack") == "zoo-trip"
    seat.tap("Start the game")
    assert seat.board == "_____"
    assert "zebra" not in (repr(seat.received) + page.content()).lower()
