from hypothesis import given
from hypothesis import strategies as st

from host.understanding.numbers import in_words, ordinal, read_amount, read_number, read_ordinal, ways_to_say


def whole(reader, text):
    words = text.split()
    return {value for end, value in reader(words) if end == len(words)}


def test_numbers_in_words():
    assert in_words(1250) == "one thousand two hundred fifty"
    assert in_words(10**30) == "one" + " zero" * 30
    assert [ordinal(n) for n in (1, 12, 20, 23)] == ["first", "twelfth", "twentieth", "twenty third"]
    assert ways_to_say(350) == ["three fifty", "three hundred and fifty", "three hundred fifty"]


@given(st.integers(0, 999_999))
def test_a_number_reads_back(number):
    assert whole(read_number, in_words(number)) == {number}


def test_every_ordinal_and_every_way_to_say_a_spin_reads_back():
    assert all(whole(read_ordinal, ordinal(n)) == {n} for n in range(1, 100))
    for amount in range(25, 10_001, 25):
        assert all(whole(read_amount, way) == {amount} for way in ways_to_say(amount)), amount


def test_what_is_not_one_number():
    assert not any(whole(read_amount, text) for text in ("four five", "a", "hundred and", "300 k", "grand"))
