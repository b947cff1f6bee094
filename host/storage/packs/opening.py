"""Opens a pack by its name or path, and words whatever went wrong. The readers are imported only for users' files."""

import gc
from pathlib import Path

from host.errors import UserError
from host.storage.packs.catalogue import BUILT_IN, built_in, existing_file, imported, short_name
from host.storage.packs.options import ReadOptions, Unreadable
from host.storage.packs.pack import Pack
from host.storage.packs.store import free_name, import_command
from host.text import sanitize

_SHOWN = 10
_remembered: dict[Path, ReadOptions] = {}


class AmbiguousPack(UserError):
    """A file with several readings. The message is for when nobody can be asked."""

    def __init__(self, path: Path, where: str, question: str, choices: dict[str, ReadOptions]) -> None:
        self.where, self.question, self.choices = where, question, choices
        ways = " ".join(f"{case}: run `{import_command(path, choice)}`." for case, choice in choices.items())
        super().__init__(
            sanitize(f"{where}: {question} {ways} Then play it with --pack {free_name(path.stem)}", 20_000)
        )


def open_pack(file_or_name: str | None, game: str, options: ReadOptions | None = None) -> Pack:
    """A file, else a built-in or imported pack of that name. None is the game's own pack."""
    if file_or_name is None or (file_or_name.casefold() in BUILT_IN and not existing_file(file_or_name)):
        return built_in((file_or_name or game).casefold())
    path, key = _located(file_or_name)
    return _read(path, key, options or _remembered.get(path.resolve(), ReadOptions()))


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


def _read(path: Path, key: str, options: ReadOptions) -> Pack:
    from host.storage.packs.entries import LONGEST_LABEL, Findings
    from host.storage.packs.formats import read_file

    found, collecting = Findings(), gc.isenabled()
    gc.disable()  # Nothing read here is garbage yet, and looking for some makes big packs slower by the puzzle.
    try:
        read_file(path, options, found)
    except Unreadable as error:
        where = f"{path}, {found.unit} {error.line}" if error.line else str(path)
        if choices := {case: choice.over(options) for case, choice in (error.choices or {}).items()}:
            raise AmbiguousPack(path, where, str(error), choices) from None
        raise UserError(f"{where}: {error}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check its permissions.") from None
    finally:
        if collecting:
            gc.enable()

    def worded(lines: list[int], text: str, otherwise: ReadOptions | None) -> str:
        shown = ", ".join(map(str, lines[:_SHOWN])) + (f" and {len(lines) - _SHOWN} more" if lines[_SHOWN:] else "")
        where = f"{path}, {found.unit}{'s' if lines[1:] else ''} {shown}" if lines else path
        advice = f" If that is wrong, run `{import_command(path, otherwise.over(options))}`." if otherwise else ""
        return sanitize(f"{where}: {text}.{advice}", 2000)

    problems = tuple(
        worded([line], why, way) for line, why, way in sorted(found.problems, key=lambda problem: problem[0])
    )
    if not found.puzzles:
        fix = "Correct these:" if problems else "Put one answer on each line."
        more = [f"And {len(problems) - _SHOWN} more."] if problems[_SHOWN:] else []
        raise UserError("\n".join([f"{path}: there is nothing playable. {fix}", *problems[:_SHOWN], *more]))
    notes = tuple(worded(sorted(lines), *note) for note, lines in found.notes.items())
    name = sanitize(found.name or path.stem, LONGEST_LABEL)
    return Pack(name, key, tuple(found.puzzles), problems, notes, tuple(found.places), frozenset(found.giveaways))
