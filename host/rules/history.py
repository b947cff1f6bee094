"""A game as its list of steps. Undo, resume and replay are all this."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from host.rules.events import Event
from host.rules.evolve import evolve
from host.rules.state import State


class Step(NamedTuple):
    """One whole line and what came of it."""

    line: str
    events: tuple[Event, ...]
    replaces: int = 0
    """How many of the steps before it this one stands in for. Undo brings them back."""


class History:
    __slots__ = ("base", "before", "length", "state", "step")

    def __init__(self, state: State, step: Step, before: "History | None" = None) -> None:
        """The game after `step` is applied to `state`. The first step opens the game and cannot be undone."""
        self.state: State = reduce(evolve, step.events, state)
        self.step = step
        self.before = before
        self.base: History | None = before and before.back(step.replaces)
        """The game that this step was played on."""
        self.length: int = before.length + 1 if before else 1

    def then(self, step: Step) -> "History":
        return History(self.back(step.replaces).state, step, self)

    def starting_from(self, state: State) -> "History":
        """The same steps from another first state."""
        steps, point = [self.step], self
        while point.before:
            point = point.before
            steps.append(point.step)
        first, *rest = reversed(steps)
        return reduce(History.then, rest, History(state, first))

    def back(self, steps: int) -> "History":
        point = self
        for _ in range(steps):
            point = point.base or point
        return point

    def latest_first(self) -> Iterator[Step]:
        """The steps that stand."""
        point: History | None = self
        while point:
            yield point.step
            point = point.base
