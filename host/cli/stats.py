"""`wofhost stats`."""

import sys

import typer


def stats(json: bool = typer.Option(False, "--json", help="Write the tally as one JSON object.")) -> None:
    """Show who has won the games finished on this machine."""
    from host.display.tally import show_tally
    from host.storage.tally import tally

    show_tally(tally(lambda warning: print(warning, file=sys.stderr)), json)
