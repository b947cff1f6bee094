"""The best moments of a finished game. Its history is read only once no answer is in play."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.history import History
from host.rules.puzzle import BLANK
from host.rules.state import Expecting, Find
from host.rules.view import View, public_view
from host.saying.narrator import in_words
from host.saying.readout import knows_only_windows
from host.saying.standings import score_of

_MOST_TOLD = 2
_COMEBACK_MONEY, _COMEBACK_POINTS = 1000, 2
_STREAK = 4


@dataclass(frozen=True)
class Highlight:
    key: str
    details: dict[str, object] = field(default_factory=dict)


@dataclass
class _Call:
    seat: int
    find: Find
    earned: int = 0


@dataclass
class _Round:
    calls: list[_Call]
    last_moment: View
    """The view just before the round ended."""
    ended: View

    @property
    def solver(self) -> int | None:
        """The guesser who ended it, if the answer is known."""
        result = self.ended.results[-1]
        won = [seat for seat in result.winners if seat != self.last_moment.setter]
        if not won or result.ending or BLANK in (result.board or BLANK):
            return None
        return self.last_moment.turn if self.last_moment.turn in won else won[0]


def highlights_of(history: History) -> tuple[Highlight, ...]:
    """Return up to two highlights, the best first. None is the host's own, since it does not gloat."""
    if history.state.expecting is not Expecting.OVER:
        return ()
    view, rounds = public_view(history.state), list(_rounds(history))
    finders = (_childs_solve, _comeback, _biggest_hit, _sharp_solve, _no_misses, _best_letter, _streak)
    found = [highlight for finder in finders if (highlight := finder(view, rounds))] if rounds else []
    return tuple(found[:_MOST_TOLD] or _chances_to_spare(view, rounds))


def _rounds(history: History) -> Iterator[_Round]:
    points = [history]
    while points[-1].base:
        points.append(points[-1].base)
    state, calls = points.pop().state, list[_Call]()
    for event in (event for point in reversed(points) for event in point.step.events):
        before, state = state, evolve(state, event)
        match event:
            case e.RoundOpened():
                calls = []
            case e.LetterResolved(find):
                calls.append(_Call(state.turn, find))
            case e.MoneyMoved(amount=amount, reason="earned") if calls:
                calls[-1].earned = amount
            case e.RoundEnded():
                # A letter that was mended afterwards is not what it seemed.
                standing = [call for call in calls if call.find in state.round.finds]
                yield _Round(standing, public_view(before), public_view(state))


def _about_round(key: str, this: _Round, rounds: list[_Round], **details: object) -> Highlight:
    """Return a highlight that names its round's answer, unless that has only just been said."""
    return Highlight(f"{key}_now" if this is rounds[-1] else key, {"answer": this.ended.results[-1].board, **details})


def _childs_solve(view: View, rounds: list[_Round]) -> Highlight | None:
    for each in rounds:
        if each.solver is not None and view.players[each.solver].lenient:
            return _about_round("child_solved", each, rounds, name=view.players[each.solver].name)
    return None


def _comeback(view: View, rounds: list[_Round]) -> Highlight | None:
    together = view.host_wins is not None
    if not view.winners or (len(view.winners) > 1 and not together) or view.players[seat := view.winners[0]].host:
        return None
    behind = max(_behind(each.ended, seat) for each in rounds)
    name = view.players[seat].name
    if view.rules.is_wheel:
        return Highlight("came_back_money", {"name": name, "amount": behind}) if behind >= _COMEBACK_MONEY else None
    key = "came_back_together" if together else "came_back_points"
    return Highlight(key, {"name": name, "points": behind}) if behind >= _COMEBACK_POINTS else None


def _behind(view: View, seat: int) -> int:
    scores = [score_of(view, player) for player in view.players]
    return max(*scores, view.host_wins or 0) - scores[seat] if seat < len(scores) else 0


def _hits(view: View, rounds: list[_Round]) -> list[_Call]:
    return [call for each in rounds for call in each.calls if call.find.count and not view.players[call.seat].host]


def _about_call(key: str, view: View, call: _Call) -> Highlight:
    count = call.find.count
    letters = {"count": in_words(count), "letter": call.find.letter, "many": count > 1}
    return Highlight(key, {"name": view.players[call.seat].name, "amount": call.earned, **letters})


def _biggest_hit(view: View, rounds: list[_Round]) -> Highlight | None:
    best = max(_hits(view, rounds), key=lambda call: call.earned, default=None)
    if not best or not best.earned:
        return None
    as_big = sum(call.earned >= best.earned for each in rounds for call in each.calls)
    return _about_call("biggest_hit" if as_big == 1 else "best_hit", view, best)


def _best_letter(view: View, rounds: list[_Round]) -> Highlight | None:
    best = max(_hits(view, rounds), key=lambda call: call.find.count, default=None)
    return _about_call("best_letter", view, best) if best and best.find.count > 2 and not view.rules.is_wheel else None


def _sharp_solve(view: View, rounds: list[_Round]) -> Highlight | None:
    """Return the best solve with most letters still hidden. A booklet's board does not say how many were."""
    solves = [
        (hidden, each, each.solver)
        for each in rounds
        if each.solver is not None and not view.players[each.solver].host and not knows_only_windows(each.last_moment)
        if 2 * (hidden := (each.last_moment.board or "").count(BLANK)) > (each.last_moment.shape or "").count(BLANK)
    ]
    if not solves:
        return None
    hidden, best, solver = max(solves, key=lambda solve: solve[0])
    return _about_round("sharp_solve", best, rounds, name=view.players[solver].name, hidden=hidden)


def _no_misses(view: View, rounds: list[_Round]) -> Highlight | None:
    for each in reversed(rounds):
        clean = each.calls and not (each.ended.misses or each.ended.tries or each.ended.parts)
        if clean and not view.rules.is_wheel and each.solver is not None and not view.players[each.solver].host:
            return _about_round("no_misses", each, rounds)
    return None


def _streak(view: View, rounds: list[_Round]) -> Highlight | None:
    runs = [
        (len(list(calls)), seat)
        for each in rounds
        for (seat, hit), calls in groupby(each.calls, key=lambda call: (call.seat, call.find.count > 0))
        if hit and not view.players[seat].host
    ]
    hits, seat = max(runs, default=(0, 0))
    return Highlight("streak", {"name": view.players[seat].name, "hits": hits}) if hits >= _STREAK else None


def _chances_to_spare(view: View, rounds: list[_Round]) -> list[Highlight]:
    """Return the chances that were left, for a game of one word in which nothing else stood out."""
    spare = len(view.rules.parts) - len(view.parts)
    solved = len(rounds) == 1 and rounds[0].solver is not None and not view.players[rounds[0].solver].host
    return [Highlight("to_spare", {"chances": spare})] if solved and not view.rules.is_wheel and spare > 1 else []
