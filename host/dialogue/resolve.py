"""Decides what a request means just now. Nothing after this step reinterprets it."""

from dataclasses import replace

from host.dialogue.stage import Form, GameStage, Mode, Stage
from host.requests import Intent, Kind, Role
from host.rules.puzzle import VOWELS
from host.rules.state import LEVELS, Expecting

OFFER = "offer"
"""The choice of a purchase for which only the vowel was named, so that the host has to offer it."""

_LEAST_SPIN = 100  # of any boxed wheel, and more than any window's number
_FOR_THE_NEXT_GAME = (Kind.ROUNDS, Kind.TEAMS, Kind.TOGETHER, Kind.RIVAL, Kind.ANSWERS)

_STANDS_FOR = {
    Mode.SAVED_GAME: {Kind.YES: Kind.RESUME},
    Mode.PLAYING: {Kind.NEXT_WORD: Kind.GIVE_UP},
    Mode.DRAWING: {Kind.NEXT_WORD: Kind.GIVE_UP, Kind.YES: Kind.READY, Kind.NO: Kind.WAIT},
    Mode.BETWEEN_ROUNDS: {Kind.NEXT_WORD: Kind.READY, Kind.YES: Kind.READY, Kind.NO: Kind.WAIT},
    Mode.OVER: {Kind.NEXT_WORD: Kind.REMATCH, Kind.YES: Kind.REMATCH},
    Mode.PAUSED: {Kind.READY: Kind.RESUME},
}
"""In each mode, the requests that are carried out as another."""
_SYNONYMS = {
    "token": {"USE_TOKEN": "YES"},
    "positions": {"NO": "NONE"},
    "over": {"NEW_GAME": "REMATCH", "NEXT_WORD": "REMATCH"},
    "paused": {"READY": "RESUME"},
}
"""The labels that have one meaning, and so one plain line, while this is awaited."""
_LOOSELY = {
    **_SYNONYMS,
    "over": {"NEW_GAME": "REMATCH", "READY": "REMATCH", "END_GAME": "READ_OUT score"},
    "resume": {"NEW_GAME": "NO", "READY": "YES"},
    "players": {"ADD": "NAMES", "COUNT": "NUMBERS"},
    "vowel": {"BUY": "LETTER"},
    "picks": {"BUY": "PICKS", "LETTER": "PICKS"},
    "buzz": {"HINT": "NEXT_LETTER", "SOLVE": "BUZZ"},
}
"""The labels that the classifier cannot tell apart without knowing what is awaited."""
_COUNTERPARTS = {
    Kind.OTHER_GAME: Kind.GAME,
    Kind.CORRECT: Kind.LETTER,
    Kind.NAMES: Kind.ADD,
    Kind.TRANSFER: Kind.POINTS,
    Kind.NEXT_LETTER: Kind.HINT,
    Kind.READY: Kind.RESUME,
}
"""What a loosely worded request means in a game, or a lobby, that has no such request."""


def resolve(stage: Stage, heard: Intent) -> Intent:
    """Return the request that is to be carried out for this one."""
    if stage.form is Form.VERDICT or (stage.question and heard.kind.role is Role.ANSWER):
        return heard
    mode = Mode.PAUSED if stage.paused else Mode.PLAYING if stage.takes_secret else stage.mode
    if kind := _STANDS_FOR.get(mode, {}).get(heard.kind):
        return Intent(kind)
    intent = _in_context(stage, heard)
    if not isinstance(stage, GameStage):
        return intent
    return _in_this_game(stage, intent)


def _in_this_game(stage: GameStage, intent: Intent) -> Intent:
    state = stage.state
    if intent.kind is Kind.SPIN and (stage.waiting or not state.rules.has_wheel):
        return Intent(Kind.READY if state.rules.has_wheel else Kind.SPIN_FOR_ME)
    if intent.kind is Kind.ADD and intent.text in stage.view.names(tuple(state.round.sitting_out)):
        return Intent(Kind.DID_NOT_LOOK, player=intent.text)
    if intent.kind is Kind.STARTS and stage.state.round.begun:
        return replace(intent, kind=Kind.TURN)
    if intent.kind is Kind.LETTER and intent.letter in VOWELS and stage.state.expecting is Expecting.MOVE:
        return Intent(Kind.BUY, letter=intent.letter, choice=OFFER)
    if any(
        _needs_a_new_game(stage, each) or (intent.parts and each.kind.role is Role.NEW_GAME) for each in intent.each
    ):
        return Intent(Kind.NEW_GAME, parts=intent.each)
    return replace(intent, parts=tuple(_in_this_game(stage, each) for each in intent.parts))


def resolve_label(stage: Stage, label: str) -> Intent:
    """Return the request, as yet without its values, for one of the classifier's labels."""
    moment = stage.moment
    label = "READY" if label == "RESUME" else label
    if not (moment.asking and label in ("YES", "NO")):
        label = _LOOSELY.get("paused" if moment.paused else moment.expecting, {}).get(label, label)
    intent = Intent.labelled(label)
    return (
        intent
        if intent.kind in moment.understood
        else replace(intent, kind=_COUNTERPARTS.get(intent.kind, intent.kind))
    )


def plain_line(stage: Stage, heard: Intent) -> str | None:
    """Return the line that is reported as understood. It is the same for all the ways to say one thing."""
    if heard.lacks_player:
        return None
    moment, intent = stage.moment, _in_context(stage, heard)
    if intent.letter and (intent.kind, moment.expecting) == (Kind.BUY, "vowel"):
        return intent.letter
    if intent.letter in VOWELS and (intent.kind, moment.expecting) == (Kind.LETTER, "move"):
        return replace(intent, kind=Kind.BUY).line
    is_an_answer = moment.asking and moment.expecting != "over"
    synonyms = _SYNONYMS.get("paused" if moment.paused else "" if is_an_answer else moment.expecting, {})
    is_bare = not intent.text and not intent.parts
    return (Intent.labelled(synonyms[intent.label]) if is_bare and intent.label in synonyms else intent).line


def _in_context(stage: Stage, intent: Intent) -> Intent:
    """Complete a request from the open question, the utterance that the host let pass, or the rival's level."""
    unanswered = stage.attention.unanswered and stage.attention.unanswered.best
    if intent.kind is Kind.CORRECT and unanswered and replace(intent, kind=unanswered.kind) == unanswered:
        return unanswered
    if intent.kind is Kind.CORRECT and stage.moment.expecting == "positions" and 0 < (intent.amount or 0) < _LEAST_SPIN:
        return Intent(Kind.NUMBERS, numbers=(intent.amount or 0,))  # "I said 25" is a window
    if intent.kind is Kind.NO and not stage.question and stage.moment.expecting in ("solution", "vowel"):
        return Intent(Kind.CANCEL)
    if intent.kind is Kind.RIVAL and intent.text in ("easier", "harder"):
        return _another_level(stage, intent.text == "easier")
    asked = stage.question.intent if stage.question and stage.form is not Form.WHERE else None
    if asked is None or asked.kind.role is Role.ENQUIRY or intent.kind not in (Kind.LETTER, Kind.CORRECT):
        return intent
    # While the host asks about a move, a correction is of that move, and not of the one before it.
    if asked.letter and intent.letter:
        is_vowel_offer = asked.choice == OFFER
        return Intent(Kind.LETTER, letter=intent.letter) if is_vowel_offer else replace(asked, letter=intent.letter)
    return replace(asked, amount=intent.amount) if asked.kind is Kind.AMOUNT and intent.amount else intent


def _another_level(stage: Stage, easier: bool) -> Intent:
    """Return the request for a rival that is one level easier or harder. With no rival, easier means lenient."""
    level = stage.state.rules.rival if isinstance(stage, GameStage) else None
    if easier and level is None and isinstance(stage, GameStage):
        return Intent(Kind.GO_EASY, player=stage.state.player.name)
    at = LEVELS.index(level or "medium") + (-1 if easier else 1)
    return Intent(Kind.RIVAL, text=LEVELS[max(0, min(at, len(LEVELS) - 1))])


def _needs_a_new_game(stage: GameStage, intent: Intent) -> bool:
    """Return True for a change that this game cannot take, being over, the other game or a room with one seat."""
    is_wheel = stage.state.rules.is_wheel
    if intent.kind is Kind.TEAMS and (is_wheel or intent.text or stage.state.everyone):
        return True
    return (intent.label == "ANSWERS booklet" and not is_wheel) or (
        stage.mode is Mode.OVER and intent.kind in _FOR_THE_NEXT_GAME
    )
