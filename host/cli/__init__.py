"""The commands. Only the one that is run is imported, so that `wofhost play` starts at once."""

import gc
import importlib
import sys

from host.cli.streams import guard_streams
from host.errors import UserError
from host.text import sanitize

# Each module has a function of the command's name or, for a group, a Typer called `group`.
_COMMAND_MODULES = {
    "listen": "game",
    "play": "game",
    "demo": "demo",
    "hear": "hear",
    "say": "say",
    "doctor": "doctor",
    "stats": "stats",
    "review": "review",
    "puzzles": "puzzles",
    "models": "models",
}


def _about() -> None:
    """An offline voice host for Hangman and Wheel, played on paper or on a boxed board."""


def _run(names: list[str]) -> None:
    import typer

    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_about)
    for name in names:
        module = importlib.import_module(f"host.cli.{_COMMAND_MODULES[name]}")
        if hasattr(module, "group"):
            app.add_typer(module.group, name=name)
        else:
            app.command(name)(getattr(module, name))
    app(prog_name="wofhost")


def main() -> None:
    gc.set_threshold(100_000)  # Importing makes many objects and no garbage, so looking for some only delays a start.
    wanted = [name for name in sys.argv[1:2] if name in _COMMAND_MODULES]
    try:
        guard_streams()
        try:
            _run(wanted or list(_COMMAND_MODULES))
        finally:
            sys.stdout.flush()
    except UserError as error:
        _fail(str(error))
    except Exception as error:
        from host.native import load_failure

        if not (message := load_failure(error)):
            raise
        _fail(f"{message} `wofhost play` needs no library for sound.")


def _fail(message: str) -> None:
    for line in f"wofhost: {message}".splitlines():
        print(sanitize(line, 20_000), file=sys.stderr)
    sys.exit(2)
