"""The corrections, by the place on the page where the mistake shows."""

from collections.abc import Iterator

from host.display.report import Report
from host.display.web.buttons import Button, amounts, button, offered, sheet
from host.requests import Intent, Kind
from host.rules.puzzle import ALPHABET
from host.rules.view import View


def of_the_move(report: Report, view: View) -> Iterator[Button]:
    def by_name(line: str) -> Iterator[Button]:
        return (fix | {"label": name} for name in view.present for fix in offered(report, line, player=name))

    # With no letter before it, the line would work, but as a new spin.
    if any(report.works(Intent(Kind.CORRECT, amount)) for amount in amounts(report)[:2]):
        yield button("I said <amount>", report)
    letters = "".join(letter for letter in ALPHABET if letter not in (report.finished or view).called)
    yield from sheet("Wrong letter", "Which letter did you say?", _by_letter(report, Kind.CORRECT, letters), "alphabet")
    yield from offered(report, "that should count")
    yield from sheet("Wrong player", "Whose move was that?", by_name("that was <player>"))
    if view.begun or report.finished or view.acting is None:
        yield from sheet("Shouted out", "Who shouted the answer?", by_name("<player> shouted it"))


def of_the_board(report: Report, view: View) -> Iterator[Button]:
    yield from offered(report, "lengths <numbers>")
    letters = _by_letter(report, Kind.MEND, "".join(sorted((report.finished or view).called)))
    yield from sheet("Wrong places", "Which letter is in the wrong places?", letters, "alphabet")
    yield from offered(report, "category <text>", "card <number>")


def _by_letter(report: Report, kind: Kind, letters: str) -> Iterator[Button]:
    fixes = (Intent(kind, letter=letter) for letter in letters)
    return ({"label": fix.letter, "line": fix.line} for fix in fixes if report.works(fix))
