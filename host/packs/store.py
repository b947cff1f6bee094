"""Keeps imported packs. A pack appears whole or not at all, and never in place of another."""

import os
import shlex
import subprocess
from itertools import chain, count
from pathlib import Path

import yaml

from host.errors import UserError
from host.packs.catalogue import BUILT_IN, existing_file, imported, packs_folder, short_name
from host.packs.options import ReadOptions
from host.packs.pack import VERSION, Pack
from host.storage.writing import write_whole

_KEYS = ("category", "answer", "number", "windows", "level", "clue", "definition", "example")


def free_name(wanted: str) -> str:
    """A name like this one that `--pack` does not yet find."""
    base, taken = short_name(wanted)[:50].rstrip("-") or "pack", {*BUILT_IN, *imported()}
    names = chain([base], (f"{base}-{n}" for n in count(2)))
    return next(name for name in names if name not in taken and existing_file(name) is None)


def command(*words: str) -> str:
    """A wofhost command that can be pasted into this system's shell."""
    return "wofhost " + (subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def import_command(path: Path, options: ReadOptions) -> str:
    """A command that will import this file under `free_name`."""
    return command("puzzles", "import", str(path), *options.arguments(), "--name", free_name(path.stem))


def keep(pack: Pack, wanted: str) -> Path:
    """Stores a pack. The file's stem is the name that finds it."""
    name = short_name(wanted)
    if not name:
        raise UserError("A pack's name needs a letter or a digit. Give one with --name.")
    target = packs_folder() / f"{name}.yaml"
    try:
        if name in BUILT_IN or name in imported():
            raise FileExistsError
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, _as_yaml(pack).encode(), replaces=False)
    except OSError as error:
        if isinstance(error, FileExistsError) and not error.errno:
            fix = f"Give another name, as in --name {free_name(name)}"
            raise UserError(f"There is already a pack called {name}, and it is unchanged. {fix}") from None
        why = f"{target.parent}: cannot be written ({error.strerror}), so nothing was imported."
        raise UserError(f"{why} Make room there, or set WOFHOST_HOME to another folder.") from None
    return target


def _as_yaml(pack: Pack) -> str:
    entries = [{key: value for key in _KEYS if (value := getattr(puzzle, key))} for puzzle in pack.puzzles]
    document = {"version": VERSION, "name": pack.name, "puzzles": entries}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return str(yaml.dump(document, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1000))
