import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")

SPEECH = Path(os.environ.get("WOFHOST_RECORDINGS") or Path(__file__).parents[2] / "shared" / "speech")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or harms the user's own games, packs or config."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WOFHOST_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def recordings():
    if not (SPEECH / "manifest.tsv").is_file():
        pytest.skip("needs recordings of real people: set WOFHOST_RECORDINGS to their folder")
    return SPEECH


def _running_loop(hears_itself):
    from benchmarks.audio_loop import AudioLoop, missing

    if reason := missing():
        pytest.skip(reason)
    return AudioLoop(hears_itself)


@pytest.fixture
def audio_loop():
    """A private PulseAudio with a microphone and a speaker. Run the host with its `environment`."""
    with _running_loop(hears_itself=False) as loop:
        yield loop


@pytest.fixture
def laptop_loop():
    """The same, but the host hears its own voice."""
    with _running_loop(hears_itself=True) as loop:
        yield loop


@pytest.fixture
def pack(tmp_path):
    """Options that deal RAIN OR SHINE, GARDEN HOSE, APPLE PIE and BLUE MOON, in that order."""
    from tests.process import PACK

    (tmp_path / "pack.yaml").write_text(PACK)
    return "--pack", str(tmp_path / "pack.yaml"), "--in-order"
