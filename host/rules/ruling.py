"""Collects the events that one action leads to, and keeps the state up to date with them."""

from dataclasses import replace
from typing import Any

from host.rules.events import Event, RoundWithdrawn, RulesChanged, TurnPassed
from host.rules.evolve import evolve
from host.rules.state import Expecting, State


class Refusal(Exception):
    """A move that is not allowed now. `reason` names one of the host's lines and `details` fill it in."""

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Ruling:
    def __init__(self, state: State, replaying: bool = False) -> None:
        self.state = state
        self._replaying = replaying
        self.events: list[Event] = []

    def add(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.state = evolve(self.state, event)

    def change_rules(self, rule: str, **changes: Any) -> None:
        self.add(RulesChanged(replace(self.state.rules, **changes), rule))

    def move_turn_on(self) -> None:
        """Gives the turn to the next guesser, over any whose turn is to be skipped."""
        state, seats = self.state, self.state.seats_to_come
        asked_now = (state.turn,) if state.player.skips_turn else ()
        self.add(TurnPassed(state.next_seat, (*asked_now, *seats[: seats.index(state.next_seat)])))

    def withdraw_round(self) -> None:
        self.add(RoundWithdrawn(spent=bool(self.state.round.clue)))

    def forbid(self, reason: str, **details: int | str) -> None:
        """Refuses a new move. One that has been played stands, whatever a correction shows of it."""
        if not self._replaying:
            raise Refusal(reason, **details)

    def require(self, *allowed: Expecting) -> None:
        if self.state.expecting not in allowed:
            raise Refusal(f"owes_{self.state.expecting}")
