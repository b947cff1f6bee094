import pytest

from host.packs import AmbiguousPack, open_pack
from host.packs.catalogue import keep
from host.rules.blanking import blanked


@pytest.mark.parametrize(
    ("answer", "text", "expected"),
    [
        ("ELEPHANT", "An Elephant's trunk; two elephants.", "A ___'s trunk; two ___."),
        ("CAT", "Cats cannot catch a bobcat", "___ cannot catch a ___"),
        ("APPLE", "She ate an apple", "She ate a ___"),
        ("OTTER", "I saw an _____", "I saw a _____"),
        ("RAIN", "It falls from a raincloud, not a train", "It falls from a ___, not a train"),
        ("BALL", "Snowballs are cold", "___ are cold"),
        ("SUN", "A sunflower turns to it", "A ___ turns to it"),
        ("EAR", "You hear with it", "You hear with it"),
        ("HOP", "She hopped, and kept hopping", "She ___, and kept ___"),
        ("BAKE", "The baker was baking", "The ___ was ___"),
        ("PONY", "Two ponies", "Two ___"),
        ("LEAF", "Falling leaves", "Falling ___"),
        ("SHOES", "One shoe", "One ___"),
        ("BOARD", "In the cupboard", "In the ___"),
        ("CAFÉ", "A cafe or a CAFÉ", "A ___ or a ___"),
        ("ICE|CREAM", "Cold ice-cream, or icecream", "Cold ___, or ___"),
        ("DON'T", "I don't know", "I ___ know"),
        ("FISH & CHIPS", "We had fish and chips", "We had ___"),
        ("FISH AND CHIPS", "We had fish & chips", "We had ___"),
        ("OKAPI", "Okapi!", ""),
        ("THE", "Thing", "Thing"),
        ("EAT", "Weather", "Weather"),
        ("RAIN OR SHINE", "Rain will not stop us", "Rain will not stop us"),
    ],
)
def test_the_answer_is_blanked_out(answer, text, expected):
    assert blanked(text, answer) == expected


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("csv", "Sentence,Word,Meaning,Hint\nWe saw a yak.,yak,A yak is an ox.,This yak is very shaggy"),
        ("yaml", "- {word: yak, clue: This yak is very shaggy, definition: A yak is an ox., example: We saw a yak.}"),
    ],
)
def test_the_clue_is_blanked_and_what_comes_after_the_round_is_whole(read, suffix, text):
    [puzzle] = (pack := read(text, suffix)).puzzles
    assert (puzzle.category, puzzle.clue) == ("", "This ___ is very shaggy")
    assert (puzzle.definition, puzzle.example) == ("A yak is an ox.", "We saw a yak.")
    keep(pack, "yaks")
    assert open_pack("yaks", "hangman").puzzles == pack.puzzles


def test_with_no_clue_the_meaning_or_the_sentence_stands_in(read):
    pack = read("word,definition,example\nyak,a yak is an ox,We saw a yak.\nemu,,We saw an emu.", "csv")
    assert [puzzle.clue for puzzle in pack.puzzles] == ["a ___ is an ox", "We saw a ___."]


@pytest.mark.parametrize(
    ("suffix", "text"),
    [("csv", "Word,Talk\nyak,Have you seen a yak?"), ("yaml", "- {answer: yak, talk: 'Have you seen a yak?'}")],
)
def test_a_question_to_talk_about_is_kept_whole_and_is_no_hint(read, suffix, text):
    keep(read(text, suffix), "yaks")
    [puzzle] = open_pack("yaks", "hangman").puzzles
    assert puzzle.talk == "Have you seen a yak?"
    assert puzzle.clue == ""


def test_a_short_clue_stays_a_hint(read):
    pack = read("Word,Hint\nlion,Big cat\nseal,Not a sea lion", "csv")
    assert [(puzzle.category, puzzle.clue) for puzzle in pack.puzzles] == [("", "Big cat"), ("", "Not a sea lion")]


@pytest.mark.parametrize(
    ("text", "reply"), [("lion,big cat\nseal,sea dog", "The word"), ("a big cat,lion\na sea dog,seal", "Its clue")]
)
def test_a_clue_that_was_asked_about_is_a_hint_too(read, text, reply):
    with pytest.raises(AmbiguousPack) as doubt:
        read(text)
    lion = read(text, columns=doubt.value.choices[reply].columns).puzzles[0]
    assert (lion.answer, lion.category, lion.clue[-7:]) == ("LION", "", "big cat")
