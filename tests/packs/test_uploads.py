import pytest

from host.errors import UserError
from host.packs import open_pack
from host.packs.uploads import LARGEST_FILE, keep_upload, read_upload


def answers(pack):
    return [puzzle.answer for puzzle in pack.puzzles]


def test_a_pasted_list_is_read_as_its_file_would_be_and_kept(read):
    text = "Spelling week 3\n\n1. otter\n2. heron\n3. 42\n"
    upload = read_upload(text.encode())
    assert upload.pack.puzzles == read(text).puzzles
    assert [remark.text for remark in upload.remarks] == [
        "Your list, line 1: read as a title or heading.",
        "Your list, line 5: the answer has no letters to call; write it in words or remove the row.",
    ]
    names = [keep_upload(upload.pack, wanted) for wanted in ("Week 3", "Week 3", "", "../hangman")]
    assert names == ["week-3", "week-3-2", "your-list", "hangman-2"]
    assert answers(open_pack("week-3", "hangman")) == ["OTTER", "HERON"]


def test_a_question_or_a_remark_carries_the_other_reading():
    asked = read_upload(b"otter,river\nheron,marsh\n", "C:\\lists\\mine.csv")
    assert (asked.pack, asked.question) == (None, "Is the first column the word, or its category?")
    chosen = read_upload(b"otter,river\nheron,marsh\n", "mine.csv", asked.choices["The word"])
    assert answers(chosen.pack) == ["OTTER", "HERON"]

    (remark,) = read_upload(b"word\nwork\nworm\n").remarks
    assert "wofhost" not in remark.text
    assert answers(read_upload(b"word\nwork\nworm\n", options=remark.otherwise).pack) == ["WORK", "WORM"]


@pytest.mark.parametrize(
    ("size", "start", "message"),
    [(0, b"", "nothing playable"), (9, b"%PDF", "a PDF"), (LARGEST_FILE + 1, b"", "50 MB")],
)
def test_the_limits_are_those_of_a_file(size, start, message):
    with pytest.raises(UserError, match=f"^mine.txt: .*{message}"):
        read_upload(start.ljust(size), "/somewhere/mine.txt")
