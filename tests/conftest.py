from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")

SPEECH = Path(__file__).parents[2] / "shared" / "speech"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or harms the user's own games, packs or config."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WOFHOST_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def recordings():
    if not (SPEECH / "manifest.tsv").is_file():
        pytest.skip("needs the recordings of real people in ../shared/speech")
    return SPEECH
