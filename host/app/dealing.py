"""Setting a game up: its rules from the settings, and its puzzles from a pack."""

import random
from collections.abc import Callable
from dataclasses import replace

from host.app.options import Options
from host.errors import UserError
from host.rules.drawing import part_names
from host.rules.puzzle import Puzzle
from host.rules.state import Player, Rules
from host.storage import played
from host.storage.packs import Pack, numbered, open_pack
from host.storage.packs.catalogue import existing_file
from host.storage.settings import Settings
from host.storage.setup import Setup
from host.text import harmless

SPARE_PUZZLES = 10
"""Dealt beyond the rounds and saved with the game, for "skip this puzzle"."""
_PROBLEMS_SHOWN = 10


def checked_pack(name: str | None, game: str, warn: Callable[[str], None]) -> Pack:
    pack = open_pack(name, game)
    for problem in pack.problems[:_PROBLEMS_SHOWN]:
        warn(problem)
    if len(pack.problems) > _PROBLEMS_SHOWN:
        warn(f"{len(pack.problems) - _PROBLEMS_SHOWN} more were skipped. `wofhost puzzles check` lists them all.")
    return pack


def set_up(options: Options, settings: Settings, pack: Pack | None) -> Setup:
    game = options.game or "wheel"
    rounds = options.rounds or (settings.rounds if game == "wheel" else settings.hangman_rounds)
    lenient = {name.casefold() for name in settings.lenient}
    rules = Rules(
        game=game,
        answers=options.answers,
        rounds=rounds,
        vowel_cost=settings.vowel_cost,
        minimum_win=settings.minimum_win,
        spin_first=settings.spin_first,
        amounts=tuple(sorted({wedge for wedge in settings.wedges if isinstance(wedge, int)})),
        sit_out_after_looking=settings.sit_out_after_looking,
        drawing=settings.drawing,
        parts=part_names(settings.parts, settings.extra_parts, settings.drawing),
        board=settings.windows,
    )
    setup = Setup(
        rules=rules,
        players=tuple(Player(name, lenient=name.casefold() in lenient) for name in options.players),
        deck=(),
        seed=random.getrandbits(48) if options.seed is None else options.seed,
        wheel=settings.wedges or settings.spare_wheel,
        clock=settings.clock,
        letter_seconds=settings.letter_seconds,
        solve_seconds=settings.solve_seconds,
        currency=settings.currency,
        rounds_wanted=rounds,
        pack=str(file.resolve()) if (file := existing_file(options.pack or "")) else options.pack,
        category=options.category,
        level=options.level,
        first_in_order=0 if options.in_order else None,
    )
    return _dealt(setup, pack) if pack else setup


def set_up_again(setup: Setup, puzzles_used: int) -> Setup:
    """The same table and rules, with fresh puzzles."""
    start = None if setup.first_in_order is None else setup.first_in_order + puzzles_used
    setup = replace(setup, seed=random.Random(setup.seed).getrandbits(48), first_in_order=start)
    return _dealt(setup, open_pack(setup.pack, setup.rules.game)) if setup.rules.answers == "pack" else setup


def _dealt(setup: Setup, pack: Pack) -> Setup:
    if setup.rules.answers == "card":
        deck = [replace(puzzle, number=number) for number, puzzle in numbered(pack).items()]
    else:
        choice = _having(_having(list(pack.puzzles), "category", setup.category), "level", setup.level)
        deck = _in_playing_order(choice, setup)[: setup.rounds_wanted + SPARE_PUZZLES]
    return replace(setup, deck=tuple(deck), rules=replace(setup.rules, rounds=min(setup.rounds_wanted, len(deck))))


def _in_playing_order(puzzles: list[Puzzle], setup: Setup) -> list[Puzzle]:
    if setup.first_in_order is not None:
        start = setup.first_in_order % len(puzzles)
        return puzzles[start:] + puzzles[:start]
    distinct = list({puzzle.text: puzzle for puzzle in puzzles}.values())
    random.Random(setup.seed).shuffle(distinct)
    # Unplayed puzzles first, then the one played longest ago: none returns until the pack is used up.
    last_played = played.last_played()
    return sorted(distinct, key=lambda puzzle: last_played.get(played.mark_of(puzzle), -1))


def _having(puzzles: list[Puzzle], field: str, wanted: str | None) -> list[Puzzle]:
    if wanted is None:
        return puzzles
    chosen = [puzzle for puzzle in puzzles if getattr(puzzle, field).casefold() == wanted.strip().casefold()]
    if not chosen:
        choices = harmless(", ".join(sorted({getattr(puzzle, field) for puzzle in puzzles} - {""})))
        fix = f"Choose from: {choices}." if choices else f"These puzzles have none, so leave --{field} out."
        raise UserError(f"No puzzle has the {field} '{harmless(wanted, 40)}'. {fix}")
    return chosen
