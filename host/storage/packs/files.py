"""Reads a user's file with the reader that suits it, and words whatever went wrong."""

import gc
import os
import re
import shlex
import subprocess
from dataclasses import asdict, replace
from pathlib import Path

from host.errors import UserError
from host.storage.packs.decoding import decode
from host.storage.packs.entries import LONGEST_LABEL, Findings
from host.storage.packs.options import Ambiguous, ReadOptions, Unreadable
from host.storage.packs.pack import Pack
from host.storage.packs.store import free_name
from host.text import harmless

LARGEST_FILE = 50_000_000
_PROBLEMS_SHOWN = 10
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*["{\[])')
_YAML_LIST = re.compile(r"^(puzzles: *(\[.*)?$| *- +\{?(answer|category): )", re.MULTILINE | re.IGNORECASE)


def read_pack(path: Path, key: str, options: ReadOptions | None) -> Pack:
    found = Findings()
    collecting = gc.isenabled()
    gc.disable()  # Nothing read here is garbage yet, and looking for some makes big packs slower by the puzzle.
    try:
        _read(path, options or ReadOptions(), found)
    except Unreadable as error:
        where = f"{path}, {found.unit} {error.line}" if error.line else str(path)
        ways = _ways_out(path, options, error.choices) if isinstance(error, Ambiguous) else ""
        raise UserError(f"{where}: {error}{ways}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check its permissions.") from None
    finally:
        if collecting:
            gc.enable()

    advice = {other: _advice(path, options, other) for other in {other for _, _, other in found.problems} if other}
    problems = tuple(
        harmless(f"{path}, {found.unit} {line}: {why}{' ' + advice[other] if other else ''}.", 2000)
        for line, why, other in sorted(found.problems, key=lambda problem: problem[0])
    )
    if not found.puzzles:
        fix = "Correct these:" if problems else "Put one answer on each line."
        more = [f"And {len(problems) - _PROBLEMS_SHOWN} more."] if len(problems) > _PROBLEMS_SHOWN else []
        raise UserError("\n".join([f"{path}: there is nothing playable. {fix}", *problems[:_PROBLEMS_SHOWN], *more]))
    name = harmless(found.name or path.stem, LONGEST_LABEL)
    return Pack(name, key, tuple(found.puzzles), problems, tuple(found.notes), tuple(found.places))


def command(*words: str) -> str:
    """A wofhost command that can be pasted into this system's shell."""
    return "wofhost " + (subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def import_command(path: Path, options: ReadOptions) -> tuple[str, str]:
    """A command that will import this file, and the name that the pack will then have."""
    name = free_name(path.stem)
    return command("puzzles", "import", str(path), *options.arguments(), "--name", name), name


def _read(path: Path, options: ReadOptions, found: Findings) -> None:
    data = b""
    if (size := path.stat().st_size) <= LARGEST_FILE:
        with path.open("rb") as file:
            data = file.read(size or LARGEST_FILE + 1)  # A pipe has no size.
    if max(size, len(data)) > LARGEST_FILE:
        raise Unreadable(f"this file is over {LARGEST_FILE // 1_000_000} MB. Split it into smaller packs.")
    if data.startswith(b"PK\x03\x04"):
        from host.storage.packs.workbooks import read_workbook

        read_workbook(data, options, found)
        return

    text, suffix = decode(data, options.encoding), path.suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    is_json = not is_yaml and (suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(text))
    if options.layout is None and (is_json or is_yaml or _YAML_LIST.search(text[:4096])):
        from host.storage.packs.documents import read_documents
        from host.storage.packs.trees import json_documents, yaml_documents

        read_documents(json_documents(text) if is_json else yaml_documents(text), options, found)
    else:
        from host.storage.packs.texts import read_text

        read_text(text, suffix in (".csv", ".tsv"), options, found)


def _advice(path: Path, given: ReadOptions | None, choice: ReadOptions) -> str:
    if given is None:
        return f"run `{import_command(path, choice)[0]}`"
    changed = replace(given, **{name: value for name, value in asdict(choice).items() if value is not None})
    return f"use {shlex.join(changed.arguments())}"


def _ways_out(path: Path, given: ReadOptions | None, choices: dict[str, ReadOptions]) -> str:
    lines = [f"{case[0].upper()}{case[1:]}, {_advice(path, given, choice)}" for case, choice in choices.items()]
    then = [f"Then play it with --pack {free_name(path.stem)}"] if given is None else []
    return "\n".join([".", *lines, *then])
