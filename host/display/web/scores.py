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


def cards(report: Report, view: View, finished: View | None) -> list[Part]:
    """Return a card for each player in seating order, during a game. `finished` is the round still on the board."""
    banked, currency = finished is not None or not view.is_regular, report.currency
    acting = view.acting if finished is None or view.expecting is Expecting.SECRET else None
    winners = finished.results[-1].winners if finished and acting is None else ()
    takes_turns, shown = len(view.present) > 1, []
    for seat in view.standing:
        player = view.players[seat]
        figures = _figures(player, view, currency, banked)
        if seat in dict(view.opening) and not player.money:
            figures = _opening_spin(dict(view.opening)[seat], player, currency)
        role = "winner" if seat in winners else _role(view, seat, finished is not None)
        held = {"tokens": player.tokens, "wild_cards": player.wild_cards, "acting": seat == acting and takes_turns}
        shown.append(_card(report, view, player, role) | figures | held)
    return shown + _host_card(report, view, won=finished is not None and acting is None and not winners)


def standings(report: Report, view: View) -> list[Part]:
    """Return the cards in order of score, each with its rank unless all are level."""
    winners, shown = _game_winners(view), []
    for seat in view.standing:
        player = view.players[seat]
        role = "winner" if seat in winners else "left" if player.left else ""
        shown.append(_card(report, view, player, role) | _figures(player, view, report.currency, banked=True))
    shown += _host_card(report, view, won=view.host_won)
    points = [card["points"] for card in shown]
    if len(set(points)) == 1:
        return shown
    ranked = [card | {"rank": 1 + sum(other > card["points"] for other in points)} for card in shown]
    return sorted(ranked, key=lambda card: card["rank"])


def evening(tally: Tally, host_name: str) -> list[tuple[str, int]]:
    """Return the games won tonight, most first."""
    return sorted((each for each in (*tally.wins, (host_name, tally.host)) if each[1]), key=lambda each: -each[1])


def round_verdict(view: View, report: Report) -> str:
    result = view.results[-1]
    name = f"round {view.round}" if view.is_regular else f"the {view.kind.title.lower()}"
    if not result.winners:
        return f"{report.host_name if view.host_wins else 'Nobody'} wins {name}"
    if view.rules.is_wheel:
        return f"{_subject(view, result.winners, 'bank')} {money(result.amount, report.currency)}"
    return f"{_subject(view, result.winners, 'win')} {name}"


def game_verdict(view: View, host_name: str) -> str:
    if not _game_winners(view):
        return f"{host_name if view.host_won else 'Nobody'} wins this time"
    rules, last = view.rules, view.results[-1] if view.results else None
    if last and last.prize and not last.winners and len(view.winners) == 1:
        return f"No prize, but {_subject(view, view.winners, 'win')} the game"
    one_side = not (rules.is_wheel or rules.teams) and (not view.source.has_setter or rules.rounds == 1)
    return f"{_subject(view, view.winners, 'win')}!" if one_side or len(view.winners) == 1 else "It's a tie!"


def _game_winners(view: View) -> tuple[int, ...]:
    """Return the winners' seats, or none if they are tied at nothing."""
    return tuple(seat for seat in view.winners if view.players[seat].bank or view.players[seat].wins)


def _subject(view: View, seats: tuple[int, ...], verb: str) -> str:
    names = view.names(seats)
    if len(names) > 1:
        return f"{listed(names) if len(names) == 2 else 'The guessers'} {verb}"
    return f"{names[0]} {verb}{'' if is_plural(names[0], view.rules.teams) else 's'}"


def _card(report: Report, view: View, player: Player, role: str) -> Part:
    gives = offered(report, "give <player> a point", player=player.name) if view.rules.teams else []
    point = gives[0] | {"label": "+1", "name": f"+1: give {player.name} a point"} if gives else None
    return {"name": player.name, "is_host": player.host, "role": role, "point": None if report.is_goodbye else point}


def _host_card(report: Report, view: View, won: bool) -> list[Part]:
    """Return the host's card as the setter whom the guessers play against, or no card if it is not a side."""
    if view.host_wins is None:
        return []
    return [{"name": report.host_name, "is_host": True, "role": "winner" if won else ""} | _wins(view.host_wins, view)]


def _figures(player: Player, view: View, currency: str, banked: bool) -> Part:
    if not view.rules.is_wheel:
        return _wins(player.wins, view)
    points, bank = (player.bank, None) if banked else (player.money, money(player.bank, currency))
    return {"points": points, "score": money(points, currency), "bank": bank}


def _wins(wins: int, view: View) -> Part:
    return {"points": wins, "score": f"{wins} {plural('point' if view.rules.teams else 'win', wins)}"}


def _opening_spin(amount: int | None, player: Player, currency: str) -> Part:
    score = "to spin" if amount is None else f"spun {money(amount, currency)}"
    return {"score": score, "bank": money(player.bank, currency) if player.bank else None}


def _role(view: View, seat: int, between_rounds: bool) -> str:
    if view.players[seat].left:
        return "left"
    if seat == view.setter:
        return "setter"
    is_solo = view.choosing is Expecting.PICKS
    return "sits out" if seat in view.sitting_out and not is_solo and not between_rounds else ""
