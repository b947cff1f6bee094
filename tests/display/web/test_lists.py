"""A list of one's own, from the set-up page."""

import io
import json

import openpyxl
import pytest

from host.display.web import lists
from host.packs import open_pack
from host.packs.options import LARGEST_FILE
from tests.display.web.seat import Seat

TWO_WAYS = b"zebra|stripy\nokapi|smiley"
MESSY = """Year 5 spellings - Week 3

1. volcano (noun) - a mountain that erupts
2. owl •
3. rythm
4. gaol, jail
5. lava -hot rock from a volcano
6. Owl
"""


def ask(data=b"", **request):
    data = data.encode() if isinstance(data, str) else data
    return json.loads(json.dumps(lists.answer(json.dumps(request), data)))


def answers(name):
    return [puzzle.answer for puzzle in open_pack(name, "hangman").puzzles]


def change(answer, meaning="", played=True):
    return {"answer": answer, "meaning": meaning, "played": played}


def test_a_list_is_counted_and_what_was_assumed_is_told_without_its_words():
    reply = ask(MESSY)
    assert reply["count"] == 4
    assert [remark["text"].partition(":")[0] for remark in reply["remarks"]] == [
        "Line 1",
        "Lines 3, 7",
        "Line 4",
        "Line 6",
    ]
    assert not any(word in repr(reply).lower() for word in ("volcano", "owl", "gaol", "lava"))


def test_the_words_are_shown_as_played_with_the_doubtful_first():
    entries = ask(MESSY, action="show")["entries"]
    assert [(entry["answer"], entry["meaning"], entry["played"]) for entry in entries] == [
        ("OWL", "", False),
        ("Year 5 spellings - Week 3", "", False),
        ("gaol, jail", "", False),
        ("VOLCANO", "a mountain that erupts", True),
        ("OWL", "", True),
        ("LAVA", "hot rock from a volcano", True),
        ("RYTHM", "", True),
    ]
    assert [bool(entry["why"]) for entry in entries] == [True] * 6 + [False]


def test_what_is_mended_dropped_or_put_back_is_what_is_kept():
    ids = {entry["place"]: entry["id"] for entry in ask(MESSY, action="show")["entries"]}
    changes = {
        ids["line 4"]: change("OWL", played=False),
        ids["line 5"]: change("rhythm", "Music has a rhythm"),
        ids["line 6"]: change("gaol"),
        ids["line 7"]: change("LAVA", "molten rock"),
    }
    assert ask(MESSY, action="keep", name="Week 3", changes=changes) == {"kept": "week-3"}
    assert [(puzzle.answer, puzzle.clue) for puzzle in open_pack("week-3", "hangman").puzzles] == [
        ("VOLCANO", "a mountain that erupts"),
        ("RHYTHM", "Music has a ___"),
        ("LAVA", "molten rock"),
        ("GAOL", ""),
    ]


@pytest.mark.parametrize(
    ("mend", "cause"), [(change("123"), "Line 1: the answer has no"), (change("", "", False), "No")]
)
def test_a_mend_that_leaves_nothing_playable_is_refused(mend, cause):
    assert ask("cat", action="keep", changes={0: mend})["error"].startswith(cause)
    assert ask(action="names") == {"names": []}


def test_a_list_is_replaced_only_when_that_is_chosen_and_can_be_removed():
    ask("cat", action="keep", name="Week 3")
    assert ask("dog", action="keep", name="week 3") == {"taken": "week-3"}
    assert ask("dog", action="keep", name="Week 3", if_taken="keep both") == {"kept": "week-3-2"}
    assert answers("week-3") == ["CAT"]
    assert ask("hen", action="keep", name="Week 3", if_taken="replace") == {"kept": "week-3"}
    assert answers("week-3") == ["HEN"]
    assert ask(action="remove", kept="week-3") == {"names": ["week-3-2"]}
    assert "removed" in ask(kept="week-3")["error"]


def test_a_kept_list_is_mended_in_its_own_place():
    ask("cat", action="keep", name="Week 3")
    ask("dgo", action="keep", name="Week 3", if_taken="keep both")
    name = ask(kept="week-3-2")["name"]
    assert ask(action="keep", kept="week-3-2", name=name, changes={0: change("dog")}) == {"kept": "week-3-2"}
    assert answers("week-3") + answers("week-3-2") == ["CAT", "DOG"]


def test_a_question_or_a_remark_carries_the_other_reading():
    reply = ask(TWO_WAYS)
    assert "zebra" not in repr(reply).lower()
    assert answers(ask(TWO_WAYS, action="keep", reading=dict(reply["choices"])["The word"])["kept"]) == [
        "ZEBRA",
        "OKAPI",
    ]
    [remark] = ask("word\nwork\nworm")["remarks"]
    assert answers(ask("word\nwork\nworm", action="keep", name="w", reading=remark["otherwise"][1])["kept"]) == [
        "WORK",
        "WORM",
    ]


def test_sheets_go_by_their_names_and_no_message_names_a_flag():
    book = openpyxl.Workbook()
    for week in range(1, 13):
        book.create_sheet(f"Week {week}").append(["otter"])
    book.save(plain := io.BytesIO())
    assert ask(plain.getvalue())["choices"][-1][0] == "Week 12 (1 row)"
    book["Week 2"]["A1"], book["Week 2"]["A2"] = "Word", "heron"
    book.save(headed := io.BytesIO())
    remark = ask(headed.getvalue())["remarks"][0]
    assert '"Week 1"' in remark["text"]
    assert ask(headed.getvalue(), action="show", reading=remark["otherwise"][1])["entries"][0]["answer"] == "OTTER"
    for data in (headed.getvalue(), "café".encode("cp1252"), b"\x81\x8d", b"New York\ncat\ndog\nhen", TWO_WAYS):
        assert "--" not in repr(ask(data))


def test_a_name_stays_inside_the_folder_of_packs_and_never_takes_a_built_in_one(home):
    assert ask("cat", action="keep", name="../../Week 3")["kept"] == "week-3"
    assert ask("cat", action="keep", name="Hangman", if_taken="replace")["kept"] == "hangman-2"
    (home / "other.yaml").write_text("[CAT]")
    ask(action="remove", kept="../other")
    assert sorted(path.name for path in home.rglob("*.yaml")) == ["hangman-2.yaml", "other.yaml", "week-3.yaml"]


@pytest.mark.parametrize(
    ("data", "details", "cause"),
    [
        (b"", {}, "nothing playable"),
        (b"%PDF-1.4", {"file": "C:\\lists\\words.pdf"}, "words.pdf: this is a PDF"),
        (b"cat", {"reading": 3}, "Reload the page"),
        (b"cat", {"reading": [None, None, None, None, "klingon", None]}, "klingon"),
    ],
)
def test_a_bad_list_gets_one_message_and_nothing_is_kept(data, details, cause, home):
    assert cause in ask(data, action="keep", name="mine", **details)["error"]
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
    keep(seat)
    seat.load()
    assert page.input_value("#setup-pack") == "zoo-trip"
    seat.tap("Start the game")
    assert seat.board == "_____"
    assert "zebra" not in (repr(seat.received) + page.content()).lower()


def paste(seat, text):
    seat.page.get_by_label("Words", exact=True).fill(text)
    seat.press("Read the words")
    seat.page.get_by_label("Its name").wait_for()


def keep(seat):
    seat.press("Keep it")
    seat.page.wait_for_selector("#sheet", state="hidden")


def test_a_kept_list_is_replaced_between_games_and_then_removed(hosts, pages):
    ask("cat", action="keep", name="Week 3")
    seat = Seat(hosts("--game hangman --pack week-3"), page := pages(reduced_motion="reduce"))
    for name in ("Your list…", "week-3", "Replace it…"):
        seat.press(name)
    paste(seat, "heron")
    keep(seat)
    seat.tap("Start the game")
    assert seat.board == "_____"

    seat.host.close()
    seat = Seat(hosts("--game hangman --pack week-3"), page := pages(reduced_motion="reduce"))
    if page.locator("#setup").is_hidden():
        seat.tap("No")
    for name in ("Your list…", "week-3", "Remove it…", "Remove it"):
        seat.press(name)
    page.get_by_label("Words", exact=True).wait_for()
    seat.press("Close")
    assert "week-3" not in page.inner_text("#setup-pack")
    assert seat.tap("Start the game")["state"]["expecting"] == "letter"


def test_a_messy_list_is_mended_and_played_and_after_a_restart_its_lesson_is_reviewed_and_practised(hosts, pages):
    seat = Seat(hosts(""), page := pages(reduced_motion="reduce"))
    seat.choose("Hangman")
    seat.press("Your list…")
    paste(seat, MESSY)
    assert not any(word in page.content().lower() for word in ("volcano", "rythm", "gaol"))
    seat.press("Look over the words")
    page.get_by_label("Word: line 5").fill("123")
    seat.press("Keep it")
    page.get_by_text("Line 5: the answer has no letters").wait_for()
    assert page.evaluate("document.activeElement.ariaLabel") == "Word: line 5"
    page.get_by_label("Word: line 5").fill("rhythm")
    for name in ("Close", "Your list…"):
        seat.press(name)
    page.get_by_text("You have changed 1 line.").wait_for()
    page.get_by_label("Its name").fill("Week 3")
    keep(seat)
    page.get_by_label("Rounds").select_option("Every puzzle")
    seat.tap("Start the game")

    words = {len(word): word for word in ("VOLCANO", "OWL", "RHYTHM", "LAVA")}
    played = []
    for _ in words:
        if played:
            seat.tap("Ready")
        played.append(word := words[len(seat.board)])
        reply = seat.confirm("More", "Give up") if word == "RHYTHM" else seat.solve(word)
    assert reply["state"]["expecting"] == "over"

    seat.host.close()
    seat = Seat(hosts(""), page := pages(reduced_motion="reduce"))
    seat.press("Review…")
    page.get_by_text("4 words, 1 missed.").wait_for()
    assert page.locator(".review td:first-child").all_inner_texts() == played
    seat.tap("Play the missed words")
    assert seat.board == "______"
    assert seat.solve("rhythm")["state"]["expecting"] == "over"
