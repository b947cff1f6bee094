"""The page's own buttons, pads and fields, as a hasty or a new user meets them."""

import pytest

from host.dialogue.options import Options
from tests.browser import PATIENCE, PORTRAIT
from tests.display.web.seat import HANGMAN, WHEEL, Seat
from tests.screen_tour import FAMILY, Guide

BOOKLET = f"{WHEEL} --answers booklet"
TICKED = "#board [aria-pressed=true]"


def test_every_quick_tap_on_undo_counts(hosts, pages):
    seat = Seat(hosts(HANGMAN, ["RAIN OR SHINE"]), pages())
    for letter in "RNSE":
        seat.tap(letter)
    seat.page.click("#undo", click_count=3)
    assert [seat.host.reply()["state"]["called"] for _ in range(3)] == ["RNS", "RN", "R"]


def test_space_parts_word_lengths_whether_they_are_typed_or_tapped(hosts, pages):
    seat = Seat(hosts(f"{HANGMAN} --answers setter"), pages())
    seat.press("Word lengths…")
    seat.press("3")
    assert seat.type(" 3 4")["state"]["board"] == "___ ___ ____"


@pytest.mark.parametrize("keys", [["Escape"], ["Backspace"], ["7"]])
def test_ticks_go_when_the_field_no_longer_holds_them(keys, hosts, pages):
    seat = Seat(hosts(BOOKLET), pages())
    seat.type("300 T")
    seat.press("window 4: hidden")
    seat.press("window 19: hidden")
    assert (seat.page.locator(TICKED).count(), seat.page.input_value("#line")) == (2, "4 and 19")
    for key in keys:
        seat.page.keyboard.press(key)
    assert seat.page.locator(TICKED).count() == 0
    assert seat.tap("window 6: hidden", "Send")["state"]["windows"] == {"6": "T"}


def test_a_long_solution_with_digits_is_tapped_in_plain_sight(hosts, pages):
    answer = "WE WALKED 20 MILES TO THE WINDMILL"
    seat = Seat(hosts(f"{WHEEL} --rounds 1", [answer]), pages(PORTRAIT))
    seat.tap("Solve")
    for key in (*"WE WALKED ", "123: digits", *"20", "123: digits", *" MILES TO THE WINDMILL"):
        seat.press("Space" if key == " " else key)
    assert seat.text("#draft") == answer
    assert seat.page.eval_on_selector("#draft", "(e) => e.scrollHeight <= e.clientHeight + 1")
    assert seat.tap("Send")["state"]["winners"] == ["Ann"]
    assert not seat.page.is_visible("#draft")


def test_a_booklets_category_and_count_and_a_changed_amount_have_buttons(hosts, pages):
    seat = Seat(hosts(BOOKLET), pages())
    assert seat.tap("More", "Category…", "Place")["state"]["category"] == "Place"
    assert seat.tap("More", "Category…", *"ZOO", "OK")["state"]["category"] == "Zoo"
    seat.tap("Amount…", "300")
    seat.tap("Change amount…", "400")
    seat.tap("Yes")
    seat.tap("T")
    assert seat.tap("How many…", "3", "OK")["state"]["players"][0]["round"] == 1200


def test_quit_is_confirmed(hosts, pages):
    seat = Seat(hosts(HANGMAN, ["RAIN OR SHINE"]), pages())
    assert seat.tap("More", "Quit")["outcome"] == "asked"
    seat.tap("No")
    seat.tap("More", "Quit")
    seat.press("Yes")
    seat.page.get_by_role("heading", name="Goodbye!").wait_for()
    assert seat.host.process.wait(10) == 0


def test_the_amount_is_not_shown_until_the_wheel_stops_and_the_pointer_goes_with_it(hosts, pages):
    page = pages()
    # The wheel is held in mid-spin, however slow this machine is.
    page.add_init_script("""const animate = Element.prototype.animate;
      Element.prototype.animate = function (...details) {
        const animation = animate.apply(this, details);
        if (this.matches(".disc")) (window.spin = animation).pause();
        return animation;
      };""")
    seat = Seat(hosts(WHEEL, ["RAIN OR SHINE"]), page)
    seat.press("Spin for me")
    stake = f"{seat.host.reply()['table']['stake']:,}"
    page.wait_for_selector("body.spinning")
    assert stake != "0" and stake not in seat.text("footer") + seat.text("#scores")
    page.evaluate("spin.finish()")
    seat.host.wait_until_shown(page)
    assert stake in seat.text("#say") and page.is_visible("#wheel > i")
    seat.tap("R")
    seat.type("1025")
    assert page.is_visible("#wheel") and not page.is_visible("#wheel > i")


def test_everyone_is_told_to_look_away_in_every_round(hosts, pages):
    seat = Seat(hosts(f"{HANGMAN} --answers setter --rounds 2"), pages())
    assert "Ann has a secret" in seat.text("#puzzle") and "look away" in seat.text("#puzzle")
    for line in ("cat", "cat", "solve cat"):
        seat.type(line)
    assert "Bob has a secret" in seat.text("#puzzle") and "look away" in seat.text("#puzzle")


def test_every_opening_spin_is_shown(hosts, pages):
    seat = Seat(hosts("--game wheel --players Ann,Bob", ["RAIN OR SHINE"]), pages())
    seat.tap("Amount…", "300")
    assert seat.scores == {"Ann": "spun $300", "Bob": "to spin"}
    seat.tap("Amount…", "900")
    assert seat.scores == {"Ann": "spun $300", "Bob": "spun $900"}
    seat.type("400 Z")
    assert seat.scores == {"Ann": "$0", "Bob": "$0"}


def test_free_spin_gives_no_second_token_unasked(hosts, pages):
    seat = Seat(hosts(WHEEL, ["RAIN OR SHINE"]), pages())
    seat.tap("Free spin")
    assert seat.tap("Free spin")["outcome"] == "asked"
    assert seat.text(".token") == "1 free spin"
    seat.type("cancel")
    seat.type("300 Z")
    assert seat.type("free spin")["state"]["turn"] == "Ann"
    assert not seat.page.is_visible(".token")


@pytest.mark.parametrize("by", ["tap", "key"])
def test_a_buzz_that_comes_second_types_nothing_into_the_answer(by, hosts, pages):
    page = pages()
    page.clock.install()
    seat = Seat(hosts(f"{WHEEL} --show", ["RAIN OR SHINE", "TEA POT", "CAMP FIRE"]), page)
    page.clock.pause_at("2100-01-01")
    second = page.get_by_role("button", name="2: Bob buzzes").bounding_box()
    place = (second["x"] + second["width"] * 0.45, second["y"] + second["height"] * 0.7)
    seat.tap("1: Ann buzzes")
    for wait, typed in ((250, 0), (1000, 1)):
        page.clock.run_for(wait)
        page.mouse.click(*place) if by == "tap" else page.keyboard.press("2")
        assert len(page.input_value("#line")) == typed


def test_a_buzzers_key_types_again_as_soon_as_the_toss_up_is_over(hosts, pages):
    page = pages()
    page.clock.install()
    seat = Seat(hosts(f"{WHEEL} --show", ["RAIN OR SHINE", "TEA POT", "CAMP FIRE"]), page)
    page.clock.pause_at("2100-01-01")
    seat.tap("1: Ann buzzes")
    assert seat.type("rain or shine")["outcome"] == "accepted"
    page.keyboard.press("2")
    assert page.input_value("#line") == "2"


def test_a_consonant_tapped_before_its_spin_asks_for_the_amount(hosts, pages):
    seat = Seat(hosts(WHEEL, ["RAIN OR SHINE"]), pages())
    assert seat.tap("R", "300")["state"]["players"][0]["round"] == 600


def test_a_toss_ups_blanks_wait_while_more_is_open(pages, tmp_path):
    guide = Guide(pages(), tmp_path)
    puzzles = (("Place", "A ROOM WITH A VIEW"), ("Thing", "CAMP FIRE"), ("Thing", "TEA POT"))
    with guide.game(Options("wheel", FAMILY, show=True), puzzles):
        now = [0.0]
        guide.loop.now = lambda: now[0]
        guide.type("ready")
        guide.open_sheet("More")
        for now[0] in range(1, 6):
            assert guide.loop.take_next(PATIENCE)
            guide.loop.keep_time(someone_is_speaking=False)
        assert guide.loop.session.stage.view.uncovered == ()
        guide.page.keyboard.press("Escape")
        while guide.loop.take_next(1):
            pass
        now[0] += 4
        guide.loop.keep_time(someone_is_speaking=False)
        assert len(guide.loop.session.stage.view.uncovered) == 1
