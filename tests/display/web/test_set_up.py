"""The set-up page."""

from tests.display.web.seat import Seat


def test_every_field_reaches_the_game_and_is_there_again_afterwards(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    seat.choose("Hangman", "Easy")
    page.get_by_label("Pack", exact=True).select_option("Children's puzzles")
    page.get_by_label("Rounds").select_option("3")
    seat.press("Category: Any")
    category = page.locator(".shortcuts button").nth(1).inner_text()
    seat.press(category)
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ann\nMary Jo\nZoë\n")
    reply = seat.tap("Start the game")
    state = reply["state"]
    assert (state["game"], state["category"], reply["table"]["rounds"]) == ("hangman", category, 3)
    assert [player["name"] for player in state["players"]] == ["Ann", "Mary Jo", "Zoë"]

    seat.tap("Undo")
    seat.load()
    assert seat.names == ["Ann", "Mary Jo", "Zoë"]
    assert page.locator("#setup label:has(:checked) b").all_inner_texts() == ["Hangman", "Together", "The host", "Easy"]
    assert [page.input_value(f"#setup-{name}") for name in ("pack", "rounds")] == ["Children's puzzles", "3"]
    assert seat.text("#setup-category") == category


def test_an_error_shows_on_the_page_and_loses_no_name(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.get_by_label("Player 2", exact=True).fill("ann")
    assert seat.tap("Start the game")["outcome"] == "refused"
    assert "name" in seat.text("#setup-error")
    assert seat.names == ["Ann", "ann"]
    page.get_by_label("Player 2", exact=True).fill("Bob")
    seat.press("Category: Any")
    page.keyboard.type("Dragons\n")
    assert seat.tap("Start the game")["outcome"] == "refused"
    assert "Dragons" in seat.text("#setup-error") and seat.names == ["Ann", "Bob"]
    seat.press(page.get_attribute("#setup-category", "aria-label"))
    assert seat.tap("Any", "Start the game")["state"]["expecting"] == "opening"


def test_an_unknown_category_on_the_command_line_reaches_the_page(hosts, pages):
    seat = Seat(hosts("--game hangman --category Dragons"), pages())
    seat.tap("Start the game")
    assert "Dragons" in seat.text("#setup-error")


def test_a_wrong_head_count_can_be_undone_and_back_starts_nothing(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.click("#line")
    seat.type("hangman")
    assert page.get_by_role("radio", name="Hangman").is_checked() and seat.names == ["Ann", ""]
    assert seat.type("back")["state"]["game"] is None
    seat.type("hangman")
    assert len(seat.type("5")["state"]["players"]) == 5
    assert seat.tap("Undo")["state"]["game"] is None
    assert page.is_visible("#setup")


def test_the_games_do_not_lend_each_other_their_ways_to_play(hosts, pages):
    seat = Seat(hosts(""), pages())
    seat.choose("Wheel", "The show", "Booklet", "Hangman")
    table = seat.tap("Start the game")["table"]
    assert table["answers"] == "pack"
    assert not table["teams"]


def test_the_question_about_a_two_way_file_is_answered_on_the_page(hosts, pages, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "mine.txt").write_text("zebra|stripy\nokapi|smiley")
    seat = Seat(hosts(""), pages())
    seat.choose("Hangman")
    seat.page.get_by_label("Pack", exact=True).select_option("mine")
    seat.tap("Start the game")
    assert "Is the first column the word, or its category?" in seat.text("#placard")
    assert "zebra" not in repr(seat.received).lower()
    seat.tap("The word")
    assert seat.board == "_____"


def test_a_games_length_and_topic_do_not_carry_over_to_the_other_game(hosts, pages):
    seat = Seat(hosts("--game hangman --players Ann,Bob --category Animal --rounds 2"), pages())
    seat.confirm("More", "Set-up page")
    assert (seat.page.input_value("#setup-rounds"), seat.text("#setup-category")) == ("2", "Animal")
    seat.choose("Wheel")
    assert (seat.page.input_value("#setup-rounds"), seat.text("#setup-category")) == ("As usual", "Any")
    assert seat.tap("Start the game")["table"]["rounds"] == 4


def test_a_reload_keeps_what_was_half_typed_and_chosen(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    seat.choose("Hangman")
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ann\nBob\nGrandm")
    seat.load()
    assert seat.names == ["Ann", "Bob", "Grandm"] and page.get_by_role("radio", name="Hangman").is_checked()


def test_the_rival_and_the_gentler_rules_are_chosen_and_are_there_again(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    for name in ("By ear", "No bankrupts", "Pounds"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("The host's seat").select_option("Plays too: hard")
    page.get_by_label("Pack", exact=True).select_option("Children's puzzles")
    page.get_by_label("Time limit").select_option("20 minutes")
    while page.is_visible("#add-seat"):
        page.click("#add-seat")
    reply = seat.tap("Start the game")
    assert [player.get("host") for player in reply["state"]["players"]] == [None] * 7 + [True]
    assert reply["table"]["currency"] == "pounds"

    seat.confirm("More", "Set-up page")
    assert page.locator("#setup-ticks label:has(:checked) b").all_inner_texts() == ["By ear", "No", "Pounds"]
    chosen = [page.input_value(f"#setup-{name}") for name in ("rival", "pack", "minutes")]
    assert (chosen, len(seat.names)) == (["Plays too: hard", "Children's puzzles", "20 minutes"], 7)


def test_a_button_goes_back_to_a_game_that_was_left(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    assert page.locator("#choices button").all_inner_texts() == ["Start the game"]
    seat.choose("Hangman")
    seat.tap("Start the game")
    called = seat.tap("E")["state"]
    seat.confirm("More", "Set-up page")
    assert seat.tap("Back to the last game")["state"] == called


def test_the_snowman_is_chosen_and_unchosen(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    seat.choose("Hangman")
    page.get_by_role("checkbox", name="Snowman").check()
    assert seat.tap("Start the game")["table"]["drawing"] == "snowman"
    seat.tap("Undo")
    page.get_by_role("checkbox", name="Snowman").uncheck()
    assert seat.tap("Start the game")["table"]["drawing"] == "gallows"


def test_a_child_is_marked_and_comes_back_next_week_in_one_tap(hosts, pages):
    seat = Seat(hosts(""), page := pages())
    seat.choose("Hangman")
    page.get_by_label("Player 1", exact=True).fill("Mum")
    page.get_by_label("Player 2", exact=True).fill("Poppy")
    seat.press("Under 8: player 2")
    seat.load()
    assert page.locator('.child[aria-pressed="true"]').get_attribute("aria-label") == "Under 8: player 2"
    assert seat.tap("Start the game")["table"]["drawing"] == "snowman"
    assert 3 <= len(seat.board) <= 6
    seat.confirm("More", "Give up")
    seat.tap("No")
    assert page.locator('.child[aria-pressed="true"]').get_attribute("aria-label") == "Under 8: player 2"

    seat.host.close()
    reply = Seat(hosts(""), pages()).tap("Same as last time")
    assert [player["name"] for player in reply["state"]["players"]] == ["Mum", "Poppy"]
    assert reply["table"]["drawing"] == "snowman"


def test_a_whole_room_with_no_wheel_is_one_seat(hosts, pages):
    seat = Seat(hosts(""), page := pages(reduced_motion="reduce"))
    seat.choose("Booklet")
    for name in ("Everyone together", "No wheel", "Booklet has a holder"):
        page.get_by_role("checkbox", name=name).check()
    assert seat.names == []
    seat.tap("Start the game")
    assert list(seat.scores) == ["Everyone"]
    assert seat.type("spin")["outcome"] == "accepted"
    seat.confirm("More", "Set-up page")
    ticked = page.locator('#setup label:has([type="checkbox"]:checked) b').all_inner_texts()
    assert ticked == ["Booklet", "No wheel", "Everyone together"]
