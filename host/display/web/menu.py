"""The More sheet: all that can be asked of the host besides a move."""

from host.dialogue.options import ANSWERS, DRAWINGS
from host.display.report import Report
from host.display.web.buttons import Button, button, group, sheet
from host.language.intents import Kind
from host.rules.state import Expecting, Player
from host.rules.view import View

_PUZZLE = (
    *(Kind.HINT, Kind.GIVE_UP, Kind.SKIP, Kind.NEXT_WORD, Kind.EASIER, Kind.HARDER),
    *("puzzles about <text>", "I said <letter>", "card <number>", "category <text>", "lengths <numbers>"),
)
_GAME = (
    *(Kind.LAST_ROUND, "play <number> rounds", "play every puzzle"),
    *(Kind.TOSS_UP, Kind.FINAL_SPIN, Kind.BONUS_ROUND, Kind.END_GAME),
)
_SHEETS = {
    "Way to play": ("play in teams", Kind.TOGETHER, *ANSWERS),
    "Another game": ("new game", Kind.PLAY_WHEEL, Kind.PLAY_HANGMAN, Kind.SHOW),
    "The host": (
        *(Kind.LOUDER, Kind.QUIETER, Kind.SLOWER, Kind.FASTER, Kind.TALK_LESS, Kind.TALK_MORE),
        *(Kind.CLOCK_OFF, Kind.CLOCK_ON, Kind.WAIT, *DRAWINGS),
    ),
    "Ask": (
        *(Kind.REPEAT, Kind.BOARD, "read word <number>", Kind.LETTERS, Kind.LETTERS_LEFT, Kind.SCORE),
        *(Kind.WHOSE_TURN, Kind.WHICH_ROUND, Kind.LAST_ANSWER, Kind.SPELL, Kind.MEANING),
        *(Kind.RULES, Kind.HELP, Kind.HELLO),
    ),
}


def menu(report: Report, view: View) -> list[Button]:
    fits = _fitting(report, view)

    def buttons(*lines: str) -> list[Button]:
        return [button(line, report) for line in lines if fits.get(line, True) and line in {*fits, *report.requests}]

    players = [_player_sheet(view.players[seat], report, view) for seat in view.standing]
    sheets = [sheet(title, title, inner) for title, lines in _SHEETS.items() if (inner := buttons(*lines))]
    groups = {
        "Puzzle": buttons(*_PUZZLE),
        "Players": [*players, *buttons("add <text>")],
        "This game": buttons(*_GAME),
        "Evening": [*sheets, *buttons(Kind.SET_UP, Kind.QUIT)],
    }
    return [group(title, inner) for title, inner in groups.items() if inner]


def _fitting(report: Report, view: View) -> dict[str, bool]:
    """Whether each line that needs a value is of use now, and which of the understood ones would do nothing."""
    rules, over = view.rules, view.expecting is Expecting.OVER
    in_round = not over and not report.finished
    dealt, told = rules.answers == "pack", rules.answers in ("booklet", "setter") and not over
    idle: dict[str, bool] = {
        **dict.fromkeys((Kind.HINT, Kind.GIVE_UP, Kind.SKIP), not in_round),
        **dict.fromkeys((Kind.EASIER, Kind.HARDER, "play every puzzle"), not dealt),
        **dict.fromkeys((Kind.LAST_ROUND, Kind.FINAL_SPIN, Kind.END_GAME), over),
        **{kind: answers == rules.answers for kind, answers in ANSWERS.items()},
        **{kind: rules.is_wheel or drawing == rules.drawing for kind, drawing in DRAWINGS.items()},
        Kind.NEXT_WORD: rules.is_wheel,
        "play in teams": rules.teams,
        Kind.TOGETHER: not rules.teams,
        Kind.CLOCK_OFF: rules.clock == "off",
        Kind.CLOCK_ON: rules.clock != "off",
    }
    return {line: False for line, is_idle in idle.items() if is_idle} | {
        "puzzles about <text>": dealt,
        "card <number>": told and view.on_a_box,
        "category <text>": told,
        "lengths <numbers>": told and view.on_a_box,
        "I said <letter>": not over and bool((report.finished or view).called),
        "read word <number>": in_round and " " in (view.shape or ""),
        "add <text>": True,
        "play <number> rounds": True,
    }


def _player_sheet(player: Player, report: Report, view: View) -> Button:
    over = view.expecting is Expecting.OVER
    lines = ["give <player> a point", "take a point from <player>"]
    if view.rules.is_wheel:
        lines = [] if over or report.finished else ["give <player> <amount>", "take <amount> from <player>"]
        lines += ["give <player> <amount> in the bank", "take <amount> from <player>'s bank"]
    if player.left:
        lines.append("add <player>")
    else:
        lines += [] if over else ["it's <player>'s turn" if view.begun else "<player> starts"]
        lines += ["go easy on <player>", "rename <player> to <text>", "remove <player>"]
    return sheet(player.name, player.name, (button(line, report, player.name) for line in lines))
