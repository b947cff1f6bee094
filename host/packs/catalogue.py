"""The packs that have names: those that are built in, and those that the user has imported."""

from itertools import chain, count
from pathlib import Path

import yaml

from host.errors import UserError
from host.packs.fields import FIELDS
from host.packs.pack import VERSION, Pack
from host.rules.puzzle import Puzzle
from host.storage import paths
from host.storage.writing import write_whole

BUILT_IN = ("wheel", "children", "hangman", "memories")


def existing_file(file: str) -> Path | None:
    try:
        path = Path(file).expanduser()
        return path if path.exists() and not path.is_dir() else None
    except (OSError, RuntimeError, ValueError):
        return None


def imported() -> dict[str, Path]:
    """Return the user's packs by name, with any file that they put in the folder themselves."""
    files = [path for path in (paths.home() / "packs").glob("[!.]*") if path.is_file()]
    return {short_name(path.stem): path for path in sorted(files, key=lambda p: (p.stem, p.suffix == ".yaml"))}


def short_name(name: str) -> str:
    """Return a name that is safe as a file's and easy to type: "Week 3" becomes "week-3"."""
    return "-".join("".join(c if c.isalnum() or c == "_" else " " for c in name.lower()[:60]).split())


def free_name(wanted: str) -> str:
    """Return a name like this one that finds no pack or file yet."""
    base, taken = short_name(wanted)[:50].rstrip("-") or "pack", {*BUILT_IN, *imported()}
    names = chain([base], (f"{base}-{n}" for n in count(2)))
    return next(name for name in names if name not in taken and existing_file(name) is None)


def built_in(name: str) -> Pack:
    """Return a built-in pack. A test holds these files tidy, so they skip the checks that users' files get."""
    rows = [line.split("\t") for line in paths.bundled(f"puzzles/{name}.tsv").read_text("utf-8").splitlines()[1:]]
    puzzles = tuple(Puzzle(row[2], row[0], level=row[1], clue=row[3], talk="".join(row[4:])) for row in rows)
    places = tuple(f"line {n + 2}" for n in range(len(rows)))
    retired = frozenset(paths.bundled("puzzles/retired.txt").read_text("utf-8").splitlines())
    return Pack(name, f"built-in:{name}", puzzles, places=places, retired=retired)


def keep(pack: Pack, wanted: str, replaces: bool = False) -> Path:
    """Store a pack, whole or not at all, and return its file. The file's stem is the name that finds it."""
    if not (name := short_name(wanted)):
        raise UserError("A pack's name needs a letter or a digit. Give one with --name.")
    target = paths.home() / "packs" / f"{name}.yaml"
    entries = [{key: value for key in FIELDS if (value := getattr(puzzle, key))} for puzzle in pack.puzzles]
    document = {"version": VERSION, "name": pack.name, "puzzles": entries}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(document, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1000)
    try:
        if not replaces and (name in BUILT_IN or name in imported()):
            raise FileExistsError
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, text.encode(), replaces)
    except OSError as error:
        if isinstance(error, FileExistsError) and not error.errno:
            fix = f"Give another name, as in --name {free_name(name)}"
            raise UserError(f"There is already a pack called {name}, and it is unchanged. {fix}") from None
        why = f"{target.parent}: cannot be written ({error.strerror}), so nothing was imported."
        raise UserError(f"{why} Make room there, or set WOFHOST_HOME to another folder.") from None
    return target
