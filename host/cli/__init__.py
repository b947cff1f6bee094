"""The command line."""

import sys

from host.cli.streams import guard_streams
from host.errors import UserError
from host.native import load_failure
from host.text import sanitize


def main() -> None:
    try:
        guard_streams()
        try:
            from host.cli.commands import app  # here, so that a library that will not load gets its message

            app(prog_name="wofhost")
        finally:
            sys.stdout.flush()
    except UserError as error:
        _fail(str(error))
    except Exception as error:
        if not (message := load_failure(error)):
            raise
        _fail(f"{message} `wofhost play` needs no library for sound.")


def _fail(message: str) -> None:
    for line in f"wofhost: {message}".splitlines():
        print(sanitize(line, 20_000), file=sys.stderr)
    sys.exit(2)
