"""The host's voice and a player's in a simulated room, on the sound's own clock."""

import numpy as np
import pytest

from benchmarks import echo
from corpus.rooms import reverberate
from host.audio.files import RATE
from host.audio.input.endpointing import Paused
from host.audio.input.front_end import FrontEnd, Lost, Said, SpeechStarted
from host.audio.input.microphone import Resampler
from host.audio.stream import Block
from host.storage.settings import Settings

LINES = ("Two ars. Pay Ann 600 dollars.", "The category is around the house.", "Is that bee as in boy?")
INTERRUPTIBLE = Settings(interrupt_by_voice=True)


def in_a_room(sound, level, direct):
    """It rings for 0.4 s. `direct` is the size of the direct sound, against that of all the reflections."""
    response = np.random.default_rng(1).standard_normal(RATE // 2) * 1000 ** (-np.arange(RATE // 2) / (0.4 * RATE))
    response[0] = direct * np.linalg.norm(response)
    return echo.at_level(reverberate(sound, response), level)


def echo_of(played, level, delay=0):
    return in_a_room(np.pad(np.tanh(played), (round(delay * RATE), 0))[: len(played)], level, direct=2)


def from_a_seat(clip):
    return in_a_room(np.pad(clip, (0, RATE // 2)), -28, direct=0.7)


def hiss(samples, level=-60):
    return np.random.default_rng(0).standard_normal(samples, np.float32) * np.float32(10 ** (level / 20))


def listen_to(microphone, played, settings, kinds=SpeechStarted | Said):
    sounding = np.flatnonzero(played) / RATE
    phrases = [(run[0], run[-1]) for run in np.split(sounding, np.flatnonzero(np.diff(sounding) > 0.3) + 1) if len(run)]
    return [event for event in echo.listen_to(microphone, played, phrases, settings) if isinstance(event, kinds)]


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
def test_the_host_never_hears_itself(host, settings, level, unreported_delay):
    played, _ = host
    microphone = hiss(len(played)) + echo_of(played, level, unreported_delay)
    assert said(listen_to(microphone, np.zeros_like(played), settings)), "it would, if it did not know what it played"
    assert not listen_to(microphone, played, settings, SpeechStarted | Said | Lost)


@pytest.mark.parametrize(("level", "delay"), [(-90, 0), (-28, 0), (-18, 0), (-18, 0.3)])
def test_a_prompt_answer_is_heard_whole(host, spoken, level, delay):
    played, ends = host
    starts = ends + delay + 0.2
    microphone = hiss(len(played)) + echo_of(played, level, delay)
    answers = said(listen_to(mixed(microphone, from_a_seat(spoken("bee")), *starts), played, Settings()))
    assert [answer.start for answer in answers] == pytest.approx(list(starts), abs=0.17)
    for answer, start in zip(answers, starts, strict=True):
        assert not answer.clipped
        assert len(answer.utterance.audio) / RATE > answer.end - start + 0.16


@pytest.mark.parametrize("overlap", [0.3, 0.2, 0.1, 0.05])
@pytest.mark.parametrize("words", ["sea", "double-yoo", "six hundred, tea"])
def test_words_begun_under_the_hosts_voice_are_never_passed_as_whole(host, spoken, words, overlap):
    played, ends = host
    microphone = hiss(len(played)) + echo_of(played, -24)
    microphone = mixed(microphone, from_a_seat(spoken(words)), *(ends - overlap))
    answers = said(listen_to(microphone, played, Settings()))
    assert all(answer.clipped for answer in answers)
    assert answers or words != "six hundred, tea"  # a short word may be lost whole


def test_a_prompt_answer_in_a_noisy_room_is_not_doubted_once_the_echo_has_died(host, spoken):
    played, ends = host
    microphone = hiss(len(played), -42) + echo_of(played, -34)
    answers = said(listen_to(mixed(microphone, from_a_seat(spoken("bee")), *(ends + 0.25)), played, Settings()))
    assert [answer.clipped for answer in answers] == [False] * len(ends)


@pytest.mark.parametrize("start", [-0.2, 0.85], ids=["over the host's end", "over its start"])
def test_a_voice_under_the_hosts_is_reported_as_lost_and_a_rustle_is_not(host, spoken, start):
    played, ends = host
    at = ends[0] + start + (start > 0)
    quiet, voice = hiss(len(played)) + echo_of(played, -28), from_a_seat(spoken("no, wait"))
    assert listen_to(mixed(quiet, voice, at), played, Settings(), Lost)
    assert not listen_to(mixed(quiet, hiss(RATE // 2, -24), at), played, Settings(), Lost)


def test_echo_that_gets_past_the_canceller_does_not_cut_the_host_short(spoken):
    played = np.pad(np.concatenate([spoken(line) for line in LINES * 2]), RATE)
    before, after = echo_of(played, -20, 0.03), echo_of(played, -12, 0.1)  # the driver stalls, unnoticed
    microphone = hiss(len(played)) + np.concatenate([before[: 8 * RATE], after[8 * RATE :]])
    assert not listen_to(microphone, played, INTERRUPTIBLE)


def test_no_real_device_cuts_the_host_short_with_nobody_there(recordings):
    devices = [echo.read_device(file) for file in sorted(recordings.glob("echo/*_played.flac"))]
    if not devices:
        pytest.skip("needs recordings of devices' echo")
    figures = echo.alone(devices, "reported")
    assert not [name for name, target in echo.TARGETS.items() if target.is_missed("reported", figures[name])]


def test_a_pause_can_be_closed_early_unless_the_player_has_gone_on(spoken):
    microphone = mixed(hiss(5 * RATE), from_a_seat(spoken("six hundred")), 1)
    microphone = mixed(microphone, from_a_seat(spoken("tea")), 1.5 + len(spoken("six hundred")) / RATE)
    front_end, pauses = FrontEnd(Settings()), []
    for start in range(0, 4 * RATE, 160):
        events = front_end.captured(Block(microphone[start : start + 160], RATE, start / RATE), closing=3)
        pauses += [event.utterance for event in events if isinstance(event, Paused)]
    assert front_end.close_early(pauses[0]) == []
    assert [event.utterance for event in said(front_end.close_early(pauses[-1]))] == pauses[-1:]
    assert front_end.close_early(pauses[-1]) == []


def test_half_a_word_before_the_host_speaks_is_dropped(host, spoken):
    played, _ = host
    microphone = mixed(hiss(len(played)), from_a_seat(spoken("double-yoo")), 0.7)
    assert [type(event) for event in listen_to(microphone, played, Settings())] == [SpeechStarted]


def test_a_player_interrupts_only_if_that_is_switched_on(host, spoken):
    played, ends = host
    at = ends[-1] - 1.2
    microphone = mixed(hiss(len(played)) + echo_of(played, -36), from_a_seat(spoken("no")), at)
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
