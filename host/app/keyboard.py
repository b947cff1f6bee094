"""Standard input: key by key at a terminal, so that any key can cut the host short, and line by line otherwise."""

import codecs
import os
import re
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from host import console
from host.app.inputs import EndOfInput, Keys, Post, Typed

LONGEST_LINE = 2000
END_OF_INPUT = "\x04"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)")


class LineEditor:
    def __init__(self) -> None:
        self.text = ""

    def press(self, key: str) -> str | None:
        """Returns the line that this key completes, if it does."""
        if key in "\r\n":
            line, self.text = self.text, ""
            return line
        if key in "\x7f\b":
            self.text = self.text[:-1]
        elif key in "\x15\x1b":
            self.text = ""
        elif key.isprintable() and len(self.text) < LONGEST_LINE:
            self.text += key
        return None


def is_absent() -> bool:
    """Started with no input at all, as from a desktop launcher. That is not the end of the game."""
    try:
        return stat.S_ISCHR(os.fstat(0).st_mode) and not console.is_terminal(0)
    except OSError:
        return True


@contextmanager
def reading(post: Post) -> Iterator[None]:
    at_a_terminal = console.is_terminal(0)
    with console.key_by_key() if at_a_terminal else nullcontext():
        threading.Thread(target=_read_keys if at_a_terminal else _read_lines, args=(post,), daemon=True).start()
        yield


def _text() -> Iterator[str]:
    # Unbuffered: a thread blocked inside sys.stdin can crash the interpreter as it exits.
    decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
    with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as source:
        while data := source.read(4096):
            yield decoder.decode(data)


def _read_keys(post: Post) -> None:
    for pressed in _text():
        post(Keys(_ESCAPE_SEQUENCE.sub("\0", pressed)))
    post(EndOfInput())


def _read_lines(post: Post) -> None:
    unfinished = ""
    for text in _text():
        *lines, unfinished = (unfinished + text).split("\n")
        unfinished = unfinished[:LONGEST_LINE]
        for line in lines:
            post(Typed(line[:LONGEST_LINE]))
    if unfinished:
        post(Typed(unfinished))
    post(EndOfInput())
