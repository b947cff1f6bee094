"""What the conversation needs to know of the last few steps."""

from itertools import islice

from host.rules import actions as a
from host.rules import events as e
from host.rules.history import History
from host.rules.replay import Record
from host.rules.state import Expecting

OWN_MOVE = "my move"
"""The line of each step that the host takes as a player."""
_LONGEST_TURN = 40  # steps. Every line asks, so the whole of a long round is not gone through
_PLAY = e.Spun | e.LetterCalled | e.Slipped | e.SolutionOffered | e.PuzzleDescribed | e.ClueGiven | e.LetterGiven
_TELEVISION_PLAY = e.BlankUncovered | e.Buzzed | e.LetterPicked


def follows_a_call(history: History) -> bool:
    """Return True if "I said" would be about an earlier move. While a letter is owed, it calls the letter."""
    move, expecting = Record(history, _LONGEST_TURN).last_move(), history.state.expecting
    done = [entry.done for entry in move]
    if any(isinstance(each, a.Call | a.Buy) for each in done) or (
        move and expecting in (Expecting.TOKEN, Expecting.OVER)
    ):
        return True
    if expecting is not Expecting.MOVE and (
        expecting is not Expecting.LETTER or any(isinstance(each, a.Spin) for each in done)
    ):
        return False
    recent = (event for step in islice(history.latest_first(), _LONGEST_TURN) for event in step.events)
    return bool(move) or any(isinstance(event, e.LetterCalled) for event in recent)


def before_own_moves(history: History) -> History:
    """Return the game as a person last left it. Undo starts there, or the host would only make its move again."""
    while history.before and history.step.line == OWN_MOVE:
        history = history.before
    return history


def events_since(history: History, point: History) -> tuple[e.Event, ...]:
    events: tuple[e.Event, ...] = ()
    while history.before and history is not point:
        history, events = history.before, history.step.events + events
    return events


def round_has_just_ended(history: History) -> bool:
    """Return True if another round has been opened, and nothing has been played in it."""
    if history.state.expecting in (Expecting.OVER, Expecting.VOWEL, Expecting.SOLUTION):
        return False
    for step in history.latest_first():
        if any(isinstance(event, e.RoundEnded) for event in step.events):
            return True
        redealt = any(isinstance(event, e.RoundOpened) for event in step.events)
        if (step.replaces or not redealt) and any(
            isinstance(event, _PLAY | _TELEVISION_PLAY | e.PuzzleSet) for event in step.events
        ):
            break
    return False


def last_mover(history: History) -> str | None:
    """Return who had the turn before the player who has it now."""
    point, now = history, history.state
    while point.base and point.state.turn == now.turn:
        point = point.base
    return now.names[point.state.turn] if point.state.turn != now.turn else None
