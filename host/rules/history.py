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
        """Makes the game after `step` is applied to `state`. The first step opens the game and cannot be undone."""
        self.state: State = reduce(evolve, step.events, state)
        self.step = step
        self.before = before
        self.base: History | None = before and before.back(step.replaces)
        """The game that this step was played on."""
        self.length: int = before.length + 1 if before else 1

    def then(self, step: Step) -> "History":
        return History(self.back(step.replaces).state, step, self)

    def starting_from(self, state: State) -> "History":
        """Return the same steps, played from another first state."""
        _, (first, *rest) = self.changes_since(None)
        return reduce(History.then, rest, History(state, first))

    def changes_since(self, other: "History | None") -> tuple[int, list[Step]]:
        """Return how many steps of `other` to take back, and the steps to add then, to arrive at this history."""
        undone, steps = 0, list[Step]()
        point: History | None = self
        while point is not other:
            if other and (point is None or other.length >= point.length):
                undone, other = undone + 1, other.before
            elif point:
                steps.append(point.step)
                point = point.before
        return undone, steps[::-1]

    def back(self, steps: int) -> "History":
        point = self
        for _ in range(steps):
            point = point.base or point
        return point

    def latest_first(self) -> Iterator[Step]:
        """Yield the steps that stand, leaving out those that a correction replaced."""
        point: History | None = self
        while point:
            yield point.step
            point = point.base
