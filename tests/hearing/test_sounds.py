import pytest
from rapidfuzz.distance import Indel

from host.hearing.sounds import neighbours, outline, rarity, sound_alike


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


def test_neighbours_differ_in_sound_and_never_only_in_spelling():
    assert {"rover", "rivers", "liver"} <= set(neighbours("river"))
    assert "night" not in neighbours("knight")
    assert "cancel" in neighbours("pencil")


def test_outlines_are_near_when_texts_sound_near():
    def likeness(first, second):
        return Indel.normalized_similarity(outline(first), outline(second))

    assert likeness("Amazon Mary", "M as in Mary") > 0.85 > likeness("Amazon Mary", "T as in table")
    assert likeness("bee", "pea") > likeness("bee", "sea")


def test_rare_words_are_rarer():
    assert rarity("no") < rarity("bankrupt") < rarity("zorblax")
