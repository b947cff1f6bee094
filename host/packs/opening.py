"""Opens a pack by its name or path."""

from pathlib import Path

from host.errors import UserError
from host.packs.catalogue import BUILT_IN, built_in, existing_file, imported, short_name
from host.packs.options import ReadOptions
from host.packs.pack import Pack
from host.packs.reading import read_pack

_remembered: dict[Path, ReadOptions] = {}


def open_pack(file_or_name: str | None, game: str, options: ReadOptions | None = None) -> Pack:
    """A file, else an imported or a built-in pack of that name. None is the game's own pack."""
    name = (file_or_name or game).casefold()
    if file_or_name is None or (name in BUILT_IN and name not in imported() and not existing_file(file_or_name)):
        return built_in(name)
    path, key = _located(file_or_name)
    return read_pack(path, key, options or _remembered.get(path.resolve(), ReadOptions()))[0]


def remember(file_or_name: str, options: ReadOptions) -> None:
    """The file is read this way for the rest of the run, so that nobody is asked about it twice."""
    _remembered[_located(file_or_name)[0].resolve()] = options


def _located(file_or_name: str) -> tuple[Path, str]:
    if path := existing_file(file_or_name):
        return path, f"file:{path.resolve()}"
    if (name := short_name(file_or_name)) in imported() and Path(file_or_name).name == file_or_name:
        return imported()[name], f"imported:{name}"
    known = ", ".join([*BUILT_IN, *imported()])
    raise UserError(f"{file_or_name}: there is no such file or pack. Give a file's path or one of: {known}.")
