"""Everything that the page draws, worked out from the public view so that the page needs no rules."""

from typing import Any

from host.display.report import Report
from host.display.web import buttons, scores, television, tiles
from host.display.web.form import form
from host.display.web.menu import fix_button
from host.names import is_plural
from host.rules.state import Expecting
from host.rules.view import View
from host.saying.narrator import money
from host.saying.speech import SPIN_SECONDS

Part = dict[str, Any]

_MOST_ROUNDS_COUNTED = 20
_PLACARDS = {
    "resume": ("Carry on?", "An unfinished game is waiting."),
    "opening": ("Who starts?", "Everyone spins once. The highest goes first."),
    "card": ("Pick a card", "Tell the host its number."),
    "over": ("Game over", ""),
}


def scene(report: Report, just_spun: bool) -> Part:
    """Return what the page is to draw. `just_spun` is True if the latest move was a spin of the host's own wheel."""
    view = report.view
    return {
        "expecting": report.expecting,
        "question": bool(report.question),
        "paused": report.paused,
        "choices": buttons.choices(report),
        "works": [line for line in ("undo", "pause") if report.works(line)],
        "review": buttons.REVIEW if report.understood == "which words did we miss" else None,
        "tally": scores.evening(report.tally, report.host_name),
        **(_goodbye(report) if report.is_goodbye else _game(report, view, just_spun) if view else _lobby(report)),
    }


def _goodbye(report: Report) -> Part:
    """Return the page that stays up once the host has stopped: the standings, and nothing to tap."""
    view = report.view
    page = {"title": "wofhost", "expecting": "goodbye", "choices": [], "question": False}
    page["placard"] = ("Goodbye!", "Thanks for playing. You can close this page.")
    return page | ({"game": view.rules.game, "players": scores.standings(report, view)} if view else {})


def _lobby(report: Report) -> Part:
    """Return the set-up page, or else the host's question if the set-up page cannot answer it."""
    if report.setup and report.expecting in ("game", "players") and "yes" not in report.can_say:
        row = [buttons.button("same as last time", report)] if report.setup.values["last_time"] else []
        row += buttons.offered(report, "back to the last game")
        row += [buttons.REVIEW] if report.setup.has_played else []
        page = {"setup": form(report.setup), "question": False, "choices": row}
        return {"title": "wofhost", "category": "Let's play", **page}
    if report.expecting == "reading" and "yes" not in report.can_say:  # its answers are too long for the bottom row
        question = report.say.partition("?")[0]
        options = [{"label": line, "line": line} for line in report.can_say]
        return {"title": "wofhost", "placard": ("About your list", f"{question}?"), "options": options, "choices": []}
    return {"title": "wofhost", "placard": _PLACARDS.get(report.expecting, ("Is that right?", report.say))}


def _game(report: Report, view: View, just_spun: bool) -> Part:
    over = view.expecting is Expecting.OVER
    finished = None if over else report.finished
    shown, ended = finished or view, over or finished is not None
    rules, currency = shown.rules, report.currency
    echo = buttons.readings(report)[0][-1] if report.echo else None
    buzzing = view.expecting is Expecting.BUZZ and not ended and not report.paused
    spelling = not {"<answer>", "<secret>"}.isdisjoint(report.can_say)
    busy = report.asking or buzzing
    return {
        "game": rules.game,
        "in_play": not over,
        "title": shown.kind.title or rules.game.capitalize(),
        "progress": _progress(view, shown),
        "look": television.look(shown),
        "round": shown.round,
        "moment": (view.expecting, view.round, view.turn, view.called, report.fixing),
        "category": shown.category,
        "card": shown.card if shown.source.has_cards else None,
        "verdict": scores.game_verdict(view, report.host_name)
        if over
        else finished and scores.round_verdict(finished, report),
        "placard": _look_away(view) or _PLACARDS.get(view.expecting, ("No answer was given", "")),
        "board": tiles.finished_board(shown) if ended and not report.fixing else tiles.board(shown, report.fixing),
        "banners": _after_round(view, shown, currency) if ended else _in_round(view, currency),
        "tray": None if ended else television.tray(view),
        "letters": None if over or buzzing else _chart(report, shown, echo, taps=not spelling and not ended),
        "buzzers": television.buzzers(view) if buzzing else None,
        "players": scores.standings(report, view) if over else scores.cards(report, view, finished),
        "wheel": _wheel(report, view, ended, just_spun) if rules.is_wheel else None,
        "drawing": None if rules.is_wheel else {"kind": rules.drawing, "parts": shown.parts, "all": rules.parts},
        "stake": money(view.stake, currency) if view.stake and not view.kind.title else None,
        "timed": view.phase.clock is not None,
        "echo": echo,
        "fixes": {
            "move": None if busy else fix_button("move", report, view),
            "board": None if busy or ended else fix_button("board", report, view),
        },
        "fixing": report.fixing,
        "notes": [] if ended or report.question else [f"No {kind} left" for kind in sorted(view.ran_out)],
        "spelling": spelling,
        "picking": bool(report.fixing) or not {"<positions>", "<windows>"}.isdisjoint(report.can_say),
    }


def _chart(report: Report, view: View, echo: str | None, taps: bool) -> list[Part]:
    """Return the letter chart. A finished round's takes no taps, which would be moves in a round nobody has seen."""
    return [key | {"tap": buttons.key(key["letter"], report) if taps else None} for key in tiles.chart(view, echo)]


def _progress(view: View, shown: View) -> str:
    # A whole room plays until it stops, so the number of puzzles in the deck is no target.
    total = "" if view.everyone and view.rules.rounds > _MOST_ROUNDS_COUNTED else f" of {view.rules.rounds}"
    count = f"Round {shown.round}{total}" if view.rules.rounds > 1 and shown.is_regular else ""
    return {Expecting.OPENING: "Opening spins", Expecting.OVER: "Game over"}.get(view.expecting, count)


def _look_away(view: View) -> tuple[str, str] | None:
    if view.expecting is not Expecting.SECRET or view.setter is None:
        return None
    setter = view.players[view.setter].name
    return f"{setter} {'have' if is_plural(setter, view.rules.teams) else 'has'} a secret", "Everyone else, look away!"


def _in_round(view: View, currency: str) -> list[Part]:
    return _banners(
        headline=television.headline(view, currency),
        clue=("Clue", view.clue) if view.clue else None,
        guess=("The guess", view.attempt) if view.expecting is Expecting.VERDICT else None,
    )


def _after_round(view: View, finished: View, currency: str) -> list[Part]:
    result = finished.results[-1] if finished.results else None
    warning = _look_away(view)
    return _banners(
        **television.prize(finished, currency),
        meaning=("Meaning", result.definition) if result and result.definition else None,
        clue=("Clue", finished.clue) if finished.clue and not (result and result.definition) else None,
        example=("", f"“{result.example}”") if result and result.example else None,
        warning=warning and (f"{warning[0]}.", warning[1]),
    )


def _banners(**by_look: tuple[str, str] | None) -> list[Part]:
    """Return the lines under the board, each a label and its text, named for its style."""
    return [{"look": look, "label": parts[0], "text": parts[1]} for look, parts in by_look.items() if parts]


def _wheel(report: Report, view: View, ended: bool, just_spun: bool) -> Part:
    """Return the host's wheel. Its pointer shows only while the wedge under it is the one being played."""
    stop = view.own_spins[-1] if view.own_spins else None
    in_play = stop is not None and (just_spun or report.wheel[stop] == view.wedge)
    in_use = stop is not None and view.is_regular and (just_spun or view.choosing is Expecting.MOVE)
    return {
        "shown": not ended and (in_use or view.expecting in (Expecting.OPENING, Expecting.SPIN)),
        "wedges": report.wheel,
        "spins": len(view.own_spins),
        "stop": stop if in_play else None,
        "seconds": SPIN_SECONDS,
    }
