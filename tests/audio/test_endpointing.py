import tracemalloc

import numpy as np
import pytest

from host.audio.files import RATE, read_audio
from host.audio.input.endpointing import (
    LONGEST_SECONDS,
    Endpointer,
    Finished,
    Paused,
    Resumed,
    Started,
    utterances_in,
)
from host.audio.input.silero import Silero


def vowel(seconds, level=0.1, pitch=140):
    time = np.arange(int(seconds * RATE)) / RATE
    return (level * sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 12))).astype(np.float32)


def quiet(seconds, level=0.0003):
    return np.random.default_rng(0).normal(0, level, int(seconds * RATE)).astype(np.float32)


def sound(*parts):
    return np.concatenate(parts)


def test_an_utterance_has_the_times_of_the_speech_and_some_sound_from_either_side():
    (utterance,) = utterances_in(sound(quiet(2), vowel(0.4), quiet(1)))
    assert (utterance.start, utterance.end) == pytest.approx((2, 2.4), abs=0.06)
    assert len(utterance.audio) / RATE == pytest.approx(0.45 + 0.4 + 0.22, abs=0.08)
    assert not utterance.cut


def test_what_finishes_is_what_was_offered_at_the_last_pause():
    audio = sound(quiet(1), vowel(0.3), quiet(0.5), vowel(0.3), quiet(1))
    events = Endpointer().feed(audio, 0.8)
    assert [type(event) for event in events] == [Started, Paused, Resumed, Paused, Finished]
    assert events[-1].utterance is events[-2].utterance
    assert len(utterances_in(audio)) == 2


def test_a_letter_finishes_about_300_ms_after_it_ends():
    detector = Endpointer()
    for block in sound(quiet(1), vowel(0.4), quiet(1)).reshape(-1, 160):
        if any(isinstance(event, Finished) for event in detector.feed(block)):
            break
    assert detector.now == pytest.approx(1.72, abs=0.05)


@pytest.mark.parametrize("size", [7, 512, 4801])
def test_the_size_of_the_blocks_changes_nothing(size):
    audio = sound(quiet(0.7), vowel(0.3), quiet(0.5))
    detector = Endpointer()
    events = [event for start in range(0, len(audio), size) for event in detector.feed(audio[start : start + size])]
    assert np.array_equal(events[-1].utterance.audio, utterances_in(audio)[0].audio)


@pytest.mark.parametrize("after", [0, 0.1, 0.22])
def test_a_recording_with_no_padding_still_gives_its_utterance(after):
    detector = Endpointer()
    events = detector.feed(sound(vowel(0.3), quiet(after))) + detector.flush()
    assert [type(event) for event in events] == [Started, Paused, Finished]
    assert len(events[-1].utterance.audio) >= 0.3 * RATE


def test_a_quiet_high_voice_is_heard():
    assert len(utterances_in(sound(quiet(1, 0.0001), vowel(0.2, level=0.002, pitch=380), quiet(1, 0.0001)))) == 1


def test_the_hiss_that_ends_an_x_is_kept():
    (utterance,) = utterances_in(sound(quiet(1), vowel(0.15), quiet(0.09), quiet(0.15, 0.03), quiet(1)))
    assert utterance.end == pytest.approx(1.39, abs=0.06)


def test_endless_speech_comes_in_bounded_pieces_that_are_marked():
    babble = [part for _ in range(32) for part in (vowel(0.33), quiet(0.09))]
    first, rest, later = utterances_in(sound(*babble, quiet(1), vowel(0.3)))
    assert len(first.audio) / RATE < LONGEST_SECONDS + 1
    assert first.cut
    assert rest.cut
    assert not later.cut


def test_skipping_drops_speech_in_progress_and_moves_the_clock():
    detector = Endpointer()
    detector.feed(sound(quiet(1), vowel(0.3, level=0.3)))
    assert detector.speaking
    detector.skip(10)
    assert not detector.speaking
    utterance = detector.feed(sound(quiet(0.1), vowel(0.3), quiet(1)))[-1].utterance
    assert utterance.start == pytest.approx(11.4, abs=0.06)
    assert np.abs(utterance.audio).max() < 0.25


@pytest.mark.parametrize("audio", [np.zeros(0), np.zeros(RATE), np.full(RATE, np.nan), np.ones(RATE), quiet(3, 0.05)])
def test_silence_and_hiss_are_not_speech(audio):
    assert utterances_in(audio.astype(np.float32)) == []


def test_a_steady_hum_becomes_part_of_the_room():
    assert all(utterance.end < 1 for utterance in utterances_in(vowel(5, level=0.01, pitch=100)))


def test_a_quiet_room_needs_neither_silero_nor_more_memory(monkeypatch):
    detector, second = Endpointer(), quiet(1)
    detector.feed(quiet(3))
    monkeypatch.delattr(Silero, "chance_of_speech")
    tracemalloc.start()
    events = [event for _ in range(30) for event in detector.feed(second)]
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert events == []
    assert kept < 5 * second.nbytes


@pytest.mark.parametrize("gain", [1, 0.1])
def test_no_letter_of_a_small_child_is_dropped(recordings, gain):
    clips = sorted((recordings / "letter" / "cashner-2").iterdir())
    assert len(clips) == 26
    assert [clip.name for clip in clips if not utterances_in(read_audio(clip) * np.float32(gain))] == []


@pytest.mark.parametrize(("seconds", "count"), [(0.4, 2), (1.3, 1)])
def test_a_comma_ends_a_word_but_not_a_sentence(seconds, count):
    assert len(utterances_in(sound(quiet(1), vowel(seconds), quiet(0.45), vowel(0.3), quiet(1)))) == count
