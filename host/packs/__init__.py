"""Packs of puzzles: built in, imported, or read straight from a user's file."""

from host.packs.opening import open_pack, remember
from host.packs.pack import Pack, numbered
from host.packs.reading import AmbiguousPack

__all__ = ["AmbiguousPack", "Pack", "numbered", "open_pack", "remember"]
