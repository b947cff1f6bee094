import queue
import threading
from contextlib import closing, contextmanager

import numpy as np

from host.audio import recognition as recognition_module
from host.audio.listener import Said
from host.audio.microphone import News
from host.audio.recognition import Recognition
from host.audio.utterances import Utterance


def utterance(number):
    return Utterance(np.full(10, number, np.float32), 0, 1)


def said(utterance):
    return Said(utterance, 5, 6, clipped=False)


@contextmanager
def running(work=lambda number: number):
    """The recognition, and functions that wait for its next call and its next post."""
    calls, posts = queue.SimpleQueue(), queue.SimpleQueue()

    def recognize(audio):
        calls.put(audio[0])
        return work(audio[0])

    with closing(Recognition(recognize, posts.put)) as recognition:
        recognition.start()
        yield recognition, lambda: calls.get(timeout=10), lambda: posts.get(timeout=10)
    assert calls.empty()
    assert posts.empty()


def test_recognition_starts_in_the_closing_silence_and_is_not_repeated():
    with running() as (recognition, called, posted):
        recognition.guess(only := utterance(1))
        assert called() == 1
        recognition.finish(said(only))
        heard = posted()
        assert (heard.result, heard.start, heard.end) == (1, 5, 6)


def test_the_guess_is_thrown_away_when_speech_resumes_even_if_it_failed():
    with running(lambda number: 4 // int(number)) as (recognition, called, posted):
        recognition.guess(utterance(0))
        assert called() == 0
        recognition.guess(None)
        recognition.finish(said(utterance(2)))
        assert (called(), posted().result) == (2, 2)


def test_utterances_wait_their_turn_and_keep_it_busy():
    released = threading.Event()
    with running(lambda number: released.wait() and number) as (recognition, called, posted):
        for number in (1, 2, 3):
            recognition.finish(said(utterance(number)))
        assert called() == 1
        assert recognition.busy
        released.set()
        assert [posted().result for _ in range(3)] == [1, 2, 3]
        assert [called(), called()] == [2, 3]


def test_a_crash_is_said_aloud_once_and_never_quoted():
    def work(number):
        if number < 3:
            raise ValueError("RAIN OR SHINE")
        return number

    with running(work) as (recognition, called, posted):
        for number in (1, 2, 3):
            recognition.finish(said(utterance(number)))
            called()
        news = [posted() for _ in range(3)]
        assert [item.aloud for item in news] == [True, False, False]
        assert "crashed (ValueError)" in news[0].text
        assert "RAIN" not in str(news)
        assert posted().result == 3


def test_a_hung_recognizer_is_left_behind(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(recognition_module, "TIME_LIMIT", 0.5)
    with running(lambda number: released.wait() if number == 1 else number) as (recognition, called, posted):
        for number in (1, 2):
            recognition.finish(said(utterance(number)))
            called()
        assert "hung" in posted().text
        assert posted() == News("My hearing works again.", aloud=False)
        assert posted().result == 2
        released.set()
