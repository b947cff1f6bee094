import shutil
from dataclasses import replace

import numpy as np
import pytest

from host.app.pauses import closing_silence
from host.audio.files import RATE
from host.audio.input.endpointing import utterances_in
from host.language.moment import Moment
from tests.table import synthetic

pytestmark = pytest.mark.skipif(not shutil.which("flite"), reason="needs Flite")
MOVE = Moment("wheel", "move")


def without_silence(audio):
    loud = np.flatnonzero(np.abs(audio) > 0.02)
    return audio[loud[0] : loud[-1]]


@pytest.mark.parametrize(
    ("moment", "pause", "utterances"),
    [
        (MOVE, 0.42, 1),
        (MOVE, 0.8, 2),
        (replace(MOVE, asking=True), 0.42, 2),
        (Moment("hangman", "letter"), 0.42, 2),
        (Moment("wheel", "positions", "booklet"), 0.7, 1),
        (Moment("wheel", "solution"), 0.7, 1),
    ],
)
def test_a_pause_ends_an_utterance_sooner_when_little_is_expected(moment, pause, utterances):
    first, second = (without_silence(synthetic(words)) for words in ("three hundred", "bravo"))
    audio = np.pad(np.concatenate([first, np.zeros(int(pause * RATE), np.float32), second]), RATE)
    assert len(utterances_in(audio, closing_silence(moment))) == utterances
