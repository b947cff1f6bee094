"""What the rules would make of an intent, before the host commits to it."""

import random
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import islice
from typing import NamedTuple

from host.dialogue import changes
from host.dialogue.recall import last_call, stake_on
from host.dialogue.table import Form, Table
from host.language.intents import Intent, Kind, Role
from host.rules import actions as a
from host.rules.corrections import correct
from host.rules.decide import decide
from host.rules.events import Event, LetterMended, MoneyMoved, Spun
from host.rules.evolve import evolve
from host.rules.puzzle import VOWELS
from host.rules.ruling import Refusal
from host.rules.state import Expecting

WEDGES = frozenset({Kind.AMOUNT, Kind.BANKRUPT, Kind.LOSE_TURN, Kind.FREE_SPIN, Kind.FREE_PLAY, Kind.WILD_CARD})
_PLACES = (Kind.NUMBERS, Kind.PLACES, Kind.COUNT, Kind.NONE, Kind.NO)


class Plan(NamedTuple):
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None
    """With events too, only the second half of a line was refused: the letter of "300 R"."""
    replaces: int = 0

    @property
    def refused(self) -> bool:
        return self.refusal is not None and not self.events


@lru_cache(maxsize=16)
def plan(table: Table, intent: Intent, insists: bool = False) -> Plan:
    if intent.kind is Kind.CORRECT:
        return _respun(table, intent.amount) if intent.amount else _corrected(table, intent.letter or "")
    state = table.state
    events: tuple[Event, ...] = ()
    try:
        actions = _actions(table, intent, insists)
    except Refusal as refusal:
        return Plan(refusal=refusal)
    for action in actions:
        if isinstance(action, a.Mend):
            step = correct(table.history, action)
            return Plan(refusal=step) if isinstance(step, Refusal) else Plan(step.events, replaces=step.replaces)
        decided = decide(state, action)
        if isinstance(decided, Refusal):
            return Plan(events if intent.kind is Kind.AMOUNT else (), decided)
        events += decided
        state = reduce(evolve, decided, state)
    return Plan(events + _back_pay(table, events))


def is_offer_to_buy(table: Table, intent: Intent) -> bool:
    return intent.kind is Kind.LETTER and intent.letter in VOWELS and table.state.expecting is Expecting.MOVE


def is_correction(table: Table, intent: Intent) -> bool:
    state = table.state
    return intent.kind in WEDGES and state.expecting is Expecting.CONSONANT and intent.amount != state.stake


def _corrected(table: Table, letter: str) -> Plan:
    """The last letter's whole line once more, with this letter in it."""
    call = last_call(table.history)
    if call is None or call.letter == letter:
        return Plan(refusal=Refusal("same_letter" if call else "nothing_to_correct", letter=letter))
    state = reduce(evolve, call.before, table.history.back(call.steps).state)
    decided = decide(state, a.Buy(letter) if call.bought else a.Call(letter))
    return Plan(refusal=decided) if isinstance(decided, Refusal) else Plan(call.before + decided, replaces=call.steps)


def _respun(table: Table, amount: int) -> Plan:
    """The last letter's steps once more, at another amount. What was found, and whose turn it is, stand."""
    call, history = last_call(table.history), table.history
    steps = call.steps + (not call.before) if call else 0
    events = [event for step in [*islice(history.latest_first(), steps)][::-1] for event in step.events]
    spun = events[0] if events else None
    if not isinstance(spun, Spun) or not isinstance(spun.wedge, int) or (call and call.bought):
        return Plan(refusal=Refusal("no_spin_to_correct"))
    before = history.back(steps).state
    checked = decide(before, (a.CorrectSpin if before.expecting is Expecting.CONSONANT else a.Spin)(amount))
    if isinstance(checked, Refusal):
        return Plan(refusal=checked)
    rest = (
        replace(event, amount=event.amount // spun.wedge * amount) if isinstance(event, MoneyMoved) else event
        for event in events[1:]
    )
    return Plan((Spun(spun.seat, amount), *rest), replaces=steps)


def _mend(table: Table, letter: str, told: a.Locate, also: bool = False) -> a.Mend:
    had = next((find.positions for find in table.view.finds if find.letter == letter and also), ())
    return a.Mend(letter, replace(told, numbers=tuple(sorted({*had, *told.numbers}))))


def _back_pay(table: Table, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """A mended letter earns what it should have. Nobody gives back more than they still have."""
    if not events or not isinstance(mended := events[0], LetterMended) or not table.state.rules.is_wheel:
        return ()
    seat, stake = stake_on(table.history, mended.find.letter)
    had = next(find.count for find in table.view.finds if find.letter == mended.find.letter)
    amount = max(stake * (mended.find.count - had), -table.state.players[seat].money)
    return (MoneyMoved(seat, amount, "dispute"),) if amount else ()


def _actions(table: Table, intent: Intent, insists: bool) -> list[a.Action]:
    expecting, question = table.state.expecting, table.question
    if intent.kind is Kind.MEND:
        return [_mend(table, intent.letter or "", a.Locate(intent.numbers), also=bool(intent.text))]
    if question and question.form is Form.WHERE and intent.kind in _PLACES:
        told = a.Locate(intent.numbers) if intent.kind in (Kind.NUMBERS, Kind.NO) else _plain_action(table, intent)
        assert isinstance(told, a.Locate)
        return [_mend(table, question.intent.letter or "", told)]
    if intent.kind.role is Role.CHANGE:
        return changes.actions_for(table, intent)
    if intent.kind in WEDGES:
        return _spin(table, intent)
    if intent.kind in (Kind.YES, Kind.NO):
        return [_answer(expecting, intent.kind is Kind.YES, insists)]
    if intent.kind is Kind.NUMBERS:
        return [_numbers(table, intent.numbers)]
    if intent.kind is Kind.BUY or is_offer_to_buy(table, intent):
        return [a.Buy(intent.letter)]
    return [_plain_action(table, intent)]


def _spin(table: Table, intent: Intent) -> list[a.Action]:
    call: list[a.Action] = [a.Call(intent.letter)] if intent.letter else []
    corrects = is_correction(table, intent)
    if table.state.expecting is Expecting.CONSONANT and not corrects:
        if not call:
            raise Refusal("same_spin", amount=table.state.stake)
        return call
    spin = (a.CorrectSpin if corrects else a.Spin)(intent.kind.value if intent.amount is None else intent.amount)
    return [spin] if table.state.expecting is Expecting.OPENING else [spin, *call]


def _answer(expecting: Expecting, yes: bool, insists: bool) -> a.Action:
    if expecting is Expecting.TOKEN:
        return a.DecideToken(yes)
    if expecting is Expecting.VERDICT:
        return a.Judge(yes, insists)
    if expecting is Expecting.POSITIONS:
        if yes:
            raise Refusal("owes_positions")
        return a.Locate()
    raise Refusal("nothing_asked")


def _numbers(table: Table, numbers: tuple[int, ...]) -> a.Action:
    expecting, shown = table.state.expecting, table.view.standing
    if expecting is Expecting.BUZZ and 1 <= numbers[0] <= len(shown):
        return a.Buzz(shown[numbers[0] - 1])
    if expecting is Expecting.SECRET:
        return a.GiveLengths(numbers)
    if expecting is Expecting.CARD and len(numbers) == 1:
        return a.PickCard(numbers[0])
    return a.Locate(numbers)


def _plain_action(table: Table, intent: Intent) -> a.Action:
    numbers = intent.numbers
    match intent.kind:
        case Kind.LETTER if intent.letter:
            return a.Call(intent.letter)
        case Kind.SPIN_FOR_ME:
            return _own_spin(table)
        case Kind.SOLVE:
            return a.Solve(intent.text)
        case Kind.USE_TOKEN:
            return a.DecideToken(True)
        case Kind.PASS:
            return a.Pass()
        case Kind.CANCEL:
            return a.Cancel()
        case Kind.CARD:
            return a.PickCard(numbers[0])
        case Kind.PLACES:
            return a.Locate(places=tuple(zip(numbers[::2], numbers[1::2], strict=True)))
        case Kind.NONE:
            return a.Locate()
        case Kind.COUNT:
            return a.Locate(how_many=numbers[0])
        case Kind.LENGTHS:
            return a.GiveLengths(numbers)
        case Kind.CATEGORY:
            return a.NameCategory((intent.text or "").capitalize())
        case Kind.USE_WILD_CARD:
            return a.UseWildCard()
        case Kind.NEXT_LETTER:
            return a.Uncover()
        case Kind.BUZZ:
            return a.Buzz(table.seat_of(intent.player))
        case Kind.PICKS:
            return a.Pick((intent.text or "").replace(" ", ""))
    raise Refusal(f"owes_{table.state.expecting}")


def _own_spin(table: Table) -> a.Spin:
    # Seeded by the count of spins, so that neither undo nor resume buys another roll.
    wheel = table.settings.wheel
    stop = random.Random(f"{table.settings.seed}:{len(table.state.own_spins)}").randrange(len(wheel))
    return a.Spin(wheel[stop], stop)
