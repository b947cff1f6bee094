"""`wofhost stats`."""

import sys
from functools import partial

import typer

from host.display.stats import show_stats
from host.storage.stats import standings


def stats(json: bool = typer.Option(False, "--json", help="Write the tally as one JSON object.")) -> None:
    """Show who has won the games finished on this machine."""
    show_stats(standings(partial(print, file=sys.stderr)), json)
