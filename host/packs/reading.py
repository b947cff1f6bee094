"""Reads a user's list, and words whatever was assumed or went wrong."""

import gc
import io
from dataclasses import dataclass
from pathlib import Path

from host.errors import UserError
from host.packs.entries import LONGEST_LABEL
from host.packs.formats import read_content, unit_of
from host.packs.options import ReadOptions, Unreadable
from host.packs.pack import Pack
from host.packs.store import free_name, import_command
from host.packs.workbooks import LARGEST_FILE
from host.text import sanitize

_SHOWN = 10


class AmbiguousPack(UserError):
    """A file with several readings. The message is for when nobody can be asked."""

    def __init__(self, path: Path, where: str, question: str, choices: dict[str, ReadOptions]) -> None:
        self.where, self.question, self.choices = where, question, choices
        ways = " ".join(f"{case}: run `{import_command(path, choice)}`." for case, choice in choices.items())
        then = f"Then play it with --pack {free_name(path.stem)}"
        super().__init__(sanitize(f"{where}: {question} {ways} {then}", 20_000))


@dataclass(frozen=True)
class Remark:
    text: str
    otherwise: ReadOptions | None
    """The other reading, if there is one."""


def read_pack(path: Path, key: str, options: ReadOptions, sent: bytes | None = None) -> tuple[Pack, tuple[Remark, ...]]:
    """With `sent`, the path is only a name, and so no command is offered for it."""
    collecting = gc.isenabled()
    gc.disable()  # Nothing read here is garbage yet, and looking for some makes big packs slower by the puzzle.
    try:
        with path.open("rb") if sent is None else io.BytesIO(sent) as file:
            found = read_content(data := file.read(LARGEST_FILE + 1), path.suffix.lower(), options)
    except Unreadable as error:
        where = f"{path}, {unit_of(data)} {error.line}" if error.line else str(path)
        if choices := {case: choice.over(options) for case, choice in error.choices.items()}:
            raise AmbiguousPack(path, where, str(error), choices) from None
        raise UserError(f"{where}: {error}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check its permissions.") from None
    finally:
        if collecting:
            gc.enable()

    def remark(lines: list[int], text: str, otherwise: ReadOptions | None) -> Remark:
        shown = ", ".join(map(str, lines[:_SHOWN])) + (f" and {len(lines) - _SHOWN} more" if lines[_SHOWN:] else "")
        where = f"{path}, {found.unit}{'s' if lines[1:] else ''} {shown}" if lines else path
        way = otherwise and otherwise.over(options)
        advice = f" If that is wrong, run `{import_command(path, way)}`." if way and sent is None else ""
        return Remark(sanitize(f"{where}: {text}.{advice}", 2000), way)

    left_out = [remark([line], why, way) for line, why, way in sorted(found.problems, key=lambda problem: problem[0])]
    assumed = [remark(sorted(lines), *note) for note, lines in found.notes.items()]
    problems, notes = (tuple(each.text for each in remarks) for remarks in (left_out, assumed))
    if not found.puzzles:
        fix = "Correct these:" if problems or notes else "Put one answer on each line."
        more = [f"And {len(problems) - _SHOWN} more."] if problems[_SHOWN:] else []
        raise UserError("\n".join([f"{path}: there is nothing playable. {fix}", *notes, *problems[:_SHOWN], *more]))
    name = sanitize(found.name or path.stem, LONGEST_LABEL)
    pack = Pack(name, key, tuple(found.puzzles), problems, notes, tuple(found.places), frozenset(found.giveaways))
    return pack, (*assumed, *left_out)
