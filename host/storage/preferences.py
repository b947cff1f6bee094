"""The volume, pace and style that the table last asked for. The user's config is never rewritten."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from host.storage import paths
from host.storage.records import from_json, to_json
from host.storage.settings import Settings
from host.storage.writing import write_whole

VERSION = 1
NAMES = ("volume", "voice_rate", "style")


@dataclass
class _Values:
    volume: float
    voice_rate: float
    style: Literal["full", "brief"]

    def __post_init__(self) -> None:
        if not (0 <= self.volume <= 4 and 0.5 <= self.voice_rate <= 2):
            raise ValueError("out of range")


@dataclass
class _File:
    asked: _Values
    configured: _Values
    """What the config said at the time. A setting that has been edited since then wins."""


def remembered(configured: Settings) -> Settings:
    """Return the settings with what the table last asked for. A file that is missing or damaged changes nothing."""
    try:
        file = from_json(_File, json.loads(_path().read_bytes()))
    except (OSError, ValueError, RecursionError):
        return configured
    kept = (name for name in NAMES if getattr(file.configured, name) == getattr(configured, name))
    return replace(configured, **{name: getattr(file.asked, name) for name in kept})


def remember(asked: Any, configured: Settings) -> None:
    """Saves the volume, pace and style of `asked`, which is anything that has those three."""
    file = _File(*(_Values(*(getattr(source, name) for name in NAMES)) for source in (asked, configured)))
    with suppress(OSError):  # a disk that refuses this is reported by the journal
        _path().parent.mkdir(parents=True, exist_ok=True)
        write_whole(_path(), json.dumps(to_json(file)).encode())


def _path() -> Path:
    return paths.home() / f"preferences-v{VERSION}.json"
