import numpy as np
import pytest

from host.audio.files import RATE
from host.hearing.letter_sound import WINDOW, focus


def burst_at(start, seconds=0.3, level=0.2, length=2.5):
    audio = np.zeros(int(length * RATE), np.float32)
    time = np.arange(int(seconds * RATE)) / RATE
    audio[int(start * RATE) :][: len(time)] = level * np.sin(2 * np.pi * 300 * time)
    return audio


def test_the_window_is_the_same_wherever_and_however_loud_the_speech_is():
    early, early_share = focus(burst_at(0.4))
    late, late_share = focus(burst_at(1.1, level=0.002))
    assert len(early) == WINDOW * RATE
    assert np.allclose(early, late, atol=1e-4)
    assert (early_share, late_share) == pytest.approx((1, 1))
    assert np.flatnonzero(np.abs(early) > 0.01)[0] > 0.2 * RATE


def test_speech_outside_the_window_lowers_its_share():
    assert focus(burst_at(0.3) + burst_at(1.8))[1] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("samples", [0, 10, 200, RATE])
def test_silence_holds_nothing(samples):
    window, share = focus(np.zeros(samples, np.float32))
    assert share == 0
    assert not window.any()
