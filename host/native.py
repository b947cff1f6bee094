"""Helps with native libraries: why one will not load, the paths that they can open, and their memory."""

import ctypes
import os
import sys
import traceback
from pathlib import Path

from host.text import sanitize

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_RUNTIME = "It probably needs Microsoft's Visual C++ runtime: run `winget install Microsoft.VCRedist.2015+.x64`."
_REINSTALL = "Install wofhost again: delete its .venv folder, and start it as before."


def load_failure(error: BaseException | None) -> str | None:
    """Return the cause and the fix, if this error, or the one behind it, came of importing a library."""
    if error is None:
        return None
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    names = [frame.f_globals["__name__"] for frame in frames if frame.f_code.co_name == "<module>"]
    names += [error.name] if isinstance(error, ImportError) and error.name else []
    libraries = [name.partition(".")[0] for name in names if name.partition(".")[0] not in ("host", "__main__")]
    if not libraries:
        return load_failure(error.__cause__)
    why = (str(error).strip().splitlines() or [type(error).__name__])[-1].rstrip(".")
    fix = _RUNTIME if sys.platform == "win32" and not isinstance(error, ModuleNotFoundError) else _REINSTALL
    return f"The library {libraries[0]} will not load ({sanitize(why, 200)}). {fix}"


def ascii_path(path: Path) -> Path | None:
    """Return the path's short name on Windows, where eSpeak and Vosk cannot open one with an accent, or None."""
    if sys.platform == "win32" and not str(path).isascii():
        short = ctypes.create_unicode_buffer(1024)
        ctypes.windll.kernel32.GetShortPathNameW(os.fspath(path), short, len(short))
        return Path(short.value) if short.value and short.value.isascii() else None
    return path


def release_memory() -> None:
    """Give freed memory back to the system. glibc would keep the tens of megabytes that each sentence needs."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        # Left alone, these limits grow with the largest block freed, and every thread's heap then keeps twice that.
        libc.mallopt(_M_MMAP_THRESHOLD, 8 << 20)
        libc.mallopt(_M_TRIM_THRESHOLD, 8 << 20)
        libc.malloc_trim(0)
