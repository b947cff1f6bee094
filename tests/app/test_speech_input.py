"""Speech through the real loop, with a recognizer that can be made to hang or crash."""

import threading

import numpy as np
import pytest

from host.app.inputs import Clicked, Spoken
from host.app.loop import Loop
from host.app.playback import deliver, play_back
from host.app.session import Session
from host.app.speech_input import SpeechInput
from host.audio.files import RATE
from host.audio.input.endpointing import Paused, Resumed, Utterance
from host.audio.input.front_end import Said
from host.dialogue.options import Options
from host.hearing import worker
from host.packs import Pack
from host.rules.puzzle import Puzzle
from host.storage.settings import Settings
from host.understanding.parser import parse
from host.understanding.readings import Hearing, Reading


def utterance(line):
    return Utterance(np.frombuffer(line.encode(), np.uint8), 0, 1)


class Host:
    def __init__(self):
        self.notices, self.jobs, self.loads, self.released = [], [], 0, threading.Event()
        pack = Pack("one", "one", (Puzzle("RAIN OR SHINE", "Phrase"),))
        session = Session(Options("hangman", ("Ann",)), Settings(), keeps_records=False, pack=pack)
        self.loop = Loop(session)
        self.loop.displays.append(self)
        self.loop.speech_input = SpeechInput(session, self.load, self.loop.post)
        session.open()

    def load(self):
        self.loads += 1
        return self

    def hear(self, audio, moment, answer, earlier):
        line = audio.tobytes().decode()
        self.jobs.append((line, moment.called, earlier))
        if line == "crash":
            raise KeyError(answer)
        if line.startswith("hang"):
            self.released.wait()
        intent = parse(line.removeprefix("hang "), moment)[0]
        return Hearing((Reading(intent, 1.0),), line, match=-0.5 if intent.text else None)

    def show(self, report):
        pass

    def notice(self, text):
        self.notices.append(text)

    def say(self, *lines):
        for line in lines:
            deliver(self.loop, utterance(line))
        return self.loop.session.stage.view.called


@pytest.fixture
def host():
    host = Host()
    yield host
    host.released.set()


def test_recognition_starts_in_the_closing_silence_and_is_not_repeated(host):
    host.loop.take(Spoken(Paused(said := utterance("R"))))
    assert host.loop.take_next(10)
    assert host.say() == ""
    deliver(host.loop, said)
    assert (host.say(), len(host.jobs)) == ("R", 1)


def test_the_guess_is_thrown_away_when_speech_resumes_even_if_it_failed(host):
    host.loop.take(Spoken(Paused(utterance("crash"))))
    host.loop.take(Spoken(Resumed(0)))
    assert (host.say("S"), host.notices) == ("S", [])


def test_typing_goes_on_while_the_recognizer_works_and_speech_is_then_heard_afresh(host):
    host.loop.take(Spoken(Said(utterance("hang R"), 0, 1, clipped=False)))
    host.loop.take(Clicked("N"))
    assert host.say() == "N"
    host.released.set()
    assert host.say("S") == "NRS"
    assert [called for _, called, _ in host.jobs] == ["", "N", "NR"]


def test_a_hung_recognizer_is_left_behind_and_a_new_one_hears_the_next_move(host, monkeypatch):
    monkeypatch.setattr(worker, "TIME_LIMIT", 0.2)
    assert host.say("hang R") == ""
    monkeypatch.undo()
    assert host.say("S") == "S"
    host.released.set()
    assert (host.say("N"), host.loads) == ("SN", 2)
    assert ["hung" in host.notices[0], *host.notices[1:]] == [True, "I can understand speech again."]


def test_a_crash_is_told_once_and_never_quoted(host):
    assert host.say("crash", "crash", "crash", "S") == "S"
    assert (len(host.notices), host.loads) == (2, 2)
    assert "failed (KeyError)" in host.notices[0]
    assert "RAIN" not in str(host.notices)


def test_the_judge_is_told_of_earlier_tries_at_this_solution_only(host):
    host.say("solve rain or", "rain or sign", "cancel", "solve brain")
    assert [earlier for _, _, earlier in host.jobs] == [(), (-0.5,), (-0.5, -0.5), ()]


@pytest.mark.parametrize(("chance", "utterances"), [(0.99, 2), (0.7, 1)])
def test_in_a_recording_a_short_pause_ends_only_a_sure_letter(host, chance, utterances):
    time = np.arange(RATE // 3) / RATE
    vowel = sum(np.sin(2 * np.pi * 140 * n * time) / n for n in range(1, 8)) * 0.1
    sound = np.concatenate([np.zeros(RATE), vowel, np.zeros(RATE * 45 // 100), vowel, np.zeros(RATE)])
    sound += np.random.default_rng(0).normal(0, 1e-4, len(sound))
    replies = []
    host.hear = lambda *_: Hearing((Reading(parse("R", host.loop.session.stage.moment)[0], chance),), "R")
    host.show = replies.append
    play_back(host.loop, [sound.astype(np.float32)])
    assert len(replies) == utterances
