"""Opens a pack by its name or path, and words whatever was assumed or went wrong."""

import gc
import io
import os
import shlex
import subprocess
from functools import cache, partial
from pathlib import Path

from host.errors import UserError
from host.packs.catalogue import BUILT_IN, built_in, existing_file, free_name, imported, short_name
from host.packs.entries import LONGEST_LABEL, Findings
from host.packs.formats import read_content
from host.packs.options import LARGEST_FILE, ReadOptions, Unreadable
from host.packs.pack import Pack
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
    """Open a file, or else an imported or a built-in pack of that name. None is the game's own pack."""
    name = (file_or_name or game).casefold()
    if file_or_name is None or (name in BUILT_IN and name not in imported() and not existing_file(file_or_name)):
        return built_in(name)
    path, key = _located(file_or_name)
    return read_pack(path, key, options or _remembered.get(path.resolve(), ReadOptions()))


def remember(file_or_name: str, options: ReadOptions) -> None:
    """Read the file this way for the rest of the run, so that nobody is asked about it twice."""
    _remembered[_located(file_or_name)[0].resolve()] = options


def _located(file_or_name: str) -> tuple[Path, str]:
    if path := existing_file(file_or_name):
        return path, f"file:{path.resolve()}"
    if (name := short_name(file_or_name)) in imported() and Path(file_or_name).name == file_or_name:
        return imported()[name], f"imported:{name}"
    known = ", ".join([*BUILT_IN, *imported()])
    raise UserError(f"{file_or_name}: there is no such file or pack. Give a file's path or one of: {known}.")


def read_pack(path: Path, key: str, options: ReadOptions, sent: bytes | None = None) -> Pack:
    """Read a file. With `sent` as its content, the path is only a name, and the pack may be empty."""
    # An imported pack must open as it was stored.
    found = Findings(verbatim=options.layout == "lines" or (key.startswith("imported:") and path.suffix == ".yaml"))
    gc.disable()  # Nothing read here is garbage yet, and looking for some makes big packs slower by the puzzle.
    try:
        with path.open("rb") if sent is None else io.BytesIO(sent) as file:
            read_content(file.read(LARGEST_FILE + 1), path.suffix.lower(), options, found)
    except Unreadable as error:
        where = f"{path}, {found.unit} {error.line}" if error.line else str(path)
        if choices := {case: way.over(options) for case, way in [*error.choices.items()][: None if sent else _SHOWN]}:
            raise AmbiguousPack(path, where, str(error), choices) from None
        raise UserError(f"{where}: {error}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check its permissions.") from None
    finally:
        gc.enable()
    notes, problems = _worded(found, path, options)
    if not found.puzzles and sent is None:
        fix = "Correct these:" if problems or notes else "Put one answer on each line."
        more = [f"And {len(problems) - _SHOWN} more."] if problems[_SHOWN:] else []
        raise UserError("\n".join([f"{path}: there is nothing playable. {fix}", *notes, *problems[:_SHOWN], *more]))
    name = sanitize(found.name or path.stem, LONGEST_LABEL)
    return Pack(name, key, tuple(found.puzzles), problems, notes, tuple(found.places), tuple(found.remarks))


def _worded(found: Findings, path: Path, options: ReadOptions) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return a sentence for each kind of note, with its lines, and one for each problem."""
    way_to, notes = cache(partial(import_command, path)), dict[tuple[str, ReadOptions | None], dict[int, None]]()

    def sentence(why: str, otherwise: ReadOptions | None, lines: list[int]) -> str:
        shown = ", ".join(map(str, lines[:_SHOWN])) + (f" and {len(lines) - _SHOWN} more" if lines[_SHOWN:] else "")
        where = f"{path}, {found.unit}{'s' if lines[1:] else ''} {shown}" if lines[0] else path
        advice = f" If that is wrong, run `{way_to(otherwise.over(options))}`." if otherwise else ""
        return sanitize(f"{where}: {why}.{advice}", 2000)

    for note in (remark for remark in found.remarks if remark.kind == "note"):
        notes.setdefault((note.why, note.otherwise), {})[note.line] = None
    problems = (sentence(each.why, each.otherwise, [each.line]) for each in found.remarks if each.kind == "problem")
    return tuple(sentence(*note, list(lines)) for note, lines in notes.items()), tuple(problems)


def command(*words: str) -> str:
    """Return a wofhost command that can be pasted into this system's shell."""
    return "wofhost " + (subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def import_command(path: Path, options: ReadOptions) -> str:
    return command("puzzles", "import", str(path), *options.arguments(), "--name", free_name(path.stem))
