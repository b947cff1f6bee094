"""One evening of the real command, played from its page alone."""

from host.audio.output.tunes import TUNES
from tests.display.web.seat import Seat

PENGUIN = {
    "answer": "PENGUIN",
    "clue": "It dresses for dinner",
    "definition": "A seabird that cannot fly",
    "example": "The penguin slid over the ice.",
}
PUZZLES = ("A ROOM WITH A VIEW OF THE SEA", "RAIN OR SHINE", "CAMP FIRE", PENGUIN, "WALRUS")
NOTE_PITCHES = """window.pitches = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value > 1) pitches.push(value);
  return set.call(this, value, time);
};"""


def test_a_show_a_late_arrival_a_hint_a_crash_and_hangman_in_teams(hosts, pages):
    page = pages(reduced_motion="reduce")
    page.add_init_script(NOTE_PITCHES)
    seat = Seat(hosts("", PUZZLES), page)
    backgrounds = set()

    def check_look_and_sound(name):
        assert page.get_attribute("body", "data-look") == name
        background = page.evaluate("getComputedStyle(document.body).backgroundImage")
        assert background not in {"none", *backgrounds}
        backgrounds.add(background)
        tune = [pitch for _, _, pitch, _ in TUNES[name]]
        page.wait_for_function("(tune) => `${pitches.slice(-tune.length)}` === `${tune}`", arg=tune)

    seat.choose("Wheel", "The show")
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.get_by_label("Player 2", exact=True).fill("Bob")
    page.get_by_label("Rounds").select_option("1")
    seat.tap("Start the game")
    check_look_and_sound("toss_up")

    seat.tap("Ready")
    page.wait_for_selector("#board .tile.fresh")
    page.keyboard.press("1")
    assert seat.reply()["state"]["turn"] == "Ann"
    seat.type("a broom with a clue")
    assert page.get_by_role("button", name="1: Ann buzzes").is_disabled()
    seat.tap("2: Bob buzzes")
    seat.type(PUZZLES[0])
    assert seat.text("#verdict") == "Bob banks $1,000"

    seat.tap("Ready")
    seat.confirm("More", "Add a player…", *"DAD", "OK")
    seat.tap("Other wedge…", "Free play")
    check_look_and_sound("free_play")
    seat.tap("R")
    seat.tap("Other wedge…", "Wild card")
    check_look_and_sound("wild_card")
    seat.tap("N")
    assert "wild" in seat.text(".player.lit")
    assert seat.scores == {"Ann": "$0", "Bob": "$2,000", "Dad": "$0"}

    before = seat.text("main")
    seat.crash_and_resume(hosts)
    assert seat.text("main") == before

    seat.confirm("More", "Final spin")
    check_look_and_sound("final_spin")
    seat.tap("Amount…", "500")
    assert "$1,500 a consonant" in seat.text("#banners")
    seat.tap("S")
    seat.solve("rain or shine")
    assert seat.text("#verdict") == "Bob banks $3,500"

    seat.tap("Ready")
    check_look_and_sound("bonus")
    for letter in "CMPDA":
        seat.tap(letter)
    assert (seat.board, seat.text("#tray").split()) == ("CAMP __RE", [*"RSTLNECMPDA"])
    prize = seat.type("camp fire")["state"]["last_round"]["amount"]
    assert f"${prize:,}" in seat.text("#banners")
    assert (seat.text("#verdict"), seat.scores["Bob"]) == ("Bob wins!", f"${4500 + prize:,}")

    seat.tap("No")
    assert (seat.names, seat.tally) == (["Ann", "Bob", "Dad"], ["Bob 1"])
    seat.choose("Hangman", "In teams")
    seat.press("Remove team 3")
    page.get_by_label("Team 1", exact=True).fill("Lions")
    page.get_by_label("Team 2", exact=True).fill("Tigers")
    page.get_by_label("Rounds").select_option("2")
    assert "Lions start." in seat.tap("Start the game")["say"]

    seat.tap("Hint")
    seat.tap("Z")
    assert PENGUIN["clue"] in seat.text("#banners")
    assert PENGUIN["definition"] not in repr(seat.received)
    seat.solve("penguin")
    assert (seat.board, seat.text("#verdict")) == ("PENGUIN", "Tigers win round 1")
    assert PENGUIN["definition"] in seat.text("#banners") and PENGUIN["example"] in seat.text("#banners")
    seat.confirm("+1: give Tigers a point")
    seat.tap("Ready")
    seat.confirm("More", "Give up")
    assert (seat.board, seat.text("#verdict")) == ("WALRUS", "Tigers win!")
    assert seat.scores == {"Tigers": "2 points", "Lions": "0 points"}
    assert "Tigers 1" in seat.tally
