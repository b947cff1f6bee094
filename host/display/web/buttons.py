"""Makes the page's buttons. Each sends a plain line, and asks for whatever the line has in angle brackets."""

import re
from collections.abc import Iterable
from typing import Any

from host.display.report import Report
from host.names import possessive
from host.requests import Intent, Kind
from host.rules.puzzle import BLANK
from host.rules.state import Expecting
from host.saying.narrator import money

Button = dict[str, Any]

REVIEW: Button = {"label": "Review…", "review": True}


BUTTONS = {each.line: each for kind in Kind for each in kind.buttons}
"""The buttons of all the requests' rows, by their lines."""
_PADS = {line: each for line, each in BUTTONS.items() if each.asks}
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
_SPELLED_OUT = {
    "<card number>": "card <number>",
    "<word lengths>": "lengths <numbers>",
}
_RARE_WEDGES = ("lose a turn", "free spin", "free play", "wild card")
_CATEGORIES = ("Phrase", "Thing", "Person", "People", "Place", "Title", "Event", "Food", "Occupation")
_MINUTES = ("5", "10", "15", "20", "30", "45")
_MOST_TOPICS = 23
_GO_ON = ("yes", "ready", "resume")
_PLACEHOLDER = re.compile(r"<(?!player>)[^>]+>")


def choices(report: Report) -> list[Button]:
    """Return the bottom row of buttons: what can be said now."""
    if report.echo:  # any button here would be replaced by a move's, under a finger that came a moment late
        return [{"hint": "Wrong letter? Say no"}]
    if report.host_is_playing and not report.can_say:
        return [{"hint": f"{report.host_name} is playing"}]
    view, first = report.view, readings(report)
    lines = [_SPELLED_OUT.get(line, line) for line in report.can_say]
    if report.finished and "ready" in lines:  # the other moves belong to a round that nobody has seen
        lines = ["ready"]
    if view and report.fixing:
        lines = ["<windows>" if view.on_a_box else "<positions>", "none", "cancel"]
    if "<windows>" in lines:
        lines.append("<number> of them")
    if report.expecting == Expecting.SOLVE_OR_PASS:
        lines = [line.replace("<letter>", "<next letter>") for line in lines]
    row = [
        button(line, report) | {"leads": line in (first or _GO_ON), "repeats": line == "next letter"}
        for line in dict.fromkeys((*first, *lines))
        if line in _HINTS or line in _PADS or report.works(line)
    ]
    if "wild card" in lines and not first:  # a show has too many wedges for one row
        rare = [choice for choice in row if choice.get("line") in _RARE_WEDGES]
        at = row.index(rare[0])
        row[at : at + len(rare)] = sheet("Other wedge", "What did you spin?", rare)
    if "<consonant>" in lines:
        row += (change | {"label": "Change amount…"} for change in offered(report, "<amount>"))
    if "<letter>" in lines and view and not view.rules.is_wheel:
        row += offered(report, "hint")
    if report.expecting == Expecting.OVER and not report.paused and not report.asking:
        row = [{"hint": "Play again?"}, *row, REVIEW]
    return row


def readings(report: Report) -> list[str]:
    """Return what the host thinks that it may have heard, likeliest first."""
    return [line for line in report.question or () if line not in ("yes", "no", "cancel")]


def offered(report: Report, *lines: str, player: str = "") -> list[Button]:
    """Return a button for each of these lines that will work just now."""
    return [button(line, report, player) for line in lines if any(map(report.works, _trials(line, report, player)))]


def key(letter: str, report: Report) -> Button | None:
    """Return what a tap on the chart does. A consonant that has had no spin asks for the amount first."""
    calls: list[Button] = [{"line": letter}] if report.works(Intent(Kind.LETTER, letter=letter)) else []
    if not calls and "<amount>" in report.can_say and report.works(Intent(Kind.AMOUNT, amounts(report)[0], letter)):
        spin = button("<amount>", report)
        calls = [{"pad": spin["pad"] | {"after": f" {letter}"}}]
    if report.view and letter in report.view.called and report.works(fix := Intent(Kind.MEND, letter=letter)):
        again = (call | {"label": "Call it again"} for call in calls)
        return sheet(letter, letter, [{"label": "Fix its places", "line": fix.line}, *again])[0]
    return next(iter(calls), None)


def sheet(label: str, title: str, buttons: Iterable[Button], look: str = "few") -> list[Button]:
    """Return the button that opens a sheet of these buttons, or nothing if there are none."""
    inner = group("", buttons)
    return [{"label": f"{label}…", "sheet": {"title": title, "look": look, "groups": [inner]}}] * bool(inner["buttons"])


def group(title: str, buttons: Iterable[Button]) -> Button:
    return {"title": title, "buttons": list(buttons)}


def button(line: str, report: Report, player: str = "") -> Button:
    if line in _HINTS:
        return {"hint": _HINTS[line]}
    if line not in _PADS:
        label = BUTTONS[line].label if line in BUTTONS else ""
        return {"label": label or line[0].upper() + line[1:], "line": line.replace("<player>", player)}
    pad = _PADS[line]
    before, after = _around(line, player)
    title = pad.asks.replace("<player>", player)
    if line == "I said <amount>" and report.last_spin:
        name, wedge = report.last_spin
        spun = wedge.title() if isinstance(wedge, str) else money(wedge, report.currency)
        title = f"{possessive(name)} spin of {spun}: what was it?"
    asks = {"title": title, "keys": pad.keys, "before": before, "after": after}
    return {"label": f"{pad.label}…", "pad": asks | {"shortcuts": _shortcuts(line, report)}}


def _around(line: str, player: str) -> list[str]:
    """Return the parts of the line that come before a pad's entry and after it."""
    return [part.replace("<player>", player) for part in _PLACEHOLDER.split(line)]


def _trials(line: str, report: Report, player: str) -> list[str]:
    """Return the line with a few sensible values filled in, since one of them may be the value that it has now."""
    if line not in _PADS or not (view := report.view):
        return [line.replace("<player>", player)]
    *words, last = [word.count(BLANK) for word in (view.shape or BLANK * 9).split()]
    values = {
        "lengths <numbers>": [", ".join(map(str, (*words, last + more))) for more in (0, 1)],
        "play <number> rounds": [str(view.round + more) for more in (1, 2)],
    }.get(line) or _shortcuts(line, report)[:2]
    values = values or (["Somebody new"] if _PADS[line].keys == "letters" else ["1", "2"])
    return [value.join(_around(line, player)) for value in values]


def _shortcuts(line: str, report: Report) -> list[str]:
    if line in ("<amount>", "I said <amount>"):
        return list(map(str, amounts(report)))
    if line == "puzzles about <text>":
        return ["Anything", *sorted(report.topics[:_MOST_TOPICS])]
    return list({"category <text>": _CATEGORIES, "play for <number> minutes": _MINUTES}.get(line, ()))


def amounts(report: Report) -> list[int]:
    """Return the amounts on the table's wheel, or else those on the host's."""
    wedges = (report.view and report.view.rules.amounts) or report.wheel
    return sorted({wedge for wedge in wedges if isinstance(wedge, int)})
