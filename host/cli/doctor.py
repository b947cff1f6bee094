"""`wofhost doctor`."""

from pathlib import Path
from typing import Annotated

import typer

from host import console


def doctor(
    unattended: Annotated[
        bool, typer.Option("--unattended", help="Ask nothing. Assumed when input is not a terminal.")
    ] = False,
    config: Annotated[Path | None, typer.Option(help="A config file, in place of your own.")] = None,
    input_device: Annotated[str | None, typer.Option(help="The microphone: its number or part of its name.")] = None,
    output_device: Annotated[str | None, typer.Option(help="The speaker: its number or part of its name.")] = None,
) -> None:
    """Check the microphone, speaker, voice and models, and say how to fix each."""
    from host.app.doctor import Doctor

    attended = not unattended and console.is_terminal(0)
    raise typer.Exit(Doctor(attended).examine(config, input_device, output_device))
