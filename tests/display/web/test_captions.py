"""What only a spoken game shows: doubts, the microphone, the clock and table talk."""

import pytest

from host.app.inputs import Notice
from host.dialogue.conversation import let_echo_stand
from host.dialogue.options import Options
from host.dialogue.stage import Form, Reply
from host.display.report import Status
from host.saying.speech import Speech
from tests.browser import PATIENCE
from tests.screen_tour import FAMILY, LONGEST, Guide


@pytest.fixture
def guide(pages, tmp_path):
    guide = Guide(pages(), tmp_path)
    with guide.game(Options("wheel", FAMILY, "Ann")):
        yield guide


def test_each_reading_of_a_doubted_letter_can_be_tapped(guide):
    guide.doubt("BN", 300)
    assert guide.page.locator("#choices button").all_inner_texts() == ["300 B", "300 N", "Yes", "No"]
    guide.page.get_by_role("button", name="300 N").click()
    assert guide.loop.take_next(PATIENCE)
    assert guide.loop.session.stage.view.board == "___N __ ___N_"


@pytest.mark.parametrize("stop", [lambda page: page.click("#stop-echo"), lambda page: page.keyboard.press("Escape")])
def test_an_echo_is_shown_and_can_be_stopped(stop, guide):
    guide.doubt("BN", 300, Form.ECHO)
    assert guide.page.inner_text("#echo b") == "B"
    stop(guide.page)
    assert guide.loop.take_next(PATIENCE)
    guide.type()
    assert not guide.page.is_visible("#echo")
    assert (guide.loop.session.stage.view.called, guide.page.inner_text("#choices .leading")) == ("", "300 N")


def test_an_echo_that_stands_leaves_no_button_where_its_own_was(guide):
    guide.doubt("RN", 300, Form.ECHO)
    box = guide.page.locator("#stop-echo").bounding_box()
    guide.loop.announce(guide.loop.session.settle(let_echo_stand(guide.loop.session.stage)))
    guide.type()
    guide.page.get_by_role("button", name="R, 2 found").wait_for()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert guide.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button')", middle) is None


def test_table_talk_is_captioned_and_leaves_the_hosts_words_up(guide):
    guide.type("300")
    said = guide.page.inner_text("#say")
    guide.loop.announce(Reply(guide.loop.session.stage, "ignored", Speech(), "pass the biscuits"))
    guide.page.get_by_text("not a move").wait_for()
    assert (guide.page.inner_text("#heard q"), guide.page.inner_text("#say")) == ("pass the biscuits", said)
    guide.loop.announce(Reply(guide.loop.session.stage, "ignored", Speech(), "can we have a clue", overlooked=True))
    guide.page.get_by_text("Say Wanda first").wait_for()


def test_the_microphone_the_clock_and_notices_show(guide):
    guide.status(Status("off", clock=(2.4, 5)))
    assert (guide.page.inner_text("#ear"), guide.page.inner_text("#clock b")) == ("Not listening", "3")
    guide.status(Status("off", speaking=True))
    assert guide.page.inner_text("#ear") == "Speaking"
    assert not guide.page.is_visible("#notice")
    guide.loop.take(Notice("The microphone was unplugged."))
    guide.page.get_by_role("alert").get_by_text("unplugged").wait_for()


def test_the_talk_button_and_the_space_bar_both_ask_to_talk(guide, monkeypatch):
    arrivals = []
    monkeypatch.setattr(guide.loop, "take", arrivals.append)
    guide.page.click("#talk")
    guide.page.keyboard.press("Space")
    assert guide.loop.take_next(PATIENCE) and guide.loop.take_next(PATIENCE)
    assert [type(arrival).__name__ for arrival in arrivals] == ["Talk", "Talk"]


def test_no_word_of_a_long_speech_is_lost_between_its_pages(pages, tmp_path):
    page = pages()
    page.clock.install()
    guide = Guide(page, tmp_path)
    with guide.game(Options("hangman", FAMILY, answers="setter")):
        page.clock.pause_at("2100-01-01")
        guide.secret(LONGEST)
        guide.type("board")
        count = int(page.inner_text("#next-page").split("/")[1])
        shown = [page.inner_text("#say")]
        while len(shown) < count:
            page.clock.fast_forward(20_000)
            shown.append(page.inner_text("#say"))
        assert count > 1
        assert " ".join(shown) == guide.loop.session.stage.last_speech.shown


def test_spelling_an_answer_holds_a_strict_clock(pages, tmp_path):
    guide = Guide(pages(), tmp_path)
    with guide.game(Options("wheel", FAMILY, "Ann"), clock="strict", solve_seconds=10):
        guide.loop.now = lambda: 0.0
        guide.type("solve")
        guide.loop.now = lambda: 8.0
        guide.page.get_by_role("button", name="R", exact=True).click()
        assert guide.loop.take_next(PATIENCE)
        for second, turn in ((15.0, "Ann"), (19.0, "Bob")):
            guide.loop.now = lambda second=second: second
            guide.loop.keep_time(someone_is_speaking=False)
            assert guide.loop.session.stage.view.player.name == turn
