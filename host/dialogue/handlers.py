"""Finds the handler of a request in the conversation's mode, and tries the request with it.

A handler is found by the request's kind, and failing that by its role. While a question is open, its own handlers come
first. No handler has side effects or puts a question: it returns a reply, the question that it needs answered, or a
request to hand on to. If it raises Refusal, nothing that it did stands.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from host.dialogue import (
    commands,
    enquiries,
    leaving,
    lesson,
    lobby,
    moves,
    questions,
    seating,
    secret,
    setting_up,
    solutions,
)
from host.dialogue.resolve import plain_line, resolve
from host.dialogue.stage import ExchangeAt, Form, GameStage, Mode, Question, Reply, Stage
from host.requests import Intent, Kind, Role
from host.rules.ruling import Refusal


class Idle(NamedTuple):
    """In place of a handler. Spoken, the request is table talk. Typed, it is refused for this reason."""

    reason: str


class Trial(NamedTuple):
    """What would come of a request. The policy decides whether it does."""

    intent: Intent
    """The request, resolved."""
    exchange: ExchangeAt[Any]
    result: Reply[Any] | Question

    @property
    def refusal(self) -> str | None:
        return self.result.refusal if isinstance(self.result, Reply) else None

    @property
    def asks(self) -> bool:
        return isinstance(self.result, Question) or self.result.outcome == "asked"


Handler = Callable[[Any, Intent], Reply[Any] | Question | Intent]
Handlers = Mapping[Kind | Role, Handler | Idle]

_HARMLESS: Handlers = {
    Role.ENQUIRY: enquiries.answer,
    Kind.REVIEW: lesson.review,
    Kind.TIME_LEFT: lesson.time_left,
    Role.PREFERENCE: commands.change_preference,
    Kind.ASIDES: commands.change_preferences_first,
    Kind.QUIT: commands.stop,
    Kind.ENOUGH: commands.stop,
}
_LOBBY: Handlers = {
    **_HARMLESS,
    Role.ENQUIRY: lobby.answer,
    **dict.fromkeys((Role.CHANGE, Role.NEW_GAME), setting_up.choose),
    Kind.SET_UP_PAGE: setting_up.take_page,
    Kind.LAST_TIME: lobby.as_last_time,
    Role.ANSWER: Idle("nothing_asked"),
    **dict.fromkeys(seating.SEATING, seating.take),
    Kind.UNDO: seating.undo,
    Kind.WAIT: lobby.wait,
    Kind.RESUME: lobby.resume,
    Kind.BACK: leaving.go_back,
}
_GAME: Handlers = {
    **_HARMLESS,
    **dict.fromkeys((Role.MOVE, Role.ANSWER, Role.CHANGE), moves.play),
    Kind.SOLVE: solutions.attempt,
    Kind.CHANGES: commands.change_preferences_first,
    Kind.EITHER: questions.which,
    Kind.SPIN: commands.await_spin,
    Kind.READY: commands.ready,
    Kind.WAIT: commands.wait,
    Kind.UNDO: commands.undo,
    Kind.PAUSE: commands.pause,
    Kind.RESUME: commands.resume,
    Kind.SECRET: secret.take,
    Kind.IN_MY_HEAD: secret.keep_in_head,
    Role.NEW_GAME: leaving.start_another,
    Kind.SET_UP_PAGE: Idle("game_has_started"),
    Kind.SET_UP: leaving.set_up,
    Kind.BACK: leaving.go_back,
    Kind.MISSED: lesson.practise,
}
_YES_OR_NO: Handlers = {
    Kind.YES: questions.confirm,
    **dict.fromkeys((Kind.NO, Kind.CANCEL, Kind.UNDO), questions.drop),
}
_IN_OTHER_WORDS: Handlers = {**_YES_OR_NO, Kind.YES: questions.repeat}

HANDLERS: Mapping[Mode | Form, Handlers] = {
    Mode.SAVED_GAME: {**_LOBBY, Kind.NO: lobby.start_afresh},
    Mode.READING: {**_LOBBY, Kind.NUMBERS: lobby.choose_reading, Kind.NAMES: Idle("choose_by_number")},
    **dict.fromkeys((Mode.GAME, Mode.PLAYERS), _LOBBY),
    **dict.fromkeys((Mode.PLAYING, Mode.DRAWING, Mode.BETWEEN_ROUNDS), _GAME),
    Mode.OVER: {**_GAME, Kind.NO: leaving.finish, Kind.ENOUGH: leaving.finish},
    Mode.PAUSED: {
        **dict.fromkeys(Role, Idle("is_paused")),
        **_HARMLESS,
        Kind.PAUSE: commands.pause,
        Kind.RESUME: commands.resume,
    },
    Form.YES_NO: {**_YES_OR_NO, Kind.NO: questions.offer_another},
    Form.ECHO: {**_YES_OR_NO, Kind.NO: questions.offer_another, Kind.WAIT: questions.ask_outright},
    **dict.fromkeys((Form.WORD, Form.WHICH, Form.AGAIN, Form.SPELL), _IN_OTHER_WORDS),
    Form.WHERE: dict.fromkeys((Kind.CANCEL, Kind.UNDO), questions.drop),
    Form.BLURT: {**_YES_OR_NO, Kind.YES: solutions.take_blurt},
    Form.READ_BACK: {**_YES_OR_NO, Kind.NO: solutions.ask_another_way},
    Form.REVEAL: {**_YES_OR_NO, Kind.YES: solutions.reveal, Kind.NO: solutions.ask_once_more},
    # The answer is out, so the round cannot go on.
    Form.VERDICT: {
        **dict.fromkeys(Role, questions.repeat),
        Kind.YES: questions.confirm,
        Kind.NO: solutions.give_up,
        Kind.QUIT: commands.stop,
        Kind.PAUSE: commands.pause,
    },
}


def try_request(exchange: ExchangeAt[Any], heard: Intent) -> Trial:
    """Carry the request out on a copy of the exchange."""
    stage, exchange = exchange.stage, exchange.copy()
    intent, question = resolve(stage, heard), stage.question
    exchange.understood = plain_line(stage, heard)
    # Saying it again is a yes, unless that would unmask a secret. Another letter takes the place of the first.
    again = question is not None and intent == question.intent and not (stage.takes_secret and intent.kind is Kind.UNDO)
    if stage.form in (Form.YES_NO, Form.ECHO, Form.WORD, Form.WHICH) and (intent.letter or again):
        exchange.confirmed = again
        exchange.update(question=question if intent.kind.role is Role.ENQUIRY and not again else None)
    result: Reply[Any] | Question | Intent = intent
    try:
        while isinstance(result, Intent):
            handler = _handler(exchange.stage, result.kind)
            result = exchange.refuse(handler.reason) if isinstance(handler, Idle) else handler(exchange, result)
    except Refusal as refusal:
        exchange.stage, exchange.out = stage, stage.narrator()
        result = exchange.refuse(refusal.reason, **refusal.details)
    return Trial(intent, exchange, result)


def is_idle(stage: Stage, heard: Intent) -> bool:
    """Return True if the request has no point just now, so that whoever says it is talking to someone else."""
    kind = resolve(stage, heard).kind
    if isinstance(_handler(stage, kind), Idle):
        return True
    if not isinstance(stage, GameStage):
        return False
    pointless = {
        Kind.YES: kind not in stage.moment.awaited,
        Kind.NO: kind not in stage.moment.awaited,
        Kind.READY: not (stage.awaits_ready or stage.state.expecting is stage.view.choosing),
        Kind.PAUSE: stage.paused,
        Kind.RESUME: not (stage.paused or stage.clock_held),
    }
    return pointless.get(kind, False) or (bool(stage.first_secret) and kind not in (Kind.QUIT, Kind.PAUSE))


def _handler(stage: Stage, kind: Kind) -> Handler | Idle:
    tables = (HANDLERS[stage.form] if stage.form else {}, HANDLERS[Mode.PAUSED if stage.paused else stage.mode])
    return next((each[key] for each in tables for key in (kind, kind.role) if key in each), Idle("not_now"))
