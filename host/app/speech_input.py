"""Has each utterance recognized in the light of the game as it stands, and hands it to the dialogue.

All of this runs on the loop's thread. Recognition starts while the closing silence is still being waited out.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from host.app.inputs import Notice, Post, Spoken
from host.app.pauses import is_complete
from host.app.session import Session, Stage
from host.audio.input.endpointing import Paused, Utterance
from host.audio.input.front_end import Event, Lost, Said
from host.dialogue.conversation import respond_to_lost_speech, respond_to_speech
from host.dialogue.solutions import answer_to_judge
from host.dialogue.stage import Reply
from host.hearing.recognizer import Recognizer
from host.hearing.worker import FinishedJob, Job, Worker
from host.understanding.attention import Timing

_LONGEST_HEARD_EARLY = 4.0  # longer speech is mostly chatter, whose every pause would cost a recognition
_MOST_WAITING = 6


class SpeechInput:
    def __init__(self, session: Session, load: Callable[[], Recognizer], post: Post) -> None:
        self.worker = Worker(load, lambda: post(Spoken()))
        self._session, self._post = session, post
        self._waiting: deque[Said] = deque(maxlen=_MOST_WAITING)
        self._lost: Lost | None = None
        self._paused: Utterance | None = None
        self._result: FinishedJob | None = None
        self._tries: tuple[float, ...] = ()
        self._failing = False
        self.close_early: Callable[[Utterance], None] = lambda _: None

    @property
    def busy(self) -> bool:
        """Return True if something has been said, and not yet answered."""
        return bool(self._waiting)

    def take(self, event: Event) -> None:
        self._paused = None
        if isinstance(event, Said):
            self._waiting.append(event)
        elif isinstance(event, Lost):
            self._lost = event
        elif isinstance(event, Paused):
            brief = event.utterance.end - event.utterance.start <= _LONGEST_HEARD_EARLY
            self._paused = event.utterance if brief or self._session.stage.moment.expecting == "solution" else None

    def next_reply(self, asked_at: float, quiet_since: float) -> Reply[Stage] | None:
        """Return the reply to the oldest utterance, once it has been recognized.

        The two times are those of the host's last reply and of its end.
        """
        if lost := self._lost:
            self._lost, timing = None, Timing(lost.start, lost.end, max(asked_at, quiet_since))
            reply = respond_to_lost_speech(self._session.stage, timing)
            if reply.speech.sentences:
                return reply
            self._session.stage = reply.stage
        self._result = self.worker.collect() or self._result
        utterance = self._waiting[0].utterance if self._waiting else self._paused
        if utterance is None or self.worker.busy:
            return None
        job = self._job(utterance)
        if self._result is None or not _is_same(self._result.job, job):
            self.worker.start(job)
            return None
        if not self._waiting and is_complete(self._result.hearing, job.moment):
            self.close_early(utterance)
        return self._respond(self._waiting.popleft(), self._result, asked_at, quiet_since) if self._waiting else None

    def _job(self, utterance: Utterance) -> Job:
        stage = self._session.stage
        earlier = self._tries if stage.question and stage.question.tries else ()
        return Job(utterance.audio, stage.moment, answer_to_judge(stage), earlier)

    def _respond(self, said: Said, result: FinishedJob, asked_at: float, quiet_since: float) -> Reply[Stage]:
        stage, hearing, self._result = self._session.stage, result.hearing, None
        if bool(result.fault) != self._failing:
            news = (
                f"{result.fault} Say it again, or type your moves."
                if result.fault
                else "I can understand speech again."
            )
            self._post(Notice(news))
        if result.fault:
            self._waiting.clear()  # they are the same move, said again and again
        self._failing = bool(result.fault)
        # What began before a question was put is no answer to it.
        if said.clipped or (stage.moment.asking and said.start < asked_at):
            hearing = replace(hearing, doubtful=True)
        reply = respond_to_speech(stage, hearing, Timing(said.start, said.end, max(asked_at, quiet_since)))
        if hearing.match is not None and reply.outcome == "asked":
            self._tries = (*result.job.earlier, hearing.match)
        return reply


def _is_same(done: Job, wanted: Job) -> bool:
    """Return True if the finished job still applies. A typed line may have changed the game meanwhile."""
    facts = [(job.moment, job.moment.called, job.answer, job.earlier) for job in (done, wanted)]
    return done.audio is wanted.audio and facts[0] == facts[1]
