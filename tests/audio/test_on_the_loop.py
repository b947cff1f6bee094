"""Input and output on real PortAudio and PulseAudio, and every way to lose them."""

import os
import signal
import time
from contextlib import ExitStack, closing

import numpy as np
import pytest
import soxr

from benchmarks.audio_loop import RATE, SPEAKER, TABLE
from host.audio.devices import portaudio_lock
from host.audio.input import microphone, quality
from host.audio.input.capture import Capture
from host.audio.input.endpointing import utterances_in
from host.audio.input.front_end import Said
from host.audio.input.microphone import News
from host.audio.output import system_voice
from host.audio.output import voice as voice_module
from host.audio.output.announcer import Announcer
from host.saying.speech import Sentence, Speech
from host.storage.settings import Settings
from tests.audio.waiting import eventually

LONG = "This is a long story. It goes on and on. Nobody wants to hear the end of it. And yet it continues."


class Host:
    def __init__(self, loop, stack, spoken, **settings):
        self.loop, self.spoken, self.events, self.mouth_news = loop, spoken, [], []
        settings = Settings(voice_engine="system", **settings)
        self.announcer = stack.enter_context(closing(Announcer(settings, self.mouth_news.append)))
        self.capture = stack.enter_context(closing(Capture(settings, self.announcer, self.events.append)))
        self.capture.start()
        eventually(lambda: self.capture.microphone.alive and self.announcer.speaker.alive)

    @property
    def heard(self):
        return [event for event in self.events if isinstance(event, Said)]

    @property
    def news(self):
        return [event.text for event in self.events if isinstance(event, News)]

    def say(self, *sentences, sound=None):
        self.announcer.say(Speech(tuple(Sentence(s) if isinstance(s, str) else s for s in sentences), sound))

    def played(self, *sentences, sound=None):
        """What reaches the speaker."""
        recording = self.loop.record()
        self.say(*sentences, sound=sound)
        assert self.announcer.wait(60)
        time.sleep(0.4)
        return recording.audio()

    def speaks(self):
        return np.abs(self.played("Hello.")).max() > 0.3

    def hears(self, words="three hundred"):
        count = len(self.heard)
        self.loop.play(0.3 * self.spoken(words))
        return eventually(lambda: self.heard[count:])[0]


@pytest.fixture
def start(use_loop, spoken):
    with ExitStack() as stack:
        yield lambda loop, **settings: Host(use_loop(loop), stack, spoken, **settings)


def sounding_seconds(audio):
    loud = np.flatnonzero(np.abs(audio) > 0.002)
    return (loud[-1] - loud[0]) / RATE


def test_sentences_reach_the_speaker_with_their_pauses_at_the_set_volume(audio_loop, start):
    host = start(audio_loop, volume=0.5)
    audio = host.played(Sentence("Five letters.", pause=1.2), "Four letters.")
    first, second = utterances_in(audio, closing=0.9)
    assert second.start - first.end > 1.05
    assert np.abs(audio).max() == pytest.approx(0.4, abs=0.06)
    assert not host.announcer.speaking
    assert 0.3 < time.monotonic() - host.announcer.quiet_since < 10


@pytest.mark.parametrize(
    ("settings", "sound", "longer"),
    [({}, "bankrupt", True), ({"sounds": False}, "bankrupt", False), ({"bluetooth_speaker": True}, None, True)],
)
def test_a_sound_or_a_lead_in_comes_first_if_wanted(audio_loop, start, spoken, settings, sound, longer):
    host = start(audio_loop, **settings)
    time.sleep(2.1 if "bluetooth_speaker" in settings else 0)
    extra = sounding_seconds(host.played("Hello.", sound=sound)) - len(spoken("Hello.")) / RATE
    assert (extra > 0.4) == longer


def test_nothing_is_lost_while_the_stream_is_being_replaced(audio_loop, start):
    host, recording = start(audio_loop), audio_loop.record()
    host.announcer.voice.speak("Hello.")
    with portaudio_lock:
        host.announcer.speaker._replace(None)
        host.say("Hello.")
        time.sleep(0.2)
    assert recording.wait_for_sound(0)


def test_cutting_stops_the_speech_and_drops_the_queue(audio_loop, start):
    host, recording = start(audio_loop), audio_loop.record()
    host.say(LONG, LONG)
    recording.wait_for_sound(0)
    host.announcer.cut()
    cut_at = time.monotonic()
    assert host.announcer.wait(2)
    time.sleep(1.5)
    assert not recording.loud_times(cut_at + 0.8)
    assert host.speaks()


def test_prepared_lines_need_no_voice_when_their_time_comes(audio_loop, start):
    host = start(audio_loop)
    host.announcer.prepare([Sentence("Hello.")])
    eventually(lambda: host.announcer.voice.remembered("Hello."))
    host.announcer.voice.close()
    assert host.speaks()


def test_the_host_hears_a_player_but_not_itself(laptop_loop, start, spoken):
    host = start(laptop_loop)
    host.say("Two ars. Three hundred. Yes. Buy an ee.", sound="hit")
    eventually(lambda: not host.capture.is_open and host.capture.level > 0.5)
    assert host.announcer.wait(60)
    time.sleep(0.3)
    assert any(delay is not None for delay in host.capture._front_end.gate._delays), "it found its own echo"
    began = time.monotonic()
    heard = host.hears()
    assert host.heard == [heard]
    assert began - 0.1 < heard.start < heard.end < time.monotonic()
    assert len(heard.utterance.audio) > len(spoken("three hundred"))
    eventually(lambda: host.capture.is_open and not host.capture.hears_speech)


def test_a_drawing_pause_lasts_until_a_player_has_finished(laptop_loop, start, spoken):
    host, recording = start(laptop_loop), laptop_loop.record()
    host.say(Sentence("Five.", pause=2.5), "Four.")
    recording.wait_for_sound(0)
    recording.wait_for_quiet(0.6)
    words = "how many letters did you say were in the first word of this puzzle"
    heard = host.hears(words)
    assert heard.end - heard.start == pytest.approx(len(spoken(words)) / RATE, abs=0.5)
    assert host.announcer.wait(30)
    assert eventually(lambda: recording.loud_times(heard.end + 0.2))


def test_with_push_to_talk_only_a_press_opens_the_ears(audio_loop, start, spoken):
    host = start(audio_loop, listening="key")
    audio_loop.play(np.pad(0.3 * spoken("bankrupt"), (0, RATE)))
    assert not host.events
    assert not host.capture.is_open
    host.capture.press_to_talk()
    eventually(lambda: host.capture.is_open)
    assert host.hears()
    eventually(lambda: not host.capture.is_open)


def test_a_voice_cuts_the_host_short_if_that_is_switched_on(audio_loop, start, spoken):
    host, recording = start(audio_loop, interrupt_by_voice=True), audio_loop.record()
    host.say(*[LONG] * 20)
    recording.wait_for_sound(0)
    time.sleep(3)
    eventually(lambda: audio_loop.play(np.pad(0.3 * spoken("no, stop"), (0, RATE))) or not host.announcer.speaking)
    assert eventually(lambda: host.heard)[0].clipped


def test_an_unplugged_microphone_is_announced_once_and_picked_up_again(audio_loop, start, capfd):
    host = start(audio_loop)
    audio_loop.unplug(TABLE)
    eventually(lambda: host.news)
    assert not host.capture.is_open
    assert host.speaks()
    time.sleep(2)
    audio_loop.plug(TABLE)
    eventually(lambda: len(host.news) > 1)
    assert host.hears()
    assert [text[:21] for text in host.news] == ["I have no microphone.", "The microphone is bac"]
    assert not host.mouth_news
    assert not capfd.readouterr().err


def test_a_muted_microphone_is_announced_without_nagging_or_deafening(audio_loop, start, monkeypatch, spoken):
    monkeypatch.setattr(microphone, "SILENCE_SECONDS", 2.0)
    with audio_loop.room_tone():
        host = start(audio_loop)
        time.sleep(3.5)
        assert not host.news
        audio_loop.control("set-source-mute", f"{TABLE}.monitor", "1")
        assert "not muted" in eventually(lambda: host.news)[0]
    audio_loop.control("set-source-mute", f"{TABLE}.monitor", "0")
    time.sleep(2.5)
    assert len(host.hears().utterance.audio) > len(spoken("three hundred"))
    time.sleep(3)  # the idle loop is exact silence again
    assert [event for event in host.events if isinstance(event, News)][1:] == [News("I can hear you again.", False)]


def test_a_gated_telephone_microphone_is_named_once_and_not_called_silent(audio_loop, start, monkeypatch, spoken):
    host = start(audio_loop)  # between clips, the loop is as silent as a gate
    narrow = soxr.resample(soxr.resample(0.3 * spoken("three hundred"), RATE, 8000), 8000, RATE)
    for count in range(1, 6):
        audio_loop.play(np.pad(narrow, (0, RATE)))
        eventually(lambda count=count: len(host.heard) >= count)
        monkeypatch.setattr(microphone, "SILENCE_SECONDS", 0.5)
    time.sleep(1.5)
    assert sorted(host.news) == sorted([quality.GATED, quality.NARROW])


def test_a_lost_speaker_is_announced_once_and_picked_up_again(audio_loop, start):
    host = start(audio_loop)
    host.say(*[LONG] * 20)
    audio_loop.unplug(SPEAKER)
    eventually(lambda: host.mouth_news)
    host.say(LONG)
    assert host.announcer.wait(3)
    time.sleep(1)
    assert host.hears()
    audio_loop.plug(SPEAKER)
    eventually(lambda: len(host.mouth_news) > 1)
    assert host.speaks()
    assert [text[:17] for text in host.mouth_news] == ["I have no speaker", "The speaker is ba"]


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_both_devices_outlive_their_sound_server(audio_loop, start, fault, capfd):
    host = start(audio_loop)
    host.say(LONG)
    audio_loop.stop() if fault == "killed" else audio_loop.signal(signal.SIGSTOP)
    eventually(lambda: host.news and host.mouth_news)
    assert host.announcer.wait(3)
    assert not host.capture.hears_speech
    audio_loop.start() if fault == "killed" else audio_loop.signal(signal.SIGCONT)
    eventually(lambda: host.news[1:] and host.mouth_news[1:])
    assert host.speaks()
    assert host.hears()
    assert len(host.news) == len(host.mouth_news) == 2
    assert not capfd.readouterr().err


def test_a_microphone_that_comes_after_the_start_is_used(audio_loop, use_loop, spoken):
    audio_loop.stop()
    use_loop(audio_loop)
    events = []
    with closing(Capture(Settings(), None, events.append)) as capture:
        capture.start()
        assert "no microphone" in eventually(lambda: events)[0].text
        audio_loop.start()
        eventually(lambda: capture.is_open)
        audio_loop.play(0.3 * spoken("yes"))
        assert eventually(lambda: [event for event in events if isinstance(event, Said)])


def test_a_hung_voice_neither_blocks_nor_deafens(audio_loop, start, monkeypatch):
    monkeypatch.setattr(voice_module, "RETRY_SECONDS", 0)
    host = start(audio_loop)
    assert host.speaks()
    monkeypatch.setattr(system_voice, "TIME_LIMIT", 3)
    os.kill(host.announcer.voice._candidates[0].engine._child.pid, signal.SIGSTOP)
    host.say("Something new.")
    assert host.hears()
    assert "hung" in eventually(lambda: host.mouth_news)[0]
    assert np.abs(host.played("Something else.")).max() > 0.3
    assert host.mouth_news[1:] == ["My voice is back."]
