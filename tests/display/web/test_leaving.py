"""The page through a pause, a game's end and the host's goodbye."""

from tests.display.web.seat import HANGMAN, WHEEL, Seat

# A headless browser refuses the real lock, so this one stands in for it and counts those that are held.
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async (kind) => {
  window.locks += kind === "screen";
  return { release: () => (window.locks -= 1) };
};"""


def test_the_display_is_kept_awake_during_a_game_only(hosts, pages):
    page = pages(reduced_motion="reduce")
    page.add_init_script(WAKE_LOCK)
    seat = Seat(hosts(HANGMAN, ["CAT", "DOG"]), page)
    assert page.evaluate("locks") == 1
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == 1
    seat.solve("cat")
    assert page.evaluate("locks") == 0
    seat.tap("Yes")
    assert page.evaluate("locks") == 1
    seat.host.process.kill()
    page.get_by_text("The host has stopped").wait_for()
    assert page.evaluate("locks") == 0


def test_enough_for_tonight_leaves_the_standings_and_no_alarm(hosts, pages):
    seat = Seat(hosts(WHEEL, ["CAT", "DOG"]), page := pages(reduced_motion="reduce"))
    seat.solve("cat")
    seat.tap("Ready")
    if seat.host.type("that's enough for tonight")["question"]:
        seat.host.type("yes")
    page.wait_for_selector('body[data-link="down"]')
    assert seat.text("#placard h2") == "Goodbye!"
    assert seat.scores == {"Ann": "$500", "Bob": "$0"}
    assert page.locator("#notice").is_hidden()


def test_a_booklets_ticks_and_the_field_agree_after_a_pause(hosts, pages):
    seat = Seat(hosts(f"{WHEEL} --answers booklet"), page := pages(reduced_motion="reduce"))
    seat.type("300 R")
    page.get_by_role("button", name="window 16:").click()
    assert page.input_value("#line") == "16"
    seat.tap("Pause")
    seat.tap("Resume")
    assert page.locator('.tile[aria-pressed="true"]').count() == 0
    assert page.input_value("#line") == ""
    page.get_by_role("button", name="window 17:").click()
    assert seat.tap("Send")["state"]["windows"] == {"17": "R"}
