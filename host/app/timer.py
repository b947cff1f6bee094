"""The time allowed for a letter, a solution, or an answer to a question."""

from host.dialogue.clock import SECONDS_BEFORE_A_REMINDER, may_be_reminded, seconds_allowed
from host.dialogue.stage import Form, GameStage

QUESTION_LAPSES_AFTER = 20.0
ECHO_STANDS_AFTER = 1.3
"""About a second in which to start saying no, once the host's voice has died away."""


class Timer:
    """Counts only while the table is silent: any voice, the host's or a player's, starts it afresh.

    In the bonus round the silences add up, so that another try does not buy more time.
    """

    def __init__(self) -> None:
        self._allowed: float | None = None
        self._started = 0.0
        self._for_question = False
        self._clock: str | None = None
        self._silent_until = 0.0
        self._spent = 0.0

    def set(self, table: GameStage | None, by_voice: bool, now: float) -> None:
        self.restart(now)
        self._clock = table.view.phase.clock if table else None
        if self._clock != "bonus":
            self._spent = 0.0
        question = table.question if table else None
        self._for_question = bool(question and (by_voice or question.form is Form.ECHO))
        if question and self._for_question:
            # Once the answer has been given out, the table has to rule.
            allowed = {Form.ECHO: ECHO_STANDS_AFTER, Form.VERDICT: None}
            self._allowed = allowed.get(question.form, QUESTION_LAPSES_AFTER)
        else:
            self._allowed = seconds_allowed(table, by_voice) if table else None
            if table and by_voice and self._allowed is None and may_be_reminded(table):
                self._allowed, self._clock = SECONDS_BEFORE_A_REMINDER, "reminder"
        self._started = now

    def restart(self, now: float) -> None:
        if now > self._started:
            if self._clock == "bonus" and self._allowed is not None and not self._for_question:
                self._spent += max(0.0, min(self._silent_until, now) - self._started)
            self._started = now

    def is_up(self, now: float) -> bool:
        """Asked only while the table is silent."""
        self._silent_until = now
        spent = 0.0 if self._for_question else self._spent
        return self._allowed is not None and now >= self._started + self._allowed - spent

    def stop(self) -> None:
        self._allowed = None

    @property
    def for_question(self) -> bool:
        return self._for_question

    def reading(self, now: float) -> tuple[float, float] | None:
        """Seconds left and seconds allowed on a player's clock."""
        if self._allowed is None or self._for_question or self._clock in ("uncover", "reminder"):
            return None
        return max(0.0, self._allowed - self._spent - max(0.0, now - self._started)), self._allowed
