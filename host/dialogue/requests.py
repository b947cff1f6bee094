"""What each request does in each mode of the conversation.

An entry is found by the request's kind, and failing that by its role. It is one of:

    a function   which carries the request out, and may hand on to another request
    a Kind       which is what the request means just now
    Idle         spoken, it is table talk; typed, it is refused for this reason

An open question is a mode. What its row does not list goes to the mode beneath it.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from host.dialogue import commands, corrections, enquiries, evening, lesson, lobby, moves, questions, secret, solutions
from host.dialogue.plans import is_offer_to_buy
from host.dialogue.stage import AnyStage, ExchangeAt, Form, GameStage, Mode, Reply, Stage
from host.requests import Intent, Kind, Role


class Idle(NamedTuple):
    reason: str


Handler = Callable[[Any, Intent], Reply[Any] | Intent]
Row = Mapping[Kind | Role, Handler | Kind | Idle]

_HARMLESS: Row = {
    Role.ENQUIRY: enquiries.answer,
    Kind.REVIEW: lesson.review,
    Role.PREFERENCE: commands.change_preference,
    Kind.QUIT: commands.stop,
    Kind.ENOUGH: commands.stop,
}
_LOBBY: Row = {
    **_HARMLESS,
    Role.ENQUIRY: lobby.answer,
    Role.CHANGE: lobby.choose,
    Role.NEW_GAME: lobby.choose,
    Role.ANSWER: Idle("nothing_asked"),
    **dict.fromkeys((Kind.NAMES, Kind.ADD, Kind.REMOVE, Kind.RENAME), lobby.take_names),
    Kind.NUMBERS: lobby.take_count,
    Kind.UNDO: lobby.undo,
    Kind.WAIT: lobby.wait,
    Kind.RESUME: lobby.resume,
    Kind.BACK: evening.go_back,
}
_PLAYING: Row = {
    **_HARMLESS,
    **dict.fromkeys((Role.MOVE, Role.ANSWER, Role.CHANGE), moves.make_move),
    **dict.fromkeys((Kind.CORRECT, Kind.MEND, Kind.MEND_PLACES, Kind.LENGTHS), corrections.correct),
    **dict.fromkeys((Kind.SHOULD_COUNT, Kind.WAS_PLAYER, Kind.SHOUTED), corrections.correct),
    Kind.SOLVE: solutions.attempt,
    Kind.NEXT_WORD: Kind.GIVE_UP,
    Kind.READY: commands.ready,
    Kind.WAIT: commands.wait,
    Kind.UNDO: commands.undo,
    Kind.PAUSE: commands.pause,
    Kind.RESUME: commands.resume,
    Kind.IN_MY_HEAD: secret.keep_in_head,
    Role.NEW_GAME: evening.start_another,
    **dict.fromkeys((Kind.TEAMS, Kind.USE_BOOKLET), evening.change_or_start_another),
    Kind.SET_UP: evening.set_up,
    Kind.BACK: evening.go_back,
    Kind.MISSED: lesson.practise,
}
_YES_OR_NO: Row = {Kind.YES: questions.confirm, **dict.fromkeys((Kind.NO, Kind.CANCEL, Kind.UNDO), questions.drop)}
_SOLUTION_AGAIN: Row = {**_YES_OR_NO, Kind.YES: questions.repeat}

TABLE: Mapping[Mode | Form, Row] = {
    Mode.SAVED_GAME: {**_LOBBY, Kind.YES: lobby.resume, Kind.NO: lobby.start_afresh},
    Mode.READING: {**_LOBBY, Kind.NUMBERS: lobby.choose_reading, Kind.NAMES: Idle("choose_by_number")},
    Mode.GAME: _LOBBY,
    Mode.PLAYERS: _LOBBY,
    Mode.PLAYING: _PLAYING,
    Mode.SECRET: _PLAYING,
    Mode.DRAWING: {**_PLAYING, Kind.YES: Kind.READY},
    Mode.BETWEEN_ROUNDS: {**_PLAYING, Kind.YES: Kind.READY, Kind.NEXT_WORD: Kind.READY},
    Mode.OVER: {
        **_PLAYING,
        Kind.YES: Kind.REMATCH,
        Kind.NEXT_WORD: Kind.REMATCH,
        Kind.NO: evening.finish,
        Kind.ENOUGH: evening.finish,
        **dict.fromkeys(evening.FOR_THE_NEXT_GAME, evening.start_another),
    },
    Mode.PAUSED: {
        **dict.fromkeys(Role, Idle("is_paused")),
        **_HARMLESS,
        Kind.PAUSE: commands.pause,
        Kind.RESUME: commands.resume,
        Kind.READY: Kind.RESUME,
    },
    Form.YES_NO: {**_YES_OR_NO, Kind.NO: questions.offer_another},
    Form.ECHO: {**_YES_OR_NO, Kind.NO: questions.offer_another, Kind.WAIT: questions.ask_outright},
    Form.WORD: {**_YES_OR_NO, Kind.YES: questions.repeat},
    Form.WHERE: {
        **dict.fromkeys((Kind.CANCEL, Kind.UNDO), questions.drop),
        **dict.fromkeys((Kind.NUMBERS, Kind.PLACES, Kind.COUNT, Kind.NONE, Kind.NO), corrections.correct),
    },
    Form.BLURT: {**_YES_OR_NO, Kind.YES: solutions.take_blurt},
    Form.READ_BACK: {**_YES_OR_NO, Kind.NO: solutions.ask_another_way},
    Form.AGAIN: _SOLUTION_AGAIN,
    Form.SPELL: _SOLUTION_AGAIN,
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

SYNONYMS = {"token": {Kind.USE_TOKEN: Kind.YES}, "positions": {Kind.NO: Kind.NONE}, "paused": {Kind.READY: Kind.RESUME}}
"""Two requests that have one meaning while this is awaited."""
LOOSELY = {
    "over": {Kind.NEW_GAME: Kind.REMATCH, Kind.READY: Kind.REMATCH, Kind.END_GAME: Kind.SCORE},
    "resume": {Kind.NEW_GAME: Kind.NO, Kind.READY: Kind.YES, Kind.RESUME: Kind.YES},
    "players": {Kind.ADD: Kind.NAMES, Kind.COUNT: Kind.NUMBERS},
    "vowel": {Kind.BUY: Kind.LETTER},
    "picks": {Kind.BUY: Kind.PICKS, Kind.LETTER: Kind.PICKS},
    "buzz": {Kind.HINT: Kind.NEXT_LETTER, Kind.SOLVE: Kind.BUZZ},
    **SYNONYMS,
}
"""What the classifier's requests come to while this is awaited. Their plain lines keep their own meaning."""
ELSEWHERE = {
    Kind.PLAY_WHEEL: Kind.WHEEL,
    Kind.PLAY_HANGMAN: Kind.HANGMAN,
    Kind.CORRECT: Kind.LETTER,
    Kind.NAMES: Kind.ADD,
    Kind.GIVE: Kind.GIVE_POINT,
    Kind.TAKE: Kind.TAKE_POINT,
    Kind.NEXT_LETTER: Kind.HINT,
    Kind.READY: Kind.RESUME,
}
"""What they come to in a game, or a lobby, that has no such request."""


def carry_out(exchange: ExchangeAt[AnyStage], intent: Intent) -> Reply[AnyStage]:
    stage, question = exchange.stage, exchange.stage.question
    exchange.understood = exchange.understood or plain_line(stage, intent)
    intent = meant(stage, intent)
    # Saying it again is a yes, unless that would unmask a secret. Another letter takes the place of the first.
    again = question is not None and intent == question.intent and not (stage.takes_secret and intent.kind is Kind.UNDO)
    if stage.mode in (Form.YES_NO, Form.ECHO, Form.WORD) and (intent.letter or again):
        exchange.confirmed = again
        exchange.update(question=question if intent.kind.role is Role.ENQUIRY and not exchange.confirmed else None)
    entry = _entry(exchange.stage, intent.kind)
    assert not isinstance(entry, Kind)
    result = exchange.refuse(entry.reason) if isinstance(entry, Idle) else entry(exchange, intent)
    return carry_out(exchange, result) if isinstance(result, Intent) else result


def meant(stage: Stage, intent: Intent) -> Intent:
    """What the table makes of a request just now."""
    entry = _entry(stage, intent.kind)
    return Intent(entry) if isinstance(entry, Kind) else questions.in_place_of(stage, intent)


def loosely_meant(stage: Stage, kind: Kind) -> Kind:
    moment = stage.moment
    kind = Kind.READY if kind is Kind.RESUME else kind
    if not (moment.asking and kind.role is Role.ANSWER):
        kind = LOOSELY.get("paused" if moment.paused else moment.expecting, {}).get(kind, kind)
    return kind if kind in moment.understood else ELSEWHERE.get(kind, kind)


def is_idle(stage: Stage, intent: Intent) -> bool:
    """Whether the request has no point just now, so that whoever says it is talking to someone else."""
    kind = meant(stage, intent).kind
    if isinstance(_entry(stage, kind), Idle) or not isinstance(stage, GameStage):
        return isinstance(_entry(stage, kind), Idle)
    pointless = {
        Kind.YES: kind not in stage.moment.awaited,
        Kind.NO: kind not in stage.moment.awaited,
        Kind.READY: not (stage.awaits_ready or stage.state.expecting is stage.view.choosing),
        Kind.PAUSE: stage.paused,
        Kind.RESUME: not (stage.paused or stage.clock_held),
    }
    return pointless.get(kind, False) or (bool(stage.first_secret) and kind not in (Kind.QUIT, Kind.PAUSE))


def plain_line(stage: Stage, intent: Intent) -> str | None:
    """The same for every way to say what has one meaning now."""
    if intent.lacks_player:
        return None
    moment, intent = stage.moment, questions.in_place_of(stage, intent)
    if isinstance(stage, GameStage) and is_offer_to_buy(stage, intent):
        return replace(intent, kind=Kind.BUY).line
    if intent.kind is Kind.BUY and intent.letter and moment.expecting == "vowel":
        return intent.letter
    if moment.expecting == "over" and intent.kind in (Kind.NEW_GAME, Kind.NEXT_WORD) and not intent.text:
        return Kind.REMATCH.value
    alike = SYNONYMS.get("paused" if moment.paused else "" if moment.asking else moment.expecting, {})
    return replace(intent, kind=alike.get(intent.kind, intent.kind)).line


def _entry(stage: Stage, kind: Kind) -> Handler | Kind | Idle:
    rows = (TABLE[stage.mode], TABLE[Mode.PAUSED if stage.paused else stage.mode_beneath])
    return next((row[key] for row in rows for key in (kind, kind.role) if key in row), Idle("not_now"))
