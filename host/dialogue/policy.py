"""Act, echo, ask or ignore: whichever loses the table the least time, given the chance that the host misheard."""

from typing import Literal

from host.dialogue.consent import is_costly, needs_consent
from host.dialogue.plans import plan
from host.dialogue.table import Table
from host.dialogue.understood import ALLOWED_IN_A_PAUSE, in_place_of
from host.language.intents import Intent, Kind, Role
from host.language.loose import Loose
from host.language.moment import Moment
from host.language.readings import Hearing

Decision = Literal["act", "echo", "ask", "ignore"]

# What each thing costs the table, in seconds.
ECHO = 2.0
QUESTION = 6.5
IGNORED = 12.0  # the player waits, wonders, and says it all again
WRONG_LETTER = 130.0  # it cannot be unsaid
_WRONG_TURN = 65.0  # undo mends it, after an argument
_WRONG_MOVE = 43.0
_WRONG_READ_BACK = 22.0  # the host says it aloud, so it is noticed at once

UNNOTICED = 0.25
"""The share of wrong echoes that nobody stops. Two published studies of such confirmations found 15% and 40%."""

_LEAST_WORTH_ASKING = 0.2  # many faint readings add up, but make no question
_LEAST_OBJECTION = 0.1
_LEAST_OFFERED, _MOST_OFFERS = 0.005, 3

# For a line that fits no template. These set how much chatter gets a reply, and were chosen on held-out examples.
_MOST_TALK_TYPED, _MOST_TALK_SPOKEN = 0.15, 0.1
_LEAST_LEAD = 0.25  # the best reading's share of the chance that the host was meant
_SURE, _SURE_OF_AN_ANSWER = 0.5, 0.8
_MOST_GUESS, _MOST_GUESS_IN_TALK = 0.002, 0.1

_CHANGE_NOTHING = (Kind.WAIT, Kind.READY, Kind.RESUME, Kind.CANCEL)
_YES_NO = (Kind.YES, Kind.NO)
_OBJECTIONS = (Kind.NO, Kind.CANCEL, Kind.UNDO)
_LOSES_THE_TURN = frozenset({Kind.BANKRUPT, Kind.LOSE_TURN, Kind.PASS})
_READ_BACK = frozenset({Kind.AMOUNT, Kind.CARD, Kind.LENGTHS, Kind.CATEGORY, Kind.NAMES, Kind.WHEEL, Kind.HANGMAN})


def weigh(hearing: Hearing, moment: Moment, confirm_letters: bool = False) -> Decision:
    """From the chances and the public facts alone."""
    if not hearing.readings or (1 - hearing.talk) * IGNORED < hearing.talk * QUESTION:
        return "ignore"
    intent, chance = hearing.readings[0].intent, hearing.readings[0].probability
    if intent.kind.role is Role.ENQUIRY:  # asking would take as long as answering
        return "act" if chance >= 0.5 else "ignore"
    if chance < _LEAST_WORTH_ASKING or (intent.kind in _YES_NO and intent.kind not in moment.awaited):
        return "ignore"
    if hearing.doubtful or (confirm_letters and intent.letter) or _is_unlikely_on_purpose(intent, moment):
        return "ask"
    # With the right letter, a wrong amount is read back and mended like any other.
    only_the_amount = sum(r.probability for r in hearing.readings[1:] if _differ_in_amount(r.intent, intent))
    mistake = _cost_of_a_mistake(intent)
    mishearing = (1 - chance - hearing.talk - only_the_amount) * mistake + only_the_amount * _WRONG_READ_BACK
    costs: dict[Decision, float] = {"act": hearing.talk * mistake + mishearing, "ask": QUESTION}
    if intent.letter:  # someone who was only talking is not listening for an echo
        costs["echo"] = ECHO + hearing.talk * mistake + mishearing * UNNOTICED
    return min(costs, key=costs.__getitem__)


def decide(table: Table, hearing: Hearing) -> Decision:
    """The same, knowing what the rules would make of it and what has been asked already."""
    question = table.question
    best = in_place_of(question, hearing.readings[0].intent) if hearing.readings else None
    says_it_again = question is not None and best == question.intent
    decision = weigh(hearing, table.moment, table.settings.confirm_letters and not says_it_again)
    if best is None or decision == "ignore" or is_table_talk(table, best):
        return "ignore"
    if best.kind in _YES_NO:
        return decision
    if _is_out_of_turn(table, best) or best.kind.role is Role.ENQUIRY or table.paused:
        # Nothing can be harmed, so a question would only be in the way.
        return "act" if hearing.readings[0].probability >= 0.5 else "ignore"
    if _needs_checking(table, best):
        return "ask"
    if decision == "echo" and says_it_again:
        return "act"
    # With push-to-talk, nobody could object in time.
    cannot_echo = table.settings.listening == "key" or needs_consent(table, best)
    return "ask" if decision == "echo" and cannot_echo else decision


def decide_loosely(loose: Loose, spoken: bool, addressed: bool) -> Literal["act", "ask", "help", "ignore"]:
    """What may change the game is never acted on unasked, however likely it is."""
    meant = 1 - loose.talk - loose.guess
    if not addressed and 1 - meant > (_MOST_TALK_SPOKEN if spoken else _MOST_TALK_TYPED):
        return "ignore"
    if not loose.readings or loose.readings[0].probability < _LEAST_LEAD * max(meant, _SURE):
        return "help"
    kind, chance = loose.readings[0].intent.kind, loose.readings[0].probability
    if kind in _YES_NO:  # the host has asked already
        return "act" if chance >= _SURE_OF_AN_ANSWER else "ask"
    safe = kind in _CHANGE_NOTHING or kind.role is Role.PREFERENCE
    return "act" if kind.role is Role.ENQUIRY or (safe and chance >= _SURE) else "ask"


def reads_as_no_guess(loose: Loose, like_talk: bool) -> bool:
    """Whether words that do not fit the board are a request or chatter. Scripts need a typed guess ruled on."""
    return loose.guess < (_MOST_GUESS_IN_TALK if like_talk else _MOST_GUESS)


def may_object(hearing: Hearing, echoed: Intent) -> bool:
    """Whether something that is otherwise ignored may have been meant to stop an echo."""
    others = (
        r for r in hearing.readings if r.intent.kind in _OBJECTIONS or r.intent.letter not in (None, echoed.letter)
    )
    return hearing.garbled or sum(reading.probability for reading in others) >= _LEAST_OBJECTION


def offers(hearing: Hearing) -> tuple[Intent, ...]:
    """The readings worth putting to the table, best first."""
    best, others = hearing.readings[:1], hearing.readings[1:_MOST_OFFERS]
    return tuple(r.intent for r in (*best, *(other for other in others if other.probability >= _LEAST_OFFERED)))


def is_worth_offering(table: Table, intent: Intent) -> bool:
    """As a second reading, after a no to the first."""
    if intent.kind in (*_YES_NO, Kind.SOLVE) or not intent.kind.goes_to_the_rules:
        return False
    refusal = plan(table, intent).refusal
    return refusal is None or refusal.reason.startswith("forgiven")


def _differ_in_amount(first: Intent, second: Intent) -> bool:
    return first.kind is second.kind is Kind.AMOUNT and first.letter == second.letter


def _cost_of_a_mistake(intent: Intent) -> float:
    if intent.letter or intent.kind is Kind.YES:  # a yes reveals the letter that was asked about
        return WRONG_LETTER
    if intent.kind in _LOSES_THE_TURN:
        return _WRONG_TURN
    return _WRONG_READ_BACK if intent.kind in _READ_BACK else _WRONG_MOVE


def _is_unlikely_on_purpose(intent: Intent, moment: Moment) -> bool:
    """A Wheel foul, or windows out of order: "20, 14" is likely to be "2, 9, 14" misheard."""
    if moment.expecting == "positions":
        return list(intent.numbers) != sorted(intent.numbers)
    return moment.game == "wheel" and not moment.about_letter and moment.is_foul(intent)


def is_table_talk(table: Table, intent: Intent) -> bool:
    if table.paused:
        return intent.kind not in ALLOWED_IN_A_PAUSE
    if intent.kind in _YES_NO:
        return intent.kind not in table.moment.awaited and not (table.waiting and intent.kind is Kind.YES)
    if intent.kind is Kind.READY:
        waits = table.waiting or table.between_rounds or table.clock_held
        return not waits and table.state.expecting is not table.view.choosing
    return (intent.kind is Kind.RESUME and not table.clock_held) or (
        bool(table.first_secret) and intent.kind is not Kind.QUIT
    )


def _is_out_of_turn(table: Table, intent: Intent) -> bool:
    if not intent.kind.goes_to_the_rules or intent.kind in table.moment.awaited:
        return False
    return plan(table, intent).refused and not (table.question and intent.kind is Kind.CANCEL)


def _needs_checking(table: Table, intent: Intent) -> bool:
    question = table.question
    if question and question.wants_word and intent.letter:
        # Any word is a letter now, so a stray one must not be taken for a call.
        return intent.letter not in question.candidates
    # A stray number must not end the masking while the setter is still typing.
    if intent in table.declined or (table.takes_secret and intent.kind is Kind.NUMBERS and not table.in_head):
        return True
    if not intent.kind.goes_to_the_rules or (question and intent == question.intent and intent.kind is not Kind.SOLVE):
        return False
    planned = plan(table, intent)
    if planned.refused:
        return False
    # The judge has not accepted it, so it is asked about, right or wrong: the question must tell nothing.
    unjudged = intent.kind is Kind.SOLVE and intent.text and table.state.round.puzzle
    return bool(unjudged) or is_costly(intent, planned)
