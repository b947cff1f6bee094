"""Packs of puzzles: built in, imported, or read straight from a user's file."""

from host.storage.packs.opening import open_pack, remember
from host.storage.packs.pack import Pack, numbered
from host.storage.packs.reading import AmbiguousPack

__all__ = ["AmbiguousPack", "Pack", "numbered", "open_pack", "remember"]
