"""Describes and checks a pack. No answer is shown unless that is asked for, so its owner can play too."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from host.errors import UserError
from host.packs.answers import Answer, BadRow
from host.packs.catalogue import BUILT_IN, imported
from host.packs.entries import clean, puzzle_of
from host.packs.pack import Pack, numbered
from host.packs.reading import open_pack
from host.rules.blanking import blanked
from host.rules.layout import Board, DoesNotFit, lay_out
from host.rules.puzzle import Puzzle, comparable, letters_in

_LABELS_SHOWN = 30


class Entry(NamedTuple):
    """A line of a list, for looking over. `why` says what is doubtful about it, if anything."""

    place: str
    puzzle: Puzzle | None
    played: bool
    why: str = ""
    written: str = ""

    @property
    def meaning(self) -> str:
        return self.puzzle.definition or self.puzzle.clue if self.puzzle else ""


def entries(pack: Pack) -> list[Entry]:
    """Return the puzzles in the pack's order, and then the lines that were left out."""
    remarks, repeats, rows = {remark.index: remark for remark in pack.remarks}, _repeats(pack), []
    for at, (place, puzzle) in enumerate(zip(pack.places, pack.puzzles, strict=True)):
        why, written = (remarks[at].why, remarks[at].written) if at in remarks else ("", "")
        why = f"it repeats {repeats[at]}, and is played once" if at in repeats else why
        rows.append(Entry(place, puzzle, at not in repeats and puzzle.answer not in pack.retired, why, written))
    left_out = (each for each in pack.remarks if each.index is None and (each.written or each.kind == "problem"))
    return rows + [Entry(f"line {each.line}", None, False, each.why, each.written) for each in left_out]


def mended(entry: Entry, answer: str, meaning: str) -> Entry:
    """Return the entry with the answer and the meaning that the user has typed. Raise UserError if it is unplayable."""
    old = entry.puzzle or Puzzle("")
    fields = {name: getattr(old, name) for name in ("category", "level", "clue", "definition", "example", "talk")}
    if meaning != entry.meaning:  # A hint that was made from the old meaning goes with it.
        fields |= {"definition": meaning} | ({"clue": ""} if old.clue == blanked(entry.meaning, old.answer) else {})
    try:
        puzzle = puzzle_of(fields, Answer(clean(answer)), old.number)
    except BadRow as fault:
        raise UserError(f"{entry.place.capitalize()}: {fault}.") from None
    windows = old.windows if puzzle.answer == old.answer else ()
    return entry._replace(puzzle=replace(puzzle, windows=windows), played=True)


def as_played(pack: Pack) -> list[str]:
    """Return a line for each answer with its meaning, and for each row that cannot be played, the doubtful first."""
    played = sorted((entry for entry in entries(pack) if entry.played), key=lambda entry: not entry.why)
    rows = [
        ("?", f"line {each.line}", f'left out: "{each.written}"', "") for each in pack.remarks if each.kind == "problem"
    ]
    rows += [("?" if e.why else " ", e.place, e.puzzle.answer, e.meaning) for e in played if e.puzzle]
    places, answers = (min(30, max(len(row[at]) for row in rows)) for at in (1, 2))
    return [f"{mark} {place:{places}}  {answer:{answers}}  {meaning}".rstrip() for mark, place, answer, meaning in rows]


def faults(pack: Pack, source: str, board: Board | None, show_answers: bool = False) -> list[str]:
    """Return what is wrong with the puzzles that did load. With no board, nothing is too long."""
    found, repeats = list[str](), _repeats(pack)
    flaws = {remark.index: remark.why for remark in pack.remarks if remark.kind == "fault"}
    for at, (number, puzzle) in enumerate(numbered(pack).items()):
        repeat = at in repeats and f"it is a duplicate of {repeats[at]}; remove one of them"
        where = f"{source}, {pack.places[at]} (number {number}{f', {puzzle.answer}' if show_answers else ''})"
        found += [f"{where}: {why}." for why in (repeat, flaws.get(at), board and misfit(puzzle, board)) if why]
    return found


def _repeats(pack: Pack) -> dict[int, str]:
    """Return, by the index of each answer that came before, the place where it first stood."""
    first: dict[str, int] = {}
    dealt = ((at, comparable(each.text)) for at, each in enumerate(pack.puzzles) if each.answer not in pack.retired)
    return {at: pack.places[first[answer]] for at, answer in dealt if first.setdefault(answer, at) != at}


def misfit(puzzle: Puzzle, board: Board) -> str | None:
    try:
        lay_out(puzzle, board)
    except DoesNotFit as reason:
        return str(reason)
    return None


def summary(pack: Pack) -> list[str]:
    """Return the categories and the levels, each with its count."""
    groups = {
        "Categories": (puzzle.category for puzzle in pack.puzzles),
        "Levels": (puzzle.level for puzzle in pack.puzzles),
    }
    return [f"{title}: {tally}" for title, labels in groups.items() if (tally := _tally(labels))]


def overview() -> list[str]:
    """Return lines about every pack that can be asked for by name."""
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
    """Return a line for each puzzle, by number."""
    puzzles = sorted(numbered(pack).items())
    rows = [["Number", "Category", "Level", "Answer" if show_answers else "Letters"]]
    for number, puzzle in puzzles:
        lengths = " ".join(str(size) for word in puzzle.text.split() if (size := len(letters_in(word))))
        shown = (puzzle.answer if show_answers else lengths) + " (retired)" * (puzzle.answer in pack.retired)
        rows.append([str(number), puzzle.category, puzzle.level, shown])
    widths = {at: max(len(row[at]) for row in rows) for at in range(3) if any(row[at] for row in rows[1:])}
    return ["  ".join([*(row[at].ljust(width) for at, width in widths.items()), row[3]]) for row in rows]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _tally(labels: Iterable[str]) -> str:
    counts = list(Counter(label for label in labels if label).items())
    more = [f"and {len(counts) - _LABELS_SHOWN} more"] if len(counts) > _LABELS_SHOWN else []
    return ", ".join([*(f"{label} ({count})" for label, count in counts[:_LABELS_SHOWN]), *more])
