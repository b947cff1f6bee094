"""The time limit of a game. It runs by the clock on the wall, as a lesson does."""

from dataclasses import dataclass

from host.dialogue import lesson
from host.dialogue.stage import GameStage, Reply
from host.rules.events import RulesChanged
from host.rules.history import History, Step


@dataclass
class _Limit:
    ends_at: float
    warned: bool
    called: bool = False


class TimeLimit:
    """Counts from when the game came to the table, or from when the limit was asked for."""

    def __init__(self) -> None:
        self._history: History | None = None
        self._opening: Step | None = None
        self._limits: list[_Limit] = []
        """The one that the game began with and each since, so that undo brings back the one before."""

    def follow(self, table: GameStage, now: float) -> None:
        if table.history is self._history:
            return
        self._history, steps = table.history, list(table.history.latest_first())
        changes = sum(isinstance(e, RulesChanged) and e.rule == "minutes" for step in steps for e in step.events)
        standing = self._limits[: changes + 1] if steps[-1] is self._opening else []
        seconds = 60 * (table.state.rules.minutes or 0)
        fresh = _Limit(now + seconds, warned=seconds <= lesson.WARNING_SECONDS)
        self._opening, self._limits = steps[-1], standing + [fresh] * (changes + 1 - len(standing))

    def due(self, table: GameStage, now: float) -> Reply[GameStage] | None:
        """Each thing is said once. To be asked only while the table is silent."""
        limit = self._limits[-1]
        if not table.state.rules.minutes or limit.called or not lesson.may_tell_the_time(table):
            return None
        left = limit.ends_at - now
        if left <= 0:
            limit.called = True
            return lesson.call_time(table)
        # After a long pause the warning would no longer be true.
        if not limit.warned and lesson.WARNING_SECONDS / 2 < left <= lesson.WARNING_SECONDS:
            limit.warned = True
            return lesson.warn(table)
        return None
