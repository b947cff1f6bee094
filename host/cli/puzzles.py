"""`wofhost puzzles`: list, check, import and print packs."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from host.app import printing
from host.display import packs
from host.errors import UserError
from host.packs import AmbiguousPack, Pack, open_pack
from host.packs.catalogue import free_name, keep
from host.packs.options import ReadOptions
from host.packs.reading import command, import_command
from host.rules.layout import Board
from host.storage.config import load_settings
from host.text import sanitize

group = typer.Typer(no_args_is_help=True, help="List, check, import and print packs of puzzles.")


class Game(StrEnum):
    wheel = "wheel"
    hangman = "hangman"


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


class Layout(StrEnum):
    lines = "lines"
    words = "words"
    table = "table"
    columns = "columns"
    groups = "groups"


def _reading(help: str, metavar: str | None = None, min: int | None = None) -> object:
    return typer.Option(help=help, metavar=metavar, min=min, rich_help_panel="When a file is ambiguous")


PackArgument = Annotated[str | None, typer.Argument(metavar="PACK", help="A file, or a pack's name.")]
PackOption = Annotated[str | None, typer.Option("--pack", hidden=True)]
GameOption = Annotated[Game, typer.Option(help="For Hangman, no answer is too long.", case_sensitive=False)]
ShowAnswers = Annotated[bool, typer.Option("--show-answers", help="Show the answers too.")]
ConfigOption = Annotated[Path | None, typer.Option("--config", help="The settings that describe the board.")]
LayoutOption = Annotated[
    Layout | None, _reading("An answer to each line or item; a table; or words under headings, in columns or groups.")
]
Columns = Annotated[
    str | None,
    _reading(
        "In order, from answer, category, clue, definition, example, talk, level, number, windows, ignore.", "A,B"
    ),
]
Separator = Annotated[str | None, _reading("Any text, or tab, comma, semicolon, pipe, colon or space.")]
Skip = Annotated[int | None, _reading("Leave out exactly this many lines at the top; guess no title.", "N", 0)]
Encoding = Annotated[str | None, _reading("Such as utf-8, cp1252, cp1250 or mac-roman.")]
Sheet = Annotated[str | None, _reading("The workbook's sheet, by name or number.")]


@group.command("list")
def list_puzzles(
    source: PackArgument = None,
    named: PackOption = None,
    game: GameOption = Game.wheel,
    config: ConfigOption = None,
    show_answers: ShowAnswers = False,
    layout: LayoutOption = None,
    columns: Columns = None,
    separator: Separator = None,
    skip: Skip = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
) -> None:
    """List the packs, or one pack's puzzles by number."""
    if (source := source or named) is None:
        _show(packs.overview())
        return
    pack = _open(source, game, ReadOptions(layout, columns, separator, skip, encoding, sheet))
    faults = packs.faults(pack, source, _board(game, config), show_answers)
    _show([f"{pack.name}: {packs.counted(len(pack.puzzles), 'puzzle')}", *packs.listing(pack, show_answers)])
    _warn([*pack.notes, *pack.problems, *faults])


@group.command()
def check(
    source: PackArgument = None,
    named: PackOption = None,
    game: GameOption = Game.wheel,
    config: ConfigOption = None,
    show: Annotated[bool, typer.Option("--show", help="List each answer as it will be played.")] = False,
    show_answers: ShowAnswers = False,
    layout: LayoutOption = None,
    columns: Columns = None,
    separator: Separator = None,
    skip: Skip = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
) -> None:
    """Report a pack's faults by line. Exits 0 if it has none, 1 if it has some, 2 if nothing is playable."""
    source = source or named or game.value
    pack = _open(source, game, ReadOptions(layout, columns, separator, skip, encoding, sheet))
    problems = [*pack.problems, *packs.faults(pack, source, _board(game, config), show_answers)]
    verdict = packs.counted(len(problems), "problem") if problems else "no problems"
    if show:
        _show(packs.as_played(pack))
    elif any(remark.written for remark in pack.remarks):
        _show(["To see each answer as it will be played, add --show."])
    _show([*pack.notes, *problems, f"{pack.name}: {packs.counted(len(pack.puzzles), 'puzzle')}, {verdict}."])
    raise typer.Exit(1 if problems else 0)


@group.command("import")
def import_pack(
    file: Annotated[str, typer.Argument(help="YAML, JSON, CSV, TSV, xlsx or plain text.")],
    name: Annotated[str | None, typer.Option(help="The name to play it by; the file's own if left out.")] = None,
    layout: LayoutOption = None,
    columns: Columns = None,
    separator: Separator = None,
    skip: Skip = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
) -> None:
    """Keep a copy of a pack, to be played by name. Never replaces another."""
    pack = _open(file, "wheel", ReadOptions(layout, columns, separator, skip, encoding, sheet))
    path = keep(pack if name is None else pack._replace(name=sanitize(name)), name or Path(file).stem)
    _warn([*pack.notes, *pack.problems])
    skipped = f"; {packs.counted(len(pack.problems), 'row')} left out" if pack.problems else ""
    _show([f"Imported {packs.counted(len(pack.puzzles), 'puzzle')} as {path.stem} ({path}){skipped}."])
    _show([*packs.summary(pack), f"To play: wofhost listen --pack {path.stem}"])


@group.command("print")
def print_sheets(
    source: PackArgument = None,
    named: PackOption = None,
    game: Annotated[Game | None, typer.Option(help="Boards (the default) or gallows.", case_sensitive=False)] = None,
    paper: Annotated[Paper, typer.Option(help="The paper's size.", case_sensitive=False)] = Paper.a4,
    out: Annotated[Path | None, typer.Option(help="The PDF to write; a new one in this folder if left out.")] = None,
    count: Annotated[
        int | None, typer.Option(min=1, help="How many, at random. Default: all, or 12 of over 100.")
    ] = None,
    numbers: Annotated[str | None, typer.Option(metavar="1-10,15", help="Which, by number.")] = None,
    category: Annotated[str | None, typer.Option(help="Only this category.")] = None,
    level: Annotated[str | None, typer.Option(help="Only this level.")] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the random choice repeatable.")] = None,
    config: ConfigOption = None,
    layout: LayoutOption = None,
    columns: Columns = None,
    separator: Separator = None,
    skip: Skip = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
) -> None:
    """Make a PDF of numbered blank boards or gallows, with no answers."""
    source = source or named
    game = game or (Game.hangman if source == "hangman" else Game.wheel)
    options = ReadOptions(layout, columns, separator, skip, encoding, sheet)
    pack, board = _open(source, game, options), _board(game, config)
    chosen, remarks = printing.choose(pack, printing.Selection(numbers, count, category, level, seed), board)

    steps, name = [], source or game.value
    if options.arguments() and pack.key.startswith("file:"):  # A game cannot be given these options.
        steps.append(f"First keep the pack: {import_command(Path(name), options)}")
        name = free_name(Path(name).stem)
    settings = ["--config", str(config)] if config else []
    play = command("listen", "--answers", "card", "--pack", name, "--game", game.value, *settings)
    out = out or printing.unused_path(game)
    remarks += printing.write_sheets(chosen, pack.name, f"To play: {play}", paper, board, out)
    _warn([*pack.notes, *pack.problems, *remarks])
    _show([f"Wrote {packs.counted(len(chosen), 'sheet')} to {out}.", *steps, f"To play: {play}"])
    _show([f'Then say a sheet\'s number, as in "card {min(chosen)}".'])


def _open(source: str | None, game: str, options: ReadOptions) -> Pack:
    try:
        return open_pack(source, game, options)
    except AmbiguousPack as doubt:
        ways = [f"{case}: run `{command(*sys.argv[1:], *way.arguments())}`." for case, way in doubt.choices.items()]
        raise UserError(" ".join([f"{doubt.where}: {doubt.question}", *ways])) from None


def _board(game: Game, config: Path | None) -> Board | None:
    board = load_settings(config).windows
    return board if game is Game.wheel else None


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        print(line if line.isprintable() else sanitize(line, 2000))


def _warn(lines: Iterable[str]) -> None:
    for line in lines:
        print(sanitize(line, 2000), file=sys.stderr)
