"""Everything that the page draws, worked out from the public view so that the page needs no rules."""

from itertools import count
from typing import Any

from host.display.report import Report
from host.display.web import buttons
from host.language.narrator import listed, money, plural
from host.rules.puzzle import ALPHABET, BLANK, letter_of
from host.rules.state import Expecting
from host.rules.view import View

Part = dict[str, Any]

SPIN_SECONDS = 1.3
_PLACARDS = {
    "resume": ("Carry on?", "An unfinished game is waiting."),
    "reading": ("About your list", "It can be read in more than one way. Tap the right one."),
    "game": ("Let's play", "Say it, tap it or type it."),
    "players": ("Who's playing?", "Say how many, or give your names."),
    "opening": ("Who starts?", "Everyone spins once. The highest goes first."),
    "card": ("Pick a card", "Tell the host its number."),
}


def scene(report: Report, just_spun: bool) -> Part:
    """`just_spun`: the host's wheel."""
    talk = {"expecting": report.expecting, "question": bool(report.question), "paused": report.paused}
    view = report.view
    if view is None:
        lobby = {"game": None, "title": "wofhost", "placard": _PLACARDS[report.expecting]}
        return talk | lobby | {"choices": buttons.choices(report, held=False)}
    over = view.expecting is Expecting.OVER
    held = report.finished
    shown, ended = held or view, over or held is not None
    rules = view.rules
    echo = _echoed_letter(report)
    return talk | {
        "game": rules.game,
        "title": rules.game.capitalize(),
        "progress": _progress(view, shown),
        "round": shown.round,
        "moment": (view.expecting, view.round, view.turn, view.called),
        "choices": buttons.choices(report, held is not None),
        "menu": buttons.menu(report, view),
        "notes": [] if ended or report.question else [f"No {kind} left" for kind in sorted(view.ran_out)],
        "spelling": not {"<answer>", "<secret>"}.isdisjoint(report.can_say),
        "picking": not {"<positions>", "<windows>"}.isdisjoint(report.can_say),
        "category": shown.category,
        "card": shown.card if rules.answers in ("card", "booklet") else None,
        "held": held is not None,
        "verdict": _game_verdict(view) if over else _round_verdict(held, report.currency) if held else None,
        "placard": _placard(view),
        "banners": _banners(view, held),
        "board": _board(shown, ended),
        "letters": None if over else _letters(shown, echo),
        "echo": echo,
        "players": _players(view, held, report.currency),
        "stake": money(view.stake, report.currency) if view.stake else None,
        "wheel": _wheel(report, view, ended, just_spun) if rules.is_wheel else None,
        "drawing": None if rules.is_wheel else {"kind": rules.drawing, "parts": shown.parts, "all": rules.parts},
    }


def _echoed_letter(report: Report) -> str | None:
    """The reading that an echo is about comes first among them, and ends in its letter."""
    return buttons.readings(report)[0][-1] if report.echo else None


def _progress(view: View, shown: View) -> str:
    count = f"Round {shown.round} of {view.rules.rounds}" if view.rules.rounds > 1 else ""
    return {Expecting.OPENING: "Opening spins", Expecting.OVER: "Game over"}.get(view.expecting, count)


def _placard(view: View) -> tuple[str, str]:
    """What stands in for a board that is not there yet."""
    if view.expecting is Expecting.SECRET and view.setter is not None:
        return f"{view.players[view.setter].name} has a secret", "Everyone else, look away!"
    return _PLACARDS.get(view.expecting, ("No answer was given", ""))


def _banners(view: View, held: View | None) -> list[Part]:
    if held and view.expecting is Expecting.SECRET:
        title, warning = _placard(view)
        return [{"look": "warning", "label": f"{title}.", "text": warning}]
    return []


def _wheel(report: Report, view: View, ended: bool, just_spun: bool) -> Part:
    """The pointer shows only while the wedge under it is the one being played."""
    stop = view.own_spins[-1] if view.own_spins else None
    in_play = stop is not None and (just_spun or report.wheel[stop] == view.stake)
    return {
        "shown": not ended and (stop is not None or view.expecting is Expecting.OPENING),
        "wedges": report.wheel,
        "spins": len(view.own_spins),
        "stop": stop if in_play else None,
        "seconds": SPIN_SECONDS,
    }


def _round_verdict(view: View, currency: str) -> str:
    result = view.results[-1]
    if not result.winners:
        return f"Nobody wins round {view.round}" if view.rules.is_wheel else f"The host wins round {view.round}"
    if view.rules.is_wheel:
        return f"{view.players[result.winners[0]].name} banks {money(result.amount, currency)}"
    return f"{_who_wins(view, result.winners)} round {view.round}"


def _game_verdict(view: View) -> str:
    if not view.winners:
        return "The host wins this time"
    one_team = not view.rules.is_wheel and (view.rules.answers != "setter" or view.rules.rounds == 1)
    return f"{_who_wins(view, view.winners)}!" if one_team or len(view.winners) == 1 else "It's a tie!"


def _who_wins(view: View, seats: tuple[int, ...]) -> str:
    if len(seats) == 1:
        return f"{view.players[seats[0]].name} wins"
    return f"{listed(view.names(seats))} win" if len(seats) == 2 else "The guessers win"


def _board(view: View, ended: bool) -> Part:
    """Rows of numbered windows, words of numbered blanks, both (a booklet's word lengths are known) or neither."""
    if ended:
        return {"rows": [], "words": _answer(view)}
    words = _words(view.board or "", view)
    booklet = view.rules.answers == "booklet"
    if not view.on_a_box or view.expecting in (Expecting.OPENING, Expecting.CARD):
        return {"rows": [], "words": words}
    rows = [
        [_tile(view.windows.get(window, BLANK if booklet else ""), window, view) for window in row]
        for row in view.rules.board.numbers()
    ]
    return {"rows": rows, "words": words if booklet else []}


def _answer(view: View) -> list[list[Part]]:
    """The finished board, with no numbers. After a lost drawing, the letters that nobody called stand out."""
    result = view.results[-1]
    lost = not view.rules.is_wheel and len(result.parts) == len(view.rules.parts)
    looks = {"fresh": "found"} if lost else dict.fromkeys(("found", "fresh", "uncalled"), "solved")
    return [
        [tile | {"look": looks.get(tile["look"], tile["look"]), "number": None} for tile in word]
        for word in _words(result.board or "", view)
    ]


def _words(board: str, view: View) -> list[list[Part]]:
    words = []
    for word in board.split():
        numbers = count(1)
        words.append([_tile(c, next(numbers) if c == BLANK or letter_of(c) else None, view) for c in word])
    return words


def _tile(character: str, number: int | None, view: View) -> Part:
    if character in ("", BLANK):
        return {"look": "hidden" if character else "unused", "text": "", "number": number}
    letter = letter_of(character)
    if letter is None:
        look = "mark"
    elif letter not in view.called:
        look = "uncalled"
    else:
        look = "fresh" if letter == view.called[-1] else "found"
    return {"look": look, "text": character, "number": number}


def _letters(view: View, echo: str | None) -> list[Part]:
    counts = {find.letter: find.count for find in view.finds}

    def look(letter: str) -> str:
        if letter in counts:
            return "hit" if counts[letter] else "miss"
        return "echoed" if letter == echo else "sought" if letter in view.called else "free"

    return [{"letter": letter, "look": look(letter), "count": counts.get(letter)} for letter in ALPHABET]


def _players(view: View, held: View | None, currency: str) -> list[Part]:
    wheel, over = view.rules.is_wheel, view.expecting is Expecting.OVER
    banked = over or held is not None
    acting: int | None = None if banked else view.turn
    winners = held.results[-1].winners if held else view.winners
    if view.expecting is Expecting.SECRET:
        acting, winners = view.setter, ()
    scores = [(p.bank if banked else p.money) if wheel else p.wins for p in view.players]
    ranked = over and len(set(scores)) > 1

    def role(seat: int) -> str:
        if seat in winners:
            return "winner"
        return "" if over else "setter" if seat == view.setter else "sits out" if seat in view.sitting_out else ""

    players: list[Part] = [
        {
            "name": player.name,
            "score": money(score, currency) if wheel else f"{score} {plural('win', score)}",
            "bank": money(player.bank, currency) if wheel and not banked else None,
            "tokens": 0 if over else player.tokens,
            "acting": seat == acting,
            "role": role(seat),
            "rank": 1 + sum(other > score for other in scores) if ranked else None,
        }
        for seat, (player, score) in enumerate(zip(view.players, scores, strict=True))
    ]
    return sorted(players, key=lambda player: player["rank"] or 0)
