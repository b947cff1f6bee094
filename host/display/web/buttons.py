"""The page's buttons. Each stands for a plain line, and asks for whatever the line has in angle brackets."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from host.display.report import Report
from host.display.web.form import categories_of
from host.language.intents import Kind
from host.rules.state import Expecting

Button = dict[str, Any]


class _Pad(NamedTuple):
    """How the page asks for the part of a line that the player supplies."""

    label: str
    title: str
    keys: str = "digits"
    """`digits`, `numbers` for several, or `letters`."""


_HINTS = {
    "<consonant>": "Say or tap a consonant",
    "<vowel>": "Say or tap a vowel",
    "<letter>": "Say or tap a letter",
    "<next letter>": "Or the next player calls a letter",
    "<letters>": "Say or tap your letters",
    "<answer>": "Say, type or tap out the answer",
    "<positions>": "Tap the blanks",
    "<windows>": "Tap the windows",
    "<secret>": "Type the secret, or give its",
    "<name> buzzes": "Say your name, tap it, or press its number",
}
_PADS = {
    "<amount>": _Pad("Amount", "What did you spin?"),
    "card <number>": _Pad("Card number", "Which card?"),
    "lengths <numbers>": _Pad("Word lengths", "How many letters in each word?", "numbers"),
    "<number> of them": _Pad("How many", "How many are there?"),
    "category <text>": _Pad("Category", "What is the category?", "letters"),
    "puzzles about <text>": _Pad("Topic", "Puzzles about what?", "letters"),
    "read word <number>": _Pad("Read a word", "Which word?"),
    "I said <letter>": _Pad("Wrong letter", "Which letter did you say?", "letters"),
    "play <number> rounds": _Pad("Rounds", "How many rounds in all?"),
    "add <text>": _Pad("Add a player", "Who is joining?", "letters"),
    "rename <player> to <text>": _Pad("Rename", "A new name for <player>", "letters"),
    "give <player> <amount>": _Pad("Give", "Give to <player>"),
    "take <amount> from <player>": _Pad("Take", "Take from <player>"),
    "give <player> <amount> in the bank": _Pad("Add to bank", "Add to the bank of <player>"),
    "take <amount> from <player>'s bank": _Pad("Take from bank", "Take from the bank of <player>"),
}
_SPELLED_OUT = {
    "<card number>": "card <number>",
    "<word lengths>": "lengths <numbers>",
}
_LABELS = {
    "it's <player>'s turn": "Their turn",
    "<player> starts": "They start",
    "go easy on <player>": "Go easy",
    "remove <player>": "Remove",
    "add <player>": "Bring back",
    "give <player> a point": "Give a point",
    "take a point from <player>": "Take a point",
    "set up": "Set-up page",
}
_RARE_WEDGES = (Kind.LOSE_TURN, Kind.FREE_SPIN, Kind.FREE_PLAY, Kind.WILD_CARD)
_CATEGORIES = ("Phrase", "Thing", "Person", "People", "Place", "Title", "Event", "Food", "Occupation")
_MOST_SHORTCUTS = 24
_GO_ON = ("yes", "ready", "resume")
_PLACEHOLDER = re.compile(r"<(?!player>)[^>]+>")


def choices(report: Report) -> list[Button]:
    """What can be said now, for the bottom row."""
    if report.echo:  # any button here would be replaced by a move's, under a finger that came a moment late
        return [{"hint": "Wrong letter? Say no"}]
    lines = [_SPELLED_OUT.get(line, line) for line in report.can_say]
    if report.finished and "ready" in lines:  # the other moves belong to a round that nobody has seen
        lines = ["ready"]
    if "<windows>" in lines:
        lines.append("<number> of them")
    if report.expecting == Expecting.SOLVE_OR_PASS:
        lines = [line.replace("<letter>", "<next letter>") for line in lines]
    first = readings(report)
    row = [
        button(line, report) | {"leads": line in (first or _GO_ON), "repeats": line == Kind.NEXT_LETTER}
        for line in (*first, *(line for line in lines if line not in first))
    ]
    if Kind.WILD_CARD in lines and not first:  # a show has too many wedges for one row
        rare = [choice for choice in row if choice.get("line") in _RARE_WEDGES]
        at = row.index(rare[0])
        row[at : at + len(rare)] = [sheet("Other wedge", "What did you spin?", rare)]
    if "<consonant>" in lines and report.view and report.view.wedge:
        row.append(button("<amount>", report) | {"label": "Change amount…"})
    if "<letter>" in lines and Kind.HINT in report.requests and report.view and not report.view.rules.is_wheel:
        row.append(button(Kind.HINT, report))
    if report.expecting == Expecting.OVER and not report.paused:
        row.insert(0, {"hint": "Play again?"})
    return row


def readings(report: Report) -> list[str]:
    """What the host thinks that it may have heard, likeliest first."""
    return [line for line in report.question or () if line not in ("yes", "no", "cancel")]


def point_button(name: str) -> Button:
    return {"label": "+1", "name": f"+1: give {name} a point", "line": f"give {name} a point"}


def sheet(label: str, title: str, buttons: Iterable[Button]) -> Button:
    return {"label": f"{label}…", "sheet": {"title": title, "groups": [group("", buttons)]}}


def group(title: str, buttons: Iterable[Button]) -> Button:
    return {"title": title, "buttons": list(buttons)}


def button(line: str, report: Report, player: str = "") -> Button:
    if line in _HINTS:
        return {"hint": _HINTS[line]}
    if line not in _PADS:
        return {"label": _LABELS.get(line, line[0].upper() + line[1:]), "line": line.replace("<player>", player)}
    pad = _PADS[line]
    before, after = (part.replace("<player>", player) for part in _PLACEHOLDER.split(line))
    asks = {"title": pad.title.replace("<player>", player), "keys": pad.keys, "before": before, "after": after}
    return {"label": f"{pad.label}…", "pad": asks | {"shortcuts": _shortcuts(line, report)[:_MOST_SHORTCUTS]}}


def _shortcuts(line: str, report: Report) -> list[str]:
    if line == "<amount>" and report.view:
        amounts = report.view.rules.amounts or (wedge for wedge in report.wheel if isinstance(wedge, int))
        return [str(amount) for amount in sorted(set(amounts))]
    topics = categories_of(report.view.rules.game) if report.view else []
    return {"category <text>": [*_CATEGORIES], "puzzles about <text>": ["Anything", *topics]}.get(line, [])
