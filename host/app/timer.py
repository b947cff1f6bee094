"""The time allowed for a letter, a solution, or an answer to a question."""

from host.dialogue.clock import seconds_allowed
from host.dialogue.table import Table

QUESTION_LAPSES_AFTER = 20.0


class Timer:
    """Counts only while the table is silent: any voice, the host's or a player's, starts it afresh."""

    def __init__(self) -> None:
        self._allowed: float | None = None
        self._started = 0.0
        self._for_question = False

    def set(self, table: Table | None, by_voice: bool, now: float) -> None:
        self._for_question = bool(table and table.question and by_voice and not table.paused)
        if self._for_question:
            self._allowed = QUESTION_LAPSES_AFTER
        else:
            self._allowed = seconds_allowed(table, by_voice) if table else None
        self._started = now

    def restart(self, now: float) -> None:
        self._started = max(self._started, now)

    def is_up(self, now: float) -> bool:
        return self._allowed is not None and now >= self._started + self._allowed

    def stop(self) -> None:
        self._allowed = None

    @property
    def for_question(self) -> bool:
        return self._for_question

    def reading(self, now: float) -> tuple[float, float] | None:
        """Seconds left and seconds allowed on a player's clock."""
        if self._allowed is None or self._for_question:
            return None
        return max(0.0, min(self._allowed, self._started + self._allowed - now)), self._allowed
