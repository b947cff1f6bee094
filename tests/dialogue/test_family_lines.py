"""Model-written things that a family might say. Some training examples are like them, so this is no measure.

A row's meaning is its plain line, `chatter` if the host has no such request, or `who?` if it has to ask for a name.
"""

import csv
from pathlib import Path

import pytest

from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS

with Path(__file__).with_name("family_lines.tsv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("pack"), ANSWERS)


def evening_at(row, pack):
    game, *flags = row["game"].split()
    options = {
        flag[2:]: int(value) if value.isdigit() else value for flag, value in zip(flags[::2], flags[1::2], strict=True)
    }
    options |= {} if "answers" in options else pack
    steps = [step for step in row["setup"].split(" ; ") if step]
    if steps[:1] == ["lobby"]:
        return Evening(keeps_records=False, **options).type(*steps[1:])
    return Evening(game, keeps_records=False, **ANN_AND_BOB, **options).type(*steps)


def rows_that(mean):
    return pytest.mark.parametrize("row", [row for row in ROWS if mean(row["meaning"])], ids=lambda row: row["line"])


@rows_that(lambda meaning: meaning not in ("chatter", "who?"))
def test_a_request_is_understood(row, pack):
    understood = evening_at(row, pack).type(row["line"]).json["understood"] or ""
    assert understood.removeprefix("names ").casefold() == row["meaning"].casefold()


@rows_that(lambda meaning: meaning == "chatter")
def test_chatter_gets_a_reply_and_changes_nothing(row, pack):
    evening = evening_at(row, pack)
    before = evening.state
    assert evening.type(row["line"]).outcome == "ignored"
    assert evening.say
    assert evening.state == before


@rows_that(lambda meaning: meaning == "who?")
def test_a_request_with_no_name_is_asked_for_one(row, pack):
    assert evening_at(row, pack).type(row["line"]).say.startswith("Who?")
