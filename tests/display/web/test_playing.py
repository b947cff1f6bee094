"""The real command, played from its page in a real browser."""

import json

import pytest

from tests.browser import SMALL_LAPTOP, TELEVISION
from tests.display.web.seat import HANGMAN, WHEEL, Seat


def play_wheel(seat):
    seat.tap("Amount…", "300")
    assert "$300" in seat.text("#stake")
    seat.tap("R")
    assert seat.tap("Buy a vowel")["state"]["expecting"] == "vowel"
    seat.tap("O")
    assert "$350" in seat.text(".player.lit")
    assert seat.tap("Bankrupt")["state"]["turn"] == "Bob"
    assert "Bob" in seat.text(".player.lit")
    assert seat.tap("Undo")["state"]["turn"] == "Ann"
    seat.tap("Pause")
    assert seat.page.is_visible("#paused")
    seat.tap("Resume")
    seat.type("525 Z")


def play_hangman(seat):
    for letter in "RZOQ":
        seat.tap(letter)
    assert seat.page.locator("#drawing [data-part]").count() == 2
    assert seat.text("#drawing figcaption").strip() == "4 chances left"


@pytest.mark.parametrize(("options", "play"), [(WHEEL, play_wheel), (HANGMAN, play_hangman)], ids=["wheel", "hangman"])
def test_a_round_is_played_and_nothing_sent_depends_on_a_hidden_letter(options, play, hosts, pages):
    received = []
    # The same moves uncover the same letters of both answers, so whatever differs between the two is a leak.
    for size, answer in ((TELEVISION, "RAIN OR SHINE"), (SMALL_LAPTOP, "RUMP OR STEAK")):
        seat = Seat(hosts(f"{options} --rounds 1", [answer]), pages(size))
        play(seat)
        before = seat.text("main"), seat.text("#captions #say")
        seat.load()
        assert (seat.text("main"), seat.text("#captions #say")) == before
        assert seat.board == "R___ OR _____"
        assert seat.page.get_by_role("button", name="Z, missed").is_visible()
        received.append(json.dumps(seat.received, default=repr, sort_keys=True))
        assert answer.split()[-1] not in repr(seat.received) + seat.page.content()
        assert all(address.startswith(seat.host.url) for address in seat.addresses)

        seat.tap("Solve")
        assert seat.tap(*spelled(answer), "Send")["state"]["expecting"] == "over"
        assert seat.board == answer
        assert answer in repr(seat.received)
        assert seat.text("#verdict") in ("Bob wins!", "Ann and Bob win!")
        assert seat.page.is_visible("#standings")
    assert received[0] == received[1]


def spelled(answer):
    return [{" ": "Space", "R": "R, 2 found", "O": "O, 1 found"}.get(c, c) for c in answer]


def test_a_solved_board_stays_until_the_table_is_ready(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --rounds 2", ["RAIN OR SHINE", "GARDEN HOSE", "TEA POT"]), pages())
    seat.type("solve rain or shine")
    seat.type("score")
    seat.load()
    assert (seat.board, seat.text("#verdict"), seat.text("#round")) == (
        "RAIN OR SHINE",
        "Ann banks $500",
        "Round 1 of 2",
    )
    seat.tap("Ready")
    assert seat.board == "______ ____"
    seat.tap("More", "Skip this puzzle")
    seat.tap("Yes")
    assert seat.board == "___ ___"


def test_a_secret_is_masked_and_never_sent_back(hosts, pages):
    seat = Seat(hosts(f"{HANGMAN} --answers setter --rounds 2"), pages())
    assert seat.page.get_attribute("input:visible", "type") == "password"
    seat.type("jukebox")
    assert seat.type("jukebox")["state"]["board"] == "_______"
    assert "JUKEBOX" not in (repr(seat.received) + seat.page.content()).upper()
    assert seat.page.input_value("#secret") == seat.page.input_value("#line") == ""

    for letter in "ACDFGH":
        seat.tap(letter)
    assert seat.host.latest["state"]["expecting"] == "secret"
    assert (seat.board, seat.page.locator("#drawing [data-part]").count()) == ("JUKEBOX", 6)

    seat.tap("Word lengths…", "2", "Next word", "3", "OK")
    assert (seat.board, seat.page.locator("#drawing [data-part]").count()) == ("__ ___", 0)
    seat.tap("T")
    seat.tap("word 1 letter 2: hidden", "word 2 letter 1: hidden", "Send")
    assert seat.board == "_T T__"


def test_the_rest_of_an_interrupted_secret_is_not_shown(hosts, pages):
    page = pages()
    page.clock.install()
    seat = Seat(hosts(f"{HANGMAN} --answers setter"), page)
    page.clock.pause_at("2100-01-01")
    page.keyboard.type("juke")
    seat.host.type("lengths 7")
    seat.host.wait_until_shown(page)
    page.keyboard.type("box")
    assert page.input_value("#line") == page.input_value("#secret") == ""


def test_a_booklet_game_is_played_by_touch_from_the_lobby(hosts, pages):
    seat = Seat(hosts("--answers booklet"), pages())
    seat.tap("Start the game")
    seat.tap("Amount…", "1", "2", "5", "OK")
    seat.tap("Amount…", "900")
    assert seat.tap("More", "Card number…", "7", "OK")["table"]["card"] == 7
    seat.tap("Amount…", "200")
    seat.tap("T")
    state = seat.tap("window 4: hidden", "window 5: hidden", "window 19: hidden", "window 5: hidden", "Send")["state"]
    assert state["windows"] == {"4": "T", "19": "T"}
    assert seat.board == "___T_______ _______T___ ___________"
    seat.tap("More", "Player 1…", "Give…", "5", "0", "OK")
    assert seat.tap("Yes")["state"]["players"][0]["round"] == 50
    seat.tap("More", "Player 1…", "Take…", "2", "5", "OK")
    assert seat.tap("Yes")["state"]["players"][0]["round"] == 25
    seat.tap("More", "Player 1…", "Their turn")
    assert seat.tap("Yes")["state"]["turn"] == "Player 1"


def test_the_keyboard_alone_reaches_the_buttons(hosts, pages):
    seat = Seat(hosts(WHEEL, ["RAIN OR SHINE"]), pages())
    for _ in range(60):
        seat.page.keyboard.press("Tab")
        if seat.page.evaluate("document.activeElement.textContent") == "Amount…":
            break
    seat.page.keyboard.press("Enter")
    assert seat.type("450")["table"]["stake"] == 450
    assert seat.type("n")["state"]["board"] == "___N __ ___N_"


def test_a_double_tap_does_not_bankrupt_the_next_player_too(hosts, pages):
    seat = Seat(hosts(WHEEL, ["RAIN OR SHINE"]), pages())
    seat.page.get_by_role("button", name="Bankrupt").dblclick()
    seat.reply()
    seat.page.keyboard.press("Space")
    reply = seat.type("score")
    assert (reply["heard"], reply["state"]["turn"]) == ("score", "Bob")


def test_names_and_puzzles_stay_text(hosts, pages):
    name, category = "<img src=x id=made>", "<video src=y id=made>"  # a pack's pictures are dropped
    seat = Seat(hosts(["--game", "hangman", "--players", name], ["A & B"], category), pages())
    seat.type("<i id=made>hello</i>")
    seat.press("More")
    assert (seat.text(".name"), seat.text("h1"), seat.board) == (name, category, "_ & _")
    assert seat.text("#heard q") == "<i id=made>hello</i>"
    assert seat.page.locator("#made").count() == 0


def test_the_page_catches_up_when_the_host_is_back(hosts, pages):
    seat = Seat(hosts(HANGMAN, ["RAIN OR SHINE"]), pages())
    seat.tap("R")
    assert seat.host.close() == ""
    seat.page.get_by_text("The host has stopped").wait_for()
    assert seat.board == "R___ _R _____"
    hosts(f"--resume --port {seat.host.port}").type("N")
    seat.page.get_by_role("button", name="N, 2 found").wait_for()
    assert seat.board == "R__N _R ___N_"
    assert not seat.page.is_visible("#notice")


COUNT_ANIMATIONS = """
window.started = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...details) { window.started++; return animate.apply(this, details); };
"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_is_brief_and_only_for_those_who_want_it(motion, hosts, pages):
    page = pages(reduced_motion=motion)
    page.add_init_script(COUNT_ANIMATIONS)
    seat = Seat(hosts(WHEEL, ["RAIN OR SHINE"]), page)
    started = [page.evaluate("started")]
    for line in ("300 R", "spin for me"):
        seat.type(line)
        started.append(page.evaluate("started"))
        assert motion != "reduce" or page.evaluate("document.getAnimations().length") == 0
    assert started == ([0, 0, 0] if motion == "reduce" else [0, 4, 5])
    page.evaluate("Promise.all(document.getAnimations().map((animation) => animation.finished)).then(() => {})")
    assert page.evaluate("document.getAnimations().length") == 0
    wheel = seat.host.latest["table"]["wheel"]
    pointer = page.locator("#wheel > i").bounding_box()
    under = "([x, y]) => document.elementFromPoint(x, y).closest('g').textContent"
    at_pointer = page.evaluate(under, [pointer["x"] - 10, pointer["y"] + pointer["height"] / 2])
    assert at_pointer == str(wheel["wedges"][wheel["stop"]]).upper()
