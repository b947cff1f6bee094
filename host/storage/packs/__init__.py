"""Packs of puzzles: built in, imported, or read straight from a user's file."""

from host.storage.packs.opening import AmbiguousPack, open_pack, remember
from host.storage.packs.pack import Pack, numbered

__all__ = ["AmbiguousPack", "Pack", "numbered", "open_pack", "remember"]
