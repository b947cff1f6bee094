"""`wofhost demo`."""

from pathlib import Path

import typer

from host.app.options import settings_with


def demo(
    mute: bool = typer.Option(False, "--mute", help="Show the round without playing it aloud."),
    json: bool = typer.Option(False, "--json", help="Write one JSON object for each utterance."),
    engine: str | None = typer.Option(None, metavar="whisper|vosk", help="The speech recognizer."),
    output_device: str | None = typer.Option(None, help="The speaker: its number or part of its name."),
    config: Path | None = typer.Option(None, metavar="FILE", help="A config file to use."),
) -> None:
    """Watch synthetic players speak a round. It needs no microphone."""
    from host.app.demo import run_demo

    run_demo(settings_with(config, engine=engine, output_device=output_device), json, mute)
