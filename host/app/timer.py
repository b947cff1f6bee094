"""Times the table's silences, to tell when the host should speak or move unasked."""

from host.dialogue.clock import SECONDS_BEFORE_A_REMINDER, may_be_reminded, seconds_allowed
from host.dialogue.stage import Form, GameStage
from host.rules.kinds.base import Clock

QUESTION_LAPSES_AFTER = 20.0
ECHO_STANDS_AFTER = 1.3
"""About a second in which to start saying no, once the host's voice has died away."""
FOLLOW_UP_AFTER = 3.0
FOLLOW_UP_AFTER_WITH_A_SCREEN = 8.0
"""The screen shows whose turn it is, so the host says so only to a table that has evidently not noticed."""


class Timer:
    """Counts only while the table is silent: any voice, the host's or a player's, starts it afresh.

    On a clock that adds up, the silences are summed, so that another try does not buy more time.
    """

    def __init__(self) -> None:
        self.for_question = False
        """True if it is timing the answer to the host's question."""
        self._allowed: float | None = None
        self._clock: Clock | None = None
        """The game's clock that is running, if any."""
        self._started = self._silent_until = self._spent = self._host_waits_from = 0.0

    def set(self, stage: GameStage | None, by_voice: bool, now: float) -> None:
        """Start timing whatever the host is now waiting for."""
        self.restart(now)
        self._started = self._host_waits_from = now
        clock, question = (stage.view.phase.clock, stage.question) if stage else (None, None)
        if not (clock and clock.adds_up):
            self._spent = 0.0
        self.stop()
        self.for_question = bool(question and (by_voice or question.form is Form.ECHO))
        if question and self.for_question:
            # Once the answer has been given out, the table has to rule.
            self._allowed = {Form.ECHO: ECHO_STANDS_AFTER, Form.VERDICT: None}.get(question.form, QUESTION_LAPSES_AFTER)
        elif stage and (seconds := seconds_allowed(stage, by_voice)) is not None:
            self._allowed, self._clock = seconds, clock
        elif stage and by_voice and may_be_reminded(stage):
            self._allowed = SECONDS_BEFORE_A_REMINDER

    def restart(self, now: float) -> None:
        """Count the silence from this time, at which somebody was still speaking or typing."""
        if now > self._started:
            if self._clock and self._clock.adds_up:
                self._spent += max(0.0, min(self._silent_until, now) - self._started)
            self._started = now

    def hold(self, until: float) -> None:
        """Restart, and make the host's own move wait too. Table talk does not, or a lively room would stop it."""
        self.restart(until)
        self._host_waits_from = max(self._host_waits_from, until)

    def stop(self) -> None:
        self._allowed = self._clock = None

    def is_up(self, now: float) -> bool:
        """Return True if the time allowed has passed. Call it only while the table is silent."""
        self._silent_until = now
        spent = self._spent if self._clock else 0.0
        return self._allowed is not None and now >= self._started + self._allowed - spent

    def host_has_waited(self, seconds: float, now: float) -> bool:
        """Return True if this long has passed since the host last spoke or was held."""
        return now >= self._host_waits_from + seconds

    def is_follow_up_due(self, is_watched: bool, now: float) -> bool:
        """Return True if the pause after the news has passed. Never while a clock runs, which it would restart."""
        pause = FOLLOW_UP_AFTER_WITH_A_SCREEN if is_watched else FOLLOW_UP_AFTER
        return self._clock is None and now >= self._started + pause

    def reading(self, now: float) -> tuple[float, float] | None:
        """Return the seconds left and the seconds allowed on a player's clock, or None if none is running."""
        if self._allowed is None or not (self._clock and self._clock.is_a_players):
            return None
        return max(0.0, self._allowed - self._spent - max(0.0, now - self._started)), self._allowed
