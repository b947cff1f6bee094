"""What the rules would make of an intent, before the host commits to it."""

import random
from functools import lru_cache, reduce
from typing import NamedTuple

from host.dialogue import changes
from host.dialogue.stage import Form, GameStage
from host.requests import Intent, Kind, Role
from host.rules import actions as a
from host.rules.corrections import correct
from host.rules.decide import decide
from host.rules.events import Event
from host.rules.evolve import evolve
from host.rules.kinds.base import SOURCE_PHASES
from host.rules.puzzle import VOWELS
from host.rules.ruling import Refusal
from host.rules.state import Expecting

WEDGES = frozenset({Kind.AMOUNT, Kind.BANKRUPT, Kind.LOSE_TURN, Kind.FREE_SPIN, Kind.FREE_PLAY, Kind.WILD_CARD})
PLACES = (Kind.NUMBERS, Kind.PLACES, Kind.COUNT, Kind.NONE, Kind.NO)
_A_PLAYERS_MOVE = (
    a.Spin | a.CorrectSpin | a.Call | a.Buy | a.Solve | a.DecideToken | a.Pass | a.Cancel | a.UseWildCard | a.Pick
)
_THE_TABLES_MOVE = (*SOURCE_PHASES, Expecting.BUZZ, Expecting.OVER)


class Plan(NamedTuple):
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None
    """With events too, only the second half of a line was refused: the letter of "300 R"."""
    replaces: int = 0

    @property
    def refused(self) -> bool:
        return self.refusal is not None and not self.events


@lru_cache(maxsize=16)
def plan(stage: GameStage, intent: Intent, insists: bool = False) -> Plan:
    if correction := correction_for(stage, intent):
        step = correct(stage.history, correction)
        return Plan(refusal=step) if isinstance(step, Refusal) else Plan(step.events, replaces=step.replaces)
    state = stage.state
    events: tuple[Event, ...] = ()
    try:
        actions = _actions(stage, intent, insists)
        _check_not_the_hosts(stage, actions)
    except Refusal as refusal:
        return Plan(refusal=refusal)
    for action in actions:
        decided = decide(state, action)
        if isinstance(decided, Refusal):
            return Plan(events if intent.kind is Kind.AMOUNT else (), decided)
        events += decided
        state = reduce(evolve, decided, state)
    return Plan(events)


def _check_not_the_hosts(stage: GameStage, actions: list[a.Action]) -> None:
    """Nobody makes the host's moves for it."""
    view = stage.view
    if any(isinstance(action, a.Buzz) and view.players[action.seat].host for action in actions):
        raise Refusal("own_buzzer")
    is_its_move = view.player.host and view.expecting not in _THE_TABLES_MOVE
    if is_its_move and any(isinstance(action, _A_PLAYERS_MOVE) for action in actions):
        raise Refusal("own_turn_waits" if stage.awaits_ready else "own_turn")


def is_offer_to_buy(stage: GameStage, intent: Intent) -> bool:
    return intent.kind is Kind.LETTER and intent.letter in VOWELS and stage.state.expecting is Expecting.MOVE


def changes_the_spin(stage: GameStage, intent: Intent) -> bool:
    """A second wedge, while the first still awaits its letter."""
    state = stage.state
    return intent.kind in WEDGES and state.expecting is Expecting.CONSONANT and intent.amount != state.stake


def correction_for(stage: GameStage, intent: Intent) -> a.Correction | None:
    """None unless the request changes something that was done earlier."""
    question, over = stage.question, stage.state.expecting is Expecting.OVER
    match intent.kind:
        case Kind.CORRECT:
            return a.FixSpin(intent.amount) if intent.amount else a.FixLetter(intent.letter or "")
        case Kind.MEND | Kind.MEND_PLACES if intent.letter != _being_looked_up(stage):
            return a.Mend(intent.letter or "", _places(intent), adds=bool(intent.text))
        case kind if kind in PLACES and question and question.form is Form.WHERE:
            return a.Mend(question.intent.letter or "", _places(intent))
        case Kind.LENGTHS if stage.view.source.has_setter and not stage.takes_secret and not over:
            return a.FixLengths(intent.numbers)
        case Kind.SHOULD_COUNT:
            return a.AcceptSolution()
        case Kind.WAS_PLAYER:
            return a.FixPlayer(stage.seat_of(intent.player))
        case Kind.SHOUTED if stage.between_rounds or over:
            return a.VoidSolution()
    return None


def _being_looked_up(stage: GameStage) -> str | None:
    return stage.state.round.called[-1] if stage.state.expecting is Expecting.POSITIONS else None


def _places(intent: Intent) -> a.Locate:
    numbers = intent.numbers
    if intent.kind in (Kind.PLACES, Kind.MEND_PLACES):
        return a.Locate(places=tuple(zip(numbers[::2], numbers[1::2], strict=True)))
    return a.Locate(how_many=numbers[0]) if intent.kind is Kind.COUNT else a.Locate(numbers)


def _actions(stage: GameStage, intent: Intent, insists: bool) -> list[a.Action]:
    expecting = stage.state.expecting
    if intent.kind.role is Role.CHANGE:
        return changes.actions_for(stage, intent)
    if intent.kind in WEDGES:
        return _spin(stage, intent)
    if intent.kind in (Kind.YES, Kind.NO):
        return [_answer(expecting, intent.kind is Kind.YES, insists)]
    if intent.kind is Kind.NUMBERS:
        return [_numbers(stage, intent.numbers)]
    if intent.kind is Kind.BUY or is_offer_to_buy(stage, intent):
        return [a.Buy(intent.letter)]
    return [_plain_action(stage, intent)]


def _spin(stage: GameStage, intent: Intent) -> list[a.Action]:
    call: list[a.Action] = [a.Call(intent.letter)] if intent.letter else []
    corrects = changes_the_spin(stage, intent)
    if stage.state.expecting is Expecting.CONSONANT and not corrects:
        if not call:
            raise Refusal("same_spin", amount=stage.state.stake)
        return call
    spin = (a.CorrectSpin if corrects else a.Spin)(intent.kind.value if intent.amount is None else intent.amount)
    return [spin] if stage.state.expecting is Expecting.OPENING else [spin, *call]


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


def _numbers(stage: GameStage, numbers: tuple[int, ...]) -> a.Action:
    expecting, shown = stage.state.expecting, stage.view.standing
    if expecting is Expecting.BUZZ and 1 <= numbers[0] <= len(shown):
        return a.Buzz(shown[numbers[0] - 1])
    if expecting is Expecting.SECRET:
        return a.GiveLengths(numbers)
    if expecting is Expecting.CARD and len(numbers) == 1:
        return a.PickCard(numbers[0])
    return a.Locate(numbers)


def _plain_action(stage: GameStage, intent: Intent) -> a.Action:
    numbers = intent.numbers
    match intent.kind:
        case Kind.LETTER if intent.letter:
            return a.Call(intent.letter)
        case Kind.SPIN_FOR_ME:
            return own_spin(stage)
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
        case Kind.MEND if not numbers:
            raise Refusal("owes_positions")
        case Kind.PLACES | Kind.NONE | Kind.COUNT | Kind.MEND | Kind.MEND_PLACES:
            return _places(intent)
        case Kind.LENGTHS:
            return a.GiveLengths(numbers)
        case Kind.CATEGORY:
            return a.NameCategory((intent.text or "").capitalize())
        case Kind.USE_WILD_CARD:
            return a.UseWildCard()
        case Kind.NEXT_LETTER:
            return a.Uncover()
        case Kind.BUZZ:
            return a.Buzz(stage.seat_of(intent.player))
        case Kind.PICKS:
            return a.Pick((intent.text or "").replace(" ", ""))
    raise Refusal(f"owes_{stage.state.expecting}")


def own_spin(stage: GameStage) -> a.Spin:
    # Seeded by the count of spins, so that neither undo nor resume buys another roll.
    wheel = stage.settings.wheel
    stop = random.Random(f"{stage.settings.seed}:{len(stage.state.own_spins)}").randrange(len(wheel))
    return a.Spin(wheel[stop], stop)
