import numpy as np
import pytest
import soxr

from host.audio.files import RATE
from host.audio.input.quality import Silences, is_narrow

PEAKS = {"speech": 0.3, "room": 0.002, "dead": 0}
GATE = [("speech", 0.5), ("room", 0.4), ("dead", 4)]


def after(stretches):
    silences = Silences()
    for kind, seconds in stretches:
        for _ in range(round(seconds / 0.032)):
            silences.add(PEAKS[kind], 0.032, kind == "speech")
    return silences


@pytest.mark.parametrize(
    "stretches",
    [
        [("dead", 20)],
        [("room", 0.06), ("dead", 20)],
        [("room", 5), ("speech", 1), ("dead", 20)] * 4,
        [("speech", 1), ("dead", 0.1)] * 9 + [("room", 4), ("dead", 20)],
    ],
    ids=["denied", "a click on opening", "muted again and again", "dropouts, then muted"],
)
def test_a_muted_microphone_is_not_taken_for_a_gate(stretches):
    assert after(stretches).bursts == 0


@pytest.mark.parametrize("stretches", [GATE * 3, [("speech", 20), ("dead", 1), *GATE * 2, ("room", 30), ("dead", 9)]])
def test_a_gate_is_known_by_its_third_burst_and_not_forgotten_for_a_kettle(stretches):
    assert after(stretches).is_gated


def test_a_telephones_band_is_told_from_a_whole_one(spoken):
    whole = 0.1 * spoken("three hundred") + np.random.default_rng(0).normal(0, 3e-4, len(spoken("three hundred")))
    narrow = np.round(soxr.resample(soxr.resample(whole, RATE, 8000), 8000, RATE) * 32768) / 32768
    assert is_narrow(narrow)
    assert not is_narrow(whole)
    assert not is_narrow(np.zeros(RATE))
