"""Act, echo, ask, refuse or stay silent: whichever costs the table least, given what the host may have got wrong."""

from enum import Enum, auto
from typing import Any

from host.dialogue import requests
from host.dialogue.consent import needs_consent
from host.dialogue.plans import plan
from host.dialogue.stage import ExchangeAt, Form, GameStage, Question, Stage
from host.requests import Intent, Kind, Role
from host.understanding.attention import SURE
from host.understanding.readings import Hearing, Understanding, Wording


class Course(Enum):
    """Any but an echo or a question, which the policy gives as the Question itself."""

    ACT = auto()
    """Or refuse, if the request cannot be met."""
    YES_OR_NO = auto()
    SORRY = auto()
    SILENCE = auto()


# What each thing costs the table, in seconds.
ECHO = 2.0
QUESTION = 6.5
IGNORED = 12.0  # the player waits, wonders, and says it all again
INTERRUPTION = 12.0  # any reply to table talk
WRONG_LETTER = 130.0  # it cannot be unsaid. So costs any change that talk makes, since nobody is watching for it
_WRONG_TURN = 65.0  # undo mends it, after an argument
_WRONG_MOVE = 43.0
_WRONG_READ_BACK = 22.0  # the host says it aloud, so it is noticed at once
_UNEXPLAINED = 5.0  # silence in place of a refusal
_UNPROMPTED = 1.5  # silence in place of "Sorry?": it has to be said again either way

UNNOTICED = 0.25
"""The share of wrong echoes that nobody stops. Two published studies of such confirmations found 15% and 40%."""

_TALK_STOPS = 0.5  # the share of lone remarks after which the table is silent for as long as an echo lasts
_DOUBTFUL, _BEYOND_DOUBT = 0.8, 0.98
_LEAST_LEAD = 0.2  # many faint readings add up, but make no question
_LIKELY, _SURE_OF_AN_ANSWER = 0.5, 0.8
_LEAST_OFFERED, _MOST_OFFERS = 0.005, 3
_MOST_REMARKS = 2
_WORTH_A_HINT = 0.2

_LOSES_THE_TURN = frozenset({Kind.BANKRUPT, Kind.LOSE_TURN, Kind.PASS})
_READ_BACK = frozenset({Kind.AMOUNT, Kind.CARD, Kind.LENGTHS, Kind.CATEGORY, Kind.NAMES, Kind.WHEEL, Kind.HANGMAN})
_NAMING = frozenset({Kind.NAMES, Kind.ADD, Kind.REMOVE, Kind.RENAME})


def decide(exchange: ExchangeAt[Any], is_refused: bool) -> Course | Question:
    stage: Stage = exchange.stage
    meaning, question = exchange.meaning, stage.question
    decision = _choose(exchange, is_refused) if meaning.lead >= _LEAST_LEAD else _if_worth(meaning, Course.SORRY)
    if question is None or not stage.echoing:
        return decision
    if decision is Course.SILENCE and meaning.is_speech and question.for_host < _BEYOND_DOUBT:
        # Someone who has made a move waits, so talk that runs on makes it doubtful.
        return question._replace(form=Form.YES_NO, for_host=min(question.for_host, _DOUBTFUL))
    is_unheeded = decision in (Course.SORRY, Course.YES_OR_NO) or (decision is Course.SILENCE and meaning.may_object)
    return question._replace(form=Form.YES_NO) if is_unheeded else decision


def drops_question(stage: Stage) -> bool:
    """Whether one more remark does. Whoever had really asked would have answered by now."""
    question = stage.question
    if question is None or question.form is Form.VERDICT:
        return False
    return question.for_host < SURE or (stage.attention.remarks >= _MOST_REMARKS and not stage.echoing)


def may_be_overlooked(meaning: Understanding) -> bool:
    return meaning.for_host * meaning.lead >= _WORTH_A_HINT


def offers(meaning: Understanding | Hearing) -> tuple[Intent, ...]:
    """The readings worth putting to the table, best first."""
    best, others = meaning.readings[:1], meaning.readings[1:_MOST_OFFERS]
    return tuple(r.intent for r in (*best, *(other for other in others if other.probability >= _LEAST_OFFERED)))


def _choose(exchange: ExchangeAt[Any], is_refused: bool) -> Course | Question:
    stage, meaning = exchange.stage, exchange.meaning
    intent = requests.meant(stage, meaning.readings[0].intent)
    kind, is_plain = intent.kind, meaning.wording is Wording.PLAIN
    if is_refused and not (is_plain and kind in stage.moment.awaited and not intent.text):
        # Nothing can be harmed, so a question would only be in the way.
        return _if_worth(meaning, Course.ACT if meaning.lead >= _LIKELY or not is_plain else Course.SORRY, _UNEXPLAINED)
    if _if_worth(meaning, Course.ACT, IGNORED) is Course.SILENCE:
        return Course.SILENCE
    if meaning.readings[0].intent.kind.role is Role.ANSWER and (stage.question or not is_plain or exchange.spoken):
        return Course.ACT if _is_a_sure_answer(meaning, intent) else _check_answer(stage, intent)
    if kind.role is Role.ENQUIRY:  # asking would take as long as answering
        return Course.ACT if meaning.lead >= _LIKELY or not is_plain else _if_worth(meaning, Course.SORRY)
    if meaning.wording is Wording.BLURT:
        return Question(intent, doubted=exchange.spoken, form=Form.BLURT)
    if stage.mode is Form.VERDICT or _only_leads_to_a_question(stage, intent):
        return Course.ACT
    form = _cheapest(exchange, intent)
    return _question(exchange, intent, form) if form else Course.ACT


def _if_worth(meaning: Understanding, course: Course, saved: float = _UNPROMPTED) -> Course:
    """A reply has to save the table more than it risks by butting in."""
    saved = _UNPROMPTED if course is Course.SORRY else saved
    is_worth_it = meaning.for_host * saved > (1 - meaning.for_host) * INTERRUPTION
    return course if is_worth_it or meaning.must_be_answered else Course.SILENCE


def _is_a_sure_answer(meaning: Understanding, intent: Intent) -> bool:
    if meaning.wording is Wording.LOOSE:
        return meaning.lead >= _SURE_OF_AN_ANSWER and meaning.for_host >= SURE
    mistake = WRONG_LETTER if intent.kind is Kind.YES else _WRONG_MOVE  # a yes reveals the letter that was asked about
    return (1 - meaning.for_host * meaning.lead) * mistake < QUESTION and not meaning.doubtful


def _check_answer(stage: Stage, intent: Intent) -> Course | Question:
    if "yes" in (stage.answers or ()):
        return Course.YES_OR_NO
    return Question(intent) if intent.kind.changes_game and not stage.question else Course.ACT


def _only_leads_to_a_question(stage: Stage, intent: Intent) -> bool:
    """Spoken solutions and names are read back by their own handlers, and a mend asks where."""
    names = intent.kind in _NAMING and not isinstance(stage, GameStage)
    return (
        names or (intent.kind is Kind.SOLVE and bool(intent.text)) or (intent.kind is Kind.MEND and not intent.numbers)
    )


def _cheapest(exchange: ExchangeAt[Any], intent: Intent) -> Form | None:
    """None is to act."""
    stage, meaning, question = exchange.stage, exchange.meaning, exchange.stage.question
    says_it_again = question is not None and intent == question.intent
    if _must_be_checked(exchange, intent) and not (says_it_again and not meaning.doubtful):
        return Form.YES_NO
    # With the right letter, a wrong amount is read back and mended like any other.
    only_the_amount = sum(r.probability for r in meaning.readings[1:] if _differ_in_amount(r.intent, intent))
    mishearing = (1 - meaning.lead - only_the_amount) * _cost_of_a_mistake(intent) + only_the_amount * _WRONG_READ_BACK
    harm = _cost_if_it_was_talk(intent.kind)
    harm = harm if isinstance(stage, GameStage) else min(harm, _WRONG_READ_BACK)  # before a game, nothing can be lost
    talk = 1 - meaning.for_host
    costs = {None: talk * harm + mishearing, Form.YES_NO: talk * INTERRUPTION + QUESTION}
    # Only more talk stops an echo of talk. With push-to-talk, nobody could object in time.
    if intent.letter and exchange.spoken and (says_it_again or stage.settings.listening != "key"):
        costs[Form.ECHO] = talk * (INTERRUPTION + harm * _TALK_STOPS) + ECHO + mishearing * UNNOTICED
    form = min(costs, key=costs.__getitem__)
    return None if form is Form.ECHO and says_it_again else form


def _must_be_checked(exchange: ExchangeAt[Any], intent: Intent) -> bool:
    """However likely the reading."""
    stage, meaning, question = exchange.stage, exchange.meaning, exchange.stage.question
    if meaning.wording is Wording.LOOSE and (intent.kind.changes_game or intent.kind is Kind.PAUSE):
        return intent.kind is not Kind.CANCEL or (isinstance(stage, GameStage) and len(plan(stage, intent).events) > 1)
    if not exchange.spoken:
        return needs_consent(exchange, intent)
    if question and question.wants_word and intent.letter and intent.letter not in question.candidates:
        return True  # any word is a letter now, so a stray one must not be taken for a call
    return (
        meaning.doubtful
        or intent in stage.declined
        or bool(intent.letter and stage.settings.confirm_letters and not stage.moment.wants_word)
        or bool(intent.text and intent.kind.role is Role.CHANGE and not isinstance(stage, GameStage))
        or _is_unlikely_on_purpose(stage, intent)
        or needs_consent(exchange, intent)
    )


def _question(exchange: ExchangeAt[Any], intent: Intent, form: Form) -> Course | Question:
    """The same question is never put twice."""
    stage, meaning, question = exchange.stage, exchange.meaning, exchange.stage.question
    doubted = meaning.wording is Wording.PLAIN and (exchange.spoken or len(meaning.readings) > 1)
    if not doubted or (meaning.lead > 1 - _LEAST_OFFERED and not intent.letter and intent not in stage.declined):
        return Question(intent)
    others = (requests.meant(stage, other) for other in offers(meaning)[1:])
    readings = dict.fromkeys(
        [intent, *(each for each in others if not exchange.spoken or _is_worth_offering(stage, each))]
    )
    candidates = "".join(reading.intent.letter or "" for reading in meaning.readings)
    asked = stage.declined | ({question.intent} if question and question.form is Form.YES_NO else frozenset())
    fresh = [each for each in readings if each not in asked]
    if intent in asked and intent.letter and not (fresh and intent in stage.declined):
        return Question(intent, doubted=True, form=Form.WORD, candidates=candidates)
    if question and intent in asked and intent == question.intent:
        return Course.YES_OR_NO
    first, *rest = fresh or [intent]
    return Question(first, tuple(rest), doubted=True, form=form, candidates=candidates)


def _is_worth_offering(stage: Stage, intent: Intent) -> bool:
    """As a second reading, after a no to the first."""
    if (
        intent.kind.role not in (Role.MOVE, Role.CHANGE)
        or intent.kind is Kind.SOLVE
        or not isinstance(stage, GameStage)
    ):
        return False
    refusal = plan(stage, intent).refusal
    return refusal is None or refusal.reason.startswith("forgiven")


def _differ_in_amount(first: Intent, second: Intent) -> bool:
    return first.kind is second.kind is Kind.AMOUNT and first.letter == second.letter


def _cost_of_a_mistake(intent: Intent) -> float:
    if intent.letter:
        return WRONG_LETTER
    if intent.kind in _LOSES_THE_TURN:
        return _WRONG_TURN
    if not intent.kind.changes_game:
        return INTERRUPTION
    return _WRONG_READ_BACK if intent.kind in _READ_BACK else _WRONG_MOVE


def _cost_if_it_was_talk(kind: Kind) -> float:
    if kind.changes_game or kind is Kind.PAUSE:
        return WRONG_LETTER
    return _WRONG_MOVE if kind.role is Role.PREFERENCE else INTERRUPTION  # a voice made quieter stays so


def _is_unlikely_on_purpose(stage: Stage, intent: Intent) -> bool:
    """A Wheel foul, or windows out of order: "20, 14" is likely to be "2, 9, 14" misheard."""
    moment = stage.moment
    if moment.expecting == "positions":
        return list(intent.numbers) != sorted(intent.numbers) and intent.kind is Kind.NUMBERS
    return moment.game == "wheel" and not moment.about_letter and moment.is_foul(intent)
