import re

import pytest

from host.understanding.phonetics import beginning_like, distance, most_alike, neighbours, rarity, sound_alike


@pytest.mark.parametrize(
    ("answer", "heard"),
    [
        ("KNIGHT", "Night."),
        ("SAND CASTLE", "sandcastle"),
        ("SALT & PEPPER", "Salt and pepper!"),
        ("THE 3 LITTLE PIGS", "The three little pigs"),
        ("101 DALMATIANS", "one hundred and one dalmatians"),
        ("4TH OF JULY", "Fourth of July"),
        ("CLASS OF 1984", "class of nineteen eighty-four"),
        ("CAFÉ", "cafe"),
        ("DON\u2019T STOP", "don't stop"),
        ("MR. SMITH", "mister Smith"),
        ("RAIN", "R-A-I-N"),
        ("ZORBLAX", "Zorblax."),
    ],
)
def test_spellings_that_sound_the_same_are_one(answer, heard):
    assert sound_alike(answer, heard)


@pytest.mark.parametrize(
    ("answer", "heard"),
    [("RED RIVER", "red rover"), ("APPLE PIE", "apple pies"), ("7 DAYS", "11 days"), ("RAIN", "R-A-I-M"), ("?", "!")],
)
def test_near_misses_are_not(answer, heard):
    assert not sound_alike(answer, heard)


def test_neighbours_fit_the_spelling_and_differ_in_sound():
    assert "rover" in neighbours("river", re.compile("r.ver"))
    assert "liver" not in neighbours("river", re.compile("r.ver"))
    assert "there" not in neighbours("their", re.compile("the.."))


def test_texts_are_near_when_they_sound_near():
    assert most_alike(["Amazon Mary"], ("T as in table", "M as in Mary"), 2) == ["M as in Mary"]
    assert distance("bee", "pea") < distance("bee", "sea")


def test_an_opening_is_found_by_its_sound():
    assert list(beginning_like("Solved table tennis.", ["Solve"])) == [("Solve", "table tennis")]
    assert not list(beginning_like("Grandma wants tea", ["Solve"]))


def test_rare_words_are_rarer():
    assert rarity("no") < rarity("bankrupt") < rarity("zorblax")
