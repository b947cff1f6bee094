"""What is spoken at once, what waits for a pause, and what is left to the screen, through the real loop."""

import pytest

from host.app.timer import FOLLOW_UP_AFTER, FOLLOW_UP_AFTER_WITH_A_SCREEN
from host.dialogue.conversation import respond_to_speech
from host.understanding.attention import Timing
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import heard_clearly

PUZZLES = [{"answer": answer, "category": "Phrase"} for answer in ("RAIN OR SHINE", "GARDEN HOSE", "APPLE PIE")]
A_PAUSE = FOLLOW_UP_AFTER + 0.2


class Listener:
    """Stands in for the announcer, and notes what would be spoken."""

    speaking = False
    quiet_since = 1e9  # as with a recording, whose clock is not the speaker's

    def __init__(self):
        self._heard = []

    def say(self, speech):
        self._heard.append(speech.shown)

    def heard(self):
        heard, self._heard = self._heard, []
        return " ".join(heard)

    adjust = prepare = cut = lambda *_: None


@pytest.fixture
def aloud(tmp_path):
    def start(game="hangman", **options):
        evening, listener = Evening(game, **{**ANN_AND_BOB, **write_pack(tmp_path, PUZZLES), **options}), Listener()
        evening.loop.announcer, evening.heard = listener, listener.heard
        evening.click("ready").heard()
        return evening

    return start


def test_whose_turn_it_is_follows_the_news_once_and_only_after_a_pause(aloud):
    evening = aloud().click("Z")
    assert evening.heard() == "No Z. Draw the head."
    assert "Bob" in evening.say
    assert evening.wait(FOLLOW_UP_AFTER - 0.2).heard() == ""
    assert "Bob" in evening.wait(0.4).heard()
    assert evening.wait(20).heard() == ""
    assert len(evening.reports) == 3, "a follow-up is no new reply"


def test_a_move_in_the_pause_cancels_the_follow_up(aloud):
    evening = aloud().click("Z").wait(2).click("Q").wait(2)
    assert evening.heard() == "No Z. Draw the head. No Q. Torso."
    assert "Ann" in evening.wait(1.2).heard()


def test_the_follow_up_waits_for_a_gap_in_the_talk(aloud):
    evening = aloud().click("Z")
    evening.heard()
    assert evening.wait(10, speaking=True).wait(2).heard() == ""
    assert "Bob" in evening.wait(1.2).heard()


def test_after_the_follow_up_the_table_has_just_been_prompted(aloud):
    evening = aloud().click("Z")
    stage = evening.session.stage
    talk = respond_to_speech(stage, heard_clearly("pass the biscuits to your brother", stage.moment), Timing(30, 31, 0))
    evening.session.settle(talk)
    assert evening.session.stage.attention.context(Timing(35, 36, 35))["just prompted"] == 0
    assert evening.wait(A_PAUSE).session.stage.attention.context(Timing(35, 36, 35))["just prompted"] == 1


@pytest.mark.parametrize("line", ["pause", "undo", "wait"])
def test_a_stale_follow_up_is_never_spoken(aloud, line):
    evening = aloud().click("Z", line)
    evening.heard()
    assert evening.wait(20).heard() == ""


@pytest.mark.parametrize(
    ("lines", "options", "question"),
    [
        (["free spin", "300 Z"], {}, "Use a Free Spin, Ann?"),
        (["300 R", "buy a vowel"], {}, "Which vowel?"),
        (["300 R"], {"answers": "booklet", "pack": None}, "What does the chart say for R?"),
        (["solve rain or shine"], {}, "Ready for round 2?"),
    ],
)
def test_a_question_is_put_at_once(aloud, lines, options, question):
    assert aloud("wheel", **options).click(*lines).heard().endswith(question)


def test_a_strict_clock_runs_from_the_news_and_no_prompt_restarts_it(aloud):
    evening = aloud("wheel", clock="strict").click("300")
    assert evening.wait(4.8).heard() == "$300."
    assert evening.wait(0.4).heard() == "Time's up."


def test_a_turn_that_is_on_a_clock_is_announced_at_once(aloud):
    evening = aloud("wheel", clock="strict").click("final spin", "yes", "500")
    assert evening.heard().endswith("Ann, call a letter.")
    assert "Bob" in evening.click("Z").heard()


def test_the_rival_moves_on_the_loops_own_clock_and_hands_the_turn_back_at_once(aloud):
    evening = aloud("wheel", players=("Ann",), rival="easy", seed=1).click("300 Z")
    assert evening.heard() == "No Z."
    while evening.at[0] != "Ann":
        assert evening.time < 60
        evening.wait(0.1)
    assert evening.heard().endswith(("Your turn.", "Over to you.", "Your go, Ann."))


def test_with_the_screen_it_says_only_what_happened(aloud):
    evening = aloud("wheel", screen=True).click("300 R")
    assert evening.heard() == "Two Rs."
    assert "$600" in evening.say
    assert evening.wait(FOLLOW_UP_AFTER_WITH_A_SCREEN - 0.2).heard() == ""
    assert "spin again" in evening.wait(0.4).heard()
    assert "So far" not in evening.click("solve rain or shine", "ready", "solve garden hose").heard()
    assert "So far" in evening.say
    assert evening.click("ready").heard() == "Last round! Ann starts."


def test_by_ear_the_screen_takes_nothing_away(aloud):
    heard = [aloud("wheel", screen=screen, settings={"by_ear": True}).click("300 R").heard() for screen in (0, 1)]
    assert heard[0] == heard[1]
    assert "$600" in heard[1]


def test_what_is_asked_for_is_spoken_even_with_the_screen(aloud):
    assert "The category is Phrase." in aloud("wheel", screen=True).click("board").heard()


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({}, True),
        ({"screen": True}, False),
        ({"settings": {"by_ear": True}}, False),
        ({"answers": "booklet", "pack": None}, False),
    ],
)
def test_it_waits_for_ready_only_when_there_is_something_to_draw(tmp_path, options, asked):
    evening = Evening("wheel", **{**ANN_AND_BOB, **write_pack(tmp_path, PUZZLES), **options})
    assert ("ready" in evening.say.lower()) == asked
    assert evening.report.waiting == asked


def test_stock_phrases_shorten_once_the_table_has_the_habit(aloud):
    evening = aloud("wheel", answers="booklet", pack=None)
    asked = [evening.click(f"300 {letter}").say for letter in "BCDFG" if evening.click("none")]
    assert asked[2:] == ["What does the chart say for D?", "Chart for F?", "Chart for G?"]
