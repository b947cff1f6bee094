import shutil
import subprocess
from functools import cache

import numpy as np
import pytest

from host.audio.files import RATE, read_audio
from host.storage import models


@pytest.fixture(scope="session")
def whisper_folder():
    return models.installed("whisper") or pytest.skip("needs the model: run `wofhost models get whisper`")


@pytest.fixture(scope="session")
def spoken(tmp_path_factory):
    """A text in synthetic speech."""
    if not shutil.which("flite"):
        pytest.skip("needs flite")
    file = tmp_path_factory.mktemp("speech") / "line.wav"

    @cache
    def speak(text):
        subprocess.run(["flite", "-voice", "rms", "-t", text, "-o", file], check=True)
        return np.pad(read_audio(file), RATE // 5)

    return speak
