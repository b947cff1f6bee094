"""The packs that have names: those that are built in, and those that the user has imported."""

from pathlib import Path

from host.packs.pack import Pack
from host.rules.puzzle import Puzzle
from host.storage import paths

BUILT_IN = ("wheel", "children", "hangman", "memories")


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


def built_in(name: str) -> Pack:
    """These files are already tidy (a test holds them to it), so they skip the checks that users' files get."""
    rows = [line.split("\t") for line in paths.bundled(f"puzzles/{name}.tsv").read_text("utf-8").splitlines()[1:]]
    puzzles = tuple(Puzzle(answer, category, None, (), level, "".join(clue)) for category, level, answer, *clue in rows)
    places = tuple(f"line {n + 2}" for n in range(len(rows)))
    retired = frozenset(paths.bundled("puzzles/retired.txt").read_text("utf-8").splitlines())
    return Pack(name, f"built-in:{name}", puzzles, places=places, retired=retired)
