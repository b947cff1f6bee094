"""Shows the tally of wins."""

import json
from dataclasses import asdict, astuple

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from host.storage.stats import Standing
from host.text import sanitize


def show_stats(standings: list[Standing], as_json: bool) -> None:
    if as_json:
        print(json.dumps({"players": [asdict(standing) for standing in standings]}))
    elif not standings:
        print("No game has been finished yet. Start one with `wofhost listen`.")
    else:
        counts = (Column(heading, justify="right") for heading in ("Games", "Wins", "Wheel", "Hangman", "Best bank"))
        table = Table("Player", *counts, box=box.SIMPLE_HEAD)
        for name, *numbers in map(astuple, standings):
            table.add_row(Text(sanitize(name)), *(f"{number:,}" for number in numbers))
        Console().print(table)
