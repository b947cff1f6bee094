"""The volume, pace and style that the table last asked for. The user's config is never rewritten."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from host.storage import paths
from host.storage.settings import Settings

VERSION = 1
NAMES = ("volume", "voice_rate", "style")


class _Values(msgspec.Struct):
    volume: Annotated[float, msgspec.Meta(ge=0, le=4)]
    voice_rate: Annotated[float, msgspec.Meta(ge=0.5, le=2)]
    style: Literal["full", "brief"]


class _File(msgspec.Struct):
    asked: _Values
    configured: _Values
    """What the config said at the time. A setting that has been edited since then wins."""


def remembered(configured: Settings) -> Settings:
    """A file that is missing or damaged changes nothing."""
    try:
        file = msgspec.json.decode(_path().read_bytes(), type=_File)
    except (OSError, ValueError, msgspec.DecodeError):
        return configured
    kept = (name for name in NAMES if getattr(file.configured, name) == getattr(configured, name))
    return replace(configured, **{name: getattr(file.asked, name) for name in kept})


def remember(asked: Any, configured: Settings) -> None:
    """`asked` is anything that has the three values."""
    file = _File(*(_Values(*(getattr(source, name) for name in NAMES)) for source in (asked, configured)))
    with suppress(OSError):  # a disk that refuses this is reported by the journal
        _path().parent.mkdir(parents=True, exist_ok=True)
        _path().write_bytes(msgspec.json.encode(file))


def _path() -> Path:
    return paths.home() / f"preferences-v{VERSION}.json"
