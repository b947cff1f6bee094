"""The page's buttons. Each stands for a plain line, and asks for whatever the line has in angle brackets."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from host.display.report import Report
from host.rules.view import View

Button = dict[str, Any]


class _Blank(NamedTuple):
    """How the page asks for the part of a line that the player supplies."""

    label: str
    title: str
    keys: str = "digits"
    """`digits`, `numbers` for several, or `letters`."""


_HINTS = {
    "<consonant>": "Say or tap a consonant",
    "<vowel>": "Say or tap a vowel",
    "<letter>": "Say or tap a letter",
    "<answer>": "Say, type or tap out the answer",
    "<positions>": "Tap the blanks",
    "<windows>": "Tap the windows",
    "<secret>": "Type the secret, or give its",
}
_BLANKS = {
    "<amount>": _Blank("Amount", "What did you spin?"),
    "card <number>": _Blank("Card number", "Which card?"),
    "lengths <numbers>": _Blank("Word lengths", "How many letters in each word?", "numbers"),
    "<number> of them": _Blank("How many", "How many are there?"),
    "category <text>": _Blank("Category", "What is the category?", "letters"),
    "give <player> <amount>": _Blank("Give", "Give to <player>"),
    "take <amount> from <player>": _Blank("Take", "Take from <player>"),
}
_SPELLED_OUT = {"<card number>": "card <number>", "<word lengths>": "lengths <numbers>"}
_LABELS = {"it's <player>'s turn": "Their turn"}
_CATEGORIES = ("Phrase", "Thing", "Person", "People", "Place", "Title", "Event", "Food", "Occupation")
_MOST_SHORTCUTS = 24
_GO_ON = ("yes", "ready", "resume")
_PLACEHOLDER = re.compile(r"<(?!player>)[^>]+>")


def choices(report: Report, held: bool) -> list[Button]:
    """What can be said now, for the bottom row. `held`: a finished board is up, so only "ready" is offered."""
    if report.echo:  # any button here would be replaced by a move's, under a finger that came a moment late
        return [{"hint": "Wrong letter? Say no"}]
    lines = ["ready"] if held and "ready" in report.can_say else [_SPELLED_OUT.get(x, x) for x in report.can_say]
    first = readings(report)
    if "<windows>" in lines:
        lines.append("<number> of them")
    row = [
        _button(line, report) | {"leads": line in (first or _GO_ON)}
        for line in (*first, *(line for line in lines if line not in first))
    ]
    if "<consonant>" in lines and report.view and report.view.stake:
        row.append(_button("<amount>", report) | {"label": "Change amount…"})
    if report.expecting == "over" and not report.paused:
        row.insert(0, {"hint": "Play again?"})
    return row


def readings(report: Report) -> list[str]:
    """What the host thinks that it may have heard, likeliest first."""
    return [line for line in report.question or () if line not in ("yes", "no", "cancel")]


def menu(report: Report, view: View) -> list[Button]:
    """Everything else that can be asked of the host, in titled groups."""
    about_puzzle = ["skip this puzzle"]
    if view.rules.answers == "booklet":
        about_puzzle += ["card <number>", "category <text>", "lengths <numbers>"]
    leave = {"label": "Quit", "sheet": {"title": "Stop the host?", "groups": [_group("", _confirm_quit())]}}
    return [
        _group("The puzzle", (_button(line, report) for line in about_puzzle)),
        _group("Ask", (_button(line, report) for line in ("repeat", "board", "letters", "score", "help"))),
        _group("Players", (_player_sheet(player.name, report, view) for player in view.players)),
        _group("The evening", [leave]),
    ]


def _confirm_quit() -> list[Button]:
    return [{"label": "Keep playing", "leads": True}, {"label": "Yes, quit", "line": "quit"}]


def _player_sheet(name: str, report: Report, view: View) -> Button:
    money = ("give <player> <amount>", "take <amount> from <player>") if view.rules.is_wheel else ()
    buttons = (_button(line, report, name) for line in ("it's <player>'s turn", *money))
    return {"label": f"{name}…", "sheet": {"title": name, "groups": [_group("", buttons)]}}


def _group(title: str, buttons: Iterable[Button]) -> Button:
    return {"title": title, "buttons": list(buttons)}


def _button(line: str, report: Report, player: str = "") -> Button:
    if line in _HINTS:
        return {"hint": _HINTS[line]}
    if line not in _BLANKS:
        return {"label": _LABELS.get(line, line[0].upper() + line[1:]), "line": line.replace("<player>", player)}
    blank = _BLANKS[line]
    before, after = (part.replace("<player>", player) for part in _PLACEHOLDER.split(line))
    pad = {"title": blank.title.replace("<player>", player), "keys": blank.keys, "before": before, "after": after}
    return {"label": f"{blank.label}…", "pad": pad | {"shortcuts": _shortcuts(line, report)[:_MOST_SHORTCUTS]}}


def _shortcuts(line: str, report: Report) -> list[str]:
    if line == "<amount>" and report.view:
        amounts = report.view.rules.amounts or (wedge for wedge in report.wheel if isinstance(wedge, int))
        return [str(amount) for amount in sorted(set(amounts))]
    return list(_CATEGORIES) if line == "category <text>" else []
