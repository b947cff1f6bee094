"""The players' cards, who has won, and the evening's tally, as the page draws them."""

from typing import Any

from host.display.report import Report
from host.display.web.buttons import offered
from host.names import is_plural
from host.rules.evening import Tally
from host.rules.state import Expecting, Player
from host.rules.view import View
from host.saying.narrator import listed, money, plural

Part = dict[str, Any]

HOST = "The host"


def cards(report: Report, view: View, finished: View | None) -> list[Part]:
    """In seating order, and in order of score once the game is over."""
    over, currency = view.expecting is Expecting.OVER, report.currency
    banked = over or finished is not None or not view.is_regular
    acting = view.acting if finished is None or view.expecting is Expecting.SECRET else None
    winners = _game_winners(view) if over else finished.results[-1].winners if finished and acting is None else ()
    shown = []
    for seat in view.standing:
        player = view.players[seat]
        score, figures = _money(player, banked, currency) if view.rules.is_wheel else _wins(player.wins, view)
        if seat in dict(view.opening) and not over and not player.money:
            figures = _opening_spin(dict(view.opening)[seat], player, currency)
        card = {
            "name": player.name,
            "tokens": 0 if over else player.tokens,
            "wild_cards": 0 if over else player.wild_cards,
            "acting": seat == acting,
            "is_host": player.host,
            "role": "winner" if seat in winners else _role(view, seat, finished is not None),
            "point": _point(report, player.name) if view.rules.teams else None,
        }
        shown.append((score, card | figures))
    if view.host_wins is not None:
        host_won = view.host_won or (not over and finished is not None and acting is None and not winners)
        score, figures = _wins(view.host_wins, view)
        shown.append((score, {"name": HOST, "role": "winner" if host_won else "", "is_host": True} | figures))
    scores = [score for score, _ in shown]
    if not over or len(set(scores)) == 1:
        return [card for _, card in shown]
    ranked = [card | {"rank": 1 + sum(other > score for other in scores)} for score, card in shown]
    return sorted(ranked, key=lambda card: card["rank"])


def evening(tally: Tally) -> list[tuple[str, int]]:
    """Games won tonight, most first."""
    return sorted((entry for entry in (*tally.wins, (HOST, tally.host)) if entry[1]), key=lambda entry: -entry[1])


def round_verdict(view: View, currency: str) -> str:
    result = view.results[-1]
    name = f"round {view.round}" if view.is_regular else f"the {view.kind.title.lower()}"
    if not result.winners:
        return f"{HOST} wins {name}" if view.host_wins else f"Nobody wins {name}"
    if view.rules.is_wheel:
        return f"{_subject(view, result.winners, 'bank')} {money(result.amount, currency)}"
    return f"{_subject(view, result.winners, 'win')} {name}"


def game_verdict(view: View) -> str:
    if not _game_winners(view):
        return f"{HOST} wins this time" if view.host_won else "Nobody wins this time"
    rules, last = view.rules, view.results[-1] if view.results else None
    if last and last.prize and not last.winners and len(view.winners) == 1:
        return f"No prize, but {_subject(view, view.winners, 'win')} the game"
    one_side = not (rules.is_wheel or rules.teams) and (not view.source.has_setter or rules.rounds == 1)
    return f"{_subject(view, view.winners, 'win')}!" if one_side or len(view.winners) == 1 else "It's a tie!"


def _game_winners(view: View) -> tuple[int, ...]:
    """A tie at nothing has none."""
    return tuple(seat for seat in view.winners if view.players[seat].bank or view.players[seat].wins)


def _subject(view: View, seats: tuple[int, ...], verb: str) -> str:
    names = view.names(seats)
    if len(names) > 1:
        return f"{listed(names) if len(names) == 2 else 'The guessers'} {verb}"
    return f"{names[0]} {verb}{'' if is_plural(names[0], view.rules.teams) else 's'}"


def _point(report: Report, name: str) -> Part | None:
    give = offered(report, "give <player> a point", player=name)
    return give[0] | {"label": "+1", "name": f"+1: give {name} a point"} if give else None


def _money(player: Player, banked: bool, currency: str) -> tuple[int, Part]:
    score = player.bank if banked else player.money
    return score, {"score": money(score, currency), "bank": None if banked else money(player.bank, currency)}


def _wins(wins: int, view: View) -> tuple[int, Part]:
    return wins, {"score": f"{wins} {plural('point' if view.rules.teams else 'win', wins)}"}


def _opening_spin(amount: int | None, player: Player, currency: str) -> Part:
    score = "to spin" if amount is None else f"spun {money(amount, currency)}"
    return {"score": score, "bank": money(player.bank, currency) if player.bank else None}


def _role(view: View, seat: int, between_rounds: bool) -> str:
    if view.players[seat].left:
        return "left"
    if view.expecting is Expecting.OVER:
        return ""
    if seat == view.setter:
        return "setter"
    is_solo = view.choosing is Expecting.PICKS
    return "sits out" if seat in view.sitting_out and not is_solo and not between_rounds else ""
