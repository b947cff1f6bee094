"""The one loop: it takes each input in turn, lets the dialogue answer, saves, and only then announces."""

from __future__ import annotations

import queue
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from host.app import inputs
from host.app.keyboard import END_OF_INPUT, LineEditor
from host.app.pauses import closing_silence
from host.app.session import Session
from host.app.time_limit import TimeLimit
from host.app.timer import Timer
from host.dialogue import rival
from host.dialogue.clock import lapse, time_out
from host.dialogue.conversation import let_echo_stand, respond_to_keyboard, respond_to_line, respond_to_secret
from host.dialogue.stage import GameStage, Reply
from host.display.report import Display, Status
from host.saying.openers import likely_openers
from host.saying.speech import Sentence, Speech
from host.text import sanitize

if TYPE_CHECKING:
    from host.app.speech_input import SpeechInput
    from host.audio.input.capture import Capture
    from host.audio.output.announcer import Announcer

_TICK = 0.1
_HELD_FOR = 1.5  # a page with a menu open says so every second


class Loop:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.displays: list[Display] = []
        self.announcer: Announcer | None = None
        self.capture: Capture | None = None
        self.speech_input: SpeechInput | None = None
        self.now: Callable[[], float] = time.monotonic
        self.finished = False
        self._inbox: queue.SimpleQueue[inputs.Input] = queue.SimpleQueue()
        self._editor = LineEditor()
        self._timer = Timer()
        self._time_limit = TimeLimit()
        self._by_voice = False
        self._asked_at = 0.0
        self._follow_up = Speech()
        """The rest of the last reply, which is spoken if nobody moves."""

    def open(self, opening: Reply[Any]) -> None:
        """Announce the session's first reply, and start any clock that a resumed game has running."""
        has_screen = self.session.stage.settings.screen
        self.announce(opening if self.speech_input or has_screen else self._with_hosts_turn(opening))
        self._set_timer()

    def post(self, arrival: inputs.Input) -> None:
        """Queue an input. This is safe from any thread."""
        self._inbox.put(arrival)

    def run(self) -> None:
        while not self.finished:
            self.take_next(_TICK)
            if self.announcer:
                self._timer.hold(self.announcer.quiet_since)
            deaf = self.capture and self._by_voice and (self.capture.is_behind or not self.capture.microphone.alive)
            self.keep_time(someone_is_speaking=bool(self._hearing or deaf))
            if self.capture:
                self.capture.closing_silence = closing_silence(self.session.stage.moment)
            status = self._status()
            for display in self.displays:
                display.update(status)

    def take_next(self, timeout: float) -> bool:
        """Take one input from the queue. Return False if none came in time."""
        try:
            arrival = self._inbox.get(timeout=timeout)
        except queue.Empty:
            self._answer_speech()  # the recognizer may have hung
            return False
        self.take(arrival)
        return True

    def take(self, arrival: inputs.Input) -> None:
        match arrival:
            case inputs.Spoken(event) if self.speech_input:
                if event:
                    self.speech_input.take(event)
                self._answer_speech()
            case inputs.Typed() | inputs.Clicked():
                self._take_line(arrival)
            case inputs.Secret() if self._takes_secret:
                self._take_line(arrival)
            case inputs.SetUp(fields):
                self._answer(self.session.submit(fields), by_voice=False)
            case inputs.Keys(pressed):
                for key in pressed:
                    self._press(key)
            case inputs.Talk():
                self._hush()
                if self.capture:
                    self.capture.press_to_talk()
            case inputs.Hold() if not self._timer.for_question:
                self._timer.hold(self.now() + _HELD_FOR)
            case inputs.Notice(text, aloud):
                self._notify(text, aloud)
            case inputs.EndOfInput():
                self.finished = True

    def keep_time(self, someone_is_speaking: bool) -> None:
        """Let the host do whatever is due unasked. It never starts while anyone is speaking."""
        stage, now = self.session.stage, self.now()
        if someone_is_speaking and not self._timer.for_question:  # talk must not keep a forgotten question open
            self._timer.restart(now)
        if not isinstance(stage, GameStage):
            return
        stage = self.session.stage = self._time_limit.follow(stage, now)
        if someone_is_speaking or self.finished or not self._inbox.empty():
            return
        if not (self.announcer and self.announcer.speaking) and (told := self._time_limit.due(stage, now)):
            self._answer(told, self._by_voice)
        elif pause := rival.seconds_before_move(stage, aloud=bool(self.announcer)):
            if self._timer.host_has_waited(pause, now):
                self._answer(rival.move(stage), self._by_voice)
        elif self._timer.is_up(now):
            self._time_is_up(stage)
        elif self._follow_up.sentences and self._timer.is_follow_up_due(stage.settings.is_watched, now):
            self._say(self._follow_up.in_full())
            if not stage.attention.unanswered:  # or saying an ignored request again would no longer get an answer
                self.session.stage = replace(stage, attention=stage.attention.prompted())

    def announce(self, reply: Reply[Any]) -> None:
        """Speak and show a reply that the session has settled."""
        if reply.outcome != "ignored":
            self._follow_up = Speech()
            self._timer.hold(self.now())
        if self.announcer and reply.speech.sentences:
            if reply.outcome != "ignored":
                self.announcer.cut()
            self._say(reply.speech)
        report = self.session.report(reply)
        for display in self.displays:
            display.show(report)
        while self.session.notices:
            self._notify(self.session.notices.pop(0), aloud=reply.outcome != "opened")
        if self.announcer and isinstance(stage := reply.stage, GameStage) and reply.outcome in ("opened", "accepted"):
            openers = likely_openers(stage.view, stage.settings.preferences, stage.history.length)
            self.announcer.prepare(self._follow_up.sentences + openers)

    def _say(self, speech: Speech) -> None:
        assert self.announcer
        news, self._follow_up = speech.split()
        self.announcer.adjust(self.session.preferences.volume, self.session.preferences.voice_rate)
        self.announcer.say(news)

    def _time_is_up(self, stage: GameStage) -> None:
        if stage.echoing:
            self._answer(let_echo_stand(stage), by_voice=True)
        elif self._timer.for_question:
            self.session.stage = lapse(stage)
            self._set_timer()
        else:
            self._answer(reply := time_out(stage), self._by_voice)
            clock = reply.stage.view.phase.clock
            if clock is None or clock.is_a_players:  # a silent table is reminded once, and not played out
                self._timer.stop()

    def _set_timer(self) -> None:
        stage = self.session.stage
        self._timer.set(stage if isinstance(stage, GameStage) else None, self._by_voice, self.now())

    def _answer(self, reply: Reply[Any], by_voice: bool, typed: bool = False) -> None:
        took_secret = self._takes_secret
        reply = self.session.settle(reply)
        reply = self._with_hosts_turn(reply) if typed else reply
        self.announce(reply)
        if reply.outcome != "ignored":
            self._by_voice, self._asked_at = by_voice, self.now()
            self._set_timer()
        if took_secret and not self._takes_secret:
            self._editor.text = ""
        self.finished = self.finished or reply.effect == "quit"

    def _with_hosts_turn(self, settled: Reply[Any]) -> Reply[Any]:
        whole = rival.with_whole_turn(settled)
        return settled if whole is settled else self.session.settle(whole)

    def _answer_speech(self) -> None:
        quiet_since = self.announcer.quiet_since if self.announcer and self.capture else 0.0
        while (
            self.speech_input
            and not self.finished
            and (reply := self.speech_input.next_reply(self._asked_at, quiet_since))
        ):
            self._answer(reply, by_voice=True)

    def _take_line(self, arrival: inputs.Typed | inputs.Clicked | inputs.Secret) -> None:
        self._hush()
        stage = self.session.stage
        if isinstance(arrival, inputs.Secret):
            self._answer(respond_to_secret(stage, arrival.line), by_voice=False)
        else:
            typed = isinstance(arrival, inputs.Typed)
            respond = respond_to_keyboard if typed else respond_to_line
            self._answer(respond(stage, arrival.line), by_voice=False, typed=typed)

    def _press(self, key: str) -> None:
        self._hush()
        if self.finished:
            return
        if not self._editor.text and key in (" ", "\r", "\n", END_OF_INPUT):
            self.take(inputs.EndOfInput() if key == END_OF_INPUT else inputs.Talk())
            return
        if not self._editor.text and key.isdecimal() and self.session.stage.moment.expecting == "buzz":
            self.take(inputs.Typed(key))  # a buzzer needs no Enter
            return
        self._timer.restart(self.now())
        if (line := self._editor.press(key)) is not None:
            self.take(inputs.Typed(line))

    def _hush(self) -> None:
        self._follow_up = Speech()
        if self.announcer:
            self.announcer.cut()

    def _notify(self, text: str, aloud: bool) -> None:
        text = sanitize(text, 2000)
        for display in self.displays:
            display.notice(text)
        if self.announcer and aloud:
            # The first sentence is the news. The rest may be a path or a command, which is for reading.
            self.announcer.say(Speech((Sentence(text.partition(". ")[0].removesuffix(".") + "."),)))

    @property
    def _hearing(self) -> bool:
        """True if somebody is speaking, or what they said has yet to be answered."""
        return bool((self.capture and self.capture.hears_speech) or (self.speech_input and self.speech_input.busy))

    @property
    def _takes_secret(self) -> bool:
        return self.session.stage.takes_secret

    def _status(self) -> Status:
        capture, typing, stage = self.capture, self._editor.text, self.session.stage
        microphone = "hearing" if self._hearing else "listening" if capture and capture.is_open else "off"
        return Status(
            microphone=microphone if capture else "none",
            level=capture.level if capture else 0.0,
            speaking=bool(self.announcer and self.announcer.speaking),
            clock=self._timer.reading(self.now()),
            typing="*" * len(typing) if self._takes_secret else typing,
            minutes_left=stage.minutes_left if isinstance(stage, GameStage) else None,
        )
