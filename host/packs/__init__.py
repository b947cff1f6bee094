"""Packs of puzzles: built in, imported, or read straight from a user's file."""

from host.packs.pack import Pack, numbered
from host.packs.reading import AmbiguousPack, open_pack, remember

__all__ = ["AmbiguousPack", "Pack", "numbered", "open_pack", "remember"]
