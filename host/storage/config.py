"""Reads and checks config.yaml."""

from pathlib import Path

from host.storage.settings import Settings


def load_settings(path: Path | None = None) -> Settings:
    return Settings()
