"""Keeps imported packs. A pack appears whole or not at all, and never in place of another."""

import os
from itertools import chain, count
from pathlib import Path

from host.errors import UserError
from host.storage.packs.catalogue import BUILT_IN, existing_file, imported, packs_folder, short_name
from host.storage.packs.options import ReadOptions
from host.storage.packs.pack import VERSION, Pack

_KEYS = ("category", "answer", "number", "windows", "level", "clue", "definition", "example")


def free_name(wanted: str) -> str:
    """A name like this one that `--pack` does not yet find."""
    base, taken = short_name(wanted)[:50].rstrip("-") or "pack", {*BUILT_IN, *imported()}
    names = chain([base], (f"{base}-{n}" for n in count(2)))
    return next(name for name in names if name not in taken and existing_file(name) is None)


def command(*words: str) -> str:
    """A wofhost command that can be pasted into this system's shell."""
    import shlex
    import subprocess

    return "wofhost " + (subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def import_command(path: Path, options: ReadOptions) -> str:
    """A command that will import this file under `free_name`."""
    return command("puzzles", "import", str(path), *options.arguments(), "--name", free_name(path.stem))


def keep(pack: Pack, wanted: str) -> Path:
    """Stores a pack. The file's stem is the name that finds it."""
    import tempfile

    name = short_name(wanted)
    if not name:
        raise UserError("A pack's name needs a letter or a digit. Give one with --name.")
    taken = UserError(
        f"There is already a pack called {name}, and it is unchanged. Give another name, as in --name {free_name(name)}"
    )
    if name in BUILT_IN or name in imported():
        raise taken
    target = packs_folder() / f"{name}.yaml"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".import-") as folder:
            draft = Path(folder) / target.name
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(_as_yaml(pack))
                file.flush()
                os.fsync(file.fileno())
            if not _publish(draft, target):
                raise taken
    except OSError as error:
        raise UserError(
            f"{target.parent}: cannot be written ({error.strerror}), so nothing was imported. "
            "Make room there, or set WOFHOST_HOME to another folder."
        ) from None
    return target


def _publish(draft: Path, target: Path) -> bool:
    """A link, unlike a rename, fails if another import has just taken the name."""
    try:
        os.link(draft, target)
    except OSError:  # The name is taken, or the disk has no links (FAT).
        if os.path.lexists(target):
            return False
        draft.rename(target)
    return True


def _as_yaml(pack: Pack) -> str:
    import yaml

    entries = [{key: value for key in _KEYS if (value := getattr(puzzle, key))} for puzzle in pack.puzzles]
    document = {"version": VERSION, "name": pack.name, "puzzles": entries}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return str(yaml.dump(document, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1000))
