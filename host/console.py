"""What a terminal can do, on POSIX and on Windows."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _LINE_INPUT, _ECHO_INPUT, _ESCAPE_CODES = 2, 4, 4

    def is_terminal(descriptor: int) -> bool:
        """Return True for a console. `isatty` would say so of NUL too."""
        return _mode(descriptor) is not None

    def takes_escape_codes() -> bool:
        """Turn on escape codes for standard output, and return True unless the console is in its legacy mode."""
        mode = _mode(1)
        return mode is not None and _set_mode(1, mode | _ESCAPE_CODES)

    @contextmanager
    def key_by_key() -> Iterator[None]:
        """Standard input gives each character at once, unechoed. Arrow and function keys give none."""
        before = _mode(0) or 0
        _set_mode(0, before & ~(_LINE_INPUT | _ECHO_INPUT))
        try:
            yield
        finally:
            _set_mode(0, before)

    def _mode(descriptor: int) -> int | None:
        mode = ctypes.c_uint32()
        with suppress(OSError):
            if ctypes.windll.kernel32.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)):
                return mode.value
        return None

    def _set_mode(descriptor: int, mode: int) -> bool:
        return bool(ctypes.windll.kernel32.SetConsoleMode(_handle(descriptor), mode))

    def _handle(descriptor: int) -> ctypes.c_void_p:
        return ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))

else:
    import termios
    import tty

    def is_terminal(descriptor: int) -> bool:
        return os.isatty(descriptor)

    def takes_escape_codes() -> bool:
        """Return True if standard output understands escape codes."""
        return is_terminal(1) and os.environ.get("TERM") != "dumb"

    @contextmanager
    def key_by_key() -> Iterator[None]:
        """Standard input gives each character at once, unechoed."""
        before = termios.tcgetattr(0)
        tty.setcbreak(0, termios.TCSANOW)
        try:
            yield
        finally:
            with suppress(termios.error):  # the terminal has been closed
                termios.tcsetattr(0, termios.TCSAFLUSH, before)
