"""`wofhost models`"""

from importlib.util import find_spec
from typing import Annotated

import typer

from host.storage import paths
from host.storage.manifest import manifest

group = typer.Typer(no_args_is_help=True, help="See and fetch the speech models.")


@group.command("list")
def list_models() -> None:
    """Show each model, and whether it is on this computer."""
    from host.storage import models

    for model in manifest().values():
        lacking = "damaged" if models.installed(model.name) else "not installed"
        status = "installed" if models.is_intact(model.name) else lacking
        print(f"{model.name:8} {status:14} {model.megabytes:3} MB  {model.licence:11} {model.purpose}")
    print(f"Models are kept in {paths.models()}")


@group.command()
def get(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="whisper, vosk or piper. With none: whisper, and piper if the natural voice is installed."),
    ] = None,
) -> None:
    """Fetch models now, so that games need no internet. Replaces one that is damaged."""
    from host.storage import models

    needed = ["whisper", "piper"] if find_spec("piper") else ["whisper"]
    wanted = [name.lower() for name in names or needed]
    with models.fetching(wanted):
        folders = {name: models.get(name) for name in wanted}
    for name, folder in folders.items():
        print(f"{name} is ready in {folder}")
