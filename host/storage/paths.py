"""Where things are kept."""

import os
from pathlib import Path

from host.bundled import bundled as bundled


def home() -> Path:
    """The user's config, packs, saved games and history."""
    return _from_environment("WOFHOST_HOME") or _data_folder()


def models() -> Path:
    """Downloaded models. They stay put when WOFHOST_HOME moves, being large and nobody's own."""
    return _from_environment("WOFHOST_MODELS") or _data_folder() / "models"


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None


def _data_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("wofhost", appauthor=False)
