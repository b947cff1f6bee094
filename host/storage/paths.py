"""Where things are kept."""

import os
from pathlib import Path

import platformdirs

from host.bundled import bundled as bundled


def home() -> Path:
    """Return the folder of the user's config, packs, saved games and history."""
    return _from_environment("WOFHOST_HOME") or _data_folder()


def models() -> Path:
    """Return the folder of downloaded models. They stay put when WOFHOST_HOME moves, being large and nobody's own."""
    return _from_environment("WOFHOST_MODELS") or _data_folder() / "models"


def exists(path: Path | str) -> bool:
    """Return True if there is such a file. Unlike `Path.exists`, a name too long or a closed folder is no error."""
    return os.path.exists(path)  # noqa: PTH110


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None


def _data_folder() -> Path:
    return platformdirs.user_data_path("wofhost", appauthor=False)
