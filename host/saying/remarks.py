"""Remarks on a big hit, a new leader and the like: at most one in a reply, from the public view alone."""

from collections.abc import Iterator

from host.rules import events as e
from host.rules.view import View
from host.saying.narrator import Narrator
from host.saying.standings import score_of

_BIG_HIT, _BIG_LOSS, _MANY_OF_A_LETTER = 1500, 1000, 3

Remark = tuple[str, str, dict[str, object]]
"""Its key, the occasion for which it is made only once, and its details."""


def remark(out: Narrator, events: tuple[e.Event, ...], before: View, after: View) -> None:
    """Make the first remark that fits a person's move, and has not been made on this occasion."""
    ended = any(isinstance(event, e.RoundEnded) for event in events)
    this_round = f"{before.tally.games} {len(before.results)}"
    for key, occasion, details in _at_the_end(before, after) if ended else _in_play(events, before, after):
        with out.later(can_wait=not before.player.lenient):
            if out.remark(key, occasion or this_round, **details):
                return


def _in_play(events: tuple[e.Event, ...], before: View, after: View) -> Iterator[Remark]:
    player = before.player
    hit = max((event.find.count for event in events if isinstance(event, e.LetterResolved)), default=0)
    moved = {event.reason: event.amount for event in events if isinstance(event, e.MoneyMoved)}
    if hit and player.lenient:
        yield "first_letter", player.name, {"name": player.name}
    if moved.get("bankrupt", 0) <= -_BIG_LOSS:
        yield "big_loss", "", {"amount": -moved["bankrupt"]}
    if moved.get("earned", 0) >= _BIG_HIT or (hit >= _MANY_OF_A_LETTER and not before.rules.is_wheel):
        yield "big_hit", "", {}
    if "earned" in moved and _leader(before, True) not in (None, before.turn) and _leader(after, True) == before.turn:
        yield "takes_lead", "", {"name": player.name}


def _at_the_end(before: View, after: View) -> Iterator[Remark]:
    result, was, now = after.results[-1], _leader(before, False), _leader(after, False)
    # At the end of a game the highlights say this.
    if now is not None and was not in (None, now) and not after.winners:
        scores = [_score(before, seat, False) for seat in before.standing]
        if len(before.results) > 1 and _score(before, now, False) == min(scores):
            yield "comeback", "", {}
    on_last_chance = not before.rules.is_wheel and len(result.parts) + 1 == len(before.rules.parts)
    if on_last_chance and result.winners and not result.ending:
        yield "narrow_escape", "", {}


def _score(view: View, seat: int, with_money: bool) -> int:
    return score_of(view, view.players[seat], with_money)


def _leader(view: View, with_money: bool) -> int | None:
    scores = {seat: _score(view, seat, with_money) for seat in view.standing}
    leaders = [seat for seat, score in scores.items() if score == max(scores.values())]
    return leaders[0] if len(leaders) == 1 and len(scores) > 1 else None
