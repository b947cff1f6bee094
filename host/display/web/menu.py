"""Makes the More menu and the two Fix sheets, from the requests that would work just now.

Each line has to be tried, so a sheet is made only when a page opens it.
"""

from host.display.report import Report
from host.display.web import fixes
from host.display.web.buttons import BUTTONS, REVIEW, Button, group, offered, sheet
from host.rules.state import Player
from host.rules.view import View

_SHEETS = ("Way to play", "Another game", "The host", "Ask")
_FIXES = {"move": ("Fix the last move", fixes.of_the_move), "board": ("Fix the board", fixes.of_the_board)}


def sheet_named(name: str, report: Report) -> Button | None:
    if report.view and name == "more":
        return {"title": "Ask the host", "look": "menu", "groups": _menu(report, report.view)}
    if report.view and name in _FIXES:
        title, of = _FIXES[name]
        return {"title": title, "look": "few", "groups": [group("", of(report, report.view))]}
    if name == "practice":  # for the review
        again = offered(report, "play the missed words") if report.view else []
        return group("", (each | {"leads": True} for each in again))
    return None


def fix_button(name: str, report: Report, view: View) -> Button | None:
    title, of = _FIXES[name]
    return {"label": "Fix…", "name": f"{title}…", "fetches": name} if any(of(report, view)) else None


def _menu(report: Report, view: View) -> list[Button]:
    players = [opener for seat in view.standing for opener in _player_sheet(view.players[seat], report, view)]
    sheets = [opener for title in _SHEETS for opener in sheet(title, title, _on(report, title))]
    rival = sheet("Play against the host", "How well?", _on(report, "Rival"))
    groups = {
        "Fix": [fix for _, of in _FIXES.values() for fix in of(report, view)],
        "Puzzle": [*_on(report, "Puzzle"), *sheet("Other puzzles", "Other puzzles", _on(report, "Other puzzles"))],
        "Players": [*players, *_on(report, "Players"), *rival],
        "This game": _on(report, "This game"),
        "Evening": [*sheets, REVIEW, *_on(report, "Evening")],
    }
    return [group(title, inner) for title, inner in groups.items() if inner]


def _player_sheet(player: Player, report: Report, view: View) -> list[Button]:
    # With no round in play, money goes to the bank whichever way it is put.
    money = ("Money",) if view.acting is not None and not report.finished and not player.left else ()
    seat = ("Leaver",) if player.left else ("In a round" if view.begun else "Before a round", "Seat")
    return sheet(player.name, player.name, _on(report, *money, "Score", *seat, player=player.name))


def _on(report: Report, *sheets: str, player: str = "") -> list[Button]:
    """Return the buttons that the requests' rows put on these sheets, and that will work just now."""
    lines = (line for name in sheets for line, each in BUTTONS.items() if each.sheet == name)
    return offered(report, *lines, player=player)
