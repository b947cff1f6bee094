"""What the conversation needs to know of the last few steps."""

from typing import NamedTuple

from host.rules import events as e
from host.rules.history import History
from host.rules.puzzle import VOWELS
from host.rules.state import Expecting

_PLAY = e.Spun | e.LetterCalled | e.Slipped | e.SolutionOffered | e.PuzzleDescribed | e.ClueGiven | e.LetterGiven
_TELEVISION_PLAY = e.BlankUncovered | e.Buzzed | e.LetterPicked


class LastCall(NamedTuple):
    letter: str
    steps: int
    """How many steps the call and what came of it take up."""
    before: tuple[e.Event, ...]
    """What the same line did first: the spin of "300 R"."""
    bought: bool


def last_call(history: History) -> LastCall | None:
    """The letter that was called last, unless the game has moved on since."""
    point, steps = history, 1
    while point.base:
        events = point.step.events
        for place, event in enumerate(events):
            if isinstance(event, e.LetterCalled | e.Slipped) and event.letter:
                bought = place > 0 and isinstance(events[place - 1], e.MoneyMoved)
                return LastCall(event.letter, steps, events[: place - bought], bought)
        about_token = point.base.state.expecting is Expecting.TOKEN and isinstance(
            events[0], e.TokenMoved | e.TurnPassed
        )
        if not about_token and not isinstance(events[0], e.LetterResolved | e.PreferenceChanged):
            break
        point, steps = point.base, steps + 1
    return None


def round_has_just_ended(history: History) -> bool:
    """Whether another round has been opened, and nothing played in it."""
    if history.state.expecting in (Expecting.OVER, Expecting.VOWEL, Expecting.SOLUTION):
        return False
    for step in history.latest_first():
        if any(isinstance(event, e.RoundEnded) for event in step.events):
            return True
        redealt = any(isinstance(event, e.RoundOpened) for event in step.events)
        if not redealt and any(isinstance(event, _PLAY | _TELEVISION_PLAY | e.PuzzleSet) for event in step.events):
            break
    return False


def last_mover(history: History) -> str | None:
    """Who had the turn before the player who has it now."""
    point, now = history, history.state
    while point.base and point.state.turn == now.turn:
        point = point.base
    return now.names[point.state.turn] if point.state.turn != now.turn else None


def stake_on(history: History, letter: str) -> tuple[int, int]:
    """The seat that called this letter in this round, and what each one of it was worth."""
    point = history
    while point.base and e.LetterCalled(letter) not in point.step.events:
        point = point.base
    return point.state.turn, point.state.round.value * (letter not in VOWELS) or point.state.stake
