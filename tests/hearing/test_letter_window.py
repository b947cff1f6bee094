import numpy as np
import pytest

from host.audio.files import RATE
from host.hearing.whisper.letter_window import WINDOW, focus


def burst_at(start, seconds=0.3, level=0.2, length=2.5):
    audio = np.zeros(int(length * RATE), np.float32)
    time = np.arange(int(seconds * RATE)) / RATE
    audio[int(start * RATE) :][: len(time)] = level * np.sin(2 * np.pi * 300 * time)
    return audio


def test_the_window_is_the_same_wherever_and_however_loud_the_speech_is():
    early, early_share = focus(burst_at(0.4))
    late, late_share = focus(burst_at(1.1, level=0.002))
    assert len(early) == pytest.approx(WINDOW * RATE, abs=1)
    assert np.allclose(early, late, atol=1e-4)
    assert (early_share, late_share) == pytest.approx((1, 1))
    assert np.flatnonzero(np.abs(early) > 0.01)[0] > 0.2 * RATE


def test_speech_outside_the_window_lowers_its_share():
    assert focus(burst_at(0.3) + burst_at(1.8))[1] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("samples", [0, 10, 200, RATE])
def test_silence_holds_nothing(samples):
    assert not focus(np.zeros(samples, np.float32))[0].any()


def test_a_clink_of_crockery_does_not_move_the_window():
    clink = np.zeros(int(2.5 * RATE), np.float32)
    clink[1600:2400] = 0.8 * np.sin(2 * np.pi * 5000 * np.arange(800) / RATE) * np.hanning(800)
    assert np.allclose(focus(burst_at(1.3) + clink)[0], focus(burst_at(1.3))[0], atol=1e-3)
