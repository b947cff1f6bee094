"""A round as the list of what the table did, and playing such a list through the rules again.

Money, parts and endings are no part of the list. They follow from it, so they come out right when it is changed.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from msgspec import structs

from host.rules import actions as a
from host.rules import events as e
from host.rules import schedule
from host.rules.changes import rounds
from host.rules.evolve import evolve
from host.rules.history import History, Step
from host.rules.kinds import kind_of
from host.rules.ruling import Refusal, Ruling
from host.rules.state import ABANDONED, Expecting, State, Wedge


@dataclass(frozen=True)
class Verdict:
    right: bool
    text: str = ""


Done = a.Move | a.Skip | Verdict | e.Event

# These are about the evening, so they stand even if the round now ends before them.
_LASTING = (
    e.PlayerJoined
    | e.PlayerLeft
    | e.PlayerRenamed
    | e.MadeLenient
    | e.RulesChanged
    | e.DeckDealt
    | e.PreferenceChanged
    | e.BankMoved
    | e.PointsGiven
    | e.SkipAsked
    | e.EveryoneSeated
)
_ASIDE = e.PuzzleDescribed | e.ClueGiven | e.BlankUncovered | e.FinalSpinCalled | e.MoneyMoved | e.LetBackIn
_TURN = e.TurnPassed | e.StarterChosen
_ANSWERED_BY_THE_RULES = (
    a.Move | Verdict | e.LetterResolved | e.LetterPicked | e.TurnPassed | e.RoundOpened | e.FinalSpinCalled
)
_OPENS_A_MOVE = (Expecting.SPIN, Expecting.SOLVE_OR_PASS)


@dataclass(frozen=True)
class Entry:
    done: Done
    seat: int
    before: State
    at: int
    """Its place among the record's events."""

    @property
    def is_play(self) -> bool:
        return not isinstance(self.done, _LASTING | _ASIDE | _TURN | e.RoundOpened | e.RoundEnded)

    @property
    def is_the_hosts(self) -> bool:
        return self.before.players[self.seat].host

    @property
    def opens_a_move(self) -> bool:
        resting = self.before.expecting in (kind_of(self.before).choosing, *_OPENS_A_MOVE)
        return resting and self.is_play and not self.before.attempt and not isinstance(self.done, e.LetterGiven)


@dataclass(frozen=True)
class LastMove:
    seat: int
    wedge: Wedge | None
    letter: str | None
    wrong_solution: str | None
    """The round's last, whichever move it was."""


class Record:
    """The round in play or, until anything is done in that, the one that has just ended."""

    def __init__(self, history: History, most_steps: float = math.inf) -> None:
        self._history = history
        self._steps: list[Step] = []
        start = history
        while (
            start.base and len(start.state.results) >= len(history.state.results) - 1 and len(self._steps) < most_steps
        ):
            self._steps.insert(0, start.step)
            start = start.base
        self._events = [event for step in self._steps for event in step.events]
        self._as_played, self.ended = _last_round(list(_entries(start.state, self._events)))
        self.entries = _with_old_mends(self._as_played)

    def last_move(self, hosts_too: bool = False) -> list[Entry]:
        """From a spin or a purchase to its letter's places, or from a solution to its verdict."""
        plays = [entry for entry in self.entries if entry.is_play and (hosts_too or not entry.is_the_hosts)]
        opener = max((entry.at for entry in plays if entry.opens_a_move), default=len(self._events))
        return [entry for entry in plays if entry.at >= opener]

    @property
    def was_cut_off(self) -> bool:
        """Whether the table has ended the game since the round ended."""
        last = (
            event
            for event in reversed(self._events)
            if isinstance(event, e.RoundWithdrawn | e.RoundOpened | e.RoundEnded)
        )
        return self._history.state.expecting is Expecting.OVER and isinstance(next(last, None), e.RoundWithdrawn)

    @property
    def wrong_solution(self) -> Entry | None:
        """The last. The host's own counts only where a person ruled on it."""
        wrong = (entry for entry in reversed(self.entries) if isinstance(entry.done, Verdict) and not entry.done.right)
        return next((entry for entry in wrong if not (entry.is_the_hosts and entry.before.round.puzzle)), None)

    def replay(self, entries: Sequence[Entry], line: str) -> Step:
        """The step that puts these in place of the record's own entries."""
        pairs = enumerate(zip([*self._as_played, None], [*entries, None], strict=False))
        first = next((place for place, (was, now) in pairs if was != now), None)
        if first is None:
            raise Refusal("nothing_changes")
        start = self._as_played[first]
        ruling = Ruling(start.before, replaying=True)
        for entry in entries[first:]:
            if isinstance(entry.done, _LASTING):
                ruling.add(_affordable(entry.done, ruling.state))
            elif len(ruling.state.results) == len(start.before.results):
                _play_again(ruling, entry)
        self._go_on(ruling, ended=len(ruling.state.results) > len(start.before.results))
        kept, steps = len(self._events), 0
        while kept > start.at:
            steps += 1
            kept -= len(self._steps[-steps].events)
        return Step(line, (*self._events[kept : start.at], *ruling.events), steps)

    def _go_on(self, ruling: Ruling, ended: bool) -> None:
        state = ruling.state
        if ended and self.ended and self._history.state.expecting is Expecting.OVER:
            schedule.end_game(ruling)
        elif ended:
            schedule.advance(ruling)
        elif not state.guessers:
            raise Refusal("nobody_left_to_play")
        elif state.turn not in state.guessers and state.expecting is not Expecting.BUZZ:
            kind_of(state).pass_turn(ruling)
        kind_of(ruling.state).after_step(ruling)


@lru_cache(maxsize=8)
def record_of(history: History) -> Record:
    return Record(history)


def last_move(history: History) -> LastMove | None:
    """The one that a correction would be about."""
    record = record_of(history)
    if not (move := record.last_move()):
        return None
    done = [entry.done for entry in reversed(move)]
    wrong = record.wrong_solution
    return LastMove(
        move[0].seat,
        next((each.wedge for each in done if isinstance(each, a.Spin)), None),
        next((each.letter for each in done if isinstance(each, a.Call | a.Buy)), None),
        wrong.done.text if wrong and isinstance(wrong.done, Verdict) else None,
    )


def _entries(state: State, events: Sequence[e.Event]) -> Iterator[Entry]:
    at_rest = True  # the rules have finished answering, so a change of turn or phase is the table's own
    for at, event in enumerate(events):
        done = _what_was_done(events, at, state, at_rest)
        if done:
            yield Entry(done, done.seat if isinstance(done, a.Buzz) else state.turn, state, at)
        if isinstance(event, e.RoundEnded) and done is not event:
            yield Entry(event, state.turn, state, at)
        at_rest = isinstance(event, e.Awaited) or (at_rest and not isinstance(done, _ANSWERED_BY_THE_RULES))
        state = evolve(state, event)


def _what_was_done(events: Sequence[e.Event], at: int, state: State, at_rest: bool) -> Done | None:
    """None if the event only followed from an earlier one."""
    event, previous = events[at], events[at - 1] if at else None
    match event:
        case e.Spun(_, wedge, stop) if state.expecting is not Expecting.OPENING:
            return a.Spin(wedge, stop)
        case e.MoneyMoved(reason="vowel"):
            letter = events[at + 1]
            assert isinstance(letter, e.LetterCalled | e.Slipped)
            return a.Buy(letter.letter)
        case e.LetterCalled(letter) | e.Slipped(letter=letter) if letter:
            return None if isinstance(previous, e.MoneyMoved) and previous.reason == "vowel" else a.Call(letter)
        case e.LetterResolved():
            return None if state.round.puzzle else event
        case e.Slipped(text=text):
            return Verdict(False, text) if event.reason == "wrong_solution" else a.RunOutOfTime()
        case e.RoundEnded(result) if result.ending:
            return event if result.ending == ABANDONED else a.GiveUp()
        case e.RoundEnded(result):
            return Verdict(True) if result.winners and (at_rest or state.rules.is_wheel) else event
        case e.TokenMoved(change=-1):
            return a.DecideToken(True)
        case e.TurnPassed(seat) if at_rest and state.expecting is Expecting.TOKEN and seat == state.next_seat:
            return a.DecideToken(False)
        case e.WildCardMoved() if at_rest:
            return a.UseWildCard()
        case e.Buzzed(seat):
            return a.Buzz(seat)
        case e.TurnPassed() | e.Awaited() | e.LetterGiven():
            return event if at_rest else None
        case e.MoneyMoved(reason=reason):
            return event if reason == "dispute" and not isinstance(previous, e.LetterMended) else None
    stands = _LASTING | _ASIDE | e.StarterChosen | e.RoundOpened | e.SolutionOffered | e.LetterPicked | e.LetterMended
    return event if isinstance(event, stands) else None


def _last_round(entries: list[Entry]) -> tuple[list[Entry], bool]:
    """Its entries with whatever has lasted since, and whether it has ended."""
    now, ended = list[Entry](), False
    for entry in entries:
        done = entry.done
        if isinstance(done, e.RoundEnded):
            now, ended = ([], False) if done.result.ending == ABANDONED else (now, True)
        elif isinstance(done, e.RoundOpened):
            now = now if ended else []
        elif not ended or isinstance(done, _LASTING):
            now.append(entry)
        elif not isinstance(done, _TURN):
            now, ended = [entry], False
    return now, ended


def _with_old_mends(entries: list[Entry]) -> list[Entry]:
    """Until version 3 of a saved game, a mend was an event of its own."""
    mends = {entry.done.find.letter: entry.done.find for entry in entries if isinstance(entry.done, e.LetterMended)}
    return [
        replace(entry, done=e.LetterResolved(mends.get(entry.done.find.letter, entry.done.find)))
        if isinstance(entry.done, e.LetterResolved)
        else entry
        for entry in entries
        if not isinstance(entry.done, e.LetterMended)
    ]


def _play_again(ruling: Ruling, entry: Entry) -> None:
    done, kind = entry.done, kind_of(ruling.state)
    if isinstance(done, a.DecideToken):
        if ruling.state.expecting is Expecting.TOKEN:  # or it was never needed
            kind.play(ruling, done)
        return
    if entry.is_play:
        _as_it_was_played(ruling, entry)
    match done:
        case Verdict(right, text):
            kind.settle_solution(ruling, text, right)
        case e.LetterResolved(find):
            kind.resolve(ruling, find)
        case e.LetterGiven():
            ruling.add(done)
            kind.after_hint(ruling)
        case e.TurnPassed():
            ruling.add(done)
            kind.offer_choice(ruling)
        case e.FinalSpinCalled():
            ruling.add(done)
            kind_of(ruling.state).begin(ruling)
        case a.Skip():
            rounds.change(ruling, done)
        case _ if isinstance(done, a.Move):
            kind.play(ruling, done)
        case _:
            ruling.add(_affordable(done, ruling.state))
    if not isinstance(ruling.events[-1], e.RoundEnded):
        kind_of(ruling.state).after_step(ruling)


def _as_it_was_played(ruling: Ruling, entry: Entry) -> None:
    """The move is made by the player who made it, whoever's turn it would now have been."""
    if ruling.state.turn != entry.seat:
        ruling.add(e.TurnPassed(entry.seat), e.Awaited(entry.before.expecting))
    elif ruling.state.expecting is not entry.before.expecting:
        ruling.add(e.Awaited(entry.before.expecting))
    if isinstance(entry.done, a.UseWildCard) and not ruling.state.last_amount:
        ruling.add(e.StakeSet(entry.before.last_amount))


def _affordable(event: e.Event, state: State) -> e.Event:
    """Nobody goes below nothing."""
    match event:
        case e.MoneyMoved(seat, amount):
            return structs.replace(event, amount=max(amount, -state.players[seat].money))
        case e.BankMoved(seat, amount):
            return structs.replace(event, amount=max(amount, -state.players[seat].bank))
        case e.PointsGiven(seat, points):
            return structs.replace(event, points=max(points, -state.players[seat].wins))
    return event
