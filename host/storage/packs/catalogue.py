"""Finds a pack by its name or path. This is on the start-up path, so the readers are imported only for users' files."""

from pathlib import Path
from typing import TYPE_CHECKING

from host.errors import UserError
from host.rules.puzzle import Puzzle
from host.storage import paths
from host.storage.packs.pack import Pack

if TYPE_CHECKING:
    from host.storage.packs.options import ReadOptions

BUILT_IN = ("wheel", "children", "hangman")


def open_pack(file_or_name: str | None, game: str, options: "ReadOptions | None" = None) -> Pack:
    """A file, else a built-in or imported pack of that name. None is the game's own pack.

    `options` is None for commands that have no reading options; their messages point to `puzzles import`.
    """
    if file_or_name is None:
        return _built_in(game)
    path = existing_file(file_or_name)
    if path is None and file_or_name.casefold() in BUILT_IN:
        return _built_in(file_or_name.casefold())

    from host.storage.packs.files import read_pack

    if path is not None:
        return read_pack(path, f"file:{path.resolve()}", options)
    name = short_name(file_or_name)
    if name not in imported() or Path(file_or_name).name != file_or_name:
        raise UserError(
            f"{file_or_name}: there is no such file or pack. "
            f"Give a file's path or one of: {', '.join([*BUILT_IN, *imported()])}."
        )
    return read_pack(imported()[name], f"imported:{name}", options)


def existing_file(file: str) -> Path | None:
    try:
        path = Path(file).expanduser()
        return path if path.exists() and not path.is_dir() else None
    except (OSError, RuntimeError, ValueError):
        return None


def packs_folder() -> Path:
    return paths.home() / "packs"


def imported() -> dict[str, Path]:
    """The user's packs by name, with any file that they put in the folder themselves."""
    try:
        files = [path for path in packs_folder().iterdir() if path.is_file() and not path.name.startswith(".")]
    except OSError:
        return {}
    return {short_name(path.stem): path for path in sorted(files, key=lambda p: (p.stem, p.suffix == ".yaml"))}


def short_name(name: str) -> str:
    """A name that is safe as a file's and easy to type: "Week 3" becomes "week-3"."""
    return "-".join("".join(c if c.isalnum() or c == "_" else " " for c in name.lower()[:60]).split())


def _built_in(name: str) -> Pack:
    """These files are already tidy (a test holds them to it), so they skip the checks that users' files get."""
    rows = [line.split("\t") for line in paths.bundled(f"puzzles/{name}.tsv").read_text("utf-8").splitlines()[1:]]
    puzzles = tuple(Puzzle(answer, category, None, (), level) for category, level, answer in rows)
    return Pack(name, f"built-in:{name}", puzzles, places=tuple(f"line {n + 2}" for n in range(len(rows))))
