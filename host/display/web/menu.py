"""More and the two Fix sheets: all that can be asked of the host besides a move, as far as it will work just now.

Each line has to be tried, so a sheet is made only when a page opens it.
"""

from host.display.report import Report
from host.display.web import fixes
from host.display.web.buttons import REVIEW, Button, group, offered, sheet
from host.rules.state import LEVELS, Player
from host.rules.view import View

_PUZZLE = ("hint", "give up", "skip this puzzle", "next word", "easier", "harder", "puzzles about <text>")
_OTHER_PACKS = ("children's puzzles", "memories puzzles", "play the missed words")
_GAME = ("last round", "play <number> rounds", "play every puzzle", "play for <number> minutes", "no time limit")
_TELEVISION = ("toss up", "final spin", "bonus round")
_SHEETS = {
    "Way to play": (
        *("play in teams", "play together", "no bankrupts", "play with bankrupts"),
        *("use the pack", "use the cards", "use the booklet", "we'll set the words"),
    ),
    "Another game": (
        "new game",
        "play wheel",
        "play hangman",
        "play the show",
        "guess my word",
        "back to the last game",
    ),
    "The host": (
        *(
            "louder",
            "quieter",
            "slower",
            "faster",
            "talk less",
            "talk more",
            "play by ear",
            "stop playing by ear",
            "use pounds",
            "use dollars",
        ),
        *("clock off", "clock on", "wait", "draw a snowman", "draw a gallows"),
    ),
    "Ask": (
        *("repeat", "board", "read word <number>", "letters", "letters left", "score", "whose turn", "which round"),
        *("last answer", "spell it", "what does it mean", "which words did we miss", "rules", "help", "hello"),
    ),
}
_MONEY = ("give <player> <amount>", "take <amount> from <player>")
_BANK = ("give <player> <amount> in the bank", "take <amount> from <player>'s bank")
_POINTS = ("give <player> a point", "take a point from <player>")
_SEAT = ("go easy on <player>", 'rename <player> to "<text>"', "remove <player>")
_TO_PRACTISE = "To practise, choose the pack and tick Missed words only."
_FIXES = {"move": ("Fix the last move", fixes.of_the_move), "board": ("Fix the board", fixes.of_the_board)}


def sheet_named(name: str, report: Report) -> Button | None:
    if report.view and name == "more":
        return {"title": "Ask the host", "look": "menu", "groups": _menu(report, report.view)}
    if report.view and name in _FIXES:
        title, of = _FIXES[name]
        return {"title": title, "look": "few", "groups": [group("", of(report, report.view))]}
    if name == "practice":  # for the review
        again = offered(report, "play the missed words") if report.view else [{"hint": _TO_PRACTISE}]
        return group("", (each | {"leads": True} for each in again))
    return None


def fix_button(name: str, report: Report, view: View) -> Button | None:
    title, of = _FIXES[name]
    return {"label": "Fix…", "name": f"{title}…", "fetches": name} if any(of(report, view)) else None


def _menu(report: Report, view: View) -> list[Button]:
    players = [opener for seat in view.standing for opener in _player_sheet(view.players[seat], report, view)]
    sheets = [opener for title, lines in _SHEETS.items() for opener in sheet(title, title, offered(report, *lines))]
    levels = offered(report, *(f"play against the host on {level}" for level in LEVELS))
    groups = {
        "Fix": [fix for _, of in _FIXES.values() for fix in of(report, view)],
        "Puzzle": [
            *offered(report, *_PUZZLE),
            *sheet("Other puzzles", "Other puzzles", offered(report, *_OTHER_PACKS)),
        ],
        "Players": [*players, *offered(report, 'add "<text>"'), *sheet("Play against the host", "How well?", levels)],
        "This game": offered(report, *_GAME, *_TELEVISION, "end the game"),
        "Evening": [*sheets, REVIEW, *offered(report, "set up", "that's enough for tonight", "quit")],
    }
    return [group(title, inner) for title, inner in groups.items() if inner]


def _player_sheet(player: Player, report: Report, view: View) -> list[Button]:
    # With no round in play, money goes to the bank whichever way it is put.
    money = _MONEY if view.acting is not None and not report.finished and not player.left else ()
    turn = "it's <player>'s turn" if view.begun else "<player> starts"
    seat = ('add "<player>"',) if player.left else (turn, *_SEAT)
    return sheet(player.name, player.name, offered(report, *money, *_BANK, *_POINTS, *seat, player=player.name))
