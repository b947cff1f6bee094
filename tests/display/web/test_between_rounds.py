"""What the page shows and does as rounds and games end, and after a restart."""

from tests.display.web.seat import HANGMAN, WHEEL, Seat

ANSWERS = ("RAIN OR SHINE", "GARDEN HOSE", "TEA POT")


def test_the_tally_counts_the_host_and_outlasts_games_and_a_stop_at_play_again(hosts, pages):
    seat = Seat(hosts(HANGMAN, ANSWERS), pages())
    seat.solve("rain or shine")
    seat.tap("Yes")
    assert seat.tally == ["Ann 1", "Bob 1"]
    for letter in "BCFJKL":
        seat.tap(letter)
    assert (seat.text("#verdict"), seat.scores["Wanda"]) == ("Wanda wins this time", "1 win")
    seat.crash_and_resume(hosts)
    assert seat.tally == ["Ann 1", "Bob 1", "Wanda 1"]
    seat.tap("Yes")
    assert (seat.board, seat.tally) == ("___ ___", ["Ann 1", "Bob 1", "Wanda 1"])


def test_with_a_finished_board_up_nothing_touches_or_tells_of_the_next_round(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --rounds 2", ANSWERS), pages())
    assert "6 letters" not in seat.solve("rain or shine")["say"]
    assert "SHINE" in seat.tap("More", "Ask…", "Board")["say"]
    seat.confirm("More", "Bob…", "Add to bank…", *"300", "OK")
    seat.confirm("More", "Ann…", "Take from bank…", *"100", "OK")
    assert seat.type("skip this puzzle")["outcome"] == "refused"
    assert (seat.board, seat.scores) == ("RAIN OR SHINE", {"Ann": "$400", "Bob": "$300"})
    seat.tap("Ready")
    assert (seat.board, seat.scores) == ("______ ____", {"Ann": "$0", "Bob": "$0"})

    seat.solve("garden hose")
    assert seat.text("#verdict") == "Bob wins!"
    seat.confirm("More", "Ann…", "Add to bank…", *"500", "OK")
    assert (seat.text("#verdict"), seat.scores) == ("Ann wins!", {"Ann": "$900", "Bob": "$800"})


def test_skip_says_what_it_costs_and_the_header_follows(hosts, pages):
    seat = Seat(hosts(WHEEL, ANSWERS), pages())
    seat.type("300 R")
    seat.tap("More", "Skip this puzzle")
    assert "$600" in seat.text("#announcement")
    assert "Collect" not in seat.tap("Yes")["say"]  # the screen keeps the money
    assert (seat.text("#round"), seat.scores["Ann"]) == ("Round 1 of 2", "$0")


def test_a_card_that_misses_the_board_is_not_waited_for(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --answers card", ("TEA POT", "EXTRAORDINARILY GOOD")), pages())
    seat.tap("Card number…", "1", "OK")
    seat.solve("tea pot")
    assert seat.text("#round") == "Game over"


def test_undo_after_two_secrets_that_differ_keeps_the_field_masked(hosts, pages):
    seat = Seat(hosts(f"{HANGMAN} --answers setter --rounds 2"), pages())
    for line in ("cat", "cat", "solve cat", "jukebox", "jukebix"):
        seat.type(line)
    seat.tap("Undo")
    assert seat.page.get_attribute("#entry input:visible", "type") == "password"
    seat.type("jukebox")
    assert "JUKEB" not in (repr(seat.received) + seat.page.content()).upper()


def test_corrected_word_lengths_bring_spins_and_vowels_back(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --answers booklet"), pages())
    for line in ("lengths 3", "300 T", "1 and 2 and 3"):
        seat.type(line)
    assert "No consonants left" in seat.text("#choices")
    seat.tap("More", "Word lengths…", "3", "Next word", "3", "Next word", "4", "OK")
    seat.crash_and_resume(hosts)
    assert {"Amount…", "Buy a vowel"} <= set(seat.page.locator("#choices button").all_inner_texts())
    assert seat.tap("Amount…", "300")["outcome"] == "accepted"


def test_a_resumed_verdict_shows_and_says_its_guess(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --answers booklet"), pages())
    seat.solve("rain or snow")
    seat.crash_and_resume(hosts)
    assert "RAIN OR SNOW" in seat.text("#banners") and "RAIN OR SNOW" in seat.text("#announcement")
