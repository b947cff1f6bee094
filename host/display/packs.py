"""Describes and checks a pack for someone who still wants to play it."""

from collections import Counter
from collections.abc import Iterable

from host.errors import UserError
from host.packs.catalogue import BUILT_IN, imported
from host.packs.opening import open_pack
from host.packs.pack import Pack, numbered
from host.rules.layout import Board, DoesNotFit, lay_out
from host.rules.puzzle import Puzzle, comparable, letters_in

_LABELS_SHOWN = 30


def faults(pack: Pack, source: str, board: Board | None, show_answers: bool = False) -> list[str]:
    """What is wrong with puzzles that did load. With no board, nothing is too long."""
    found: list[str] = []
    first_place: dict[str, str] = {}
    for (number, puzzle), place in zip(numbered(pack).items(), pack.places, strict=True):
        reasons = []
        answer = comparable(puzzle.text)
        if answer in first_place:
            reasons.append(f"it is a duplicate of {first_place[answer]}; remove one of them")
        first_place.setdefault(answer, place)
        if place in pack.giveaways:
            reasons.append("its category would give the answer away, so that is blanked out; change the category")
        if board and (reason := misfit(puzzle, board)):
            reasons.append(reason)
        shown = f", {puzzle.answer}" if show_answers else ""
        found += [f"{source}, {place} (number {number}{shown}): {reason}." for reason in reasons]
    return found


def misfit(puzzle: Puzzle, board: Board) -> str | None:
    try:
        lay_out(puzzle, board)
    except DoesNotFit as reason:
        return str(reason)
    return None


def summary(pack: Pack) -> list[str]:
    """The categories and the levels, each with its count."""
    groups = {
        "Categories": (puzzle.category for puzzle in pack.puzzles),
        "Levels": (puzzle.level for puzzle in pack.puzzles),
    }
    return [f"{title}: {tally}" for title, labels in groups.items() if (tally := _tally(labels))]


def overview() -> list[str]:
    """Every pack that can be asked for by name."""
    lines = []
    for name in dict.fromkeys([*BUILT_IN, *imported()]):
        try:
            pack = open_pack(name, "wheel")
        except UserError as error:
            lines.append(f"{name}: cannot be played. {str(error).splitlines()[0]}")
            continue
        origin = imported().get(name, "built in")
        lines += [f"{name}: {counted(len(pack.puzzles), 'puzzle')} ({origin})", *(f"  {s}" for s in summary(pack))]
    return lines


def listing(pack: Pack, show_answers: bool) -> list[str]:
    """A line for each puzzle, by number."""
    puzzles = sorted(numbered(pack).items())
    rows = [["Number", "Category", "Level", "Answer" if show_answers else "Letters"]]
    for number, puzzle in puzzles:
        lengths = " ".join(str(size) for word in puzzle.text.split() if (size := len(letters_in(word))))
        rows.append([str(number), puzzle.category, puzzle.level, puzzle.answer if show_answers else lengths])
    widths = {at: max(len(row[at]) for row in rows) for at in range(3) if any(row[at] for row in rows[1:])}
    return ["  ".join([*(row[at].ljust(width) for at, width in widths.items()), row[3]]) for row in rows]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _tally(labels: Iterable[str]) -> str:
    counts = list(Counter(label for label in labels if label).items())
    more = [f"and {len(counts) - _LABELS_SHOWN} more"] if len(counts) > _LABELS_SHOWN else []
    return ", ".join([*(f"{label} ({count})" for label, count in counts[:_LABELS_SHOWN]), *more])
