from pathlib import Path

import pytest

from host.understanding.decency import MASK, decent


@pytest.mark.parametrize("word", ["shit", "Bullshitting", "FUCK", "f***", "bitch's", "ass", "bastards", "bollocks"])
def test_an_obscene_word_is_masked(word):
    assert decent(f"Oh, {word}!") == f"Oh, {MASK}!"


@pytest.mark.parametrize(
    "text",
    [
        *("Pass the glass", "Scunthorpe", "He'll have a cocktail", "Charles Dickens", "pot of gold", "door knob"),
        *("a chess pawn", "ugly duckling", "shiitake", "assess the class", "$455, T.", "as is", "comic strip"),
    ],
)
def test_innocent_words_are_left_alone(text):
    assert decent(text) == text


def test_the_letter_p_is_shown_as_a_letter():
    assert decent("Pee.") == "P."


def test_control_characters_cannot_hide_a_word():
    assert decent("sh\u200bit\x1b") == MASK


def test_no_built_in_puzzle_is_masked():
    packs = (Path(__file__).parents[2] / "puzzles").glob("*.tsv")
    lines = [line for pack in packs for line in pack.read_text(encoding="utf-8").splitlines()]
    assert lines
    assert [line for line in lines if MASK in decent(line)] == []
