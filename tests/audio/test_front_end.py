"""The host's voice and a player's in a simulated room, on the sound's own clock."""

import numpy as np
import pytest

from benchmarks.simulated_laptop import echo_of, from_a_seat, hiss, listen_to, living_room
from host.audio.files import RATE
from host.audio.input.endpointing import Paused
from host.audio.input.front_end import FrontEnd, Said, SpeechStarted
from host.audio.input.microphone import Resampler
from host.audio.stream import Block
from host.storage.settings import Settings

LINES = ("Two ars. Pay Ann 600 dollars.", "The category is around the house.", "Is that bee as in boy?")
INTERRUPTIBLE = Settings(interrupt_by_voice=True)


@pytest.fixture(scope="module")
def room():
    return living_room()


@pytest.fixture(scope="module")
def host(spoken):
    """What the host plays, and when each line of it ends."""
    lines = [np.pad(spoken(line), (RATE, RATE)) for line in LINES]
    return np.pad(np.concatenate(lines), (0, RATE)), np.cumsum([len(line) for line in lines]) / RATE - 1


def mixed(sound, clip, *times):
    sound = sound.copy()
    for at in times:
        sound[round(at * RATE) :][: len(clip)] += clip
    return sound


def said(events):
    return [event for event in events if isinstance(event, Said)]


@pytest.mark.parametrize("settings", [Settings(), INTERRUPTIBLE], ids=["gated", "interruptible"])
@pytest.mark.parametrize(("level", "unreported_delay"), [(-28, 0), (-14, 0), (-18, 0.15), (-18, 0.4)])
def test_the_host_never_hears_itself(room, host, settings, level, unreported_delay):
    played, _ = host
    microphone = hiss(len(played)) + echo_of(played, room, level, unreported_delay)
    assert said(listen_to(microphone, np.zeros_like(played), settings)), "it would, if it did not know what it played"
    assert not listen_to(microphone, played, settings)


@pytest.mark.parametrize(("level", "delay"), [(-90, 0), (-28, 0), (-18, 0), (-18, 0.3)])
def test_a_prompt_answer_is_heard_whole(room, host, spoken, level, delay):
    played, ends = host
    starts = ends + delay + 0.2
    microphone = hiss(len(played)) + echo_of(played, room, level, delay)
    answers = said(listen_to(mixed(microphone, from_a_seat(spoken("bee"), room), *starts), played, Settings()))
    assert [answer.start for answer in answers] == pytest.approx(list(starts), abs=0.17)
    for answer, start in zip(answers, starts, strict=True):
        assert not answer.clipped
        assert len(answer.utterance.audio) / RATE > answer.end - start + 0.16


@pytest.mark.parametrize("overlap", [0.3, 0.2, 0.1, 0.05])
@pytest.mark.parametrize("words", ["sea", "double-yoo", "six hundred, tea"])
def test_words_begun_under_the_hosts_voice_are_never_passed_as_whole(room, host, spoken, words, overlap):
    played, ends = host
    microphone = hiss(len(played)) + echo_of(played, room, -24)
    microphone = mixed(microphone, from_a_seat(spoken(words), room), *(ends - overlap))
    answers = said(listen_to(microphone, played, Settings()))
    assert all(answer.clipped for answer in answers)
    assert answers or words != "six hundred, tea"  # a short word may be lost whole


def test_a_pause_can_be_closed_early_unless_the_player_has_gone_on(room, spoken):
    microphone = mixed(hiss(5 * RATE), from_a_seat(spoken("six hundred"), room), 1)
    microphone = mixed(microphone, from_a_seat(spoken("tea"), room), 1.5 + len(spoken("six hundred")) / RATE)
    front_end, pauses = FrontEnd(Settings()), []
    for start in range(0, 4 * RATE, 160):
        events = front_end.captured(Block(microphone[start : start + 160], RATE, start / RATE), closing=3)
        pauses += [event.utterance for event in events if isinstance(event, Paused)]
    assert front_end.close_early(pauses[0]) == []
    assert [event.utterance for event in said(front_end.close_early(pauses[-1]))] == pauses[-1:]
    assert front_end.close_early(pauses[-1]) == []


def test_half_a_word_before_the_host_speaks_is_dropped(room, host, spoken):
    played, _ = host
    microphone = mixed(hiss(len(played)), from_a_seat(spoken("double-yoo"), room), 0.7)
    assert [type(event) for event in listen_to(microphone, played, Settings())] == [SpeechStarted]


def test_a_player_interrupts_only_if_that_is_switched_on(room, host, spoken):
    played, ends = host
    at = ends[-1] - 1.2
    microphone = mixed(hiss(len(played)) + echo_of(played, room, -36), from_a_seat(spoken("no"), room), at)
    assert not listen_to(microphone, played, Settings())
    started, answer = listen_to(microphone, played, INTERRUPTIBLE)
    assert started.interrupts
    assert answer.clipped
    assert answer.start == pytest.approx(at, abs=0.2)


def with_presses(sound, *presses, gap_at=None, listening="key"):
    front_end, events = FrontEnd(Settings(listening=listening)), []
    for start in range(0, len(sound) - 512, 512):
        at = start / RATE
        for press in presses:
            events += front_end.press(at) if at <= press < at + 0.032 else []
        gap = gap_at is not None and at <= gap_at < at + 0.032
        events += front_end.captured(Block(sound[start : start + 512], RATE, at, after_gap=gap), 0.3)
    return said(events)


@pytest.mark.parametrize(
    ("presses", "heard"),
    [((), []), ((0.5,), [1]), ((1.15,), [1]), ((2.5,), [3]), ((0.5, 2.5), [1, 3]), ((4,), []), ((7,), [11])],
)
def test_a_press_opens_the_ears_for_one_utterance_and_a_few_seconds(spoken, presses, heard):
    sound = mixed(hiss(13 * RATE), 0.2 * spoken("kay"), 1, 3, 11)
    assert [answer.start for answer in with_presses(sound, *presses)] == pytest.approx(heard, abs=0.12)


@pytest.mark.parametrize(("presses", "end"), [((2,), 8), ((2, 3.5), 3.5), (np.arange(2, 4, 0.05), 10)])
def test_in_endless_chatter_a_second_press_or_the_time_limit_ends_the_utterance(spoken, presses, end):
    sound = mixed(hiss(14 * RATE), 0.2 * spoken("and on and on " * 14)[: 12 * RATE], 0.5)
    (answer,) = with_presses(sound, *presses)
    assert (answer.start, answer.end) == pytest.approx((2, end), abs=0.3)


def test_a_gap_in_the_stream_marks_only_the_word_that_it_touches(spoken):
    sound = mixed(hiss(5 * RATE), 0.2 * spoken("kay"), 1, 3)
    assert [answer.clipped for answer in with_presses(sound, gap_at=1.0, listening="open")] == [True, False]


@pytest.mark.parametrize("rate", [8000, 16_000, 44_100, 48_000])
def test_any_rate_is_converted_with_its_times_kept(rate):
    sound = np.zeros(rate, np.float32)
    sound[rate // 2] = 1
    converter, size = Resampler(), rate // 50
    blocks = [converter.convert(Block(sound[at : at + size], rate, 7 + at / rate)) for at in range(0, rate, size)]
    block = max(blocks, key=lambda block: block.samples.max(initial=0))
    assert block.at + block.samples.argmax() / RATE == pytest.approx(7.5, abs=0.001)
