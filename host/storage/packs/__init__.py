"""Packs of puzzles: built in, imported, or read straight from a user's file."""

from host.storage.packs.catalogue import open_pack
from host.storage.packs.pack import Pack, numbered

__all__ = ["Pack", "numbered", "open_pack"]
