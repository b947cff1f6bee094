"""`wofhost say`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from host.storage.config import load_settings


def say(
    text: Annotated[str, typer.Argument(help='What to say. Lone capitals are letters: "Two Rs".', metavar="TEXT")],
    out: Annotated[Path | None, typer.Option(help="Write a .wav, .flac or .ogg file instead of speaking.")] = None,
    config: Annotated[Path | None, typer.Option(help="A config file to use.")] = None,
    output_device: Annotated[str | None, typer.Option(help="The speaker: its number or part of its name.")] = None,
) -> None:
    """Speak with the host's voice."""
    from host.audio.output.read_aloud import say_aloud, write_speech

    settings = load_settings(config)
    if output_device is not None:
        settings = replace(settings, output_device=output_device)

    def tell(news: str) -> None:
        print(f"wofhost: {news}", file=sys.stderr)

    if not (write_speech(text, out, settings, tell) if out else say_aloud(text, settings, tell)):
        raise typer.Exit(1)
