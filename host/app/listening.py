"""Between the recognizer and the dialogue: hears each utterance in the light of the game as it stands."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from host.app.inputs import Notice, Post, Spoken
from host.app.pauses import closing_silence
from host.app.session import Session, Stage
from host.audio.files import Audio
from host.dialogue.lobby import Lobby
from host.dialogue.spoken import answer_to_judge, respond_to_speech, respond_to_speech_in_lobby
from host.dialogue.table import Reply, Table
from host.errors import UserError
from host.hearing.recognizer import Recognizer
from host.language.readings import Hearing
from host.memory import release_memory

_FAILURES_BEFORE_RELOADING = 2


class Perception(NamedTuple):
    stage: Stage
    hearing: Hearing
    solved: bool = False


class Listening:
    def __init__(self, session: Session, load: Callable[[], Recognizer], post: Post) -> None:
        self._session = session
        self._load = load
        self._post = post
        self._recognizer: Recognizer | None = None
        self._lock = threading.Lock()
        self._failures = 0
        self._doubted: tuple[str, Audio] | None = None

    def load(self) -> Recognizer:
        self._recognizer = self._recognizer or self._load()
        return self._recognizer

    def closing_silence(self) -> float:
        return closing_silence(self._session.stage.moment)

    def perceive(self, audio: Audio) -> Perception:
        """May run on another thread, while the closing silence is still being counted."""
        stage = self._session.stage
        with self._lock:
            try:
                recognizer = self.load()
                hearing = recognizer.hear(audio, stage.moment)
                attempt = stage.moment.expecting == "solution" or any(r.intent.text for r in hearing.readings[:1])
                answer = answer_to_judge(stage) if isinstance(stage, Table) and attempt else None
                solved = answer is not None and recognizer.is_answer(audio, answer, stage.moment)
            except Exception as error:
                self._failed(error)
                return Perception(stage, Hearing())
            if self._failures:
                self._failures = 0
                self._post(Notice("I can understand speech again."))
        release_memory()
        return Perception(stage, hearing, solved)

    def respond(self, spoken: Spoken, asked_at: float) -> Reply[Stage]:
        stage, perception = self._session.stage, spoken.perception
        if perception is None or not _is_same_moment(perception.stage, stage):
            perception = self.perceive(spoken.audio)
        # What began before a question was put is no answer to it.
        unsure = spoken.clipped or (stage.moment.asking and spoken.start < asked_at)
        hearing = replace(perception.hearing, doubtful=True) if unsure else perception.hearing
        if isinstance(stage, Lobby):
            return respond_to_speech_in_lobby(stage, hearing)
        reply = respond_to_speech(stage, replace(hearing, solved=perception.solved, clear=True))
        if reply.stage.question and not stage.question:
            self._doubted = None if unsure else (stage.state.player.name, spoken.audio)
        return reply

    def learn_from(self, reply: Reply[Stage]) -> None:
        if reply.confirmed_letter and self._doubted and self._recognizer and self._session.settings.learn_voices:
            with self._lock:
                try:
                    self._recognizer.learn(*self._doubted, reply.confirmed_letter)
                except Exception as error:
                    self._failed(error)
        if not (isinstance(reply.stage, Table) and reply.stage.question):
            self._doubted = None

    def _failed(self, error: Exception) -> None:
        self._failures += 1
        if self._failures == 1:
            # Only the kind of error is shown: the judge's message could quote the answer.
            cause = (
                str(error) if isinstance(error, UserError) else f"My speech recognizer failed ({type(error).__name__})."
            )
            self._post(Notice(f"{cause} Say it again, or type your moves."))
        if self._failures % _FAILURES_BEFORE_RELOADING == 0:
            self._recognizer = None


def _is_same_moment(then: Stage, now: Stage) -> bool:
    return then.moment == now.moment and getattr(then, "history", None) is getattr(now, "history", None)
