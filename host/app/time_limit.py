"""The time limit of a game. It runs by the clock on the wall, as a lesson does."""

import math
from dataclasses import dataclass, replace

from host.dialogue import lesson
from host.dialogue.stage import GameStage, Mode, Reply
from host.rules.events import RulesChanged
from host.rules.history import History, Step


@dataclass
class _Limit:
    ends_at: float
    warned: bool
    called: bool = False


class TimeLimit:
    """Counts the time from when the game was begun or returned to, or from when the limit was asked for."""

    def __init__(self) -> None:
        self._history: History | None = None
        self._opening: Step | None = None
        self._limits: list[_Limit] = []
        """The limit that the game began with and each later one, so that undo brings back the one before."""

    def follow(self, stage: GameStage, now: float) -> GameStage:
        """Notice a new game or a new limit, and return the stage with its minutes left brought up to date."""
        if stage.history is not self._history:
            self._history, steps = stage.history, list(stage.history.latest_first())
            changes = sum(isinstance(e, RulesChanged) and e.rule == "minutes" for step in steps for e in step.events)
            standing = self._limits[: changes + 1] if steps[-1] is self._opening else []
            seconds = 60 * (stage.state.rules.minutes or 0)
            fresh = _Limit(now + seconds, warned=seconds <= lesson.WARNING_SECONDS)
            self._opening, self._limits = steps[-1], standing + [fresh] * (changes + 1 - len(standing))
        is_running = stage.state.rules.minutes and stage.mode is not Mode.OVER
        minutes = max(0, math.ceil(round(self._limits[-1].ends_at - now) / 60)) if is_running else None
        return stage if minutes == stage.minutes_left else replace(stage, minutes_left=minutes)

    def due(self, stage: GameStage, now: float) -> Reply[GameStage] | None:
        """Return the warning or the call of time, once each, when it is due. Call it only while nobody speaks."""
        limit = self._limits[-1]
        if not stage.state.rules.minutes or limit.called or not lesson.may_tell_the_time(stage):
            return None
        left = limit.ends_at - now
        if left <= 0:
            limit.called = True
            return lesson.call_time(stage)
        # After a long pause the warning would no longer be true.
        if not limit.warned and lesson.WARNING_SECONDS / 2 < left <= lesson.WARNING_SECONDS:
            limit.warned = True
            return lesson.warn(stage)
        return None
