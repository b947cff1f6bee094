"""Hands freed memory back to the system."""

import ctypes
import sys


def release_memory() -> None:
    """Speaking or hearing a sentence needs tens of megabytes for a moment, and glibc would keep them."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
