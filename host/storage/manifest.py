"""The speech models that can be fetched, from models/manifest.yaml."""

from dataclasses import dataclass
from functools import cache

import msgspec
import yaml

from host.errors import UserError
from host.storage import paths

_MANIFEST_VERSION = 1


@dataclass(frozen=True, slots=True)
class Source:
    """One file to fetch: a path in a Hugging Face repository, or a URL."""

    location: str
    sha256: str

    @property
    def name(self) -> str:
        return self.location.rsplit("/", 1)[-1]


@dataclass(frozen=True, slots=True)
class Model:
    name: str
    purpose: str
    licence: str
    megabytes: int
    folder: str
    """Named for the revision, so that a new revision never mixes with an old one."""
    sources: tuple[Source, ...]
    holds: tuple[str, ...]
    """The files of a complete installation."""
    prepare: str = "copy"
    repository: str | None = None
    revision: str | None = None


@cache
def manifest() -> dict[str, Model]:
    text = (paths.bundled("models") / "manifest.yaml").read_text(encoding="utf-8")
    data = yaml.safe_load(text)
    if data["version"] != _MANIFEST_VERSION:
        raise UserError("The list of speech models is from another version of wofhost. Reinstall wofhost.")
    return {name: msgspec.convert(entry | {"name": name}, Model) for name, entry in data["models"].items()}
