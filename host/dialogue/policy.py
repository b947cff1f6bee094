"""Chooses whether to act, echo, ask, refuse or stay silent: whichever costs the table least if the host is wrong."""

from enum import Enum, auto
from typing import Any

from host.dialogue.consent import needs_consent
from host.dialogue.handlers import Trial
from host.dialogue.plans import plan
from host.dialogue.resolve import resolve
from host.dialogue.stage import ExchangeAt, Form, GameStage, Question, Stage
from host.requests import A_LETTER, A_MOVE, A_REPLY, READ_BACK, Intent, Kind, Role
from host.understanding.attention import BEYOND_DOUBT, SURE
from host.understanding.readings import Hearing, Understanding, Wording


class Course(Enum):
    """What the host does, if it neither echoes nor asks. For those, the policy returns the Question itself."""

    ACT = auto()
    """Do as the trial did, which may be to refuse, or to ask for what the request needs."""
    YES_OR_NO = auto()
    SORRY = auto()
    SILENCE = auto()


# What each thing costs the table, in seconds. The cost of carrying a request out wrongly is in its row.
ECHO = 3.0
QUESTION = 7.5
IGNORED = 12.0  # the player waits, wonders, and says it all again
INTERRUPTION = A_REPLY.if_talk
_UNEXPLAINED = 5.0  # silence in place of a refusal
_UNPROMPTED = 1.5  # silence in place of "Sorry?": it has to be said again either way

UNNOTICED = 0.25
"""The share of wrong echoes that nobody stops. Two published studies of such confirmations found 15% and 40%."""

_TALK_STOPS = 0.5  # the share of lone remarks after which the table is silent for as long as an echo lasts
_DOUBTFUL = 0.8
_LEAST_LEAD = 0.2  # many faint readings add up, but make no question
_LIKELY, _SURE_OF_AN_ANSWER = 0.5, 0.8
_LEAST_OFFERED, _MOST_OFFERS = 0.005, 3
_MOST_REMARKS = 2
_WORTH_A_HINT = 0.2


def choose(exchange: ExchangeAt[Any], trial: Trial | None) -> Course | Question:
    stage: Stage = exchange.stage
    meaning, question = exchange.meaning, stage.question
    decision = _weigh(exchange, trial) if trial and meaning.lead >= _LEAST_LEAD else _if_worth(meaning, Course.SORRY)
    if question is None or not stage.echoing:
        return decision
    if decision is Course.SILENCE and meaning.is_speech and question.for_host < BEYOND_DOUBT:
        # Someone who has made a move waits, so talk that runs on makes it doubtful.
        return question._replace(form=Form.YES_NO, for_host=min(question.for_host, _DOUBTFUL))
    is_unheeded = decision in (Course.SORRY, Course.YES_OR_NO) or (decision is Course.SILENCE and meaning.may_object)
    return question._replace(form=Form.YES_NO) if is_unheeded else decision


def cancels_question(stage: Stage) -> bool:
    """Return True if one more remark should cancel the open question. Someone who was waiting would have answered."""
    question = stage.question
    if question is None or question.form is Form.VERDICT:
        return False
    return question.for_host < SURE or (stage.attention.remarks >= _MOST_REMARKS and not stage.echoing)


def may_be_overlooked(meaning: Understanding) -> bool:
    return meaning.for_host * meaning.lead >= _WORTH_A_HINT


def offers(meaning: Understanding | Hearing) -> tuple[Intent, ...]:
    """Return the readings that are worth putting to the table, best first."""
    best, others = meaning.readings[:1], meaning.readings[1:_MOST_OFFERS]
    return tuple(r.intent for r in (*best, *(other for other in others if other.probability >= _LEAST_OFFERED)))


def _weigh(exchange: ExchangeAt[Any], trial: Trial) -> Course | Question:
    stage, meaning, intent = exchange.stage, exchange.meaning, trial.intent
    kind, is_plain = intent.kind, meaning.wording is Wording.PLAIN
    if trial.refusal and not (is_plain and kind in stage.moment.awaited and not intent.text):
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
    # A solution has checks of its own, which never depend on the answer.
    if trial.asks or stage.form is Form.VERDICT or (kind is Kind.SOLVE and intent.text):
        return Course.ACT
    form = _cheapest(exchange, intent)
    return _question(exchange, intent, form) if form else Course.ACT


def _if_worth(meaning: Understanding, course: Course, saved: float = _UNPROMPTED) -> Course:
    """Return the course if it saves the table more than it risks by butting in, and otherwise silence."""
    saved = _UNPROMPTED if course is Course.SORRY else saved
    is_worth_it = meaning.for_host * saved > (1 - meaning.for_host) * INTERRUPTION
    return course if is_worth_it or meaning.must_be_answered else Course.SILENCE


def _is_a_sure_answer(meaning: Understanding, intent: Intent) -> bool:
    if meaning.wording is Wording.LOOSE:
        return meaning.lead >= _SURE_OF_AN_ANSWER and meaning.for_host >= SURE
    mistake = (A_LETTER if intent.kind is Kind.YES else A_MOVE).if_misheard  # a yes may reveal a letter
    return (1 - meaning.for_host * meaning.lead) * mistake < QUESTION and not meaning.doubtful


def _check_answer(stage: Stage, intent: Intent) -> Course | Question:
    if "yes" in (stage.answers or ()):
        return Course.YES_OR_NO
    return Question(intent) if intent.kind.changes_game and not stage.question else Course.ACT


def _cheapest(exchange: ExchangeAt[Any], intent: Intent) -> Form | None:
    """Return the form of question that costs least, or None if acting costs less."""
    stage, meaning, question = exchange.stage, exchange.meaning, exchange.stage.question
    says_it_again = question is not None and intent == question.intent
    if _must_be_checked(exchange, intent) and not (says_it_again and not meaning.doubtful):
        return Form.YES_NO
    # With the right letter, a wrong amount is read back and mended like any other.
    only_the_amount = sum(r.probability for r in meaning.readings[1:] if _differ_in_amount(r.intent, intent))
    cost = A_LETTER if intent.letter else intent.kind.cost
    mishearing = (1 - meaning.lead - only_the_amount) * cost.if_misheard + only_the_amount * READ_BACK.if_misheard
    harm = cost.if_talk if stage.moment.game else min(cost.if_talk, READ_BACK.if_misheard)  # a lobby can lose nothing
    talk = 1 - meaning.for_host
    costs = {None: talk * harm + mishearing, Form.YES_NO: talk * INTERRUPTION + QUESTION}
    if intent.letter and exchange.spoken:  # only more talk stops an echo of talk
        costs[Form.ECHO] = talk * (INTERRUPTION + harm * _TALK_STOPS) + ECHO + mishearing * UNNOTICED
    if intent.letter and exchange.spoken and not says_it_again and _is_a_childs_call(stage, intent):
        del costs[None]
    form = min(costs, key=costs.__getitem__)
    if form is Form.ECHO and says_it_again:
        return None
    # With push-to-talk, nobody could object in time.
    return Form.YES_NO if form is Form.ECHO and stage.settings.listening == "key" else form


def _is_a_childs_call(stage: Stage, intent: Intent) -> bool:
    """Return True if a child is calling a letter, other than by the word that the host has asked for."""
    is_a_call = intent.kind.role is Role.MOVE and not stage.moment.wants_word
    return is_a_call and isinstance(stage, GameStage) and stage.state.player.child


def _must_be_checked(exchange: ExchangeAt[Any], intent: Intent) -> bool:
    """Return True if this request needs a yes, however sure we are of it."""
    stage, meaning, question = exchange.stage, exchange.meaning, exchange.stage.question
    if intent.kind is Kind.SPIN_FOR_ME and isinstance(stage, GameStage) and not stage.state.rules.has_wheel:
        return meaning.doubtful  # the host makes every spin anyway
    if meaning.wording is Wording.LOOSE and intent.kind.cost.if_talk >= A_LETTER.if_talk:
        return intent.kind is not Kind.CANCEL or (isinstance(stage, GameStage) and len(plan(stage, intent).events) > 1)
    if isinstance(stage, GameStage) and needs_consent(exchange, intent):
        return True
    if not exchange.spoken:
        return False
    if question and question.wants_word and intent.letter and intent.letter not in question.candidates:
        return True  # any word is a letter now, so a stray one must not be taken for a call
    return (
        meaning.doubtful
        or (meaning.heard < _DOUBTFUL and not intent.letter and intent.kind.cost.if_talk >= A_LETTER.if_talk)
        or intent in stage.declined
        or bool(intent.letter and stage.settings.confirm_letters and not stage.moment.wants_word)
        or bool(intent.text and intent.kind.role is Role.CHANGE and not stage.moment.game)
        or _is_unlikely_on_purpose(stage, intent)
    )


def _question(exchange: ExchangeAt[Any], intent: Intent, form: Form) -> Course | Question:
    """Return the question about a request. The same one is never put twice."""
    stage, meaning, question = exchange.stage, exchange.meaning, exchange.stage.question
    doubted = meaning.wording is Wording.PLAIN and (exchange.spoken or len(meaning.readings) > 1)
    if not doubted or (meaning.lead > 1 - _LEAST_OFFERED and not intent.letter and intent not in stage.declined):
        return Question(intent)
    others = (resolve(stage, other) for other in offers(meaning)[1:])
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
    """Return True if this reading could be offered after a no to the first."""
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


def _is_unlikely_on_purpose(stage: Stage, intent: Intent) -> bool:
    """Return True for a Wheel foul, or for windows out of order: "20, 14" is likely to be "2, 9, 14" misheard."""
    moment = stage.moment
    if moment.expecting == "positions":
        return list(intent.numbers) != sorted(intent.numbers) and intent.kind is Kind.NUMBERS
    return moment.game == "wheel" and not moment.about_letter and moment.is_foul(intent)
